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
 * @returns {[T, (next: T | ((previous: T) => T)) => void]}
 */
export function useStored(key, initial) {
  const [value, setValue] = useState(() => copiesOf(key)[0] ?? initial);
  useLayoutEffect(() => writeCopy(key, value), [key, value]);
  return [value, setValue];
}

/** @type {(key: string, value: unknown) => void} */
export const writeCopy = (key, value) => save(PREFIX + key, value);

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

/** @param {string} start what the keys begin with */
export function sharedKeys(start) {
  const keys = new Set([...(ifAllowed(() => Object.keys(localStorage)) ?? []), ...unsaved.keys()]);
  return [...keys].filter((key) => key.startsWith(SHARED_PREFIX + start)).map((key) => key.slice(SHARED_PREFIX.length));
}

/** @param {string} key */
export const readShared = (key) =>
  parsed(unsaved.get(SHARED_PREFIX + key) ?? ifAllowed(() => localStorage.getItem(SHARED_PREFIX + key)) ?? null);

/** @type {(key: string, value: unknown) => void} */
export const writeShared = (key, value) => save(SHARED_PREFIX + key, value);

/** @param {string} key */
export function removeShared(key) {
  unsaved.delete(SHARED_PREFIX + key);
  ifAllowed(() => localStorage.removeItem(SHARED_PREFIX + key));
  flush();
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

/** @type {(key: string, value: unknown) => void} */
function save(key, value) {
  unsaved.set(key, JSON.stringify(value));
  flush();
}

/** Also tries again what was refused before, since there may be room now. */
function flush() {
  for (const [key, text] of unsaved) {
    ifAllowed(() => {
      if (key.startsWith(PREFIX)) sessionStorage.setItem(key, text);
      localStorage.setItem(key, text);
      unsaved.delete(key);
    });
  }
  saves.dispatchEvent(new Event('save'));
}
