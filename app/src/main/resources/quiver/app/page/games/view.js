import { html } from '../shell/html.js';
import { t } from '../shell/language.js';
import { CopyButton, JobStatus } from '../shell/widgets.js';
import { Board } from './board.js';
import { useMatch } from './match.js';
import { linkOf } from './saved.js';
import { SetupForm } from './setup.js';
import { Why } from './why.js';

/** @import {Match} from './match.js' */

/**
 * @param {Match} match
 * @param {number} ply
 */
function playerAt(match, ply) {
  if (match.side === 'both') return ply % 2 === 0 ? t('First', '先手') : t('Second', '后手');
  return match.isHuman(ply) ? t('You', '你') : t('Computer', '电脑');
}

/** @param {Match} match */
function status(match) {
  const { at, side, table } = match;
  if (match.current && table?.report.over) {
    const winner = table.report.misere ? at : at + 1;
    const name = playerAt(match, winner);
    if (side === 'both') return t(`No move is left. ${name} wins.`, `无步可走，${name}获胜。`);
    return match.isHuman(winner)
      ? t('No move is left. You win!', '无步可走，你赢了！')
      : t('No move is left. The computer wins.', '无步可走，电脑获胜。');
  }
  if (side === 'both') return t(`${playerAt(match, at)} to move`, `轮到${playerAt(match, at)}`);
  return match.isHuman(at) ? t('Your move', '轮到你走') : t("The computer's move", '轮到电脑');
}

/**
 * The hint if there is one, and otherwise the last move.
 *
 * @param {Match} match
 */
function remark(match) {
  const { advice, at } = match;
  if (!advice && at === 0) {
    return match.table?.report.misere
      ? t('Whoever cannot move wins.', '无步可走的一方获胜。')
      : t('Whoever cannot move loses.', '无步可走的一方输。');
  }
  if (!advice) {
    return `${playerAt(match, at - 1)}${t(': ', '：')}${match.played[at - 1].change}`;
  }
  const move = advice.text.replaceAll('->', '→');
  if (!advice.winner) {
    return match.computerToMove
      ? t(`This is too hard to solve, so it guesses: ${move}`, `局面太难，电脑随意走了一步：${move}`)
      : t('This position is too hard to solve.', '这个局面太难，算不出来。');
  }
  if (match.computerToMove) return move;
  if (advice.winner === 'second') return t('Every move loses against best play.', '对方不失误的话，怎么走都会输。');
  return (
    (advice.winner === 'first'
      ? t('A winning move: ', '必胜走法：')
      : t('This holds the draw: ', '这一步可以保持平局：')) + move
  );
}

/** @param {{match: Match}} props */
function Controls({ match }) {
  const { table, choosing, loading } = match;
  const stalled = (match.computerToMove && !choosing.running && !match.advice) || (!match.current && loading.error);
  return html`<div class="row">
    <button id="game-undo" disabled=${!match.undo} onClick=${match.undo}>${t('Undo', '悔棋')}</button>
    <button id="game-redo" disabled=${!match.redo} onClick=${match.redo}>${t('Redo', '重做')}</button>
    <button id="game-hint" disabled=${!table?.enabled} onClick=${match.choose}>${t('Hint', '提示')}</button>
    <${CopyButton} id="game-link" label=${t('Copy link', '复制链接')} text=${() => linkOf(match.saved)} />
    ${table && table.picked.length > 1 && html`<button onClick=${() => table.pick([])}>${t('Cancel move', '取消')}</button>`}
    ${stalled && html`<button class="late" onClick=${match.current ? match.choose : match.load}>${t('Continue', '继续')}</button>`}
  </div>`;
}

/** @param {{link: URLSearchParams}} props */
export function GamesView({ link }) {
  const match = useMatch(link);
  const { table, loading, judging } = match;
  const error = loading.error ?? judging.error ?? match.linkError;
  return html`<div class="games-view">
    <${SetupForm} match=${match} />
    <section class="card stack game-table">
      <div id="game-status" role="status">
        <h2>${status(match)} ${table?.report.misere && html`<span class="badge">${t('misère', '反常规则')}</span>`}</h2>
        <p>${remark(match)}</p>
      </div>
      ${table && !loading.error && html`<${Board} table=${table} />`}
      ${error && html`<p class="error" role="alert">${error}</p>`}
      <div class="row spread">
        <${Controls} match=${match} />
        <${JobStatus} job=${match.choosing} label=${t('Thinking', '思考中')} />
      </div>
    </section>
    <div class="stack game-notes">
      ${!loading.error && html`<${Why} question=${match.question} />`}
      ${
        match.at > 0 &&
        html`<section class="card">
        <h2>${t('Moves', '着法')}</h2>
        <ol id="game-moves" tabindex="0">
          ${match.played.slice(0, match.at).map(({ change }, ply) => html`<li><span class="muted">${playerAt(match, ply)}</span> ${change}</li>`)}
        </ol>
      </section>`
      }
    </div>
  </div>`;
}
