import { useLayoutEffect } from 'preact/hooks';
import { AnswerStatus, useAnswer } from '../shell/answer.js';
import { useDesk } from '../shell/desk.js';
import { html } from '../shell/html.js';
import { t } from '../shell/language.js';
import { useStored } from '../shell/storage.js';
import { EXERCISES, exerciseOf } from './document.js';
import { Exercise } from './exercise.js';

/** @type {{lessons: number[], levels: Record<string, number>}} the lessons that were won, and each track's next level */
const NO_PROGRESS = { lessons: [], levels: {} };

export function LearnView() {
  const desk = useDesk(EXERCISES);
  const { task, setup, slipped } = desk.work;
  const [progress, setProgress] = useStored('learn.progress', NO_PROGRESS);
  /** @type {import('../shell/answer.js').Answer<import('./exercise.js').Posed>} */
  const answer = useAnswer('learn/exercise', task, 0);
  const posed = answer.result;
  useLayoutEffect(() => {
    if (!posed || posed.position === setup.position) return;
    const { position, misere, boards } = posed;
    desk.update((now) => ({ ...now, setup: { ...now.setup, position, misere, first: boards ? 'left' : undefined } }));
  }, [posed, setup.position]);

  const lessons = answer.last?.lessons ?? [];
  const isLesson = task.track === 'lessons';
  /** @param {string} track */
  const levelOf = (track) => progress.levels[track] ?? 1;
  /** @type {(track: string, step: number) => void} */
  function go(track, step) {
    desk.open(exerciseOf({ track, step, seed: track === 'lessons' ? 0 : Math.floor(1e9 * Math.random()) }));
  }
  const nextLevel = task.step + (slipped ? 0 : 1);

  function onSolved() {
    setProgress(
      isLesson
        ? { ...progress, lessons: [...new Set([...progress.lessons, task.step])] }
        : { ...progress, levels: { ...progress.levels, [task.track]: nextLevel } },
    );
  }
  function onNext() {
    if (!isLesson) go(task.track, nextLevel);
    else if (task.step < lessons.length) go('lessons', task.step + 1);
    else go('heaps', levelOf('heaps'));
  }

  /** @type {(track: string, title: string) => unknown} */
  function puzzles(track, title) {
    const level = task.track === track ? task.step : levelOf(track);
    return html`<div class="row">
      <button id="learn-${track}" class="track" aria-pressed=${task.track === track} onClick=${() => go(track, level)}>
        ${title} · ${t(`level ${level}`, `第 ${level} 级`)}
      </button>
      <button aria-label=${t(`${title}: easier`, `${title}：更容易`)} disabled=${level === 1} onClick=${() => go(track, level - 1)}>−</button>
      <button aria-label=${t(`${title}: harder`, `${title}：更难`)} onClick=${() => go(track, level + 1)}>+</button>
    </div>`;
  }

  const menu = html`<nav class="card stack learn-menu" aria-label=${t('Lessons and puzzles', '课程与谜题')}>
    <h2>${t('Puzzles', '谜题')}</h2>
    ${puzzles('heaps', t('Nim and its kin', '尼姆类游戏'))}
    ${puzzles('amazons', t('Amazons', '亚马逊棋'))}
    <h2>${t('Lessons', '课程')}</h2>
    <ol id="learn-lessons">
      ${lessons.map(
        (
          title,
          at,
        ) => html`<li><button class="quiet" aria-current=${isLesson && task.step === at + 1 && 'step'} onClick=${() => go('lessons', at + 1)}>
          ${title}${progress.lessons.includes(at + 1) && html` <b role="img" aria-label=${t('won', '已完成')}>✓</b>`}
        </button></li>`,
      )}
    </ol>
  </nav>`;
  return posed?.position === setup.position
    ? html`<${Exercise} key=${desk.opened} ...${{ desk, posed, onSolved, onNext }}>${menu}<//>`
    : html`<div class="games-view">
        <section class="card game-table"><${AnswerStatus} answer=${answer} label=${t('Making the exercise', '正在出题')} /></section>
        <div class="stack game-notes">${menu}</div>
      </div>`;
}
