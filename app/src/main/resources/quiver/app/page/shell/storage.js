import { useLayoutEffect, useState } from 'preact/hooks';

const PREFIX = 'quiver.v1.';

/** @type {Set<string>} the keys whose latest value the browser did not take */
const unsaved = new Set();
const saves = new EventTarget();

/**
 * State that survives a reload. A tab reloads its own copy, so two tabs do not overwrite each other's games; a new tab
 * starts from the copy that was saved last.
 *
 * @template T
 * @param {string} key
 * @param {T} initial
 * @param {T} [override] replaces what was stored, as a shared link does
 * @returns {[T, (next: T | ((previous: T) => T)) => void]}
 */
export function useStored(key, initial, override) {
  const [value, setValue] = useState(() => override ?? load(key) ?? initial);
  useLayoutEffect(() => save(key, value), [key, value]);
  return [value, setValue];
}

/** Whether the browser holds the latest value of everything that is stored. */
export function useAllSaved() {
  const [allSaved, setAllSaved] = useState(true);
  useLayoutEffect(() => {
    const check = () => setAllSaved(unsaved.size === 0);
    check();
    saves.addEventListener('save', check);
    return () => saves.removeEventListener('save', check);
  }, []);
  return allSaved;
}

/** @param {string} key */
function load(key) {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + key) ?? localStorage.getItem(PREFIX + key) ?? 'null');
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
function save(key, value) {
  try {
    const text = JSON.stringify(value);
    sessionStorage.setItem(PREFIX + key, text);
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.add(key);
  }
  saves.dispatchEvent(new Event('save'));
}
