import { html } from '../shell/html.js';
import { t } from '../shell/language.js';

/** @typedef {{lines: string[], kind: string, status: string, range: string, fitted: string, sentence?: string, probed?: string, lacksProbes: boolean}} Law */
/** @typedef {{size: number, positions: string[], more: boolean}} Losses */
/**
 * @typedef {object} Guess
 * @property {Law[]} laws
 * @property {string} [reason]
 * @property {string} [cutShort]
 * @property {string[]} parameters
 * @property {(number | number[])[]} [losing] for a game of numbers
 * @property {Losses[]} [losingBySize] for any other
 * @property {{text: string, percent: number}[]} [nearest]
 * @property {Record<string, string>} [programs]
 * @property {boolean} [slow]
 * @property {boolean} [search]
 */

const LOSSES_SHOWN = 16;

/** @param {string} position */
const unbroken = (position) => position.replaceAll(' ', '\u00a0');

/** @param {{guess: Guess}} props */
export function Laws({ guess }) {
  const names = guess.parameters.join(', ');
  return html`
    ${guess.laws.map((law) => html`<${StatedLaw} law=${law} />`)}
    ${guess.reason && html`<p>${guess.reason}</p>`}
    ${guess.cutShort && html`<p>${guess.cutShort}</p>`}
    ${guess.losing && html`<${FirstLosses} names=${names} losing=${guess.losing} />`}
    ${guess.reason && html`<${Clues} names=${names} guess=${guess} />`}`;
}

/** @param {{law: Law}} props */
function StatedLaw({ law: { lines, kind, sentence, status, range, fitted, probed, lacksProbes } }) {
  const grounds =
    status === 'proved'
      ? html`<b>${t('✓ Proved', '✓ 已证明')}</b> ${t('by the theorem of Guy and Smith.', '依据是 Guy-Smith 定理。')}`
      : html`<b>${t('Checked, not proved,', '经过检验，但未证明。')}</b> ${t(`for ${range}.`, `检验范围：${range}。`)}`;
  return html`
    <pre class="law">${lines.join('\n')}</pre>
    ${(sentence || kind === 'nimValues') && html`<p id="law-sentence">${sentence ?? t('g is the nim value: the player to move loses just where it is 0.', 'g 是 SG 值：它为 0 时，轮到走的一方必败，否则必胜。')}</p>`}
    <p>
      ${grounds}
      ${probed && t(` Probed against the moves for ${probed}.`, `已对照走法抽查：${probed}。`)}
      ${lacksProbes && t(' The rules allow no probes of larger positions.', '这套规则无法抽查更大的局面。')}
      ${status === 'checked' && t(` Fitted on ${fitted}.`, `拟合范围：${fitted}。`)}
    </p>`;
}

/** @param {{names: string, losing: (number | number[])[]}} props */
function FirstLosses({ names, losing }) {
  const losses = losing.slice(0, LOSSES_SHOWN).map((loss) => (Array.isArray(loss) ? `(${loss})` : loss));
  return html`<p class="muted">${t(`First losing positions (${names}): `, `最小的一些必败局面（${names}）：`)}${losses.join(' ') || t('none', '无')}</p>`;
}

/**
 * What a reader can go on from where no law was found.
 *
 * @param {{names: string, guess: Guess}} props
 */
function Clues({ names, guess: { losingBySize = [], nearest = [] } }) {
  /**
   * @param {string} title
   * @param {[string, string][]} rows
   */
  const listed = (title, rows) =>
    rows.length > 0 &&
    html`<p class="muted">${title}</p>
      <dl class="clues">${rows.map(([label, text]) => html`<dt>${label}</dt><dd><code>${text}</code></dd>`)}</dl>`;
  return html`
    ${listed(
      t(`Losing positions (${names}), by size:`, `必败局面（${names}），按大小排列：`),
      losingBySize.map(({ size, positions, more }) => [
        `${size}`,
        positions.map(unbroken).join(', ') + (more ? ', …' : ''),
      ]),
    )}
    ${listed(
      t('The nearest tests, and how often each is right:', '最接近的判据及其正确率：'),
      nearest.map(({ percent, text }) => [`${percent}%`, text]),
    )}`;
}
