// A board as SVG, at 100 units to a cell.

import { Piece } from '../amazons/pieces.js';
import { borderOf } from '../shell/border.js';
import { html } from '../shell/html.js';
import { cellNames, columnName } from './rulesets.js';

/** @import {Diagram} from './rulesets.js' */
/** @typedef {import('../games/types.js').ValuedPart & {letter: string}} Labelled */
/** @typedef {{cells: string[], side: string}} Laid a domino or a colour that was played */

/** Room for the names of rows and columns. */
const MARGIN = 40;
const LONGEST_VALUE_DRAWN = 12;

/** @type {(game: string, letter: string) => unknown} */
export function piece(game, letter) {
  if (game === 'Amazons' && letter !== '.') return html`<${Piece} symbol=${{ x: 'Q', o: 'q', '#': '*' }[letter]} />`;
  const side = 'xtlL'.includes(letter) && game !== 'Fission' ? 'left' : 'ofrR'.includes(letter) ? 'right' : 'either';
  if (letter === '.') return null;
  if (letter === '#') return html`<rect class="blocked" width="100" height="100" />`;
  if (letter === 'x') return html`<circle class=${side} cx="50" cy="50" r="36" />`;
  if (letter === 'o') return html`<rect class=${side} x="17" y="17" width="66" height="66" rx="12" />`;
  if (letter === 't')
    return html`<path class=${side} d="M16 22h42l30 28-30 28H16z" /><text class="on" x="44" y="50">T</text>`;
  if (letter === 'f')
    return html`<path class=${side} d="M84 22H42L12 50l30 28h42z" /><text class="on" x="56" y="50">F</text>`;
  if ('LR'.includes(letter)) return html`<text class="tint ${side}" x="50" y="50">${letter}</text>`;
  return html`<rect class=${side} x="26" y="8" width="48" height="84" rx="8" /><text class="on" x="50" y="50">${letter.toUpperCase()}</text>`;
}

/** @type {(part: Labelled, width: number) => unknown} its border, and its value or else its letter */
function outline({ cells, value, letter }, width) {
  let run = 1;
  while (cells.includes(cells[0] + run) && (cells[0] + run) % width > 0) run++;
  const text = value && value.length <= Math.min(LONGEST_VALUE_DRAWN, 6 * run) ? value : `${letter}…`;
  const length = 14 + 14 * text.length;
  return html`<g class="part">
    <path d=${borderOf(cells.map((cell) => [cell % width, Math.floor(cell / width)]))} />
    <g transform="translate(${100 * (cells[0] % width) + 1} ${100 * Math.floor(cells[0] / width) + 1})">
      <rect width=${length} height="30" rx="6" /><text x=${length / 2} y="15">${text}</text>
    </g>
  </g>`;
}

/**
 * The picture, with a button over each cell.
 *
 * @param {object} props
 * @param {Diagram} props.diagram
 * @param {Labelled[]} [props.parts]
 * @param {Laid[]} [props.laid]
 * @param {(name: string, letter: string, cell: number) => unknown} props.button
 */
export function Drawing({ diagram: { game, rows }, parts = [], laid = [], button }) {
  const [width, height] = [rows[0].length, rows.length];
  const [names, letters] = [cellNames(rows), rows.join('')];
  /** @param {number} cell */
  const corner = (cell) => [100 * (cell % width), 100 * Math.floor(cell / width)];
  /** @param {Laid} move */
  function cover({ cells, side }) {
    const places = cells.map((name) => names.indexOf(name)).sort((one, other) => one - other);
    const [[x, y], [lastX, lastY]] = [corner(places[0]), corner(places[places.length - 1])];
    return (
      places.every((cell) => letters[cell] === '#') &&
      html`<rect class="laid ${side}" x=${x + 8} y=${y + 8} width=${lastX - x + 84} height=${lastY - y + 84} rx="14" />`
    );
  }
  return html`<div class="diagram" style=${{ '--across': width, '--down': height }}>
    <svg viewBox="${-MARGIN} -4 ${100 * width + MARGIN + 4} ${100 * height + MARGIN + 4}" aria-hidden="true">
      ${names.map(
        (_, cell) => html`<g transform="translate(${corner(cell).join(' ')})">
          <rect class=${(Math.floor(cell / width) + (cell % width)) % 2 ? 'ground shaded' : 'ground'} width="100" height="100" />
          ${piece(game, letters[cell])}
        </g>`,
      )}
      ${laid.map(cover)}
      ${parts.map((part) => outline(part, width))}
      ${rows.map((_, y) => html`<text class="name" x=${-MARGIN / 2} y=${100 * y + 50}>${height - y}</text>`)}
      ${[...rows[0]].map((_, x) => html`<text class="name" x=${100 * x + 50} y=${100 * height + MARGIN / 2}>${columnName(x)}</text>`)}
    </svg>
    <div>${names.map((name, cell) => button(name, letters[cell], cell))}</div>
  </div>`;
}

/** @type {(parts: import('../games/types.js').ValuedPart[] | undefined) => Labelled[]} in the order of reading */
export const labelled = (parts = []) =>
  parts
    .toSorted((one, other) => one.term - other.term || one.cells[0] - other.cells[0])
    .map((part, at) => ({ ...part, letter: columnName(at).toUpperCase() }));
