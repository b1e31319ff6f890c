import { useLayoutEffect, useRef } from 'preact/hooks';
import { html } from './html.js';
import { t } from './language.js';

/** @param {{title: string, onClose: () => void, children: unknown}} props */
export function Dialog({ title, onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removal, gives the focus back to where it was.
    return () => element?.close();
  }, []);
  // The event of that closing comes later, and must not close the dialog that took this one's place.
  const onClosed = () => dialog.current && onClose();
  return html`<dialog class="dialog card" ref=${dialog} aria-label=${title} onClose=${onClosed}>
    <div class="stack">
      <h2>${title}</h2>
      ${children}
    </div>
    <button class="quiet close" aria-label=${t('Close', '关闭')} onClick=${onClose}>✕</button>
  </dialog>`;
}

/**
 * Radio buttons in a row.
 *
 * @template T
 * @param {{name: string, legend: string, value: T, options: [T, string][], onChange: (value: T) => void}} props
 */
export function Choice({ name, legend, value, options, onChange }) {
  return html`<fieldset class="choice">
    <legend>${legend}</legend>
    ${options.map(
      ([option, label]) => html`<label>
        <input type="radio" name=${name} value=${option} checked=${option === value} onChange=${() => onChange(option)} />${label}
      </label>`,
    )}
  </fieldset>`;
}
