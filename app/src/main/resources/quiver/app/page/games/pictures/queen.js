import { html } from '../../shell/html.js';
import { numbersOf, upTo, useSpots } from '../spots.js';

export const LARGEST_HEAP = 24;

const CROWN = html`<svg viewBox="0 0 24 24" aria-hidden="true">
  <path d="M5 17 3 7l5 5 4-8 4 8 5-5-2 10zM5 18.5h14V21H5z" />
  <circle cx="3" cy="6.5" r="1.6" /><circle cx="12" cy="3.5" r="1.6" /><circle cx="21" cy="6.5" r="1.6" />
</svg>`;

/**
 * Wythoff's game: the two heaps are a queen's distances from the corner.
 *
 * @param {import('../types.js').PictureProps} props
 */
export function Queen({ part, table }) {
  // The board keeps the size that it began with, so that no square moves under the pointer.
  const began = table.start.parts.filter(({ game }) => game === part.game).flatMap(({ text }) => numbersOf(text));
  const side = Math.max(7, ...numbersOf(part.text), ...began.filter((heap) => heap <= LARGEST_HEAP)) + 1;
  const gestures = part.moves.map((move) => ({ clicks: move.to, marks: move.to, move }));
  const spot = useSpots(part.index, gestures, table);
  /**
   * @param {number} a
   * @param {number} b
   */
  function square(a, b) {
    const id = `${a} ${b}`;
    const content = id === part.text ? CROWN : id === '0 0' && html`<span aria-hidden="true">⚑</span>`;
    return spot(id, {
      kind: `square ${(a + b) % 2 ? '' : 'shaded'} ${id === part.text ? 'home' : ''}`,
      label: `${id === part.text ? '♛ ' : ''}(${a}, ${b})`,
      content,
    });
  }
  return html`<figure class="queen">
    <div style=${{ gridTemplateColumns: `auto repeat(${side}, var(--stone))` }}>
      ${upTo(side)
        .toReversed()
        .map((b) => [html`<small>${b}</small>`, upTo(side).map((a) => square(a, b))])}
      <small />
      ${upTo(side).map((a) => html`<small>${a}</small>`)}
    </div>
    <figcaption><b>(${part.text.replace(' ', ', ')})</b></figcaption>
  </figure>`;
}
