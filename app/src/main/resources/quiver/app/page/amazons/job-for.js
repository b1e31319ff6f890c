import { useLayoutEffect, useState } from 'preact/hooks';
import { useJob } from '../shell/api.js';

/** Holding an arrow key then starts no searches, and the computer's reply comes slowly enough to follow. */
const MILLIS_TO_SETTLE = 200;

/**
 * A job whose result is about `key`, and is dropped when that changes. Once a key has settled, `start` runs.
 *
 * @template T
 * @param {string | false | undefined} key
 * @param {(job: import('../shell/api.js').Job<T>) => void} [start]
 * @returns {import('../shell/api.js').Job<T>}
 */
export function useJobFor(key, start) {
  /** @type {import('../shell/api.js').Job<T>} */
  const job = useJob();
  const [settled, setSettled] = useState(/** @type {typeof key} */ (false));
  useLayoutEffect(() => {
    job.clear();
    setSettled(start ? false : key);
    if (!key || !start) return;
    const timer = setTimeout(() => {
      setSettled(key);
      start(job);
    }, MILLIS_TO_SETTLE);
    return () => clearTimeout(timer);
  }, [key]);
  return settled === key ? job : { ...job, result: undefined, error: undefined, running: Boolean(key && start) };
}
