import { useLayoutEffect } from 'preact/hooks';
import { useJob } from '../shell/api.js';
import { Choice } from '../shell/dialog.js';
import { html } from '../shell/html.js';
import { t } from '../shell/language.js';
import { useStored } from '../shell/storage.js';
import { UndoRedo } from '../shell/widgets.js';
import { Board } from './board.js';
import { gameFrom } from './document.js';
import { PieceIcon } from './pieces.js';
import { fenOf, symbolAt, withPieceMoved, withSymbol } from './squares.js';
import { sideName } from './words.js';

/** @import {Arrangement} from './squares.js' */

const SIZES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/**
 * Keeps the bottom left corner, so that squares keep their names.
 *
 * @type {(board: string[], width: number, height: number) => string[]}
 */
const resized = (board, width, height) =>
  Array.from({ length: height }, (_, y) => (board[board.length - height + y] ?? '').padEnd(width, '.').slice(0, width));

/** @param {{desk: import('../shell/desk.js').Desk<import('./game.js').Game>, setup: Arrangement}} props */
export function Editor({ desk, setup }) {
  const { board, side } = setup;
  const { flipped } = desk.work;
  const [width, height] = [board[0].length, board.length];
  const [tool, setTool] = useStored('amazons.tool', '*');
  /** @type {import('../shell/api.js').Job<import('./position.js').Position>} */
  const reading = useJob();
  useLayoutEffect(reading.clear, [fenOf(setup)]);
  /** @param {Partial<Arrangement>} part */
  const change = (part) => desk.edit((now) => ({ ...now, setup: { ...setup, ...part } }));
  /** @param {object} request */
  async function load(request) {
    const position = await reading.run('amazons/position', request);
    if (position) change({ board: position.board, side: position.side });
  }

  /** @param {string} square */
  const paint = (square) => change({ board: withSymbol(board, square, symbolAt(board, square) === tool ? '.' : tool) });
  /** @type {(from: string, to: string | undefined) => void} */
  const drop = (from, to) => change({ board: to ? withPieceMoved(board, from, to) : withSymbol(board, from, '.') });
  /** @type {(id: string, label: string, size: number, resize: (size: number) => string[]) => unknown} */
  const sizeMenu = (id, label, size, resize) => html`<label>
    ${label}${' '}
    <select id=${id} value=${size} onChange=${(/** @type {any} */ event) => change({ board: resize(Number(event.target.value)) })}>
      ${SIZES.map((option) => html`<option value=${option}>${option}</option>`)}
    </select>
  </label>`;
  const tools = [
    ['Q', sideName('white')],
    ['q', sideName('black')],
    ['*', t('Arrow', '箭')],
    ['.', t('Erase', '擦除')],
  ];

  return html`<div class="az-layout">
    <div class="az-stage" style=${{ '--shape': width / height }}>
      <${Board} rows=${board} flipped=${flipped} canDrag=${(/** @type {string} */ square) => symbolAt(board, square) !== '.'} onPick=${paint} onDrop=${drop} />
    </div>
    <section class="card stack az-editor">
      <h2 class="optional">${t('Position editor', '编辑局面')}</h2>
      <div class="controls">
        <button id="az-use" class="primary" disabled=${reading.running || Boolean(reading.error)}
          onClick=${() => desk.edit(() => gameFrom(fenOf(setup), flipped))}>${t('Use this position', '使用此局面')}</button>
        <${UndoRedo} desk=${desk} />
        <button id="az-leave" onClick=${desk.back}>${t('Cancel', '取消')}</button>
      </div>
      <div class="palette" role="group" aria-label=${t('What to place', '要放置的棋子')}>
        ${tools.map(
          ([
            symbol,
            name,
          ]) => html`<button data-tool=${symbol} aria-pressed=${tool === symbol} onClick=${() => setTool(symbol)}>
            ${symbol === '.' ? html`<span class="az-icon" aria-hidden="true">✕</span>` : html`<${PieceIcon} symbol=${symbol} />`}${name}
          </button>`,
        )}
      </div>
      <p class="note muted">
        ${t('Click a square to place or remove. Drag a piece to move it, or off the board.', '点击格子以放置或移除。拖动棋子可移动，拖出棋盘即删除。')}
      </p>
      <${Choice}
        name="turn"
        legend=${t('To move', '行棋方')}
        value=${side}
        options=${['white', 'black'].map((option) => [option, sideName(option)])}
        onChange=${(/** @type {string} */ chosen) => change({ side: chosen })}
      />
      <div class="row">
        ${sizeMenu('az-width', t('Width', '宽'), width, (size) => resized(board, size, height))}
        ${sizeMenu('az-height', t('Height', '高'), height, (size) => resized(board, width, size))}
        <button id="az-clear" onClick=${() => change({ board: resized([], width, height) })}>${t('Clear', '清空')}</button>
      </div>
      <div class="row">
        ${t('Start of', '初始局面')}
        ${[10, 8, 6].map((size) => html`<button onClick=${() => load({ size })}>${size}×${size}</button>`)}
      </div>
      <label class="field">
        FEN
        <input id="az-fen" spellcheck=${false} key=${fenOf(setup)} defaultValue=${fenOf(setup)} onChange=${(/** @type {any} */ event) => load({ fen: event.target.value })} />
      </label>
      ${reading.error && html`<p class="error" role="alert">${reading.error}</p>`}
    </section>
  </div>`;
}
