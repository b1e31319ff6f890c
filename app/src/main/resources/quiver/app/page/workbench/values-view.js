import { AnswerStatus, useAnswer } from '../shell/answer.js';
import { useDesk } from '../shell/desk.js';
import { html } from '../shell/html.js';
import { t } from '../shell/language.js';
import { Plot, plotWidth } from '../shell/plot.js';
import { LinkButton, UndoRedo } from '../shell/widgets.js';
import { EXAMPLE_EXPRESSIONS, EXPRESSIONS } from './documents.js';
import { outcomeText, thermographLabel } from './value.js';

/** @typedef {import('./value.js').Measured & {plot: string | null, notes: string[], comparison?: '<' | '>' | '=' | '||'}} Value */

/** @param {{answer: Value}} props */
function Measures({ answer }) {
  const relations = {
    '<': t('G < H: Left prefers H', 'G < H：H 对左方更有利'),
    '>': t('G > H: Left prefers G', 'G > H：G 对左方更有利'),
    '=': 'G = H',
    '||': t('G || H: they are confused', 'G || H：两者不可比较'),
  };
  const rows = [
    [t('Outcome', '胜负'), `${answer.outcome}${t(': ', '：')}${outcomeText(answer.outcome)}`],
    [t('Left stop', '左停止值'), answer.leftStop],
    [t('Right stop', '右停止值'), answer.rightStop],
    [t('Mean', '均值'), answer.mean],
    [t('Temperature', '温度'), answer.temperature],
    [t('Birthday', '生日'), answer.birthday],
    ...(answer.comparison ? [[t('Comparison', '比较'), relations[answer.comparison]]] : []),
  ];
  return html`
    <h2>${t('Canonical form', '标准形')}</h2>
    <pre id="value-form" class="law" tabindex="0">${answer.value ?? t('(too long to write out)', '（太长，无法写出）')}</pre>
    ${answer.notes.map((note) => html`<p class="muted value-note">${note}</p>`)}
    <dl id="value-measures">${rows.map(([name, text]) => html`<dt class="muted">${name}</dt><dd>${text}</dd>`)}</dl>`;
}

/** @param {{answer: Value}} props */
function Thermograph({ answer }) {
  const headings = [t('Temperature', '温度'), t('Left wall', '左墙'), t('Right wall', '右墙')];
  return html`
    ${answer.plot ? html`<${Plot} svg=${answer.plot} label=${thermographLabel(answer)} file="thermograph" />` : html`<p class="muted">${t('This thermograph is too large to draw.', '这个热图太大，无法画出。')}</p>`}
    <div class="figures" tabindex="0" role="region" aria-label=${t('Corners of the thermograph', '热图的拐点')}><table>
      <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
      <tbody>
        ${answer.thermograph.toReversed().map(({ temperature, left, right }) => html`<tr><th scope="row">${temperature}</th><td>${left}</td><td>${right}</td></tr>`)}
      </tbody>
    </table></div>`;
}

export function ValuesView() {
  const desk = useDesk(EXPRESSIONS);
  const typed = desk.work;
  const blank = typed.expression.trim() === '';
  /** @type {import('../shell/answer.js').Answer<Value>} */
  const answer = useAnswer(
    'workbench/value',
    blank ? undefined : { ...EXPRESSIONS.toLink(typed), plotWidth: plotWidth() },
  );
  const card = answer.result ? 'card stack' : 'card stack stale';

  /**
   * @param {'expression' | 'compare'} key
   * @param {string} label
   */
  const field = (key, label) => html`<label class="expression">${label}
    <input id="value-${key}" data-kept value=${typed[key]} spellcheck=${false} autocapitalize="off" autocomplete="off"
      onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget: { value } }) => desk.edit((now) => ({ ...now, [key]: value }), key)} />
  </label>`;

  return html`<div class="workbench values-view">
    <section class="card stack value-fields">
      ${field('expression', t('A game, G', '博弈 G'))}
      ${field('compare', t('Compare with H (optional)', '与 H 比较（可不填）'))}
      <div class="row">
        <${UndoRedo} desk=${desk} />
        <button id="value-new" onClick=${() => desk.open({ expression: '', compare: '' })}>${t('New', '新建')}</button>
        <${LinkButton} desk=${desk} />
        ${!blank && html`<${AnswerStatus} answer=${answer} label=${t('Computing', '正在计算')} />`}
      </div>
    </section>
    ${
      answer.last &&
      html`<section class="${card} value-measures" aria-live="polite" inert=${!answer.result}><${Measures} answer=${answer.last} /></section>
      <section class="${card} value-plot" inert=${!answer.result}><${Thermograph} answer=${answer.last} /></section>`
    }
    <section class="card stack value-examples">
      <h2>${t('Try these', '试一试')}</h2>
      <div>
        ${EXAMPLE_EXPRESSIONS.map(
          ([expression, english, chinese]) => html`<button onClick=${() => desk.open({ ...typed, expression })}>
            <code>${expression}</code><small class="muted">${t(english, chinese)}</small>
          </button>`,
        )}
      </div>
    </section>
  </div>`;
}
