import { useRef } from 'preact/hooks';
import { html } from '../shell/html.js';
import { t } from '../shell/language.js';

const TOKEN =
  /(#.*|\b(?:game|move|def|start|require|misere|left|right|win|lose|finally|scoring|input|output|in|if|then|else|and|or|not|for)\b|->)/;

/**
 * The place and the words of an error such as `rules:2:10: cause`, without the excerpt that a terminal needs.
 *
 * @param {string} message
 */
function placeOf(message) {
  const [, line, column, cause] = /^rules:(\d+):(\d+): (.*)/.exec(message) ?? [];
  const [, hint] = /\n {2}(?:hint: |提示：)(.*)$/.exec(message) ?? [];
  return line ? { line: Number(line), column: Number(column), cause, hint } : undefined;
}

/** @param {string} text */
function coloured(text) {
  return text
    .split(TOKEN)
    .map((piece, at) =>
      at % 2 === 0 ? piece : html`<span class=${piece.startsWith('#') ? 'comment' : 'keyword'}>${piece}</span>`,
    );
}

/**
 * @param {string} text
 * @param {number} column from 1
 */
function marked(text, column) {
  const [word] = /^(\w+|.?)/.exec(text.slice(column - 1)) ?? [''];
  return [
    coloured(text.slice(0, column - 1)),
    html`<mark>${word || ' '}</mark>`,
    coloured(text.slice(column - 1 + word.length)),
  ];
}

/**
 * A plain text area, so that undo, input methods and screen readers work as they do anywhere. Its text is transparent,
 * and lies over a copy that has the colours, the line numbers and the mark of an error.
 *
 * @param {{text: string, error?: string, onInput: (event: any) => void}} props
 */
export function Editor({ text, error, onInput }) {
  const area = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const lines = text.split('\n');
  const place = error ? placeOf(error) : undefined;

  function goToError() {
    if (!place) return;
    const offset = lines.slice(0, place.line - 1).reduce((sum, line) => sum + line.length + 1, place.column - 1);
    area.current?.focus();
    area.current?.setSelectionRange(offset, offset);
  }

  const where = place && t(`Line ${place.line}, column ${place.column}`, `第 ${place.line} 行第 ${place.column} 列`);
  return html`
    <div class="editor-window"><div class="editor">
      <div class="copy" aria-hidden="true">
        ${lines.map((line, at) =>
          at + 1 === place?.line
            ? html`<div class="faulty">${marked(line, place.column)}</div>`
            : html`<div>${coloured(line)}</div>`,
        )}
      </div>
      <textarea id="rules-text" data-kept ref=${area} value=${text} spellcheck=${false} autocapitalize="off" autocomplete="off"
        aria-label=${t('Rules', '规则')} aria-invalid=${Boolean(error)} aria-describedby=${error && 'rules-error'}
        onInput=${onInput} />
    </div></div>
    ${
      error &&
      html`<p id="rules-error" class="error" role="alert">${
        place
          ? html`<button class="place" onClick=${goToError}>${where}</button> ${place.cause}<br /><span class="muted">${place.hint}</span>`
          : error
      }</p>`
    }`;
}
