import { html } from '../../shell/html.js';
import { t } from '../../shell/language.js';
import { upTo, useSpots } from '../spots.js';

/** @import {Part, Table, Vertex} from '../types.js' */
/** @typedef {{x: number, y: number, half: number}} Point with half its width */

const PITCH = 90;
const RADIUS = 24;
const BENDS = [40, -40, 95, -95, 150, -150, 210, -210];
const SAMPLES = 24;
const LONGEST_NAME_SHOWN = 20;

/**
 * A vertex is as wide as its name needs. A Chinese character is as wide as two letters.
 *
 * @param {string} name
 */
function halfWidthOf(name) {
  const letters = [...name].reduce((sum, letter) => sum + (letter > '\u2e7f' ? 2 : 1), 0);
  return Math.max(RADIUS, 10 + 5 * Math.min(LONGEST_NAME_SHOWN, letters));
}

/** @type {(vertex: Point, x: number, y: number) => number} negative inside it */
const gapTo = (vertex, x, y) =>
  Math.hypot(Math.max(0, Math.abs(x - vertex.x) - vertex.half + RADIUS), y - vertex.y) - RADIUS;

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
  const height = PITCH * (Math.max(...columns.map((members) => members.length)) + 0.6);
  const halves = vertices.map(({ name }) => halfWidthOf(name));
  const widths = columns.map((members) => PITCH + 2 * (Math.max(...members.map((vertex) => halves[vertex])) - RADIUS));
  /** @param {number} at */
  const leftOf = (at) => widths.slice(0, at).reduce((sum, width) => sum + width, 0);
  const points = column.map((at, vertex) => ({
    half: halves[vertex],
    x: leftOf(at) + widths[at] / 2,
    y: height / 2 + PITCH * (columns[at].indexOf(vertex) - (columns[at].length - 1) / 2),
  }));
  return { points, width: leftOf(columns.length), height };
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
  /** @param {number} bend */
  const controlOf = (bend) => ({
    x: from.x + dx / 2 + (bend * dy) / length,
    y: from.y + dy / 2 - (bend * dx) / length,
  });
  /** @param {number} bend */
  function isClear(bend) {
    const { x, y } = controlOf(bend);
    return upTo(SAMPLES).every((sample) => {
      const [on, off] = [sample / SAMPLES, 1 - sample / SAMPLES];
      const atX = off * off * from.x + 2 * on * off * x + on * on * to.x;
      const atY = off * off * from.y + 2 * on * off * y + on * on * to.y;
      return points.every((other) => other === from || other === to || gapTo(other, atX, atY) > 5);
    });
  }
  const control = controlOf((dx > 0 ? [0, ...BENDS] : BENDS).find(isClear) ?? BENDS[2]);
  /** @param {Point} end */
  function rim(end) {
    const { x, y } = end;
    const [towardsX, towardsY] = [control.x - x, control.y - y];
    let share = 0;
    while (gapTo(end, x + towardsX * share, y + towardsY * share) < 3) {
      share += 0.01;
    }
    return `${x + towardsX * share} ${y + towardsY * share}`;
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
        width: `${(200 * points[at].half) / width}%`,
      },
      content: [
        html`<span class="vertex-name" title=${name}>${name}</span>`,
        tokens > 0 && html`<span class="token">${tokens}</span>`,
      ],
    });
  }

  return html`<div class="graph" style=${{ '--across': width / (2 * RADIUS) }}>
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
