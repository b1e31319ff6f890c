import { useState } from 'preact/hooks';
import { html } from '../../shell/html.js';
import { t } from '../../shell/language.js';

const MOST_BUTTONS = 30;

/**
 * Any part that is too large to draw, or has no picture: its numbers, with a button a move or a field for the move.
 *
 * @param {import('../types.js').PictureProps} props
 */
export function Numbers({ part, table }) {
  const [edit, setEdit] = useState({ of: '', text: '' });
  const hint = table.shown?.part === part.index ? table.shown : undefined;
  const typed = edit.of === part.text ? edit.text : '';

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    table.propose(part, typed);
  }

  const buttons = () => html`<div class="row">
    ${part.moves.map(
      (move) => html`<button class=${move.result === hint?.result ? 'hinted' : undefined} title=${move.text}
        disabled=${!table.enabled} onClick=${() => table.play(move)}>→ ${move.to.join(' + ') || '∅'}</button>`,
    )}
  </div>`;
  const field = () => html`<form class="row" onSubmit=${submit}>
    <span aria-hidden="true">→</span>
    <input value=${typed} placeholder=${t('what is left', '剩下的数')} spellcheck=${false}
      aria-label=${t(`What ${part.text} becomes`, `把 ${part.text} 变成`)}
      onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => setEdit({ of: part.text, text: event.currentTarget.value })} />
    <button class="primary" disabled=${!table.enabled || typed.trim() === ''}>${t('Move', '走')}</button>
  </form>`;
  return html`<div class=${hint ? 'numbers hinted' : 'numbers'}>
    <b>${part.text}</b>
    ${part.allMovesListed && part.moves.length <= MOST_BUTTONS ? buttons() : field()}
  </div>`;
}
