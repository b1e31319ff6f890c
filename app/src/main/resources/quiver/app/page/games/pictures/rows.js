import { html } from '../../shell/html.js';
import { t } from '../../shell/language.js';
import { span, upTo, useSpots } from '../spots.js';

/** @import {Move, PictureProps} from '../types.js' */

const LONGEST_UNBROKEN = 12;

/**
 * The server lists a split once, with the shorter row first. This is the same move with the rows the other way round,
 * so that what is left stays where the player left it.
 *
 * @param {Move} move
 * @param {string} position
 * @returns {Move}
 */
function mirrored(move, position) {
  if (move.to.length < 2) return move;
  const before = position.split(' ');
  const words = move.result.split(' ');
  const to = move.to.toReversed();
  words.splice(
    words.findIndex((word, at) => word !== before[at]),
    2,
    ...to,
  );
  return {
    ...move,
    to,
    result: words.join(' '),
    text: move.text.replace(`-> ${move.to.join(' ')}`, `-> ${to.join(' ')}`),
  };
}

/**
 * A row that a move may break in two: Kayles, the octal games and Grundy's game.
 *
 * @param {PictureProps} props
 */
export function Row({ part, table }) {
  const count = Number(part.text);
  /**
   * @param {Move} move
   * @param {number} start
   * @param {number} end
   */
  function taking(move, start, end) {
    if (start === end) return [{ clicks: [`gap${start}`], marks: [`gap${start}`], move }];
    const ends = [`${start}`, `${end - 1}`];
    return [ends, ends.toReversed()].map((clicks) => ({ clicks, marks: span(start, end), move }));
  }
  const gestures = part.moves.flatMap((move) => {
    const [left, right = 0] = move.to.map(Number);
    return [
      ...taking(move, left, count - right),
      ...taking(mirrored(move, table.report.position), right, count - left),
    ];
  });
  const spot = useSpots(part.index, gestures, table);
  const cuts = gestures.some(({ clicks }) => clicks.length === 1);
  const kind = part.game.includes('kayles') ? 'stone pin' : 'stone';
  const name = part.game.startsWith('row')
    ? t(`row ${part.number}`, `第 ${part.number} 排`)
    : t(`heap ${part.number}`, `第 ${part.number} 堆`);
  return html`<figure class=${count > LONGEST_UNBROKEN ? 'line long' : 'line'}>
    <div class=${cuts ? 'cuts' : undefined}>
      ${upTo(count).map((stone) => [
        cuts &&
          stone > 0 &&
          spot(`gap${stone}`, { kind: 'gap', label: t(`${name}, after stone ${stone}`, `${name}第 ${stone} 个之后`) }),
        spot(stone, { kind, label: t(`${name}, stone ${stone + 1}`, `${name}第 ${stone + 1} 个`) }),
      ])}
    </div>
    <figcaption><b>${count}</b>${name}</figcaption>
  </figure>`;
}

/** @param {PictureProps} props */
export function Ring({ part, table }) {
  const count = Number(part.text);
  const runs = part.moves.flatMap((move) =>
    upTo(count).map((start) => ({
      move,
      marks: upTo(count - Number(move.to[0])).map((step) => `${(start + step) % count}`),
    })),
  );
  const gestures = [0, -1].flatMap((first) =>
    runs.map((run) => ({ ...run, clicks: [run.marks.at(first) ?? '', run.marks.at(-1 - first) ?? ''] })),
  );
  const spot = useSpots(part.index, gestures, table);
  const name = t(`ring ${part.number}`, `第 ${part.number} 个环`);
  return html`<figure class="ring" style=${{ '--across': Math.max(7, count / 2.3) }}>
    ${upTo(count).map((stone) => {
      const angle = (2 * Math.PI * stone) / count;
      const style = {
        left: `${50 + 42 * Math.sin(angle)}%`,
        top: `${50 - 42 * Math.cos(angle)}%`,
        width: `${Math.min(14, 230 / count)}%`,
      };
      return spot(stone, {
        kind: 'stone placed',
        label: t(`${name}, stone ${stone + 1}`, `${name}第 ${stone + 1} 个`),
        style,
      });
    })}
    <figcaption><b>${count}</b>${name}</figcaption>
  </figure>`;
}
