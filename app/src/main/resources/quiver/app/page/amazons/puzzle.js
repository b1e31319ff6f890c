import { html } from '../shell/html.js';
import { t } from '../shell/language.js';
import { goTo, movesTo, verdictOn } from './game.js';
import { useJobFor } from './job-for.js';
import { chance, sideName } from './words.js';

/** @import {Game, Review} from './game.js' */

const MILLIS_TO_JUDGE = 1000;
/** An answer must win back this share of what the game's move lost. */
const ENOUGH = 0.6;
/** Below this, another move cannot be told to be better. */
const LEAST_LOSS = 0.05;

/** @type {(game: Game) => number | undefined} the node of the review's turning point */
export const turningPoint = ({ review }) => review?.line[(review.turningPoint ?? 0) - 1];

/** @type {(game: Game) => boolean} */
export const hasPuzzle = (game) => (verdictOn(game, turningPoint(game) ?? -1)?.loss ?? 0) >= LEAST_LOSS;

/** @type {(game: Game) => Game} */
export function posePuzzle(game) {
  const puzzle = turningPoint(game) ?? 0;
  return { ...goTo(goTo(game, puzzle), game.nodes[puzzle].parent), paused: true, puzzle };
}

/** @type {(game: Game) => boolean} whether the board shows the puzzle, or an answer to it */
export function isPuzzling({ puzzle, nodes, at, review }) {
  return Boolean(puzzle && review?.line.includes(puzzle)) && [at, nodes[at].parent].includes(nodes[puzzle ?? 0].parent);
}

/**
 * Asks for a better move than the one that turned the game, and has the engine judge the answer.
 *
 * @param {{game: Game, update: import('./move-list.js').Update}} props
 */
export function Puzzle({ game, update }) {
  const { puzzle = 0, nodes, at } = game;
  const played = /** @type {import('./game.js').Verdict} */ (verdictOn(game, puzzle));
  const isAnswered = at !== nodes[puzzle].parent;
  const { move } = nodes[at];
  /** @type {import('../shell/api.js').Job<Review>} */
  const judging = useJobFor(isAnswered && at !== puzzle && move, async (job) => {
    const before = await job.run('amazons/position', { fen: game.fen, moves: movesTo(game, nodes[at].parent) });
    if (before && 'fen' in before)
      job.run('amazons/review', { fen: before.fen, moves: [move], millis: MILLIS_TO_JUDGE });
  });
  const judged = at === puzzle ? played : judging.result && 'turningPoint' in judging.result && judging.result.moves[0];
  const side = sideName(played.side);

  function sentence() {
    const kept = chance(played.winChance, played.proved);
    if (!isAnswered) {
      return t(
        `${side} played ${played.move}, which kept a chance of ${kept}. Find a better move.`,
        `${side}走了 ${played.move}，胜率剩下 ${kept}。请找出更好的一步。`,
      );
    }
    if (!judged) return judging.error ?? t('Thinking…', '思考中…');
    const isBetter = judged.winChance >= played.winChance + ENOUGH * played.loss;
    const estimate = chance(judged.winChance, false);
    const proof = judged.winChance === 1 ? t('is proved to win', '已证明必胜') : t('is proved to lose', '已证明必败');
    const outlook = judged.proved ? proof : t(`keeps an estimated ${estimate}`, `的胜率估计为 ${estimate}`);
    if (isBetter)
      return t(`✓ ${move} ${outlook}, against ${kept} in the game.`, `✓ ${move} ${outlook}，实战只有 ${kept}。`);
    return move === played.best
      ? t(
          `✓ That was the review's choice. On a second look it ${outlook}.`,
          `✓ 这正是复盘推荐的着法。再算一遍，它${outlook}。`,
        )
      : t(`✗ ${move} ${outlook}. Undo it, and try again.`, `✗ ${move} ${outlook}。请撤销后再试。`);
  }

  const giveUp = () => update((now) => ({ ...goTo(now, puzzle), puzzle: undefined }));
  return html`<div id="az-puzzle" class="az-status card">
    <p role="status">${sentence()}</p>
    <button id="az-reveal" onClick=${giveUp}>${t('Answer', '答案')}</button>
  </div>`;
}
