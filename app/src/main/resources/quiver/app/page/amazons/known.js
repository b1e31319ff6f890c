// What is known of each move: from the opening book, and from proofs.

import { once } from '../shell/clicks.js';
import { html } from '../shell/html.js';
import { t } from '../shell/language.js';
import { forWhite } from './analysis.js';
import { chance, result } from './words.js';

/** @typedef {{moves: {move: string, winChance: number, proved: boolean}[]}} Book */
/** @typedef {{winning: string[], losing: string[], open: string[]}} Results */

const MOST_BOOK_MOVES = 12;

/** @type {(move: string, label: unknown, onMove: (move: string) => void) => unknown} */
const moveButton = (move, label, onMove) =>
  html`<button key=${move} class="az-line" onClick=${once(() => onMove(move))}>${label && html`<b>${label}</b>`} ${move}</button>`;

/**
 * @param {object} props
 * @param {import('../shell/api.js').Job<Book>} props.job
 * @param {import('./game.js').Side} props.side
 * @param {(move: string) => void} props.onMove
 */
export function BookMoves({ job, side, onMove }) {
  const moves = job.result?.moves.slice(0, MOST_BOOK_MOVES);
  const none = t('The book has no move here.', '开局库里没有这个局面的着法。');
  const legend = moves?.every(({ proved }) => proved)
    ? t('Book moves, proved for the side to move', '开局库着法，已证明对行棋方的胜负')
    : t("Book moves, with White's estimated chance", '开局库着法，及白方胜率的估计');
  return html`<div id="az-book" class="az-known">
    <p class="note muted">${job.error ?? (moves?.length === 0 ? none : legend)}</p>
    <div>${moves?.map(({ move, winChance, proved }) => moveButton(move, proved ? result(winChance) : chance(forWhite(side, winChance), false), onMove))}</div>
  </div>`;
}

/**
 * @param {object} props
 * @param {import('../shell/api.js').Job<Results>} props.job
 * @param {boolean} props.waiting for another search to end
 * @param {() => void} props.onLonger
 * @param {(move: string) => void} props.onMove
 */
export function MoveResults({ job, waiting, onLonger, onMove }) {
  if (job.error) return html`<p id="az-results" class="note muted">${job.error}</p>`;
  const { winning = [], losing = [], open = [] } = job.result ?? {};
  /** @type {(id: string, title: string, moves: string[]) => unknown} */
  const group = (id, title, moves) =>
    moves.length > 0 &&
    html`<details id="az-${id}" key=${id} open=${id === 'winning'}>
      <summary>${title}${t(': ', '：')}${moves.length}</summary>
      <div>${moves.map((move) => moveButton(move, '', onMove))}</div>
    </details>`;
  return html`<div id="az-results" class="az-known">
    <div class="az-outlook">
      <span>${waiting ? t('Proofs are waiting', '证明已暂停') : job.result && open.length === 0 ? t('Every move is proved.', '每步着法都已证明。') : t('Proofs of each move', '逐着证明')}</span>
      ${job.running && html`<button class="small" onClick=${job.stop}>${t('Stop', '停止')}</button>`}
      ${!job.running && open.length > 0 && html`<button class="small" onClick=${onLonger}>${t('Longer', '延长')}</button>`}
    </div>
    ${group('winning', t('✓ Winning moves', '✓ 必胜着法'), winning)}
    ${group('losing', t('✕ Losing moves', '✕ 必败着法'), losing)}
    ${group('unproved', t('Not proved', '尚未证明'), open)}
  </div>`;
}
