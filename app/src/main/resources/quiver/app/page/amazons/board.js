import { useRef, useState } from 'preact/hooks';
import { html } from '../shell/html.js';
import { t } from '../shell/language.js';
import { Piece } from './pieces.js';
import { allSquares, fileAndRank, placeOf, squareAt, squaresOf, symbolAt } from './squares.js';
import { pieceName } from './words.js';

const PIXELS_TO_START_A_DRAG = 6;
/** @type {Record<string, [number, number]>} */
const CURSOR_STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Squares and pieces, for pointer and keyboard. It knows no rules. Drawings have 100 units to a square.
 *
 * @param {object} props
 * @param {string[]} props.rows
 * @param {boolean} props.flipped
 * @param {(square: string) => {classes: string, note: string}} [props.describe] the note is for screen readers
 * @param {(square: string) => boolean} props.canDrag
 * @param {(square: string) => void} props.onPick a click, a tap or Enter
 * @param {(square: string) => void} [props.onLift]
 * @param {(from: string, to: string | undefined) => void} props.onDrop
 * @param {() => void} [props.onCancel]
 * @param {string} [props.carried] what a drag shows, if not the piece itself
 * @param {string} [props.animated] a move that has just been made
 * @param {unknown} [props.under] drawn below the pieces
 * @param {unknown} [props.over]
 */
export function Board({ rows, flipped, describe, canDrag, onPick, onLift, onDrop, onCancel, ...drawing }) {
  const frame = { width: rows[0].length, height: rows.length, flipped };
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const press = useRef(/** @type {{square: string, x: number, y: number, lifted?: boolean} | null} */ (null));
  const [drag, setDrag] = useState(/** @type {{square: string, x: number, y: number} | null} */ (null));
  const [lastFocused, setLastFocused] = useState('');
  const squares = allSquares(rows);
  const cursor = squares.includes(lastFocused) ? lastFocused : (squares.find(canDrag) ?? 'a1');

  /** @param {PointerEvent} event */
  function pointAt(event) {
    const box = /** @type {HTMLElement} */ (element.current).getBoundingClientRect();
    const side = box.width / frame.width;
    return { x: (event.clientX - box.left) / side, y: (event.clientY - box.top) / side };
  }

  /** @param {PointerEvent} event */
  function onPointerMove(event) {
    const held = press.current;
    if (!held || !event.buttons) return;
    if (!held.lifted) {
      if (Math.hypot(event.clientX - held.x, event.clientY - held.y) < PIXELS_TO_START_A_DRAG) return;
      held.lifted = true;
      // The capture also keeps the click that ends the drag away from the squares.
      element.current?.setPointerCapture(event.pointerId);
      onLift?.(held.square);
    }
    setDrag({ square: held.square, ...pointAt(event) });
  }

  /** @param {PointerEvent} event */
  function onPointerUp(event) {
    const { x, y } = pointAt(event);
    if (press.current?.lifted) onDrop(press.current.square, squareAt(frame, Math.floor(x), Math.floor(y)));
    release();
  }

  function release() {
    press.current = null;
    setDrag(null);
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const step = CURSOR_STEPS[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    const [x, y] = placeOf(frame, /** @type {HTMLElement} */ (event.target).dataset.square ?? cursor);
    const next = element.current?.querySelector(`[data-square=${squareAt(frame, x + step[0], y + step[1])}]`);
    /** @type {HTMLElement | null | undefined} */ (next)?.focus();
  }

  /** @param {MouseEvent} event */
  function onMouseDown(event) {
    // The mouse leaves no focus on the board, so that the arrow keys still step through the game.
    event.preventDefault();
    /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
  }

  /** @param {MouseEvent} event */
  function onContextMenu(event) {
    event.preventDefault();
    release();
    onCancel?.();
  }

  /** @type {(x: number, y: number) => unknown} */
  function cell(x, y) {
    const square = squareAt(frame, x, y) ?? '';
    const [file, rank] = fileAndRank(square);
    const { classes = '', note = '' } = describe?.(square) ?? {};
    /** @param {PointerEvent} event */
    const onPointerDown = (event) => {
      press.current = event.button === 0 && canDrag(square) ? { square, x: event.clientX, y: event.clientY } : null;
    };
    return html`<div role="gridcell" key=${square}>
      <button
        class="az-square ${(file + rank) % 2 ? '' : 'az-dark'} ${canDrag(square) ? 'az-draggable' : ''} ${classes}"
        data-square=${square}
        tabindex=${square === cursor ? 0 : -1}
        aria-label=${[square, pieceName(symbolAt(rows, square)), note].filter(Boolean).join(', ')}
        onFocus=${() => setLastFocused(square)}
        onPointerDown=${onPointerDown}
        onClick=${() => onPick(square)}
      />
    </div>`;
  }

  const [from, to, arrow] = squaresOf(drawing.animated ?? '');
  /** @param {string} square */
  function piece(square) {
    const [x, y] = placeOf(frame, square);
    const [fromX, fromY] = square === to ? placeOf(frame, from) : [x, y];
    const motion = square === to ? 'az-slides' : square === arrow ? 'az-lands' : '';
    const faded = square === drag?.square && !drawing.carried ? 'az-faded' : '';
    return html`<g key=${square + motion} transform="translate(${100 * x} ${100 * y})">
      <g class="${motion} ${faded}" style=${{ '--dx': `${100 * (fromX - x)}px`, '--dy': `${100 * (fromY - y)}px` }}>
        <${Piece} symbol=${symbolAt(rows, square)} />
      </g>
    </g>`;
  }

  const columns = [...rows[0]].map((_, x) => x);
  return html`<div class="az-frame" style=${{ '--files': frame.width, '--ranks': frame.height }}>
    <div class="az-ranks" aria-hidden="true">${rows.map((_, y) => html`<span>${squareAt(frame, 0, y)?.slice(1)}</span>`)}</div>
    <div
      class="az-board"
      ref=${element}
      ...${{ onPointerMove, onPointerUp, onPointerCancel: release, onKeyDown, onMouseDown, onContextMenu }}
    >
      <div role="grid" aria-label=${t('Board. Arrow keys move, Enter picks.', '棋盘。方向键移动，回车键选择。')}>
        ${rows.map((_, y) => html`<div role="row">${columns.map((x) => cell(x, y))}</div>`)}
      </div>
      <svg viewBox="0 0 ${100 * frame.width} ${100 * frame.height}" aria-hidden="true">
        <g>${drawing.under}</g>
        <g>${squares.filter((square) => symbolAt(rows, square) !== '.').map(piece)}</g>
        <g>${drawing.over}</g>
        ${
          drag &&
          canDrag(drag.square) &&
          html`<g transform="translate(${100 * drag.x - 50} ${100 * drag.y - 50})">
            <${Piece} symbol=${drawing.carried ?? symbolAt(rows, drag.square)} />
          </g>`
        }
      </svg>
    </div>
    <div class="az-files" aria-hidden="true">${columns.map((x) => html`<span>${squareAt(frame, x, 0)?.[0]}</span>`)}</div>
  </div>`;
}
