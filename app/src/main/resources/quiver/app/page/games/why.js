import { useEffect } from 'preact/hooks';
import { useJob } from '../shell/api.js';
import { html } from '../shell/html.js';
import { language, t } from '../shell/language.js';
import { useStored } from '../shell/storage.js';
import { JobStatus } from '../shell/widgets.js';
import { wordsOf } from './played.js';

/**
 * @typedef {object} Solution
 * @property {string} winner
 * @property {string} [nimValue]
 * @property {string} [misereNimValue]
 * @property {string} [score]
 * @property {string} reason
 * @property {{text: string}[]} moves
 * @property {boolean} allMovesListed
 * @property {string[]} [notes]
 */
/** @typedef {ReturnType<typeof useVerdict>} Verdict */

const MOST_MOVES = 4;

/**
 * Who wins from here, and why. It can be shut, since it gives the game away.
 *
 * @param {import('./match.js').Match} match
 */
export function useVerdict({ routes, question, loading, table }) {
  const [isOpen, setOpen] = useStored('games.why', true);
  /** @type {import('../shell/api.js').Job<Solution>} */
  const job = useJob();
  const solve = () => job.run(`${routes}/solve`, { ...question, moves: MOST_MOVES });
  useEffect(() => {
    if (isOpen) solve();
    else job.clear();
  }, [isOpen, JSON.stringify(question), language()]);

  return { job, isRefused: Boolean(loading.error), isOpen, setOpen, solve, report: table?.report };
}

/**
 * Indented lines are columns of figures, which must keep their alignment; the others are sentences.
 *
 * @param {string} reason
 */
export function steps(reason) {
  const blocks = reason.match(/^ .*(?:\n .*)*|^.+/gm) ?? [];
  return blocks.map((block) =>
    block.startsWith(' ')
      ? html`<pre tabindex="0">${block.replace(/^ {2}/gm, '')}</pre>`
      : html`<p>${block.replaceAll('->', '→')}</p>`,
  );
}

/** @param {Solution} solution */
function headline({ winner, score }) {
  if (score) return t(`The player to move gains a lead of ${score}.`, `从现在起，轮到走的一方净得 ${score} 分。`);
  if (winner === 'draw') return t('A draw: play never ends.', '平局：对局永不结束。');
  return winner === 'first'
    ? t('The player to move wins.', '轮到走的一方必胜。')
    : t('The player to move loses.', '轮到走的一方必败。');
}

/** @param {{verdict: Verdict}} props */
export function VerdictLine({ verdict: { job, isRefused, isOpen, setOpen, solve, report } }) {
  if (isRefused) return null;
  const solution = job.result;
  const [move] = solution?.moves ?? [];
  const waiting = job.running ? t('Solving…', '正在求解…') : job.error;
  return html`<p>
      ${
        isOpen && solution
          ? html`<b>${headline(solution)}</b> ${move && wordsOf(report, move).replace(/^[a-z](?=[a-z]+ )/, (first) => first.toUpperCase())}`
          : html`<span class="muted late">${isOpen ? waiting : t('Who wins is hidden.', '胜负已隐藏。')}</span>`
      }
    </p>
    ${isOpen && !job.running && !solution && html`<button class="small late" onClick=${solve}>${t('Solve', '求解')}</button>`}
    <button id="why-toggle" class="quiet" aria-expanded=${isOpen} onClick=${() => setOpen(!isOpen)}>${isOpen ? t('Hide', '隐藏') : t('Show', '显示')}</button>`;
}

/** @param {{verdict: Verdict}} props */
export function Why({ verdict: { job, isRefused, isOpen, report } }) {
  /** @param {Solution} solution */
  function explanation(solution) {
    const { nimValue, misereNimValue, moves, allMovesListed, winner, score } = solution;
    const value = nimValue ?? misereNimValue;
    const valueName = nimValue ? t('Nim value', 'SG 值') : t('Misère nim value', '反常规则下的 SG 值');
    const winning = allMovesListed ? t('Winning moves', '必胜走法') : t('Some winning moves', '部分必胜走法');
    return html`
      ${value && html`<p><span class="badge">${valueName} ${value}</span></p>`}
      ${steps(solution.reason)}
      ${
        moves.length > 0 &&
        html`<h3>${winner === 'first' && !score ? winning : t('Best moves', '最佳走法')}</h3>
        <ul>${moves.map((move) => html`<li>${wordsOf(report, move)}</li>`)}</ul>`
      }
      ${solution.notes?.map((note) => html`<p class="note muted">${note}</p>`)}`;
  }
  return (
    isOpen &&
    !isRefused &&
    html`<section id="why" class="card why">
      <h2>${t('Why', '理由')}</h2>
      <${JobStatus} job=${job} label=${t('Solving', '正在求解')} />
      ${job.result && explanation(job.result)}
    </section>`
  );
}
