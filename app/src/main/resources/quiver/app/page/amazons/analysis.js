import { once } from '../shell/clicks.js';
import { html } from '../shell/html.js';
import { t } from '../shell/language.js';
import { Territory } from './overlays.js';
import { chance, result, sideName } from './words.js';

/** @typedef {import('./game.js').Side} Side */
/** @typedef {{move: string, moves: string[], winChance: number, proved: boolean}} Line */
/** @typedef {{winChance: number, proved: boolean, margin: number, marginExact: boolean, nodes: string, lines: Line[]}} Analysis */

const MOVES_SHOWN = 6;
const MOVES_DRAWN = 4;
const ONE_SQUARE = { width: 1, height: 1, flipped: false };

/** @type {(side: Side, share: number) => number} */
export const forWhite = (side, share) => (side === 'white' ? share : 1 - share);

/**
 * The first move of each line, or the first few of the line that is pointed at.
 *
 * @type {(lines: Line[], pointed: number) => import('./overlays.js').DrawnMove[]}
 */
export function drawnLines(lines, pointed) {
  const followed = lines[pointed]?.moves.slice(0, MOVES_DRAWN);
  return followed
    ? followed.map((move, i) => ({ move, kind: i % 2 ? 'reply' : 'best', label: `${i + 1}` }))
    : lines.map(({ move }, i) => ({ move, kind: i ? 'other' : 'best' }));
}

/** @param {{white: number, flipped: boolean}} props */
export function ChanceBar({ white, flipped }) {
  return html`<div
    class="az-bar ${flipped ? 'az-flipped' : ''}"
    role="meter"
    aria-label=${t("White's chance of winning", '白方胜率')}
    aria-valuemin="0"
    aria-valuemax="100"
    aria-valuenow=${Math.round(100 * white)}
  >
    <div style=${{ height: `${100 * white}%` }} />
  </div>`;
}

/** @type {(analysis: Analysis, side: Side) => string} */
export function outlook({ proved, margin, marginExact, winChance }, side) {
  if (!proved) {
    const white = chance(forWhite(side, winChance), false);
    return t(`White's chance: ${white}`, `白方胜率：${white}`);
  }
  const winner = sideName(forWhite(side, winChance) === 1 ? 'white' : 'black');
  const lead = Math.abs(margin);
  if (lead === 0) return t(`Proved: ${winner} wins`, `已证明：${winner}胜`);
  return t(
    `Proved: ${winner} wins by ${marginExact ? '' : 'at least '}${lead}`,
    `已证明：${winner}胜，${marginExact ? '' : '至少'}领先 ${lead} 步`,
  );
}

/**
 * @param {object} props
 * @param {import('../shell/api.js').Job<Analysis>} props.job
 * @param {Side} props.side
 * @param {boolean} props.waiting for another search to end
 * @param {() => void} props.onDeeper
 * @param {(line: number) => void} props.onPoint -1 for none
 * @param {(move: string) => void} props.onMove
 */
export function AnalysisLines({ job, side, waiting, onDeeper, onPoint, onMove }) {
  const analysis = job.result;
  if (job.error) return html`<p class="error" role="alert">${job.error}</p>`;
  const nodes = Number(analysis?.nodes).toLocaleString('en');
  const heading = waiting ? t('Analysis is waiting', '分析已暂停') : t("White's chance: …", '白方胜率：…');
  return html`<div class="az-analysis">
    <div class="az-outlook">
      <strong id="az-outlook">${analysis ? outlook(analysis, side) : heading}</strong>
      <span class="muted">${analysis && !analysis.proved && t(`${nodes} simulations`, `${nodes} 次模拟`)}</span>
      ${job.running && html`<button class="small" onClick=${job.stop}>${t('Stop', '停止')}</button>`}
      ${!job.running && !waiting && !analysis?.proved && html`<button class="small" onClick=${onDeeper}>${t('Deeper', '深入')}</button>`}
    </div>
    ${analysis?.lines.map(
      (line, index) => html`<button
        class="az-line"
        title=${t(`Play ${line.move}`, `走 ${line.move}`)}
        onClick=${once(() => onMove(line.move))}
        onMouseEnter=${() => onPoint(index)}
        onFocus=${() => onPoint(index)}
        onMouseLeave=${() => onPoint(-1)}
        onBlur=${() => onPoint(-1)}
      >
        <b>${line.proved ? result(line.winChance) : analysis.proved ? t('open', '未证') : chance(forWhite(side, line.winChance), false)}</b> <strong>${line.move}</strong>${' '}
        <span class="muted">${line.moves.slice(1, MOVES_SHOWN).join(' ')}</span>
      </button>`,
    )}
  </div>`;
}

/** @param {{marks: string[]}} props */
export function TerritoryCount({ marks }) {
  /** @param {string} mark */
  const count = (mark) => marks.join('').split(mark).length - 1;
  /** @type {(mark: string, name: string) => unknown} */
  const entry = (mark, name) =>
    html`<span><svg class="az-key" viewBox="25 25 50 50" aria-hidden="true"><${Territory} frame=${ONE_SQUARE} marks=${[mark]} /></svg> ${name} ${count(mark)}</span>`;
  return html`<p id="az-territory-count" class="note row">
    ${t('Reached first:', '先到达的格数：')}${entry('w', sideName('white'))}${entry('b', sideName('black'))}${entry('=', t('tied', '相同'))}
  </p>`;
}
