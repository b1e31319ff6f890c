import { newMatch, USUAL_SETUP } from '../games/document.js';
import { matchMoves, movesInLink, movesToLink } from '../games/played.js';
import { t } from '../shell/language.js';
import { damagedLink } from '../shell/links.js';

/** @typedef {{track: string, step: number, seed: number}} Task what the server makes an exercise from */
/**
 * `setup` has no position until the server has given it. `slipped` says that a move lost, or that a hint was taken.
 *
 * @typedef {import('../games/played.js').Saved & {task: Task, slipped?: boolean}} Work
 */

const TRACKS = ['lessons', 'heaps', 'amazons'];

/** @type {(task: Task) => Work} */
export const exerciseOf = (task) => ({ ...newMatch({ ...USUAL_SETUP, position: '' }), task });

/** @type {import('../shell/shelf.js').Kind<Work>} */
export const EXERCISES = {
  name: 'learn',
  view: 'learn',
  label: () => t('Learn', '入门'),
  initial: exerciseOf({ track: 'lessons', step: 1, seed: 0 }),
  title: ({ setup }) => setup.position,
  // The server makes each one again from its task.
  isWorthKeeping: () => false,
  content: ({ task, played }) => [task, played],
  moves: matchMoves(),
  toLink: (work) => ({
    track: work.task.track,
    step: `${work.task.step}`,
    seed: `${work.task.seed}`,
    ...movesToLink(work),
  }),
  fromLink(link) {
    const track = link.get('track');
    if (!track) return undefined;
    if (!TRACKS.includes(track)) throw damagedLink('track');
    const task = { track, step: Number(link.get('step') ?? 1), seed: Number(link.get('seed') ?? 0) };
    if (!Number.isInteger(task.step)) throw damagedLink('step');
    return { ...exerciseOf(task), ...movesInLink(link), side: 'first' };
  },
};
