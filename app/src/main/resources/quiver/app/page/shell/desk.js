import { useLayoutEffect, useReducer } from 'preact/hooks';
import { amended, recorded, travelled } from './history.js';
import { linkTo } from './links.js';
import { areAlike, documentsOf, newKey, randomId, shelve, shelved, takeInVersion1, unshelved } from './shelf.js';
import { copiesOf, writeCopy } from './storage.js';

/** @import {Document, Kind} from './shelf.js' */
/**
 * @template T
 * @typedef {(work: T) => T} Change
 */

/** Typing with shorter pauses is undone at once. */
const MILLIS_OF_A_PAUSE = 1000;

/**
 * The document that one view of this tab has open. The tab writes to its entry only while it holds the entry's lock and
 * has seen the latest revision; otherwise its first change makes a copy.
 *
 * @template T
 */
export class Desk {
  /** Counts the documents that were opened. */
  opened = 0;
  /** @type {Set<() => void>} */
  listeners = new Set();
  /** @type {Document<T>} */
  #document;
  /** @type {{previous?: Document<T>, isUnchanged?: boolean, next?: Document<T>}} for undoing and redoing an opening */
  #around = {};
  #holdsLock = false;
  #holding = new AbortController();
  #typing = { field: '', time: 0 };

  /** @param {Kind<T>} kind */
  constructor(kind) {
    this.kind = kind;
    const [copy] = copiesOf(`open.${kind.name}`);
    this.#document = copy?.document ?? unshelved(kind.initial);
    this.#around = copy?.around ?? {};
    this.#claim();
    for (const work of takeInVersion1(kind)) this.open(work);
  }

  get work() {
    return this.#document.work;
  }

  get key() {
    return this.#document.key;
  }

  get revision() {
    return this.#document.revision;
  }

