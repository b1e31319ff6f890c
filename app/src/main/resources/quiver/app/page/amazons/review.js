import { useLayoutEffect } from 'preact/hooks';
import { html } from '../shell/html.js';
import { t } from '../shell/language.js';
import { JobStatus } from '../shell/widgets.js';
import { forWhite } from './analysis.js';
import { explore, goTo, pathTo, verdictOn } from './game.js';
import { annotation, moveNumber } from './move-list.js';
import { hasPuzzle, posePuzzle, turningPoint } from './puzzle.js';
import { chance, percent, sideName } from './words.js';

/** @typedef {import('./game.js').Game} Game */
/** @typedef {import('./game.js').Review} Review */
/** @typedef {import('./move-list.js').Update} Update */

const WIDTH = 400;
const HEIGHT = 84;
const MARGIN = 6;
const MILLIS_A_MOVE = 400;

/** @param {import('./game.js').Verdict} verdict */
export const whiteChanceOf = ({ side, winChance, proved }) => chance(forWhite(side, winChance), proved);

/** @param {{game: Game, update: Update, job: import('../shell/api.js').Job<Review>}} props */
export function ReviewPanel({ game, update, job }) {
  const { review, reviewing } = game;
  /** @param {number[] | undefined} line */
  const setReviewing = (line) => update((now) => ({ ...now, reviewing: line }));

  /** @param {number[]} line */
  async function run(line) {
    const moves = line.map((id) => game.nodes[id].move);
    const found = await job.run('amazons/review', { fen: game.fen, moves, millis: MILLIS_A_MOVE });
    // A failure leaves the request in the game, since a reload also ends the call as one.
    if (!found) return;
    update((now) => (now.reviewing === line ? { ...now, reviewing: undefined, review: { ...found, line } } : now));
  }
  useLayoutEffect(() => void (reviewing ? run(reviewing) : job.clear()), [reviewing]);

  const start = () => setReviewing(pathTo(game, game.tip));
  const stop = () => setReviewing(undefined);
  const turn = turningPoint(game);
  const reviewed = review?.line.at(-1) === game.tip;
  const label = review ? t('Review this line', '复盘当前变化') : t('Review the game', '复盘');
  return (
    (game.tip > 0 || review) &&
    html`<section class="az-review ${review || job.running ? 'card' : ''}" aria-label=${t('Review', '复盘')}>
      ${
        turn &&
        html`<div class="controls">
          <button id="az-turn" onClick=${() => update((now) => ({ ...goTo(now, turn), puzzle: undefined }))}>${t('Turning point', '转折点')}</button>
          ${hasPuzzle(game) && html`<button id="az-pose" onClick=${() => update(posePuzzle)}>${t('Try it as a puzzle', '当作谜题来做')}</button>`}
        </div>`
      }
      ${review && html`<${Graph} game=${game} review=${review} update=${update} />`}
      ${review && html`<${Remarks} game=${game} review=${review} update=${update} />`}
      <${JobStatus} job=${{ ...job, stop }} label=${t('Reviewing', '复盘中')} />
      ${!job.running && !reviewed && html`<button id="az-review" onClick=${start}>${label}</button>`}
    </section>`
  );
}

/**
 * White's chance after each move. To a screen reader and the keyboard it is a slider over the moves.
 *
 * @param {{game: Game, review: Review, update: Update}} props
 */
function Graph({ game, review, update }) {
  const { line, moves } = review;
  /** @param {number} index */
  const x = (index) => (WIDTH * (index + 0.5)) / moves.length;
  const ys = moves.map(({ side, winChance }) => HEIGHT - MARGIN - (HEIGHT - 2 * MARGIN) * forWhite(side, winChance));
  const curve = `M0 ${ys[0]}${ys.map((y, index) => `L${x(index)} ${y}`).join('')}H${WIDTH}`;
  const current = line.indexOf(game.at);
  /** @param {number} index */
  const describe = (index) =>
    `${moveNumber(game, index)} ${moves[index].move} · ${sideName('white')} ${whiteChanceOf(moves[index])}`;
  return html`<svg
    class="az-graph"
    viewBox="0 0 ${WIDTH} ${HEIGHT}"
    role="slider"
    tabindex="0"
    aria-label=${t("White's chance of winning, move by move", '每一步之后的白方胜率')}
    aria-valuemin="0"
    aria-valuemax=${moves.length}
    aria-valuenow=${current + 1}
    aria-valuetext=${current < 0 ? undefined : describe(current)}
  >
    <path class="az-graph-white" d="${curve}V${HEIGHT}H0Z" />
    <path class="az-graph-even" d="M0 ${HEIGHT / 2}H${WIDTH}" />
    ${current >= 0 && html`<path class="az-graph-now" d="M${x(current)} 0V${HEIGHT}" />`}
    ${moves.map((verdict, index) => verdict.mistake && html`<circle cx=${x(index)} cy=${ys[index]} r="4" />`)}
    ${line.map(
      (
        id,
        index,
      ) => html`<rect x=${x(index - 0.5)} width=${WIDTH / moves.length} height=${HEIGHT} onClick=${() => update((now) => goTo(now, id))}>
        <title>${describe(index)}</title>
      </rect>`,
    )}
  </svg>`;
}

/** @param {{game: Game, review: Review, update: Update}} props */
function Remarks({ game, review, update }) {
  const verdict = verdictOn(game, game.at);
  /** @param {import('./game.js').Side} side */
  function tally(side) {
    const mistakes = review.moves.filter((move) => move.mistake && move.side === side).length;
    const wasted = review.wasted[side];
    return t(
      `${sideName(side)}: ${mistakes} ${mistakes === 1 ? 'mistake' : 'mistakes'}${wasted ? `, ${wasted} wasted` : ''}`,
      `${sideName(side)}：失误 ${mistakes} 次${wasted ? `，浪费 ${wasted} 格` : ''}`,
    );
  }
  /** @param {import('./game.js').Verdict} judged */
  function remark(judged) {
    const { move, best, loss, wasted } = judged;
    const showBest = () => update((now) => explore(goTo(now, now.nodes[now.at].parent), best));
    return html`<strong>${move}${annotation(verdict)}</strong>
      <span>${loss >= 0.01 ? t(`loses ${percent(loss)}`, `损失 ${percent(loss)}`) : `${sideName('white')} ${whiteChanceOf(judged)}`}</span>
      ${wasted > 0 && html`<span>${t(`wastes ${wasted}`, `浪费 ${wasted} 格`)}</span>`}
      ${loss >= 0.01 && html`<button id="az-better" class="small" onClick=${showBest}>${t('Best: ', '最佳：')}${best}</button>`}`;
  }
  return html`
    <div id="az-verdict" class="row">
      ${verdict ? remark(verdict) : html`<span class="muted">${t('Click the graph to go to a move.', '点击曲线可跳到那一步。')}</span>`}
    </div>
    <p class="note muted">${tally('white')} · ${tally('black')}</p>
  `;
}
