import { useEffect, useRef, useState } from 'preact/hooks';
import { language } from './language.js';

/** @typedef {{activity: string, done: number, total: number}} Progress */

/** @typedef {{signal?: AbortSignal, onProgress?: (progress: Progress) => void, onUpdate?: (partial: any) => void}} Listeners */

class Unreachable extends Error {}

const connection = new EventTarget();
let isUnreachable = false;

/** @param {boolean} unreachable */
function report(unreachable) {
  if (unreachable === isUnreachable) return;
  isUnreachable = unreachable;
  connection.dispatchEvent(new Event(unreachable ? 'lost' : 'retry'));
}

/** Sends the calls that wait for the server again. */
export const retry = () => report(false);

export function useUnreachable() {
  const [unreachable, setUnreachable] = useState(isUnreachable);
  useEffect(() => {
    const show = () => setUnreachable(isUnreachable);
    connection.addEventListener('lost', show);
    connection.addEventListener('retry', show);
    show();
  }, []);
  return unreachable;
}

/**
 * Calls a route. Aborting the signal, like closing the tab, stops the work on the server. While the server cannot be
 * reached the call waits, so that no view takes that for a fault in what was asked.
 *
 * @param {string} route
 * @param {object} body
 * @param {Listeners} [listeners]
 * @returns {Promise<any>}
 */
export async function ask(route, body, listeners = {}) {
  for (;;) {
    try {
      return await send(route, body, listeners);
    } catch (failure) {
      if (!(failure instanceof Unreachable) || listeners.signal?.aborted) throw failure;
      report(true);
      await new Promise((resume) => connection.addEventListener('retry', resume, { once: true }));
    }
  }
}

/** @type {(route: string, body: object, listeners: Listeners) => Promise<any>} */
async function send(route, body, { signal, onProgress, onUpdate }) {
  const unreachable = () => {
    throw new Unreachable();
  };
  const response = await fetch(`/api/${route}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', Accept: 'text/event-stream' },
    body: JSON.stringify({ lang: language(), ...body }),
    signal,
  }).catch(unreachable);
  retry();
  if (!response.ok || !response.body) {
    throw new Error((await response.json()).error);
  }
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let pending = ''; ; ) {
    const { value } = await reader.read().catch(unreachable);
    const events = (pending + (value ?? unreachable())).split('\n\n');
    pending = events.pop() ?? '';
    for (const event of events) {
      const [, name, json = 'null'] = /^event: (\w+)\ndata: (.*)$/s.exec(event) ?? [];
      const data = JSON.parse(json);
      if (name === 'result') return data;
      if (name === 'error') throw new Error(data.error);
      if (name === 'progress') onProgress?.(data);
      if (name === 'update') onUpdate?.(data);
    }
  }
}

/**
 * @template T
 * @typedef {object} Job
 * @property {boolean} running
 * @property {Progress} [progress]
 * @property {T} [result] the answer, or the latest partial one
 * @property {string} [error]
 * @property {(route: string, body: object) => Promise<T | undefined>} run stops the last call; undefined if this one fails or is stopped
 * @property {() => void} stop keeps the result so far
 * @property {() => void} clear stops, and forgets the result
 */

/**
 * One call at a time, stopped when its component goes.
 *
 * @template T
 * @returns {Job<T>}
 */
export function useJob() {
  const [state, setState] = useState(/** @type {Omit<Job<T>, 'run' | 'stop' | 'clear'>} */ ({ running: false }));
  const controller = useRef(new AbortController());
  useEffect(() => () => controller.current.abort(), []);

  /** @type {Job<T>['run']} */
  async function run(route, body) {
    controller.current.abort();
    controller.current = new AbortController();
    const { signal } = controller.current;
    /** @param {Partial<Job<T>>} change */
    const merge = (change) => signal.aborted || setState((previous) => ({ ...previous, ...change }));
    setState({ running: true });
    try {
      const result = await ask(route, body, {
        signal,
        onProgress: (progress) => merge({ progress }),
        onUpdate: (partial) => merge({ result: partial }),
      });
      merge({ running: false, result });
      return signal.aborted ? undefined : result;
    } catch (failure) {
      merge({ running: false, error: /** @type {Error} */ (failure).message });
      return undefined;
    }
  }

  function stop() {
    controller.current.abort();
    setState((previous) => ({ ...previous, running: false }));
  }

  function clear() {
    controller.current.abort();
    setState({ running: false });
  }

  return { ...state, run, stop, clear };
}