  /** A name is given in the list, perhaps by another tab. */
  get #name() {
    return shelved(this.key)?.name ?? this.#document.name;
  }

  link = () => linkTo(this.kind.view, { ...(this.#name && { name: this.#name }), ...this.kind.toLink(this.work) });

  /**
   * A move, or a change of what is shown.
   *
   * @param {Change<T>} change
   */
  update = (change) => {
    const work = change(this.work);
    if (work === this.work) return;
    const hasMoved = this.#mark(work).extent !== this.#mark(this.work).extent;
    this.#change({ ...amended(this.#document, work), ...(hasMoved && { future: [] }) });
  };

  /**
   * A change that is a step of the history.
   *
   * @param {Change<T>} change
   * @param {string} [field] in which it was typed
   */
  edit = (change, field = '') => {
    const work = change(this.work);
    if (JSON.stringify(work) === JSON.stringify(this.work)) return;
    const goesOn = field && field === this.#typing.field && Date.now() - this.#typing.time < MILLIS_OF_A_PAUSE;
    this.#change(goesOn ? amended(this.#document, work) : recorded(this.#document, work, this.#mark(work)));
    this.#typing = { field, time: Date.now() };
  };

  /**
   * Opens a new document, unless a shelved one has the same content.
   *
   * @param {T} work
   * @param {string} [name]
   */
  open = (work, name = '') => {
    const { kind } = this;
    const like = documentsOf(kind).find((other) => areAlike(kind, other.work, work) && (!name || name === other.name));
    const fresh = { ...unshelved(work), name, time: Date.now() };
    if (!like && (name || kind.isWorthKeeping(work))) {
      this.reopen({ ...fresh, key: newKey(kind), revision: randomId() });
      this.#holdsLock = true;
      shelve(this.#document);
    } else {
      this.reopen(like ? { ...like, ...amended(like, work) } : fresh);
    }
  };

  /** @param {Document<T>} document */
  reopen = (document) => this.#show(document, { previous: this.#document, isUnchanged: true });

  /** Goes back to the document that this one took the place of. */
  back = () => this.#show(this.#around.previous ?? unshelved(this.kind.initial), { next: this.#document });

  /** @returns {(() => void) | undefined} */
  get undo() {
    const step = this.#document.past.at(-1);
    const earlier = this.kind.moves?.step(this.work, -1);
    const { previous, isUnchanged } = this.#around;
    if (step && (!earlier || step.extent === this.#mark(this.work).extent || this.#mark(earlier).place < step.place)) {
      return () => this.#travel('past');
    }
    if (earlier) return () => this.update(() => earlier);
    return previous && isUnchanged ? this.back : undefined;
  }

  /** @returns {(() => void) | undefined} */
  get redo() {
    const step = this.#document.future.at(-1);
    const later = this.kind.moves?.step(this.work, 1);
    const { next } = this.#around;
    if (next) return () => this.reopen(next);
    if (step && (!later || this.#mark(this.work).place >= step.place)) return () => this.#travel('future');
    return later && (() => this.update(() => later));
  }

  /** @param {T} work */
  #mark = (work) => this.kind.moves?.mark(work) ?? { place: 0, extent: 0 };

  /** @param {'past' | 'future'} way */
  #travel(way) {
    this.#change(travelled(this.#document, way, this.#mark));
  }

  /** @param {import('./history.js').History<T>} history */
  #change(history) {
    const before = this.#document;
    const entry = shelved(before.key);
    const owns = this.#holdsLock && entry !== undefined && entry.revision === before.revision;
    const isNew = !areAlike(this.kind, before.work, history.work);
    const name = entry?.name ?? before.name;
    this.#document = { ...before, ...history, name, ...(isNew && { time: Date.now(), revision: randomId() }) };
    if (isNew && !owns) {
      this.#document.key = this.kind.isWorthKeeping(history.work) ? newKey(this.kind) : undefined;
      this.#claim();
      this.#holdsLock = true;
    }
    if (isNew || owns) shelve(this.#document);
    const wasMoved = this.#mark(before.work).place !== this.#mark(history.work).place;
    this.#around = { previous: this.#around.previous, isUnchanged: this.#around.isUnchanged && !isNew && !wasMoved };
    this.#announce();
  }

  /**
   * @param {Document<T>} document
   * @param {{previous?: Document<T>, isUnchanged?: boolean, next?: Document<T>}} around
   */
  #show(document, around) {
    const isSameEntry = document.key === this.key;
    this.#document = document;
    this.#around = around;
    this.opened++;
    if (!isSameEntry) this.#claim();
    this.#announce();
  }

  /** Waits for the lock, which the browser frees when the tab that holds it goes. */
  #claim() {
    this.#holding.abort();
    this.#holding = new AbortController();
    this.#holdsLock = false;
    const { signal } = this.#holding;
    const hold = () => {
      if (signal.aborted) return undefined;
      this.#holdsLock = true;
      return new Promise((release) => signal.addEventListener('abort', release));
    };
    if (this.key) navigator.locks.request(this.key, { signal }, hold).catch(() => {});
  }

  #announce() {
    this.#typing = { field: '', time: 0 };
    writeCopy(`open.${this.kind.name}`, { document: this.#document, around: this.#around });
    for (const listener of this.listeners) listener();
  }
}

/** @type {Map<string, Desk<any>>} */
const desks = new Map();

/** @type {<T>(kind: Kind<T>) => Desk<T>} */
export function deskOf(kind) {
  const desk = desks.get(kind.name) ?? new Desk(kind);
  desks.set(kind.name, desk);
  return desk;
}

/** @type {<T>(kind: Kind<T>) => Desk<T>} draws its caller again at each change */
export function useDesk(kind) {
  const desk = deskOf(kind);
  const [, redraw] = useReducer((/** @type {number} */ count) => count + 1, 0);
  useLayoutEffect(() => {
    const listener = () => redraw(0);
    desk.listeners.add(listener);
    return () => void desk.listeners.delete(listener);
  }, [desk]);
  // On a phone, the menu that opened a document lies below it.
  useLayoutEffect(() => void scrollTo(0, 0), [desk.opened]);
  return desk;
}
