// What is drawn on the board besides pieces, at 100 units to a square.
import { borderOf } from '../shell/border.js';
import { html } from '../shell/html.js';
import { allSquares, placeOf, squaresOf, symbolAt } from './squares.js';

/** @typedef {import('./squares.js').Frame} Frame */
/** @typedef {{move: string, kind: 'best' | 'other' | 'reply' | 'last', label?: string}} DrawnMove */

/** @type {(frame: Frame, square: string) => number[]} */
const centre = (frame, square) => placeOf(frame, square).map((place) => 100 * place + 50);

/**
 * The step as an arrow, and the shot as a dotted line to a cross.
 *
 * @param {DrawnMove & {frame: Frame}} props
 */
export function MoveArrow({ frame, move, kind, label }) {
  const [[x0, y0], [x1, y1], [x2, y2]] = squaresOf(move).map((square) => centre(frame, square));
  /** @type {(x: number, y: number, dx: number, dy: number) => string} */
  const along = (x, y, dx, dy) => `translate(${x} ${y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`;
  const step = Math.hypot(x1 - x0, y1 - y0);
  const shot = Math.hypot(x2 - x1, y2 - y1);
  const half = { best: 8, other: 5, reply: 6, last: 3 }[kind];
  const neck = step - 14 - 3 * half;
  return html`<g class="az-drawn az-drawn-${kind}">
    <path
      class="az-step"
      transform=${along(x0, y0, x1 - x0, y1 - y0)}
      d="M26 ${-half}H${neck}V${-2.8 * half}L${step} 0 ${neck} ${2.8 * half}V${half}H26Z"
    />
    <path class="az-shot" transform=${along(x1, y1, x2 - x1, y2 - y1)} d="M18 0H${shot - 28}" />
    ${kind !== 'last' && html`<path class="az-cross" transform="translate(${x2} ${y2})" d="M-15 -15 15 15M15 -15 -15 15" />`}
    ${label && html`<circle cx=${x1 + 30} cy=${y1 - 30} r="16" /><text x=${x1 + 30} y=${y1 - 30}>${label}</text>`}
  </g>`;
}

/**
 * Who reaches each square first: a disc for White, a diamond for Black and two bars for a tie.
 *
 * @param {{frame: Frame, marks: string[]}} props
 */
export function Territory({ frame, marks }) {
  return allSquares(marks).map((square) => {
    const mark = symbolAt(marks, square);
    const [x, y] = centre(frame, square);
    return (
      'wb='.includes(mark) &&
      html`<g class="az-owned az-owned-${mark === '=' ? 'tied' : mark}" transform="translate(${x} ${y})">
        ${mark === 'w' ? html`<circle r="11" />` : html`<path d=${mark === 'b' ? 'M0 -14 14 0 0 14 -14 0Z' : 'M-10 -5h20M-10 5h20'} />`}
      </g>`
    );
  });
}

/** @param {number} index */
export const roomLetter = (index) => String.fromCharCode(65 + (index % 26)) + (index < 26 ? '' : '′');

/**
 * Each room's letter, with its value if that is short, and the walls of those that are owned or valued.
 *
 * @param {{frame: Frame, rooms: import('./rooms.js').Room[], rows: string[]}} props
 */
export function RoomOutlines({ frame, rooms, rows }) {
  if (rooms.length === 1 && !rooms[0].mean) return null;
  return rooms.map(({ squares, value, mean, owner }, index) => {
    const [x, y] = placeOf(frame, squares.find((square) => symbolAt(rows, square) === '.') ?? squares[0]);
    const label = roomLetter(index) + (value && value.length <= 4 ? `: ${value}` : '');
    return html`<g class="az-room">
      ${(owner || mean) && html`<path d=${borderOf(squares.map((square) => placeOf(frame, square)))} />`}
      <g transform="translate(${100 * x + 5} ${100 * y + 67})">
        <rect width=${16 + 13 * label.length} height="28" rx="6" />
        <text x=${8 + 6.5 * label.length} y="14">${label}</text>
      </g>
    </g>`;
  });
}
