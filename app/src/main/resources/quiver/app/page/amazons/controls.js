import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { useJob } from '../shell/api.js';
import { once } from '../shell/clicks.js';
import { html } from '../shell/html.js';
import { t } from '../shell/language.js';
import { UndoRedo } from '../shell/widgets.js';
import { goTo, isOnMainLine, movesTo, promote, prune, step, switchVariation, withComment } from './game.js';

/** @typedef {import('./game.js').Game} Game */
/** @typedef {import('../shell/desk.js').Desk<Game>} Desk */

/** @type {Record<string, (game: Game) => Game>} */
const KEYS = {
  ArrowLeft: (game) => step(game, -1),
  ArrowRight: (game) => step(game, 1),
  ArrowUp: (game) => switchVariation(game, -1),
  ArrowDown: (game) => switchVariation(game, 1),
  Home: (game) => goTo(game, 0),
  End: (game) => goTo(game, game.tip),
  f: (game) => ({ ...game, flipped: !game.flipped }),
};

/** @param {Event} event */
export const isForAField = (event) =>
  event.target instanceof Element && event.target.closest('input:not([type=checkbox]), textarea, select, dialog');

/**
 * Stepping through the game, by buttons and by keys.
 *
 * @param {{desk: Desk}} props
 */
export function Navigation({ desk }) {
  const { work: game, update } = desk;
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function onKeyDown(event) {
      const action = { z: desk.undo, y: desk.redo }[event.key] ?? (KEYS[event.key] && (() => update(KEYS[event.key])));
      const isModified = event.altKey || event.ctrlKey || event.metaKey;
      if (!action || isModified || event.defaultPrevented || isForAField(event)) return;
      event.preventDefault();
      action();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);

  const [atStart, atEnd] = [game.at === 0, game.at === game.tip];
  /** @type {(id: string, key: string, label: string, disabled: boolean, icon: string) => unknown} */
  const button = (id, key, label, disabled, icon) =>
    html`<button id="az-${id}" title=${label} aria-label=${label} disabled=${disabled} onClick=${() => update(KEYS[key])}>
      <svg viewBox="0 0 20 20" aria-hidden="true"><path d=${icon} /></svg>
    </button>`;
  return html`<div class="controls az-navigation">
    ${button('first', 'Home', t('Start', '开局'), atStart, 'M5 4v12M15 4l-6 6 6 6')}
    ${button('back', 'ArrowLeft', t('One move back', '上一步'), atStart, 'M13 4l-6 6 6 6')}
    ${button('forward', 'ArrowRight', t('One move on', '下一步'), atEnd, 'M7 4l6 6-6 6')}
    ${button('last', 'End', t('End', '末尾'), atEnd, 'M15 4v12M5 4l6 6-6 6')}
    <${UndoRedo} desk=${desk} />
    ${button('flip', 'f', t('Flip the board', '翻转棋盘'), false, 'M6 16V4M3 7l3-3 3 3M14 4v12M11 13l3 3 3-3')}
  </div>`;
}

/**
 * Typing a move, and changing the current one's comment or place in the tree.
 *
 * @param {{desk: Desk, movable: boolean, onMove: (move: string) => void}} props
 */
export function MoveTools({ desk, movable, onMove }) {
  const { work: game, edit } = desk;
  const [typed, setTyped] = useState('');
  const [commenting, setCommenting] = useState(false);
  /** @type {import('../shell/api.js').Job<import('./position.js').Position>} */
  const check = useJob();
  useEffect(check.clear, [game.at]);

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    if (!movable || !typed.trim()) return;
    const after = await check.run('amazons/position', {
      fen: game.fen,
      moves: [...movesTo(game, game.at), typed.trim()],
    });
    if (after) {
      setTyped('');
      onMove(after.moves[after.moves.length - 1]);
    }
  }

  const typeLabel = t('Type a move', '输入着法');
  return html`<div class="az-tools">
    <form onSubmit=${submit}>
      <input
        id="az-typed"
        aria-label="${typeLabel}, d1-d7/g7"
        title="d1-d7/g7"
        placeholder=${typeLabel}
        autocomplete="off"
        autocapitalize="off"
        value=${typed}
        onInput=${(/** @type {any} */ event) => setTyped(event.target.value)}
      />
    </form>
    <button id="az-comment" class="small" aria-pressed=${commenting} onClick=${() => setCommenting(!commenting)}>${t('Comment', '评注')}</button>
    ${!isOnMainLine(game) && html`<button id="az-promote" class="small" onClick=${once(() => edit(promote))}>${t('Make main', '设为主线')}</button>`}
    <button id="az-delete" class="small" disabled=${game.at === 0} onClick=${once(() => edit(prune))}>${t('Delete', '删除')}</button>
    ${
      commenting &&
      html`<textarea
        data-kept
        rows="2"
        aria-label=${t('Comment on this move', '这一步的评注')}
        value=${game.nodes[game.at].comment}
        onInput=${(/** @type {any} */ event) => edit((now) => withComment(now, event.target.value), `comment ${game.at}`)}
      />`
    }
    ${check.error && html`<p class="error" role="alert">${check.error}</p>`}
  </div>`;
}
