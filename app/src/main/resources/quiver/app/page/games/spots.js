import { useState } from 'preact/hooks';
import { html } from '../shell/html.js';

/** @import {Move, Table} from './types.js' */
/** @typedef {{clicks: string[], marks: string[], move: Move}} Gesture the spots that make a move, and those that show it */
/** @typedef {{label: string, kind: string, style?: Record<string, string | number>, content?: unknown}} Look */

/** @param {number} count */
export const upTo = (count) => Array.from({ length: count }, (_, index) => index);

/**
 * The spots from `start` up to but not including `end`.
 *
 * @param {number} start
 * @param {number} end
 */
export const span = (start, end) => upTo(end - start).map((step) => `${start + step}`);

/** @param {string} text */
export const numbersOf = (text) => text.split(' ').map(Number);

/**
 * Turns a picture's gestures into buttons. Where two gestures have the same clicks, the first counts.
 *
 * @param {string | number} picture tells its spots from those of other pictures
 * @param {Gesture[]} gestures
 * @param {Table} table
 * @returns {(id: string | number, look: Look) => unknown}
 */
export function useSpots(picture, gestures, table) {
  const picked = table.picked[0] === `${picture}` ? table.picked.slice(1) : [];
  const open = table.enabled ? gestures.filter(({ clicks }) => picked.every((id, at) => clicks[at] === id)) : [];
  const next = new Set(open.map(({ clicks }) => clicks[picked.length]));
  /** @param {string} id */
  const finishedBy = (id) => open.find(({ clicks }) => clicks.length === picked.length + 1 && clicks.at(-1) === id);
  const { shown } = table;
  const hinted = gestures.find(({ move }) => move.part === shown?.part && move.result === shown.result)?.marks ?? [];
  return useButtons(picture, { picked, next, finishedBy, hinted }, table);
}

/**
 * @param {string | number} picture
 * @param {object} state
 * @param {string[]} state.picked
 * @param {Set<string>} state.next the spots that can be clicked
 * @param {(id: string) => {move: Move, marks: string[]} | undefined} state.finishedBy
 * @param {string[]} state.hinted
 * @param {Table} table
 * @returns {(id: string | number, look: Look) => unknown}
 */
export function useButtons(picture, { picked, next, finishedBy, hinted }, table) {
  const [pointed, point] = useState('');
  const previewed = finishedBy(pointed)?.marks ?? [];
  const [entry] = next;

  /** @param {string} id */
  function click(id) {
    const finished = finishedBy(id);
    if (finished) {
      point('');
      table.play(finished.move);
    } else if (next.has(id)) {
      table.pick([`${picture}`, ...picked, id]);
    } else {
      table.pick([]);
    }
  }

  return (spot, { label, kind, style, content }) => {
    const id = `${spot}`;
    const move = finishedBy(id)?.move.text;
    const states = [
      previewed.includes(id) && 'previewed',
      hinted.includes(id) && 'hinted',
      picked.includes(id) && 'picked',
    ];
    return html`<button key=${id} class=${['spot', kind, ...states].filter(Boolean).join(' ')} style=${style}
      data-spot="${picture}:${id}" aria-label=${move ? `${label}: ${move}` : label} title=${move}
      aria-disabled=${!next.has(id)} tabindex=${id === entry ? 0 : -1} onClick=${() => click(id)}
      onMouseEnter=${() => point(id)} onMouseLeave=${() => point('')} onFocus=${() => point(id)} onBlur=${() => point('')}
    >${content}</button>`;
  };
}

/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * An arrow key moves the focus to the nearest usable spot that way, whatever the pictures are.
 *
 * @param {KeyboardEvent} event on the element that holds the pictures
 */
export function steer(event) {
  const direction = DIRECTIONS[event.key];
  const from = /** @type {HTMLElement} */ (event.target);
  const board = /** @type {HTMLElement} */ (event.currentTarget);
  if (!direction || event.altKey || (from !== board && !from.matches('.spot'))) return;
  event.preventDefault();
  const spots = [...board.querySelectorAll('button.spot[aria-disabled=false]')].map(
    (spot) => /** @type {HTMLElement} */ (spot),
  );
  const [x, y] = centre(from);
  /** @param {HTMLElement} spot */
  function distance(spot) {
    const [spotX, spotY] = centre(spot);
    const along = (spotX - x) * direction[0] + (spotY - y) * direction[1];
    const across = Math.abs((spotX - x) * direction[1] + (spotY - y) * direction[0]);
    return along > 1 ? along + 3 * across : Infinity;
  }
  const ahead =
    from === board
      ? spots
      : spots.filter((spot) => distance(spot) < Infinity).sort((a, b) => distance(a) - distance(b));
  ahead[0]?.focus();
}

/** @param {HTMLElement} element */
function centre(element) {
  const box = element.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}
