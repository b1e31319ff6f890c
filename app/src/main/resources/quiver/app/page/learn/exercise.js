import { useEffect } from 'preact/hooks';
import { useValues } from '../boards/values.js';
import { questionAt, useMatch } from '../games/match.js';
import { wordsOf } from '../games/played.js';
import { MatchTable, MoveList } from '../games/table.js';
import { steps } from '../games/why.js';
import { useAnswer } from '../shell/answer.js';
import { html } from '../shell/html.js';
import { t } from '../shell/language.js';

/** @typedef {{position: string, misere: boolean, boards: boolean, title: string, task: string, reason?: string, lessons: string[]}} Posed */

/**
 * A lesson, which ends with a won game, or a puzzle, which ends with a winning move. The solver judges every move.
 *
 * @param {object} props
 * @param {import('../shell/desk.js').Desk<import('./document.js').Work>} props.desk
 * @param {Posed} props.posed
 * @param {() => void} props.onSolved
 * @param {() => void} props.onNext
 * @param {unknown} props.children the menu
 */
export function Exercise({ desk, posed, onSolved, onNext, children }) {
  const { at, slipped } = desk.work;
  const isPuzzle = Boolean(posed.reason);
  const match = useMatch(desk, isPuzzle && at === 1);
  const afterOwnMove = at - 1 + (at % 2);
  /** @type {import('../shell/answer.js').Answer<import('../games/why.js').Solution>} */
  const reply = useAnswer(
    `${match.routes}/solve`,
    at > 0 ? { ...questionAt(desk.work, afterOwnMove), moves: 1 } : undefined,
    0,
  );
  const wins = reply.result && reply.result.winner === 'second';
  const isSolved = wins && (isPuzzle || (match.current && match.table?.report.over));
  const values = useValues(posed.boards && isPuzzle && at > 0 ? match.question : undefined);

  const slips = wins === false || (at === 0 && Boolean(match.advice));
  useEffect(() => {
    if (slips && !slipped) desk.update((now) => ({ ...now, slipped: true }));
    if (isSolved) onSolved();
  }, [slips, isSolved]);

  function feedback() {
    if (!reply.result)
      return html`<p class="muted">${at === 0 && t('Every move of yours is checked.', '你的每一步都会得到评判。')}</p>`;
    if (isSolved) {
      return html`<p><b>${isPuzzle ? t('✓ That wins.', '✓ 这一步必胜。') : t('✓ Well played.', '✓ 下得好。')}</b></p>
        <button id="learn-next" class="primary" onClick=${onNext}>${t('Next', '下一个')}</button>`;
    }
    const answer = reply.result.moves.map((move) => wordsOf(match.table?.start, move))[0];
    const refuted = answer ? t(`The answer: ${answer}.`, `对方的应手：${answer}。`) : '';
    return wins
      ? html`<p><b>${t('✓ You are still winning.', '✓ 你仍然必胜。')}</b></p>`
      : html`<p><b>${t('✗ That loses. Undo it, and try again.', '✗ 这样会输。请撤销后再试。')}</b> ${refuted}</p>`;
  }

  const heading = html`<div id="learn-task" class="task"><h2>${posed.title}</h2><p>${posed.task}</p></div>`;
  return html`<div class="games-view">
    <${MatchTable} match=${match} heading=${heading} verdict=${feedback()} values=${match.current ? values.result?.parts : undefined} />
    <div class="stack game-notes">
      ${
        posed.reason &&
        (at > 0 || slipped) &&
        html`<details id="why" class="card why" open=${Boolean(isSolved)}>
          <summary>${t('The solution, and why', '答案与理由')}</summary>${steps(posed.reason)}
        </details>`
      }
      ${children}
      <${MoveList} match=${match} />
    </div>
  </div>`;
}
