import { useState } from 'preact/hooks';
import { html } from './html.js';
import { language, t } from './language.js';
import { useEarlier } from './shelf.js';
import { useAllSaved } from './storage.js';

/**
 * A job's progress with a button that stops it, or its error.
 *
 * @param {{job: import('./api.js').Job<unknown>, label: string}} props
 */
export function JobStatus({ job, label }) {
  if (job.error) {
    return html`<p class="error" role="alert">${job.error}</p>`;
  }
  const share = job.progress?.total ? { value: job.progress.done / job.progress.total } : {};
  return (
    job.running &&
    html`<div class="job row" role="status">
      <span>${label}</span>
      <progress key=${'value' in share} aria-label=${label} ...${share} />
      <button onClick=${job.stop}>${t('Stop', '停止')}</button>
    </div>`
  );
}

export function StorageWarning() {
  const warning = t(
    "Not saved: the browser's storage is full or turned off. Download or copy what you want to keep before you reload or leave.",
    '未能保存：浏览器的存储空间已满或被禁用。刷新或离开之前，请先下载或复制需要保留的内容。',
  );
  return !useAllSaved() && html`<p id="unsaved" class="error" role="alert">${warning}</p>`;
}

/** @param {{text: () => string, label: string, id?: string}} props */
export function CopyButton({ text, label, id }) {
  const [copied, setCopied] = useState(false);
  async function copy() {
    try {
      await navigator.clipboard.writeText(text());
      setCopied(true);
      setTimeout(() => setCopied(false), 1500);
    } catch {
      prompt(label, text());
    }
  }
  return html`<button id=${id} aria-live="polite" onClick=${copy}>${copied ? t('✓ Copied', '✓ 已复制') : label}</button>`;
}

const LONGEST_TITLE = 48;

/**
 * An entry's title for a menu, with the time that tells like ones apart.
 *
 * @param {string} title
 * @param {number} time 0 if it is not known
 */
export function dated(title, time) {
  const letters = [...title];
  const short = letters.length > LONGEST_TITLE ? `${letters.slice(0, LONGEST_TITLE).join('')}…` : title;
  return time
    ? `${short} · ${new Date(time).toLocaleString(language(), { dateStyle: 'short', timeStyle: 'short' })}`
    : short;
}

/**
 * Brings back work from a shelf. It shows only if there is some.
 *
 * @template T
 * @param {{id: string, label: string, shelf: import('./shelf.js').Shelf<T>, current: T, title: (work: T) => string, onOpen: (work: T) => void}} props
 */
export function EarlierMenu({ id, label, shelf, current, title, onOpen }) {
  const earlier = useEarlier(shelf, current);
  /** @param {{currentTarget: HTMLSelectElement}} event */
  function choose({ currentTarget: menu }) {
    const { work } = earlier[menu.selectedIndex - 1];
    menu.selectedIndex = 0;
    onOpen(work);
  }
  return (
    earlier.length > 0 &&
    html`<select id=${id} class="earlier" aria-label=${label} value="" onChange=${choose}>
      <option value="" disabled>${label}</option>
      ${earlier.map(({ key, time, work }) => html`<option key=${key} value=${key}>${dated(title(work), time)}</option>`)}
    </select>`
  );
}
