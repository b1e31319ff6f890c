import { html } from '../../shell/html.js';
import { t } from '../../shell/language.js';
import { upTo, useSpots } from '../spots.js';

/** @import {Part, Table, Vertex} from '../types.js' */
/** @typedef {{x: number, y: number}} Point */

const PITCH = 90;
const RADIUS = 24;

/**
 * Columns from left to right, so that only an edge that closes a cycle points back.
 *
 * @param {Vertex[]} vertices
 */
function layOut(vertices) {
  /** @type {number[]} */
  const order = [];
  const seen = new Set();
  /** @param {number} vertex */
  function visit(vertex) {
    if (seen.has(vertex)) return;
    seen.add(vertex);
    vertices[vertex].successors.forEach(visit);
    order.unshift(vertex);
  }
  upTo(vertices.length).forEach(visit);
  const column = vertices.map(() => 0);
  order.forEach((vertex, rank) => {
    for (const next of vertices[vertex].successors.filter((other) => order.indexOf(other) > rank)) {
      column[next] = Math.max(column[next], column[vertex] + 1);
    }
  });
  const columns = upTo(Math.max(...column) + 1).map((at) =>
    upTo(vertices.length).filter((vertex) => column[vertex] === at),
  );
  const height = PITCH * (Math.max(...columns.map((members) => members.length)) + 0.4);
  const points = column.map((at, vertex) => ({
    x: PITCH * (at + 0.5),
    y: height / 2 + PITCH * (columns[at].indexOf(vertex) - (columns[at].length - 1) / 2),
  }));
  return { points, width: PITCH * columns.length, height };
}

/**
 * An edge bends where it would cross a vertex or lie on its own reverse.
 *
 * @param {Point} from
 * @param {Point} to
 * @param {Point[]} points
 */
function edge(from, to, points) {
  if (from === to) return `M${from.x - 12} ${from.y + RADIUS - 3}c-26 44 50 44 26 3`;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  const blocked = points.some(
    ({ x, y }) => x > from.x && x < to.x && Math.abs((x - from.x) * dy - (y - from.y) * dx) / length < RADIUS + 6,
  );
  const bend = blocked || dx < -PITCH ? 95 : dx <= 0 ? 40 : 0;
  const control = { x: from.x + dx / 2 + (bend * dy) / length, y: from.y + dy / 2 - (bend * dx) / length };
  /** @param {Point} end */
  function rim({ x, y }) {
    const share = (RADIUS + 3) / Math.hypot(control.x - x, control.y - y);
    return `${x + (control.x - x) * share} ${y + (control.y - y) * share}`;
  }
  return `M${rim(from)}Q${control.x} ${control.y} ${rim(to)}`;
}

/**
 * All the tokens of one game on their graph.
 *
 * @param {{parts: Part[], table: Table}} props
 */
export function Graph({ parts, table }) {
  const vertices = table.report.vertices ?? [];
  const { points, width, height } = layOut(vertices);
  const gestures = parts.flatMap((part) =>
    part.moves.map((move) => ({
      clicks: parts.length > 1 ? [part.text, move.to[0]] : move.to,
      marks: [part.text, move.to[0]],
      move,
    })),
  );
  const spot = useSpots(parts[0].index, gestures, table);
  const arrow = `arrow-${parts[0].index}`;

  /**
   * @param {Vertex} vertex
   * @param {number} at
   */
  function draw({ name, successors }, at) {
    const tokens = parts.filter((part) => part.text === name).length;
    const exits = successors.map((next) => vertices[next].name).join(', ') || t('nowhere', '无');
    return spot(name, {
      kind: tokens > 0 ? 'vertex placed occupied' : 'vertex placed',
      label: t(
        `vertex ${name}, tokens: ${tokens}, leads to ${exits}`,
        `顶点 ${name}，${tokens} 枚棋子，通向：${exits}`,
      ),
      style: {
        left: `${(100 * points[at].x) / width}%`,
        top: `${(100 * points[at].y) / height}%`,
        width: `${(200 * RADIUS) / width}%`,
      },
      content: [name, tokens > 0 && html`<span class="token">${tokens}</span>`],
    });
  }

  return html`<div class="graph" style=${{ width: `${1.5 * width}px`, minWidth: `${0.66 * width}px` }}>
    <svg viewBox="0 0 ${width} ${height}" aria-hidden="true">
      <marker id=${arrow} viewBox="0 0 10 10" refX="9" refY="5" markerWidth="6" markerHeight="6" orient="auto">
        <polygon points="0,0 10,5 0,10" />
      </marker>
      ${vertices.map(({ successors }, at) =>
        successors.map(
          (next) => html`<path d=${edge(points[at], points[next], points)} marker-end="url(#${arrow})" />`,
        ),
      )}
    </svg>
    ${vertices.map(draw)}
  </div>`;
}
