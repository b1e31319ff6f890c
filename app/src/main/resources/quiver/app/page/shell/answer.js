import { useEffect, useRef, useState } from 'preact/hooks';
import { useJob } from './api.js';
import { html } from './html.js';
import { language, t } from './language.js';
import { JobStatus } from './widgets.js';

const MILLIS_AFTER_TYPING = 350;

/**
 * @template T
 * @typedef {import('./api.js').Job<T> & {last?: T, pending: boolean, again: () => void}} Answer
 * `last` is the latest result, which stays while a newer one is `pending`
 */

/**
 * Asks a route whenever the question has changed and typing has paused.
 *
 * @template T
 * @param {string} route
 * @param {object | undefined} question undefined where there is nothing to ask
 * @param {number} [pause] in milliseconds; 0 for a question that is not typed
 * @returns {Answer<T>}
 */
export function useAnswer(route, question, pause = MILLIS_AFTER_TYPING) {
  /** @type {import('./api.js').Job<T>} */
  const job = useJob();
  const key = JSON.stringify([question, language()]);
  const hadQuestion = useRef(false);
  const [asked, setAsked] = useState('');
  const [last, setLast] = useState(/** @type {T | undefined} */ (undefined));

  async function again() {
    setAsked(key);
    const result = question && (await job.run(route, question));
    if (result) setLast(result);
  }

  useEffect(() => {
    job.clear();
    setAsked('');
    const timer = setTimeout(again, hadQuestion.current ? pause : 0);
    hadQuestion.current = question !== undefined;
    return () => clearTimeout(timer);
  }, [key]);

  // The job still holds the answer to the previous question until the effect has run.
  const own = asked === key ? job : { ...job, running: false, result: undefined, error: undefined };
  return { ...own, last, again, pending: question !== undefined && (asked !== key || job.running) };
}

/**
 * Progress, an error, or a way to go on after stopping.
 *
 * @param {{answer: Answer<unknown>, label: string}} props
 */
export function AnswerStatus({ answer, label }) {
  if (answer.pending || answer.result || answer.error) {
    return html`<${JobStatus} job=${answer} label=${label} />`;
  }
  return html`<div class="row"><span class="muted">${t('Stopped.', '已停止。')}</span><button onClick=${answer.again}>${t('Run again', '重新运行')}</button></div>`;
}
