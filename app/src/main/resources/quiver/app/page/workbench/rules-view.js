import { AnswerStatus, useAnswer } from '../shell/answer.js';
import { useDesk } from '../shell/desk.js';
import { html } from '../shell/html.js';
import { t } from '../shell/language.js';
import { plotWidth } from '../shell/plot.js';
import { LinkButton, UndoRedo } from '../shell/widgets.js';
import { BLANK, RULES } from './documents.js';
import { Editor } from './editor.js';
import { Laws } from './law.js';
import { PositionList } from './positions.js';
import { ProgramCard } from './program.js';
import { StartCard } from './start.js';
import { Syntax } from './syntax.js';
import { TableAndPlot } from './table.js';

/** @import {Answer} from '../shell/answer.js' */
/** @import {Rules} from './documents.js' */
/** @typedef {{name: string, parameters: string[], settings: string[], example?: string, input: string, misere: boolean}} Shape */
/** @typedef {{currentTarget: HTMLInputElement}} Edit */

/** Even words of 26 letters fit a table of this size. */
const USUAL_SIZE = 3;
/** In the menu, beside the names of the examples. */
const NEW = '*';

/**
 * A table has room for two parameters. Of more, it keeps the first two that play changes, and gives the rest small values.
 *
 * @param {Shape} shape
 * @param {string[]} free
 */
function fixedForTable(shape, free) {
  if (free.length <= 2) return [];
  const heaps = free.filter((name) => !shape.settings.includes(name));
  const kept = (heaps.length > 0 ? heaps : free).slice(0, 2);
  return free.filter((name) => !kept.includes(name)).map((name, at) => `${name}=${2 + 3 * at}`);
}

export function RulesView() {
  const desk = useDesk(RULES);
  const { work } = desk;
  const { rules, misere } = work;
  /** @type {(field: string, change: (value: string) => Partial<Rules>) => (event: Edit) => void} */
  const typeInto =
    (field, change) =>
    ({ currentTarget: { value } }) =>
      desk.edit((now) => ({ ...now, ...change(value) }), field);

  /** @type {Answer<{examples: Record<string, string>}>} */
  const menu = useAnswer('workbench/examples', {});
  /** @type {Answer<Shape>} */
  const compiled = useAnswer('workbench/rules', { rules });
  const shape = compiled.result;
  const parameters = compiled.last?.parameters ?? [];
  // A setting counts only while its box is there to change it.
  const fixable = parameters.length > 1 ? parameters : [];
  const fixed = new Map(Object.entries(work.fixed).filter(([name]) => fixable.includes(name)));
  const free = parameters.filter((name) => !fixed.get(name)?.trim());
  const set = parameters.filter((name) => !free.includes(name)).map((name) => `${name}=${fixed.get(name)}`);
  const tabulated = shape && shape.parameters.length > 0;
  const extra = compiled.last ? fixedForTable(compiled.last, free) : [];
  const usualEnd = parameters.length === 0 ? USUAL_SIZE : free.length - extra.length === 1 ? 99 : 20;
  const to = work.to === '' ? usualEnd : Number(work.to);
  const question = { rules, misere, set };
  /** @type {Answer<import('./table.js').Table | import('./positions.js').Positions>} */
  const table = useAnswer(
    'workbench/table',
    shape && { ...question, set: [...set, ...extra], to, ...(tabulated && { plotWidth: plotWidth() }) },
  );
  /** @type {Answer<import('./law.js').Guess>} */
  const guess = useAnswer('workbench/guess', shape && question);
  /** @type {Answer<Shape>} */
  const narrowed = useAnswer('workbench/rules', shape && set.length > 0 ? question : undefined);

  // An error that only shows while the rules run has a place in them too.
  const error = compiled.error ?? [table.error, guess.error].find((message) => message?.startsWith('rules:'));
  const examples = Object.entries(menu.last?.examples ?? {});
  const example = examples.find(([, text]) => text === rules)?.[0];

  /** @param {Edit} event */
  function open({ currentTarget: { value } }) {
    const text = menu.last?.examples[value] ?? 'game mine(n)\nmove if n > 0 -> (n - 1)\n';
    desk.open({ ...BLANK, rules: text, example: text });
  }

  /**
   * @param {Answer<unknown>} answer
   * @param {string} label
   */
  function state(answer, label) {
    if (error) return html`<p class="muted">${t('The rules have an error.', '规则有错误。')}</p>`;
    return shape && html`<${AnswerStatus} answer=${answer} label=${label} />`;
  }

  /** @param {string} name */
  const settingField = (
    name,
  ) => html`<label><code>${name} = </code><input class="short" data-kept name=${name} inputmode="numeric"
    placeholder=${t('any', '任意')} value=${fixed.get(name) ?? ''}
    onInput=${typeInto(name, (value) => ({ fixed: { ...work.fixed, [name]: value } }))} /></label>`;
  const isMisereByRules = Boolean(compiled.last?.misere);

  return html`<div class="workbench rules-view">
    <div class="stack">
      <section class="card stack rules-source">
        <div class="row">
          <h2>${t('Rules', '规则')}</h2>
          <select id="rules-example" aria-label=${t('Examples', '示例')} value=${example ?? ''} onChange=${open}>
            <option value="" disabled>${t('New, or an example…', '新建或打开示例…')}</option>
            <option value=${NEW}>${t('New rules', '新建规则')}</option>
            ${examples.map(([name]) => html`<option key=${name} value=${name}>${name}</option>`)}
          </select>
        </div>
        <${Editor} text=${rules} error=${error} onInput=${typeInto('rules', (value) => ({ rules: value }))} />
        <div class="row">
          ${fixable.map(settingField)}
          <label>
            <input id="rules-misere" type="checkbox" checked=${misere || isMisereByRules} disabled=${isMisereByRules}
              onChange=${() => desk.edit((now) => ({ ...now, misere: !misere }))} />
            ${isMisereByRules ? t(' Misère, by the rules', ' 反常规则（规则里已写明）') : t(' Misère', ' 反常规则')}
          </label>
        </div>
        <div class="controls"><${UndoRedo} desk=${desk} /><${Syntax} /><${LinkButton} desk=${desk} /></div>
      </section>
      <section id="rules-law" class="card stack" aria-live="polite">
        <h2>${t('Law', '规律')}</h2>
        ${state(guess, t('Looking for a law', '正在寻找规律'))}
        ${guess.result && html`<${Laws} guess=${guess.result} />`}
      </section>
      <${ProgramCard} desk=${desk} question=${question} guess=${guess.result} input=${compiled.last?.input} />
    </div>
    <div class="stack">
      <${StartCard} desk=${desk} example=${(set.length > 0 ? narrowed.last : compiled.last)?.example} isValid=${Boolean(shape) && !narrowed.pending} />
      <section class="card stack rules-table">
        <div class="row">
          <h2>${table.result?.title ?? t('Nim values', 'SG 值')}</h2>
          <label>${t('Up to ', '算到 ')}<input id="rules-to" data-kept class="short" type="number" min="0" placeholder=${usualEnd} value=${work.to}
            onInput=${typeInto('to', (value) => ({ to: value }))} /></label>
        </div>
        ${state(table, t('Computing', '正在计算'))}
        ${table.last && html`<div class=${table.result ? 'stack' : 'stack stale'} inert=${!table.result}><${'positions' in table.last ? PositionList : TableAndPlot} table=${table.last} /></div>`}
      </section>
    </div>
  </div>`;
}
