import { useAnswer } from '../shell/answer.js';
import { download } from '../shell/download.js';
import { html } from '../shell/html.js';
import { t } from '../shell/language.js';
import { useStored } from '../shell/storage.js';
import { CopyButton } from '../shell/widgets.js';

/** @type {Record<string, {name: string, file: string}>} */
const LANGUAGES = {
  cpp: { name: 'C++', file: 'solution.cpp' },
  java: { name: 'Java', file: 'Main.java' },
  python: { name: 'Python', file: 'solution.py' },
};
const OUTPUTS = ['"First", "Second"', '"Alice", "Bob"', '"YES", "NO"', '"Case #i: Alice", "Case #i: Bob"'];

/** @param {string} keyword */
const lineOf = (keyword) => new RegExp(`^${keyword} +(.*)$\\n?`, 'm');

/** @type {(rules: string, keyword: string, text: string) => string} */
function withLine(rules, keyword, text) {
  const line = text.trim() && `${keyword} ${text.trim()}\n`;
  return lineOf(keyword).test(rules) ? rules.replace(lineOf(keyword), () => line) : `${rules.trimEnd()}\n${line}`;
}

/**
 * The program to submit, and the lines of the rules that give the judge's format.
 *
 * @param {object} props
 * @param {import('../shell/desk.js').Desk<import('./documents.js').Rules>} props.desk
 * @param {object} props.question
 * @param {import('./law.js').Guess} [props.guess]
 * @param {string} [props.input] the items of an input line that would suit the rules
 */
export function ProgramCard({ desk, question, guess, input }) {
  const [chosen, choose] = useStored('rules.program', 'cpp');
  /** @type {import('../shell/answer.js').Answer<{programs: Record<string, string>}>} */
  const search = useAnswer('workbench/search', guess && !guess.programs ? question : undefined);
  const program = (guess?.programs ?? search.result?.programs)?.[chosen];

  /** @type {(keyword: string, label: string, usual: string, offers: string[]) => unknown} */
  function formatField(keyword, label, usual, offers) {
    const written = lineOf(keyword).exec(desk.work.rules)?.[1] ?? '';
    /** @param {{currentTarget: HTMLInputElement}} event */
    const write = ({ currentTarget: { value } }) =>
      desk.edit((now) => ({ ...now, rules: withLine(now.rules, keyword, value) }));
    return html`<label class="field">${label}
      <input id="rules-${keyword}" key=${written} list="${keyword}-offers" spellcheck=${false} autocapitalize="off"
        placeholder=${usual} defaultValue=${written} onChange=${write} />
      <datalist id="${keyword}-offers">${offers.map((offer) => html`<option value=${offer} />`)}</datalist>
    </label>`;
  }

  const inputs = input ? [input, `tests, ${input}`, `cases, ${input}`] : [];
  return html`<section class="card stack">
    <div class="row">
      <h2>${t('Program', '程序')}</h2>
      ${Object.entries(LANGUAGES).map(
        ([key, { name }]) =>
          html`<button id="program-${key}" aria-pressed=${key === chosen} onClick=${() => choose(key)}>${name}</button>`,
      )}
    </div>
    <div class="formats">
      ${formatField('input', t("The judge's input", '评测的输入格式'), t('one position a line', '每行一个局面'), inputs)}
      ${formatField('output', t('Its output', '输出格式'), OUTPUTS[0], OUTPUTS)}
    </div>
    ${guess?.slow && html`<p>${t('This law is too slow for numbers near 10^18.', '这条规律对接近 10^18 的数来说太慢。')}</p>`}
    ${(guess?.search || search.result) && html`<p>${t('No law answers this input, so the program is a search: exact, but only quick on small inputs.', '没有能回答这种输入的规律，所以这个程序按规则搜索：结果准确，但只在输入较小时才够快。')}</p>`}
    ${search.error && html`<p class="error" role="alert">${search.error}</p>`}
    ${
      program &&
      html`<div class="row">
        <${CopyButton} id="program-copy" label=${t('Copy', '复制')} text=${() => program} />
        <button id="program-download" onClick=${() => download(LANGUAGES[chosen].file, program)}>${t('Download', '下载')}</button>
      </div>
      <pre id="program" tabindex="0">${program}</pre>`
    }
  </section>`;
}
