// The steps that Undo and Redo go through. Each is a splice of the work's JSON, since whole copies would fill the storage.

const MOST_STEPS = 300;
const MOST_CHARACTERS = 100_000;

/** @typedef {{place: number, extent: number}} Mark how far into its moves a game was shown, and how many it had */
/** @typedef {Mark & {start: number, length: number, text: string}} Step leads from its neighbour to an earlier or later work */
/**
 * @template T
 * @typedef {{work: T, past: Step[], future: Step[]}} History the nearest steps are last
 */

/** @type {(from: string, to: string, mark: Mark) => Step} */
function stepBetween(from, to, { place, extent }) {
  const shorter = Math.min(from.length, to.length);
  let [start, end] = [0, 0];
  while (start < shorter && from[start] === to[start]) start++;
  while (start + end < shorter && from[from.length - 1 - end] === to[to.length - 1 - end]) end++;
  return { place, extent, start, length: from.length - start - end, text: to.slice(start, to.length - end) };
}

/** @type {(json: string, step: Step) => string} */
const after = (json, { start, length, text }) => json.slice(0, start) + text + json.slice(start + length);

/**
 * Changes the work without a step of its own.
 *
 * @type {<T>(history: History<T>, work: T) => History<T>}
 */
export function amended(history, work) {
  if (history.past.length + history.future.length === 0) return { work, past: [], future: [] };
  const [old, next] = [JSON.stringify(history.work), JSON.stringify(work)];
  /** @param {Step[]} steps */
  const rebased = (steps) =>
    steps.map((step, at) => (at < steps.length - 1 ? step : stepBetween(next, after(old, step), step)));
  return { work, past: rebased(history.past), future: rebased(history.future) };
}

/** @type {<T>(history: History<T>, work: T, mark: Mark) => History<T>} */
export function recorded(history, work, mark) {
  const past = [...history.past, stepBetween(JSON.stringify(work), JSON.stringify(history.work), mark)];
  let characters = past.reduce((sum, { text }) => sum + text.length, 0);
  while (past.length > MOST_STEPS || (past.length > 1 && characters > MOST_CHARACTERS)) {
    characters -= past.shift()?.text.length ?? 0;
  }
  return { work, past, future: [] };
}

/**
 * Takes the nearest step one way, which must have one.
 *
 * @type {<T>(history: History<T>, way: 'past' | 'future', markOf: (work: T) => Mark) => History<T>}
 */
export function travelled(history, way, markOf) {
  const now = JSON.stringify(history.work);
  const then = after(now, history[way][history[way].length - 1]);
  const work = JSON.parse(then);
  const rest = history[way].slice(0, -1);
  const step = stepBetween(then, now, markOf(work));
  return way === 'past'
    ? { work, past: rest, future: [...history.future, step] }
    : { work, past: [...history.past, step], future: rest };
}
