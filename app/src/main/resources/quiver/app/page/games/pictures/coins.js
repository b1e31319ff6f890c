import { html } from '../../shell/html.js';
import { t } from '../../shell/language.js';
import { upTo } from '../spots.js';

/**
 * There are too many sets of coins to list, so the player picks any and the server judges them.
 *
 * @param {import('../types.js').PictureProps} props
 */
export function Coins({ part, table }) {
  const picture = `${part.index}`;
  const picked = table.picked[0] === picture ? table.picked.slice(1) : [];
  const columns = part.text.split('/')[0].length;
  const hint = table.shown?.part === part.index ? table.shown.to[0] : part.text;
  const faces = [...part.text].map((face, at) => (picked.includes(`${at}`) ? (face === 'H' ? 'T' : 'H') : face));

  /** @param {number} at the coin's place in the text, whose rows end in a slash */
  function coin(at) {
    const id = `${at}`;
    const [row, column] = [Math.floor(at / (columns + 1)) + 1, (at % (columns + 1)) + 1];
    const tail = faces[at] === 'T';
    const states = [tail && 'tail', picked.includes(id) && 'picked', hint[at] !== part.text[at] && 'hinted'];
    const others = picked.filter((other) => other !== id);
    return html`<button class=${['spot coin', ...states].filter(Boolean).join(' ')} data-spot="${picture}:${row},${column}"
      aria-label="(${row},${column}) ${tail ? t('tail', '反面') : t('head', '正面')}" aria-pressed=${picked.includes(id)}
      aria-disabled=${!table.enabled} tabindex=${at === 0 ? 0 : -1}
      onClick=${() => table.enabled && table.pick([picture, ...others, ...(picked.includes(id) ? [] : [id])])}
    >${faces[at]}</button>`;
  }

  return html`<figure class="coins">
    <div style=${{ gridTemplateColumns: `auto repeat(${columns}, var(--stone))` }}>
      <small />
      ${upTo(columns).map((column) => html`<small>${column + 1}</small>`)}
      ${faces.map((face, at) => [at % (columns + 1) === 0 && html`<small>${at / (columns + 1) + 1}</small>`, face !== '/' && coin(at)])}
    </div>
    <button class="primary flip" disabled=${picked.length === 0} onClick=${() => table.propose(part, faces.join(''))}>
      ${t('Flip these', '翻转所选硬币')}
    </button>
  </figure>`;
}
