// Positions of rule files. The rules name no gesture, so clicks narrow the moves down to those that touch the clicked cells.

import { html } from '../../shell/html.js';
import { t } from '../../shell/language.js';
import { upTo, useButtons } from '../spots.js';

/** @import {ListedPart, Move, Parameter, PictureProps, Table} from '../types.js' */
/** @typedef {(cell: number, look: import('../spots.js').Look) => unknown} Spot */

const MOST_CHOICES = 60;
/** A move of more cells than a domino's is made as soon as it is the only one left. */
const MOST_CELLS_CLICKED = 2;
const COLOURS = 4;

/** @type {(part: ListedPart, cells: string[]) => {move: Move, cells: string[]}[]} */
const touching = (part, cells) =>
  part.moves
    .flatMap((move) => (move.touches ?? []).map((way) => ({ move, cells: way.map(String) })))
    .filter((way) => cells.every((cell) => way.cells.includes(cell)));

/** @type {(parameter: Parameter, cell: number) => string} */
const colourOf = ({ letters, cells }, cell) =>
  letters ? `ink-${Math.max(0, [...letters].indexOf(cells[cell])) % COLOURS}` : '';

/** @type {(parameter: Parameter, spot: Spot) => unknown} */
function list({ cells }, spot) {
  const sizes = cells.map(Number);
  const tallest = Math.max(4, ...sizes);
  const style = (/** @type {number} */ cell) => ({ '--share': Number.isNaN(tallest) ? 0 : sizes[cell] / tallest });
  return html`<div class="cells">${cells.map((text, cell) => spot(cell, { kind: 'cell bar', label: `${cell + 1}: ${text}`, content: text, style: style(cell) }))}</div>`;
}

/** @type {(parameter: Parameter, spot: Spot) => unknown} */
function grid(parameter, spot) {
  let next = 0;
  return parameter.shape.map(
    (length, row) =>
      html`<div class="cells rank">${upTo(length).map((column) => {
        const text = parameter.cells[next];
        const label = `(${row + 1},${column + 1}) ${text}`;
        return spot(next, { kind: `cell ${colourOf(parameter, next++)}`, label, content: text });
      })}</div>`,
  );
}

/** @type {(parameter: Parameter, spot: Spot) => unknown} leaves stand side by side, and a node over the middle of its children */
function tree(parameter, spot) {
  const parents = parameter.shape;
  const children = parents.map((_, node) => upTo(parents.length).filter((other) => parents[other] === node));
  const [xs, ys] = [parents.map(() => 0), parents.map(() => 0.5)];
  let leaves = 0;
  parents.forEach((parent, node) => {
    if (parent >= 0) ys[node] = ys[parent] + 1;
    if (children[node].length === 0) xs[node] = 0.5 + leaves++;
  });
  for (const node of upTo(parents.length).toReversed()) {
    const below = children[node];
    if (below.length > 0) xs[node] = (xs[below[0]] + xs[below[below.length - 1]]) / 2;
  }
  const depth = Math.max(...ys) + 0.5;
  return html`<div class="tree" style=${{ '--across': leaves, '--down': depth }}>
    <svg viewBox="0 0 ${leaves} ${depth}" aria-hidden="true">
      ${parents.map((parent, node) => parent >= 0 && html`<path d="M${xs[parent]} ${ys[parent]}L${xs[node]} ${ys[node]}" />`)}
    </svg>
    ${parents.map((parent, node) =>
      spot(node, {
        kind: `cell node placed ${colourOf(parameter, node)}`,
        label: `${parent < 0 ? t('root', '根') : t(`node ${node}, under ${parent}`, `节点 ${node}，父节点 ${parent}`)} ${parameter.cells[node]}`,
        content: parameter.cells[node],
        style: { left: `${(100 * xs[node]) / leaves}%`, top: `${(100 * ys[node]) / depth}%` },
      }),
    )}
  </div>`;
}

/** @type {(parameter: Parameter, spot: Spot) => unknown} */
const row = (parameter, spot) =>
  html`<div class="cells">${parameter.cells.map((text, cell) => spot(cell, { kind: `cell ${colourOf(parameter, cell)}`, label: `${cell + 1}: ${text}`, content: text }))}</div>`;

/** @type {Record<string, typeof row>} */
const FORMS = { list, grid, tree };

/** @param {PictureProps} props */
export function Sketch({ part, table }) {
  const picked = table.picked[0] === `${part.index}` ? table.picked.slice(1) : [];
  const open = table.enabled ? touching(part, picked) : [];
  /** @param {string} cell */
  function finishedBy(cell) {
    const ways = picked.includes(cell) ? [] : open.filter(({ cells }) => cells.includes(cell));
    const isDecided = new Set(ways.map(({ move }) => move)).size === 1;
    const way = ways.find(({ cells }) => cells.length === picked.length + 1 || cells.length > MOST_CELLS_CLICKED);
    return isDecided && way ? { move: way.move, marks: way.cells } : undefined;
  }
  const next = new Set(open.flatMap(({ cells }) => cells).filter((cell) => !picked.includes(cell)));
  const hint = part.moves.find(({ result }) => table.shown?.part === part.index && result === table.shown.result);
  const spot = useButtons(
    part.index,
    { picked, next, finishedBy, hinted: hint?.touches?.[0]?.map(String) ?? [] },
    table,
  );

  let first = 0;
  return html`<div class="sketch">
    ${part.picture?.map((parameter) => {
      const offset = first;
      first += parameter.cells.length;
      /** @type {Spot} */
      const own = (cell, look) => spot(offset + cell, { ...look, label: `${parameter.name} ${look.label}` });
      return html`<figure>
        ${parameter.cells.length > 0 ? (FORMS[parameter.form] ?? row)(parameter, own) : html`<b class="nothing">∅</b>`}
        <figcaption>${parameter.name}</figcaption>
      </figure>`;
    })}
  </div>`;
}

/**
 * The moves that the clicks so far leave open.
 *
 * @param {{parts: import('../types.js').Part[], table: Table}} props the parts that are sketched
 */
export function Choices({ parts, table }) {
  const [picture, ...cells] = table.picked;
  const clicked = parts.find(({ index }) => `${index}` === picture);
  const moves = clicked
    ? [...new Set(touching(clicked, cells).map(({ move }) => move))]
    : parts
        .flatMap((part) => part.moves)
        .sort((one, other) => Number(Boolean(one.touches?.length)) - Number(Boolean(other.touches?.length)));
  /** @param {Move} move */
  const label = ({ part, to, points }) =>
    `${parts.length > 1 ? table.report.parts[part].text : ''} → ${to.map((text) => text || '∅').join(' + ') || '∅'}${points ? ` (${points.startsWith('-') ? '' : '+'}${points})` : ''}`;
  return html`<div class="choices" role="group" aria-label=${t('Moves', '可选的走法')} tabindex="0">
    ${moves.slice(0, clicked ? undefined : MOST_CHOICES).map(
      (move) => html`<button class=${move.result === table.shown?.result ? 'hinted' : undefined} title=${move.text}
        disabled=${!table.enabled} onClick=${() => table.play(move)}>${label(move)}</button>`,
    )}
    ${!clicked && moves.length > MOST_CHOICES && html`<span class="muted">${t('Click the picture for the others.', '其余走法请点击图形。')}</span>`}
  </div>`;
}
