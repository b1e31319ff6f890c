import { useEffect, useRef, useState } from 'preact/hooks';
import { language, t } from './language.js';

/** @typedef {{activity: string, done: number, total: number}} Progress */

/**
 * Calls a route. Aborting the signal, like closing the tab, stops the work on the server.
 *
 * @param {string} route
 * @param {object} body
 * @param {{signal?: AbortSignal, onProgress?: (progress: Progress) => void, onUpdate?: (partial: any) => void}} [options]
 * @returns {Promise<any>}
 */
export async function ask(route, body, { signal, onProgress, onUpdate } = {}) {
  const unreachable = () => {
    throw new Error(
      t('The server does not answer. Is quiver serve still running?', '服务器没有响应。quiver serve 还在运行吗？'),
    );
  };
  const response = await fetch(`/api/${route}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', Accept: 'text/event-stream' },
    body: JSON.stringify({ lang: language(), ...body }),
    signal,
  }).catch(unreachable);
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
