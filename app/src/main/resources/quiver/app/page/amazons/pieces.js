import { html } from '../shell/html.js';

/**
 * A piece in a box of 100 by 100.
 *
 * @param {{symbol: string}} props
 */
export function Piece({ symbol }) {
  if (symbol === '*') {
    return html`<g class="az-arrow">
      <rect x="9" y="9" width="82" height="82" rx="14" />
      <path class="az-shaft" d="M31 69 63 37M31 69v-9M31 69h9M38 62v-9M38 62h9" />
      <path class="az-head" d="M74 26 68 47 53 32Z" />
    </g>`;
  }
  return html`<g class="az-amazon ${symbol === 'Q' ? 'az-white' : 'az-black'}">
    <ellipse class="az-shadow" cx="50" cy="87" rx="33" ry="5" />
    <path d="M28 68 14 33Q27 49 35 50L33 24Q40 42 44 45L50 18 56 45Q60 42 67 24L65 50Q73 49 86 33L72 68Z" />
    ${[
      [13, 30],
      [32, 21],
      [50, 15],
      [68, 21],
      [87, 30],
    ].map(([x, y]) => html`<circle cx=${x} cy=${y} r="5" />`)}
    <path d="M28 67Q50 61 72 67L71 76Q78 79 77 85Q50 90 23 85Q22 79 29 76Z" />
    <path class="az-trim" d="M31 68Q50 63 69 68M31 77Q50 72 69 77" />
  </g>`;
}

/** @param {{symbol: string}} props */
export function PieceIcon({ symbol }) {
  return html`<svg class="az-icon" viewBox="0 0 100 100" aria-hidden="true"><${Piece} symbol=${symbol} /></svg>`;
}
