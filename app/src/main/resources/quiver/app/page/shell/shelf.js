// The documents of all tabs, each under a storage key of its own.

import { copiesOf, forget, readShared, sharedKeys, writeShared } from './storage.js';

/**
 * What a view works on.
 *
 * @template T
 * @typedef {object} Kind
 * @property {string} name in the storage
 * @property {string} view
 * @property {() => string} label the view's title
 * @property {T} initial
 * @property {(work: T) => string} title until the user gives a name
 * @property {(work: T) => boolean} isWorthKeeping
 * @property {(work: T) => unknown} content the work without how it is looked at
 * @property {(work: T) => Record<string, string>} toLink
 * @property {(link: URLSearchParams) => T | undefined | Promise<T | undefined>} fromLink throws if the link cannot be read
 * @property {Moves<T>} [moves]
 * @property {{key: string, works: (stored: any) => T[], isOpen?: boolean}[]} [version1] its other keys with such work
 */

/**
 * A game holds its own moves, so Undo and Redo walk along them between the steps of the history.
 *
 * @template T
 * @typedef {object} Moves
 * @property {(work: T) => import('./history.js').Mark} mark
 * @property {(work: T, direction: 1 | -1) => T | undefined} step
 */

/**
 * `key` is there once the document is shelved, `revision` changes with its content, and `time` is 0 if it is not known.
 *
 * @template T
 * @typedef {import('./history.js').History<T> & {key?: string, revision?: string, name: string, time: number}} Document
 */

export const randomId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

/** @type {(kind: {name: string}, rank?: number) => string} among documents of one time, a lower rank is listed first */
export const newKey = ({ name }, rank = 0) => `${name}.${`${rank}`.padStart(3, '0')}-${randomId()}`;

/** @type {<T>(kind: Kind<T>, one: T, other: T) => boolean} */
export const areAlike = (kind, one, other) => JSON.stringify(kind.content(one)) === JSON.stringify(kind.content(other));

/** @type {<T>(work: T) => Document<T>} */
export const unshelved = (work) => ({ name: '', time: 0, work, past: [], future: [] });

/** @type {(key: string | undefined) => Document<any> | undefined} */
export function shelved(key) {
  const stored = key && readShared(key);
  return stored?.work ? { ...unshelved(stored.work), ...stored, key } : undefined;
}

/** @type {(document: Document<unknown>) => void} */
export function shelve({ key, revision, name, time, work, past, future }) {
  if (key) writeShared(key, { revision, name, time, work, past, future });
}

/** @type {<T>(kind: Kind<T>) => Document<T>[]} */
export const documentsOf = (kind) => sharedKeys(`${kind.name}.`).flatMap((key) => shelved(key) ?? []);

/**
 * Moves what version 1 stored to the shelf.
 *
 * @template T
 * @param {Kind<T>} kind
 * @returns {T[]} what was open there, the topmost last
 */
export function takeInVersion1(kind) {
  const sources = [
    { key: kind.name, works: (/** @type {T} */ work) => [work], isOpen: true },
    ...(kind.version1 ?? []),
  ];
  const found = sources.map(({ key, works }) => copiesOf(key).map(works));
  // First, so that a storage that is nearly full has room for the move.
  for (const { key } of sources) forget(key);
  found.flat(2).forEach((/** @type {any} */ work, rank) => {
    if (kind.isWorthKeeping(work) && !documentsOf(kind).some((other) => areAlike(kind, other.work, work))) {
      shelve({ ...unshelved(work), key: newKey(kind, rank) });
    }
  });
  return sources.flatMap(({ isOpen }, at) => (isOpen && found[at][0]) || []);
}
