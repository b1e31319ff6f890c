import { useLayoutEffect, useState } from 'preact/hooks';

/** Values that each tab has a copy of. */
const PREFIX = 'quiver.v1.';
/** Values that all tabs share. */
const SHARED_PREFIX = 'quiver.v2.';

/** @type {Map<string, string>} the latest texts that the browser did not take, by their keys */
const unsaved = new Map();
const saves = new EventTarget();

/**
 * State that survives a reload. A tab reloads its own copy; a new tab starts from the copy that was saved last.
 *
 * @template T
 * @param {string} key
 * @param {T} initial
 * @param {T} [override] replaces what was stored, as a shared link does
 * @returns {[T, (next: T | ((previous: T) => T)) => void]}
 */
export function useStored(key, initial, override) {
  const [value, setValue] = useState(() => override ?? copiesOf(key)[0] ?? initial);
  useLayoutEffect(() => save(PREFIX + key, value, () => [sessionStorage, localStorage]), [key, value]);
  return [value, setValue];
}

/**
 * This tab's copy, then the one that was saved last, as far as they exist.
 *
 * @param {string} key
 * @returns {any[]}
 */
export function copiesOf(key) {
  const texts = ifAllowed(() => [sessionStorage, localStorage].map((storage) => storage.getItem(PREFIX + key)));
  return (texts ?? []).map(parsed).filter((value) => value !== null);
}

/** @param {string} key */
export function forget(key) {
  ifAllowed(() => {
    sessionStorage.removeItem(PREFIX + key);
    localStorage.removeItem(PREFIX + key);
  });
}

/**
 * @param {string} start what the keys begin with
 * @returns {[key: string, value: any][]}
 */
export function readShared(start) {
  const keys = new Set([...(ifAllowed(() => Object.keys(localStorage)) ?? []), ...unsaved.keys()]);
  return [...keys]
    .filter((key) => key.startsWith(SHARED_PREFIX + start))
    .map((key) => [key.slice(SHARED_PREFIX.length), parsed(unsaved.get(key) ?? localStorage.getItem(key))]);
}

/** @type {(key: string, value: unknown) => void} */
export const writeShared = (key, value) => save(SHARED_PREFIX + key, value, () => [localStorage]);

/** @param {string} key */
export function removeShared(key) {
  unsaved.delete(SHARED_PREFIX + key);
  ifAllowed(() => localStorage.removeItem(SHARED_PREFIX + key));
}

/**
 * Listens for saves in any tab.
 *
 * @param {() => void} listener
 * @returns {() => void} stops listening
 */
export function onChange(listener) {
  const listening = new AbortController();
  saves.addEventListener('save', listener, listening);
  addEventListener('storage', listener, listening);
  return () => listening.abort();
}

/** Whether the browser holds the latest value of everything that is stored. */
export function useAllSaved() {
  const [allSaved, setAllSaved] = useState(true);
  useLayoutEffect(() => {
    const check = () => setAllSaved(unsaved.size === 0);
    check();
    return onChange(check);
  }, []);
  return allSaved;
}

/**
 * Even naming a storage throws where it is turned off.
 *
 * @template T
 * @param {() => T} action
 * @returns {T | undefined}
 */
function ifAllowed(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** @param {string | null} text */
function parsed(text) {
  try {
    return JSON.parse(text ?? 'null');
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @param {() => Storage[]} storages
 */
function save(key, value, storages) {
  const text = JSON.stringify(value);
  unsaved.set(key, text);
  ifAllowed(() => {
    for (const storage of storages()) storage.setItem(key, text);
    unsaved.delete(key);
    // There may be room again for work that was put aside, and that nothing else would save.
    for (const [waiting, itsText] of unsaved) {
      if (!waiting.startsWith(SHARED_PREFIX)) continue;
      localStorage.setItem(waiting, itsText);
      unsaved.delete(waiting);
    }
  });
  saves.dispatchEvent(new Event('save'));
}
