import { useLayoutEffect, useRef } from 'preact/hooks';
import { html } from '../shell/html.js';
import { t } from '../shell/language.js';
import { Help, LinkButton, UndoRedo } from '../shell/widgets.js';
import { Board, RulesInPlay } from './board.js';
import { describe } from './played.js';
import { badges, playerAt, remark, status } from './status.js';

/** @import {Match} from './match.js' */

/** @param {{match: Match}} props */
function Action({ match }) {
  const { table, choosing, loading } = match;
  if (choosing.running)
    return html`<button id="game-stop" class="late" onClick=${choosing.stop}>${t('Stop', '停止')}</button>`;
  if (table && table.picked.length > 1)
    return html`<button onClick=${() => table.pick([])}>${t('Cancel', '取消')}</button>`;
  if ((match.computerToMove && !match.advice) || (!match.current && loading.error)) {
    return html`<button id="game-continue" class="late" onClick=${match.current ? match.choose : match.load}>${t('Continue', '继续')}</button>`;
  }
  return html`<button id="game-hint" disabled=${!table?.enabled} onClick=${match.choose}>${t('Hint', '提示')}</button>`;
}

/**
 * A match's status, picture, verdict and buttons, which share one screen.
 *
 * @param {object} props
 * @param {Match} props.match
 * @param {unknown} [props.heading] above the status
 * @param {unknown} props.verdict
 * @param {import('./types.js').ValuedPart[]} [props.values]
 */
export function MatchTable({ match, heading, verdict, values }) {
  const { table, loading, judging, choosing, desk } = match;
  const error = loading.error ?? judging.error ?? choosing.error;
  return html`<section class="card game-table" aria-label=${t('The game', '对局')}>
    ${heading}
    <div id="game-status" role="status">
      <h2>${status(match)}${badges(match)}</h2>
      <p>${choosing.running ? t('Thinking…', '思考中…') : remark(match)}</p>
    </div>
    ${table && !loading.error ? html`<${Board} table=${{ ...table, values }} isTerse=${Boolean(heading)} />` : html`<div class="games" />`}
    ${error && html`<p class="error" role="alert">${error}</p>`}
    <div id="verdict" class="verdict" aria-live="polite">${verdict}</div>
    <div class="controls">
      <${UndoRedo} desk=${desk} />
      <${Action} match=${match} />
      <${Help} title=${t('How to play', '怎么玩')}>${table && html`<${RulesInPlay} report=${table.start} setup=${match.setup} />`}<//>
      <${LinkButton} desk=${desk} />
    </div>
  </section>`;
}

/** @param {{match: Match}} props */
export function MoveList({ match }) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const { played, at, desk } = match;
  useLayoutEffect(() => {
    const latest = /** @type {HTMLElement | undefined} */ (list.current?.children[at - 1]);
    list.current?.scrollTo(0, latest ? latest.offsetTop + latest.offsetHeight - list.current.clientHeight : 0);
  }, [at, played]);
  return (
    played.length > 0 &&
    html`<section class="card">
      <h2>${t('Moves', '着法')}</h2>
      <ol id="game-moves" ref=${list}>
        ${played.map(
          (move, ply) => html`<li class=${ply >= at ? 'undone' : undefined}>
            <button class="quiet" aria-current=${ply === at - 1 && 'step'} onClick=${() => desk.update((now) => ({ ...now, at: ply + 1 }))}
            ><span class="muted">${playerAt(match, ply)}</span> ${describe(move)}</button>
          </li>`,
        )}
      </ol>
    </section>`
  );
}
