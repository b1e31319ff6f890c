// Work that has been on the page, each piece under a storage key of its own, so that no tab writes over another's.

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { copiesOf, forget, onChange, readShared, removeShared, useStored, writeShared } from './storage.js';

const MOST_KEPT = 50;

/**
 * @template T
 * @typedef {object} Shelf
 * @property {string} name
 * @property {(work: T) => boolean} isWorthKeeping
 * @property {(work: T, other: T) => boolean} contains whether all of `other` is in `work`
 * @property {{key: string, works: (stored: any) => T[]}} [version1] where that version kept such work, latest first
 */

/**
 * @template T
 * @typedef {{key: string, time: number, work: T}} Entry `time` is 0 if it is not known
 */

/**
 * @template T
 * @typedef {(next: T | ((previous: T) => T)) => void} Setter
 */

/** @type {<T>(shelf: Shelf<T>) => Entry<T>[]} latest first */
const entriesOf = (shelf) =>
  readShared(`${shelf.name}.`)
    .filter(([, stored]) => stored?.work)
    .map(([key, { time, work }]) => ({ key, time, work }))
    .sort((one, other) => other.time - one.time || one.key.localeCompare(other.key));

/** @type {(name: string, rank?: number) => string} among entries of one time, a lower rank is listed first */
const newKey = (name, rank = 0) =>
  `${name}.${`${rank}`.padStart(3, '0')}-${crypto.getRandomValues(new Uint32Array(2)).join('-')}`;

/**
 * Leaves out each entry that another one contains; of equal ones, the latest stays.
 *
 * @type {<T>(shelf: Shelf<T>, entries: Entry<T>[]) => Entry<T>[]}
 */
const distinct = ({ contains }, entries) =>
  entries.filter(
    ({ work }, at) =>
      !entries.some(
        (other, place) => place !== at && contains(other.work, work) && (place < at || !contains(work, other.work)),
      ),
  );

/**
 * Gives work an entry. Work that has one already only renews it, since another tab may own that.
 *
 * @template T
 * @param {Shelf<T>} shelf
 * @param {T} work
 * @returns {string | undefined} the key of a new entry
 */
function add(shelf, work) {
  const entries = entriesOf(shelf);
  const equal = entries.find((entry) => shelf.contains(entry.work, work) && shelf.contains(work, entry.work));
  const key = equal?.key ?? newKey(shelf.name);
  if (!equal) {
    const staying = distinct(shelf, entries).slice(0, MOST_KEPT);
    for (const entry of entries) {
      if (!staying.includes(entry)) removeShared(entry.key);
    }
  }
  writeShared(key, { time: Date.now(), work });
  return equal ? undefined : key;
}

/**
 * Shelves the `current` work and what version 1 kept, unless it is there already.
 *
 * @template T
 * @param {Shelf<T>} shelf
 * @param {T[]} current
 */
function takeIn(shelf, current) {
  const { version1 } = shelf;
  const older = version1 ? copiesOf(version1.key).flatMap(version1.works) : [];
  // First, so that a storage that is nearly full has room for the move.
  if (version1) forget(version1.key);
  const shelved = entriesOf(shelf).map(({ work }) => work);
  [...current, ...older].forEach((work, rank) => {
    if (shelf.isWorthKeeping(work) && !shelved.some((other) => shelf.contains(other, work))) {
      writeShared(newKey(shelf.name, rank), { time: 0, work });
      shelved.push(work);
    }
  });
}

/**
 * Keeps work on the shelf as it changes, in an entry that only this component writes to.
 *
 * @template T
 * @param {Shelf<T>} shelf
 * @param {T | undefined} work
 * @returns {() => void} leaves the entry as it is, so that the next work gets another
 */
export function useShelved(shelf, work) {
  const key = useRef(/** @type {string | undefined} */ (undefined));
  const leave = () => {
    key.current = undefined;
  };
  useLayoutEffect(() => {
    if (work === undefined || !shelf.isWorthKeeping(work)) leave();
    else if (key.current) writeShared(key.current, { time: Date.now(), work });
    else key.current = add(shelf, work);
  }, [work]);
  return leave;
}

/**
 * A view's work, stored under the shelf's name. What `open` or a link replaces stays on the shelf.
 *
 * @template T
 * @param {Shelf<T>} shelf
 * @param {T} initial
 * @param {T} [linked]
 * @returns {[work: T, update: Setter<T>, open: Setter<T>]}
 */
export function useWork(shelf, initial, linked) {
  useState(() => takeIn(shelf, copiesOf(shelf.name)));
  const [work, update] = useStored(shelf.name, initial, linked);
  const leave = useShelved(shelf, work);
  /** @type {Setter<T>} */
  function open(other) {
    leave();
    update(other);
  }
  return [work, update, open];
}

/**
 * What any tab has shelved and `current` does not contain, latest first.
 *
 * @template T
 * @param {Shelf<T>} shelf
 * @param {T} current
 * @returns {Entry<T>[]}
 */
export function useEarlier(shelf, current) {
  const [entries, setEntries] = useState(/** @type {Entry<T>[]} */ ([]));
  useLayoutEffect(() => {
    const read = () => setEntries(distinct(shelf, entriesOf(shelf)));
    read();
    return onChange(read);
  }, []);
  return entries.filter(({ work }) => !shelf.contains(current, work));
}
