import { html } from '../shell/html.js';
import { t } from '../shell/language.js';
import { linkTo } from '../shell/links.js';
import { useWork } from '../shell/shelf.js';
import { CopyButton, EarlierMenu } from '../shell/widgets.js';
import { AnswerStatus, useAnswer } from './answer.js';
import { Plot, plotWidth } from './plot.js';

/**
 * @typedef {object} Value
 * @property {string | null} value
 * @property {'L' | 'R' | 'N' | 'P'} outcome
 * @property {string} leftStop
 * @property {string} rightStop
 * @property {string} mean
 * @property {string} temperature
 * @property {string} birthday
 * @property {{temperature: string, left: string, right: string}[]} thermograph
 * @property {string | null} plot
 * @property {string[]} notes
 * @property {'<' | '>' | '=' | '||'} [comparison]
 */

const EXAMPLES = [
  ['{2|0}', "Left's options, then Right's", '左右两方的选项'],
  ['{10|1||0}', 'the longest bar divides first', '最长的竖线最先分隔'],
  ['{0|1} + 1/4', 'numbers', '数'],
  ['*3 + *5', 'nimbers', '尼姆数'],
  ['^ + ^ + *', 'ups and star', '上与星'],
  ['+-3 + {2|-1}', 'a sum of switches', '转换博弈之和'],
  ['Tiny(2)', 'an infinitesimal', '无穷小'],
  ['Domineering(3,4)', 'an empty board', '空的骨牌棋盘'],
];

/** @typedef {{expression: string, compare: string}} Typed */

const FIRST_EXPRESSION = '{6|2||-1|-3}';
const GIVEN = ['', FIRST_EXPRESSION, ...EXAMPLES.map(([expression]) => expression)];

/** @type {import('../shell/shelf.js').Shelf<Typed>} */
const TYPED = {
  name: 'values',
  isWorthKeeping: ({ expression, compare }) => !GIVEN.includes(expression.trim()) || compare.trim() !== '',
  contains: (typed, other) =>
    (typed.expression === other.expression || GIVEN.includes(other.expression)) &&
    (typed.compare === other.compare || other.compare === ''),
};

/** @param {Typed} typed */
const titleOf = ({ expression, compare }) => (compare ? `${expression}, H = ${compare}` : expression);

/** @param {{answer: Value}} props */
function Measures({ answer }) {
  const outcomes = {
    L: t('Left wins, whoever starts', '无论谁先走，左方必胜'),
    R: t('Right wins, whoever starts', '无论谁先走，右方必胜'),
    N: t('whoever starts wins', '先手必胜'),
    P: t('whoever starts loses', '先手必败'),
  };
  const relations = {
    '<': t('G < H: Left prefers H', 'G < H：H 对左方更有利'),
    '>': t('G > H: Left prefers G', 'G > H：G 对左方更有利'),
    '=': 'G = H',
    '||': t('G || H: they are confused', 'G || H：两者不可比较'),
  };
  const rows = [
    [t('Outcome', '胜负'), `${answer.outcome}${t(': ', '：')}${outcomes[answer.outcome]}`],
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
  const label = t(
    `Thermograph: the walls meet at temperature ${answer.temperature}, over the mean ${answer.mean}`,
    `热图：两墙在温度 ${answer.temperature} 处相交，均值为 ${answer.mean}`,
  );
  const headings = [t('Temperature', '温度'), t('Left wall', '左墙'), t('Right wall', '右墙')];
  return html`
    ${answer.plot ? html`<${Plot} svg=${answer.plot} label=${label} />` : html`<p class="muted">${t('This thermograph is too large to draw.', '这个热图太大，无法画出。')}</p>`}
    <div class="figures" tabindex="0" role="region" aria-label=${t('Corners of the thermograph', '热图的拐点')}><table>
      <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
      <tbody>
        ${answer.thermograph.toReversed().map(({ temperature, left, right }) => html`<tr><th scope="row">${temperature}</th><td>${left}</td><td>${right}</td></tr>`)}
      </tbody>
    </table></div>`;
}

/** @param {{link: URLSearchParams}} props */
export function ValuesView({ link }) {
  const linked = link.has('expression')
    ? { expression: link.get('expression') ?? '', compare: link.get('compare') ?? '' }
    : undefined;
  const [typed, setTyped, open] = useWork(TYPED, { expression: FIRST_EXPRESSION, compare: '' }, linked);
  const keys = { expression: typed.expression, ...(typed.compare.trim() && { compare: typed.compare }) };
  const blank = typed.expression.trim() === '';
  /** @type {import('./answer.js').Answer<Value>} */
  const answer = useAnswer('workbench/value', blank ? undefined : { ...keys, plotWidth: plotWidth() });
  const card = answer.result ? 'card stack' : 'card stack stale';

  /**
   * @param {'expression' | 'compare'} key
   * @param {string} label
   */
  const field = (key, label) => html`<label class="expression">${label}
    <input id="value-${key}" value=${typed[key]} spellcheck=${false} autocapitalize="off" autocomplete="off"
      onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => setTyped({ ...typed, [key]: event.currentTarget.value })} />
  </label>`;

  return html`<div class="workbench values-view">
    <section class="card stack value-fields">
      ${field('expression', t('A game, G', '博弈 G'))}
      ${field('compare', t('Compare with H (optional)', '与 H 比较（可不填）'))}
      <div class="row">
        <${CopyButton} id="value-link" label=${t('Copy link', '复制链接')} text=${() => linkTo('values', keys)} />
        <${EarlierMenu} id="value-earlier" label=${t('What I typed…', '我写过的表达式…')} shelf=${TYPED} current=${typed} title=${titleOf} onOpen=${open} />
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
        ${EXAMPLES.map(
          ([expression, english, chinese]) => html`<button onClick=${() => open({ ...typed, expression })}>
            <code>${expression}</code><small class="muted">${t(english, chinese)}</small>
          </button>`,
        )}
      </div>
    </section>
  </div>`;
}
