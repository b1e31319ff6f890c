import { useLayoutEffect, useState } from 'preact/hooks';
import { retry, useUnreachable } from './api.js';
import { Dialog } from './dialog.js';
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

/** @param {{text: string, onClose: () => void}} props */
export function Alert({ text, onClose }) {
  return html`<div class="error alert" role="alert">
    <span>${text}</span><button class="quiet small" aria-label=${t('Close', '关闭')} onClick=${onClose}>✕</button>
  </div>`;
}

/** What keeps the whole page from working. */
export function Warnings() {
  const unsaved = t(
    "Not saved: the browser's storage is full or turned off. Delete some documents, or copy what you want to keep before you reload or leave.",
    '未能保存：浏览器的存储空间已满或被禁用。请删除一些文档，或在刷新、离开之前复制需要保留的内容。',
  );
  const unreachable = t(
    'Cannot reach Quiver. Is quiver serve still running?',
    '连不上 Quiver。quiver serve 还在运行吗？',
  );
  return html`<div class="warnings">
    ${!useAllSaved() && html`<p id="unsaved" class="error" role="alert">${unsaved}</p>`}
    ${
      useUnreachable() &&
      html`<div id="unreachable" class="error alert" role="alert">
        <span>${unreachable}</span><button class="small" onClick=${retry}>${t('Try again', '重试')}</button>
      </div>`
    }
  </div>`;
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
  return html`<button id=${id} type="button" aria-live="polite" onClick=${copy}>${copied ? t('✓ Copied', '✓ 已复制') : label}</button>`;
}

/** @param {{desk: import('./desk.js').Desk<any>}} props */
export const LinkButton = ({ desk }) =>
  html`<${CopyButton} id="link" label=${t('Copy link', '复制链接')} text=${desk.link} />`;

/**
 * The buttons, and Ctrl+Z and Ctrl+Y. A field keeps those keys unless it is marked as part of the document.
 *
 * @param {{desk: import('./desk.js').Desk<any>}} props
 */
export function UndoRedo({ desk }) {
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function onKeyDown(event) {
      const key = event.key.toLowerCase();
      const target = event.target instanceof Element ? event.target : undefined;
      const isElsewhere = target?.closest('dialog, :is(input:not([type=checkbox]), textarea):not([data-kept])');
      if (!(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key) || isElsewhere) return;
      event.preventDefault();
      (key === 'z' && !event.shiftKey ? desk.undo : desk.redo)?.();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [desk]);
  return html`
    <button id="undo" type="button" disabled=${!desk.undo} onClick=${() => desk.undo?.()}>${t('Undo', '撤销')}</button>
    <button id="redo" type="button" disabled=${!desk.redo} onClick=${() => desk.redo?.()}>${t('Redo', '重做')}</button>`;
}

/** @param {{label?: string, title: string, children: unknown}} props */
export function Help({ label = t('Rules', '规则'), title, children }) {
  const [isOpen, setOpen] = useState(false);
  return html`<button id="help" type="button" onClick=${() => setOpen(true)}>${label}</button>
    ${isOpen && html`<${Dialog} title=${title} onClose=${() => setOpen(false)}><div class="help" tabindex="0" role="region" aria-label=${title}>${children}</div><//>`}`;
}
