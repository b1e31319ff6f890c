import { html } from '../shell/html.js';
import { t } from '../shell/language.js';
import { linkTo } from '../shell/links.js';
import { useStored } from '../shell/storage.js';
import { CopyButton } from '../shell/widgets.js';
import { AnswerStatus, useAnswer } from './answer.js';
import { Editor } from './editor.js';
import { Laws, Programs } from './law.js';
import { plotWidth } from './plot.js';
import { Syntax } from './syntax.js';
import { TableAndPlot } from './table.js';

/** @import {Answer} from './answer.js' */
/** @typedef {{name: string, parameters: string[], settings: string[]}} Shape */
/** @typedef {{rules: string, fixed: Record<string, string>, to: string, misere: boolean}} Work */
/** @typedef {{currentTarget: HTMLInputElement}} Edit */

/** @type {Work} */
const BLANK = { rules: '', fixed: {}, to: '', misere: false };
const FIRST_RULES = '# Take 1, 3 or 4 stones.\ngame stones(n)\nmove k in {1, 3, 4} if k <= n -> (n - k)\n';
const OWN = '*';

/** @param {URLSearchParams} link */
function linked(link) {
  const rules = link.get('rules');
  const fixed = Object.fromEntries((link.get('set') ?? '').split(',').map((setting) => setting.split('=')));
  return rules === null ? undefined : { rules, fixed, to: link.get('to') ?? '', misere: link.has('misere') };
}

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

/** @param {{link: URLSearchParams}} props */
export function RulesView({ link }) {
  const [work, setWork] = useStored('rules', { ...BLANK, rules: FIRST_RULES }, linked(link));
  // Kept apart, so that opening an example or a link never costs what was typed.
  const [own, setOwn] = useStored('rules.own', '');
  const { rules, fixed, misere } = work;

  /** @type {Answer<{examples: Record<string, string>}>} */
  const menu = useAnswer('workbench/examples', {});
  /** @type {Answer<Shape>} */
  const compiled = useAnswer('workbench/rules', { rules });
  const shape = compiled.result;
  const parameters = compiled.last?.parameters ?? [];
  const free = parameters.filter((name) => !fixed[name]?.trim());
  const set = parameters.filter((name) => !free.includes(name)).map((name) => `${name}=${fixed[name]}`);
  const tabulated = shape && shape.parameters.length > 0;
  const extra = compiled.last ? fixedForTable(compiled.last, free) : [];
  const usualEnd = free.length - extra.length === 1 ? 99 : 20;
  const to = work.to === '' ? usualEnd : Number(work.to);
  /** @type {Answer<import('./table.js').Table>} */
  const table = useAnswer(
    'workbench/table',
    tabulated ? { rules, misere, set: [...set, ...extra], to, plotWidth: plotWidth() } : undefined,
  );
  /** @type {Answer<import('./law.js').Guess>} */
  const guess = useAnswer('workbench/guess', tabulated ? { rules, misere, set } : undefined);

  // An error that only shows while the rules run has a place in them too.
  const error = compiled.error ?? [table.error, guess.error].find((message) => message?.startsWith('rules:'));
  const examples = Object.entries(menu.last?.examples ?? {});
  const example = examples.find(([, text]) => text === rules)?.[0];
  const shared = {
    rules,
    ...(set.length > 0 && { set: set.join(',') }),
    ...(work.to && { to: work.to }),
    ...(misere && { misere: '1' }),
  };
  const start = parameters.map(
    (name, at) => fixed[name]?.trim() || (at > 0 && shape?.settings.includes(name) ? 2 * at : 12 + 5 * at),
  );
  const playLink = linkTo('games', {
    position: `rules ${start.join(' ') || '2 3 4'}`,
    rules,
    ...(misere && { misere: '1' }),
  });

  /** @param {string} text */
  function edit(text) {
    setWork({ ...work, rules: text });
    setOwn(text);
  }

  /** @param {Edit} event */
  function open({ currentTarget: { value } }) {
    setWork({ ...BLANK, rules: value === OWN ? own : (menu.last?.examples[value] ?? '') });
  }

  /**
   * @param {Answer<unknown>} answer
   * @param {string} label
   */
  function state(answer, label) {
    if (error) return html`<p class="muted">${t('The rules have an error.', '规则有错误。')}</p>`;
    if (shape && !tabulated)
      return html`<p class="muted">${t('These positions hold a list, so they have no table and no law. They can still be played.', '局面中含有列表，所以没有表和规律，但仍然可以对弈。')}</p>`;
    return shape && html`<${AnswerStatus} answer=${answer} label=${label} />`;
  }

  return html`<div class="workbench rules-view">
    <section class="card stack rules-source">
      <div class="row">
        <h2>${t('Rules', '规则')}</h2>
        <select id="rules-example" aria-label=${t('Examples', '示例')} value=${example ?? (rules === own ? OWN : '')} onChange=${open}>
          <option value="" disabled>${t('Examples…', '示例…')}</option>
          ${own && html`<option value=${OWN}>${t('What I typed', '我写的规则')}</option>`}
          ${examples.map(([name]) => html`<option key=${name} value=${name}>${name}</option>`)}
        </select>
      </div>
      <${Editor} text=${rules} error=${error} onEdit=${edit} />
      <div class="row">
        ${
          parameters.length > 1 &&
          parameters.map(
            (
              name,
            ) => html`<label><code>${name} = </code><input class="short" name=${name} inputmode="numeric" placeholder=${t('any', '任意')} value=${fixed[name] ?? ''}
          onInput=${(/** @type {Edit} */ event) => setWork({ ...work, fixed: { ...fixed, [name]: event.currentTarget.value } })} /></label>`,
          )
        }
        <label><input type="checkbox" checked=${misere} onChange=${() => setWork({ ...work, misere: !misere })} /> ${t('Misère', '反常规则')}</label>
      </div>
      <div class="row">
        <button id="rules-play" disabled=${!shape} onClick=${() => location.assign(playLink)}>${t('Play these rules', '用这套规则对弈')}</button>
        <${CopyButton} id="rules-link" label=${t('Copy link', '复制链接')} text=${() => linkTo('rules', shared)} />
      </div>
      <${Syntax} />
    </section>
    <div class="stack rules-findings">
      <section id="rules-law" class="card stack" aria-live="polite">
        <h2>${t('Law', '规律')}</h2>
        ${state(guess, t('Looking for a law', '正在寻找规律'))}
        ${guess.result && html`<${Laws} guess=${guess.result} />`}
      </section>
      ${guess.result?.programs && html`<${Programs} programs=${guess.result.programs} slow=${guess.result.slow} />`}
    </div>
    <section class="card stack rules-table">
      <div class="row">
        <h2>${table.result?.title ?? t('Nim values', 'SG 值')}</h2>
        <label>${t('Up to ', '算到 ')}<input id="rules-to" class="short" type="number" min="0" placeholder=${usualEnd} value=${work.to}
          onInput=${(/** @type {Edit} */ event) => setWork({ ...work, to: event.currentTarget.value })} /></label>
      </div>
      ${state(table, t('Computing', '正在计算'))}
      ${table.last && html`<div class=${table.result ? 'stack' : 'stack stale'} inert=${!table.result}><${TableAndPlot} table=${table.last} /></div>`}
    </section>
  </div>`;
}
