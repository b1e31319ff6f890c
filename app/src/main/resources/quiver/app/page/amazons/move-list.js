import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { html } from '../shell/html.js';
import { language, t } from '../shell/language.js';
import { goTo, sideAfter, verdictOn } from './game.js';
import { rulesInBrief } from './help.js';

/** @typedef {import('./game.js').Game} Game */
/** @typedef {(change: (game: Game) => Game) => void} Update */

const BLUNDER = 0.3;

/** @param {import('./game.js').Verdict | undefined} verdict */
export const annotation = (verdict) => (!verdict?.mistake ? '' : verdict.loss >= BLUNDER ? '??' : '?');

/** @type {(game: Game, depth: number) => number} */
const turnNumber = (game, depth) => Math.floor((depth + (sideAfter(game, 0) === 'black' ? 1 : 0)) / 2) + 1;

/**
 * `3.` or `3…`, for the move that follows `depth` others.
 *
 * @type {(game: Game, depth: number) => string}
 */
export const moveNumber = (game, depth) => turnNumber(game, depth) + (sideAfter(game, depth) === 'white' ? '.' : '…');

/**
 * The main line in two columns, broken by comments and variations.
 *
 * @param {{game: Game, update: Update}} props
 */
export function MoveList({ game, update }) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const { nodes } = game;
  useLayoutEffect(() => {
    const box = /** @type {HTMLElement} */ (list.current);
    // An observer also fires at once. scrollIntoView would scroll the board away on a phone.
    const observer = new ResizeObserver(() => {
      const current = /** @type {HTMLElement | null} */ (box.querySelector('[aria-current]'));
      box.scrollTo(0, current ? current.offsetTop - (box.clientHeight - current.offsetHeight) / 2 : 0);
    });
    observer.observe(box);
    return () => observer.disconnect();
  }, [game.at]);

  /** @type {(id: number, number?: string) => unknown} */
  const move = (id, number = '') => html`<button
    class="az-move"
    tabindex=${id === (game.at || nodes[0].children[0]) ? 0 : -1}
    aria-current=${id === game.at ? 'step' : undefined}
    onClick=${() => update((now) => goTo(now, id))}
  >${number}${nodes[id].move}<b>${annotation(verdictOn(game, id))}</b></button>`;

  /** @param {number} id */
  const comment = (id) => nodes[id].comment && html`<span class="az-comment">${nodes[id].comment}</span>`;

  /** @type {(first: number, depth: number) => unknown} */
  function variation(first, depth) {
    const parts = [];
    for (let id = first, at = depth; id; id = nodes[id].children[0], at++) {
      const numbered = id === first || sideAfter(game, at) === 'white';
      const others = id === first ? [] : nodes[nodes[id].parent].children.slice(1);
      parts.push(move(id, numbered ? `${moveNumber(game, at)} ` : ''), comment(id));
      parts.push(others.map((other) => variation(other, at)));
    }
    return html`<div class="az-variation">${parts}</div>`;
  }

  function mainLine() {
    const parts = [];
    /** @type {(id: number, others: number[], depth: number) => unknown} */
    const aside = (id, others, depth) =>
      (nodes[id].comment || others.length > 0) &&
      html`<div class="az-aside">${comment(id)}${others.map((other) => variation(other, depth))}</div>`;
    let broken = aside(0, [], 0);
    parts.push(broken);
    for (let id = nodes[0].children[0], depth = 0; id; id = nodes[id].children[0], depth++) {
      const white = sideAfter(game, depth) === 'white';
      if (white || broken || depth === 0) {
        parts.push(html`<span class="az-number">${turnNumber(game, depth)}</span>`);
        parts.push(!white && html`<span class="az-gap">…</span>`);
      }
      broken = aside(id, nodes[nodes[id].parent].children.slice(1), depth);
      parts.push(move(id), broken);
    }
    return parts;
  }

  // A large record is not laid out again for each update of the analysis.
  const content = useMemo(mainLine, [nodes, game.at, game.review, language()]);
  return html`<div class="az-moves" ref=${list} role="group" tabindex=${nodes[0].children.length === 0 ? 0 : undefined} aria-label=${t('Moves', '着法')}>
    ${content}
    ${nodes[0].children.length === 0 && html`<p class="az-rules muted">${rulesInBrief()}</p>`}
  </div>`;
}
