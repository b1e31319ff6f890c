import { html } from '../shell/html.js';
import { t } from '../shell/language.js';
import { tag } from './game.js';
import { PieceIcon } from './pieces.js';
import { LEVELS, levelName, sideName } from './words.js';

/**
 * A side's name, who plays it, and anything to be said about it.
 *
 * @param {object} props
 * @param {import('./game.js').Game} props.game
 * @param {import('./move-list.js').Update} props.update
 * @param {import('./game.js').Side} props.side
 * @param {import('./position.js').Position} props.position
 */
export function Player({ game, update, side, position }) {
  const name = tag(game, side === 'white' ? 'White' : 'Black') || sideName(side);
  /** @param {any} event */
  function choose(event) {
    const level = Number(event.target.value);
    update((now) => ({ ...now, levels: { ...now.levels, [side]: level }, paused: now.at !== now.tip }));
  }
  const badge = position.winner
    ? position.winner === side && t('Winner', '获胜')
    : position.side === side && t('To move', '行棋');
  return html`<div class="az-player" data-side=${side}>
    <${PieceIcon} symbol=${side === 'white' ? 'Q' : 'q'} />
    <strong title=${name}>${name}</strong>
    ${badge && html`<span class="az-badge">${badge}</span>`}
    <select aria-label=${t(`Who plays ${sideName(side)}`, `${sideName(side)}由谁来下`)} value=${game.levels[side]} onChange=${choose}>
      ${[0, ...LEVELS].map((level) => html`<option value=${level}>${levelName(level)}</option>`)}
    </select>
  </div>`;
}

/**
 * What to do next, in a sentence that a screen reader announces along with the last move.
 *
 * @param {{position: import('./position.js').Position, draft: string[], thinking: boolean, hint?: string, verdict?: string, children: unknown}} props
 */
export function Status({ position, draft, thinking, hint, verdict, children }) {
  const mover = sideName(position.side);
  function sentence() {
    if (position.winner) {
      const winner = sideName(position.winner);
      return t(`${winner} wins: ${mover} cannot move.`, `${winner}获胜：${mover}无法行动。`);
    }
    if (thinking) return t('Thinking…', '思考中…');
    if (draft.length === 2) return t('Now shoot an arrow.', '现在射出一支箭。');
    if (draft.length === 1) return t('Choose where she lands.', '选择落点。');
    return hint ? t(`Hint: ${hint}`, `提示：${hint}`) : t(`${mover} to move.`, `轮到${mover}。`);
  }
  const last = draft.length === 0 && position.moves.at(-1);
  return html`<div class="az-status card ${position.winner ? 'az-over' : ''}">
    <p role="status">
      <span class="visually-hidden">${last && t(`Last move ${last}. `, `上一步 ${last}。`)}</span>
      <span id="az-status">${sentence()}</span>
      ${verdict && !position.winner && html`<small id="az-standing" aria-hidden="true">${verdict}</small>`}
    </p>
    ${thinking && html`<progress aria-label=${t('Thinking', '思考中')} />`}
    ${children}
  </div>`;
}
