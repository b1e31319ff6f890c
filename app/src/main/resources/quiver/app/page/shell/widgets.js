import { useState } from 'preact/hooks';
import { html } from './html.js';
import { t } from './language.js';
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
