import { html } from '../../shell/html.js';
import { t } from '../../shell/language.js';
import { numbersOf, span, upTo, useSpots } from '../spots.js';

/** @import {PictureProps} from '../types.js' */

/**
 * Stones pile up in columns from the left.
 *
 * @param {number} stone
 * @param {number} count
 * @param {number} tallest
 */
function piled(stone, count, tallest) {
  const height = Math.min(count, tallest);
  return { gridColumn: `${Math.floor(stone / height) + 1}`, gridRow: `${height - (stone % height)}` };
}

/**
 * A heap that only shrinks. In Fibonacci Nim, its second number is the limit.
 *
 * @param {PictureProps} props
 */
export function Heap({ part, table }) {
  const [count, limit] = numbersOf(part.text);
  const gestures = part.moves.map((move) => {
    const [left] = numbersOf(move.to[0]);
    return { clicks: [`${left}`], marks: span(left, count), move };
  });
  const spot = useSpots(part.index, gestures, table);
  const name = t(`heap ${part.number}`, `第 ${part.number} 堆`);
  // Few heaps lie low, to use the picture's width.
  const { parts } = table.start;
  const tallest =
    parts.length === 1
      ? Math.min(7, Math.ceil(Math.sqrt(0.7 * numbersOf(parts[0].text)[0]))) || 7
      : parts.some(({ term }) => term > 0)
        ? 5
        : 7;
  const caption = limit === undefined ? name : t(`take at most ${limit}`, `最多取 ${limit} 个`);
  return html`<figure class="heap">
    <div class="pile">
      ${upTo(count).map((stone) =>
        spot(stone, {
          kind: 'stone',
          label: t(`${name}, stone ${stone + 1}`, `${name}第 ${stone + 1} 个`),
          style: piled(stone, count, tallest),
          content: count - stone,
        }),
      )}
    </div>
    <figcaption><b>${count}</b>${caption}</figcaption>
  </figure>`;
}

/** @param {PictureProps} props */
export function Stairs({ part, table }) {
  const levels = numbersOf(part.text);
  const gestures = part.moves.map((move) => {
    const after = numbersOf(move.to[0]);
    const level = levels.findIndex((count, at) => after[at] < count);
    const marks = span(after[level], levels[level]).map((stone) => `${level}.${stone}`);
    return { clicks: [marks[0]], marks, move };
  });
  const spot = useSpots(part.index, gestures, table);
  return html`<div class="stairs">
    ${levels.map((count, level) => {
      const name = t(`level ${level}`, `第 ${level} 级`);
      return html`<figure>
        <div class="pile">
          ${upTo(count).map((stone) =>
            spot(`${level}.${stone}`, {
              kind: 'stone',
              label: t(`${name}, stone ${stone + 1}`, `${name}第 ${stone + 1} 个`),
              style: piled(stone, count, 6),
              content: count - stone,
            }),
          )}
        </div>
        <figcaption style=${{ paddingBottom: `${6 + level * Math.min(26, 160 / levels.length)}px` }}><b>${count}</b>${name}</figcaption>
      </figure>`;
    })}
  </div>`;
}
