import { AnswerStatus, useAnswer } from '../shell/answer.js';
import { once } from '../shell/clicks.js';
import { download, svgOf } from '../shell/download.js';
import { html } from '../shell/html.js';
import { t } from '../shell/language.js';
import { Plot, plotWidth } from '../shell/plot.js';
import { outcomeText, thermographLabel } from '../workbench/value.js';
import { labelled } from './drawing.js';

/** @import {Move, ValuedPart} from '../games/types.js' */
/** @typedef {{moves: Move[], value: string | null, wins: boolean}} Option */
/** @typedef {{parts: ValuedPart[], best?: Option[], whole?: import('../workbench/value.js').Measured, plot?: string}} Values */

const LONGEST_VALUE_SHOWN = 80;
const MOST_OPTIONS = 8;
const MOST_MOVES_AN_OPTION = 4;

/** @type {(question: object | undefined) => import('../shell/answer.js').Answer<Values>} */
export const useValues = (question) =>
  useAnswer('boards/values', question && { ...question, plotWidth: plotWidth(true) });

/** @type {(value: string | null, mean?: string) => unknown} */
function valueText(value, mean) {
  if (value && value.length <= LONGEST_VALUE_SHOWN) return html`<code>${value}</code>`;
  const long = mean ? t(`long, with mean ${mean}`, `很长，均值 ${mean}`) : t('long', '很长');
  return html`<span class="muted" title=${value?.slice(0, 2000)}>${value || mean ? long : t('out of reach', '算不出来')}</span>`;
}

/** @param {{answer: import('../shell/answer.js').Answer<Values>}} props */
export function ValueLine({ answer: { result, error, pending } }) {
  const unknown = pending ? t('Computing…', '正在计算…') : t('The value is out of reach.', '算不出这个局面的值。');
  if (error) return html`<p class="refused" role="alert">${error}</p>`;
  return result?.whole
    ? html`<p><b>${outcomeText(result.whole.outcome)}</b> ${valueText(result.whole.value, result.whole.mean)}</p>`
    : html`<p class="muted">${unknown}</p>`;
}

export function SaveBoards() {
  const save = () =>
    download('boards.svg', svgOf(/** @type {SVGSVGElement[]} */ ([...document.querySelectorAll('.diagram > svg')])));
  return html`<button id="board-save" type="button" onClick=${save}>${t('Save as SVG', '存为 SVG')}</button>`;
}

/** @param {{answer: import('../shell/answer.js').Answer<Values>, play?: (move: Move) => void}} props */
export function ValuesPanel({ answer, play }) {
  const { parts, best = [], whole, plot } = answer.result ?? {};
  /** @param {Option} option */
  const optionRow = ({ moves, value, wins }) => html`<li>
    ${moves.slice(0, MOST_MOVES_AN_OPTION).map((move) => html`<button class="small" disabled=${!play} onClick=${once(() => play?.(move))}>${move.text.replace('->', '→')}</button> `)}
    ${moves.length > MOST_MOVES_AN_OPTION && '… '}→ ${valueText(value, '')}
    ${' '}<span class=${wins ? 'badge' : 'muted'}>${wins ? t('wins', '必胜') : t('loses', '必败')}</span>
  </li>`;
  return html`<section id="board-values" class="card stack board-values">
    <h2>${t('Values', '博弈值')}</h2>
    <${AnswerStatus} answer=${answer} label=${t('Computing', '正在计算')} />
    ${
      parts &&
      html`<dl>
        ${labelled(whole && parts.length === 1 ? [] : parts).map(({ letter, value, mean }) => html`<dt>${letter}</dt><dd>${valueText(value, mean)}</dd>`)}
        ${whole && html`<dt>${parts.length > 1 ? t('Sum', '总和') : 'A'}</dt><dd id="board-sum">${valueText(whole.value, whole.mean)}<br />${outcomeText(whole.outcome)}</dd>`}
      </dl>`
    }
    ${
      best.length > 0 &&
      html`<h3>${t('Best moves, and the values that they leave', '最佳走法及走完后的值')}</h3>
      <ul id="board-best">${best.slice(0, MOST_OPTIONS).map(optionRow)}</ul>
      ${best.length > MOST_OPTIONS && html`<p class="note muted">${t(`And ${best.length - MOST_OPTIONS} more.`, `另有 ${best.length - MOST_OPTIONS} 种。`)}</p>`}`
    }
    ${whole && plot && html`<${Plot} svg=${plot} label=${thermographLabel(whole)} file="thermograph" />`}
  </section>`;
}
