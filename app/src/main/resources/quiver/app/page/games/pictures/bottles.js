import { html } from '../../shell/html.js';
import { t } from '../../shell/language.js';
import { numbersOf, upTo, useSpots } from '../spots.js';

const MOST_BEANS_DRAWN = 18;

/** @param {number} count */
function bottle(count) {
  return html`<svg viewBox="0 0 60 110" aria-hidden="true">
    <path d="M20 3h20v5h-2v14c0 8 18 10 18 24v54q0 7-7 7H11q-7 0-7-7V46c0-14 18-16 18-24V8h-2z" />
    ${upTo(Math.min(count, MOST_BEANS_DRAWN)).map(
      (bean) => html`<ellipse cx=${15 + 15 * (bean % 3)} cy=${98 - 11 * Math.floor(bean / 3)} rx="6.5" ry="4.8" />`,
    )}
  </svg>`;
}

/** @param {import('../types.js').PictureProps} props */
export function Bottles({ part, table }) {
  const beans = numbersOf(part.text);
  const gestures = part.moves.flatMap((move) => {
    const after = numbersOf(move.to[0]);
    const marks = upTo(beans.length)
      .filter((at) => after[at] !== beans[at])
      .map(String);
    const [from, first, second = first] = marks;
    return [
      [from, first, second],
      [from, second, first],
    ].map((clicks) => ({ clicks, marks, move }));
  });
  const spot = useSpots(part.index, gestures, table);
  return html`<div class="bottles">
    ${beans.map((count, at) => {
      const name = t(`bottle ${at}`, `${at} 号瓶`);
      return html`<figure>
        ${spot(at, { kind: 'bottle', label: t(`${name}, ${count} beans`, `${name}，${count} 颗豆子`), content: bottle(count) })}
        <figcaption><b>${count}</b>${name}</figcaption>
      </figure>`;
    })}
  </div>`;
}
