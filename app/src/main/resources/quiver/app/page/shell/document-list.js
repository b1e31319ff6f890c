import { useLayoutEffect, useState } from 'preact/hooks';
import { once } from './clicks.js';
import { deskOf } from './desk.js';
import { Dialog } from './dialog.js';
import { html } from './html.js';
import { language, t } from './language.js';
import { documentsOf, shelve, shelved, unshelved } from './shelf.js';
import { onChange, removeShared } from './storage.js';

/** @import {Document, Kind} from './shelf.js' */
/** @typedef {{kind: Kind<any>, entry: Document<any>}} Row */

/** @param {number} time */
const dateOf = (time) =>
  time
    ? new Date(time).toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short' })
    : t('date not known', '日期不详');

/** Opens the list from anywhere. */
export const showDocuments = () => document.getElementById('documents')?.click();

/**
 * The documents of every view and every tab, the latest first.
 *
 * @param {{kinds: Kind<any>[], onClose: () => void}} props
 */
export function DocumentList({ kinds, onClose }) {
  const read = () => kinds.flatMap((kind) => documentsOf(kind).map((entry) => ({ kind, entry })));
  const [stored, setStored] = useState(read);
  const [deleted, setDeleted] = useState(/** @type {Row[]} */ ([]));
  const [renamed, setRenamed] = useState('');
  const [sought, seek] = useState('');
  useLayoutEffect(() => onChange(() => setStored(read())), []);

  /** @param {Row} row */
  const nameOf = ({ kind, entry }) => entry.name || kind.title(entry.work);

  /** @param {Row} row */
  function open({ kind, entry }) {
    if (deskOf(kind).key !== entry.key || deskOf(kind).revision !== entry.revision) deskOf(kind).reopen(entry);
    location.hash = kind.view;
    onClose();
  }

  /** @param {Row} row */
  function remove(row) {
    const desk = deskOf(row.kind);
    if (desk.key === row.entry.key) desk.reopen(unshelved(row.kind.initial));
    removeShared(row.entry.key ?? '');
    setDeleted([...deleted, row]);
  }

  /** @param {Row} row */
  function restore(row) {
    setDeleted(deleted.filter((other) => other !== row));
    shelve(row.entry);
  }

  /** @param {Row} row */
  function nameField(row) {
    /** @param {{currentTarget: HTMLInputElement}} event */
    function rename({ currentTarget: { value } }) {
      const latest = shelved(row.entry.key);
      if (latest) shelve({ ...latest, name: value });
    }
    /** @param {Event} event */
    function finish(event) {
      event.preventDefault();
      setRenamed('');
    }
    return html`<form class="row" onSubmit=${finish}>
      <input id="document-name" aria-label=${t('Name', '名称')} maxlength="100" placeholder=${row.kind.title(row.entry.work)}
        value=${row.entry.name} onInput=${rename} ref=${(/** @type {HTMLElement | null} */ field) => field?.focus()} />
      <button class="small">${t('Done', '完成')}</button>
    </form>`;
  }

  /** @param {Row} row */
  function item(row) {
    const { kind, entry } = row;
    if (deleted.includes(row)) {
      return html`<s>${nameOf(row)}</s><button class="small restore" onClick=${once(() => restore(row))}>${t('Undo', '撤销')}</button>`;
    }
    if (renamed === entry.key) return nameField(row);
    return html`<button class="quiet open" aria-current=${deskOf(kind).key === entry.key} onClick=${() => open(row)}>
        <b>${nameOf(row)}</b><small class="muted">${kind.label()} · <time>${dateOf(entry.time)}</time></small>
      </button>
      <button class="small rename" onClick=${() => setRenamed(entry.key ?? '')}>${t('Rename', '改名')}</button>
      <button class="small delete" onClick=${once(() => remove(row))}>${t('Delete', '删除')}</button>`;
  }

  const all = [...stored, ...deleted];
  const rows = all
    .filter((row) => `${nameOf(row)} ${row.kind.label()}`.toLowerCase().includes(sought.trim().toLowerCase()))
    .sort((one, other) => other.entry.time - one.entry.time || `${one.entry.key}`.localeCompare(`${other.entry.key}`));
  return html`<${Dialog} title=${t('Documents', '文档')} onClose=${onClose}>
    <p class="note muted">${t('The games that you play, and the rules and expressions that you type, stay in this browser.', '你下过的对局，以及写过的规则和表达式，都保存在这个浏览器里。')}</p>
    ${
      all.length > 8 &&
      html`<input type="search" aria-label=${t('Find', '查找')} placeholder=${t('Find', '查找')} value=${sought}
        onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => seek(event.currentTarget.value)} />`
    }
    ${
      rows.length === 0
        ? html`<p>${t('Nothing here.', '这里没有文档。')}</p>`
        : html`<ul id="document-list" class="documents">${rows.map((row) => html`<li key=${row.entry.key}>${item(row)}</li>`)}</ul>`
    }
  <//>`;
}
