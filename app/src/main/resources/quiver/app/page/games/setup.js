import { useLayoutEffect } from 'preact/hooks';
import { useJob } from '../shell/api.js';
import { html } from '../shell/html.js';
import { t } from '../shell/language.js';
import { newMatch } from './document.js';
import { questionAt } from './match.js';
import { GameMenus, SideMenu } from './menus.js';
import { presetLike, presets, textsOf } from './presets.js';

/** @import {Setup} from './types.js' */
/** @import {Work} from './document.js' */
/** @typedef {{currentTarget: HTMLInputElement}} Edit */

/**
 * Chooses the game. What is typed starts a new one only once the server has accepted it.
 *
 * @param {{desk: import('../shell/desk.js').Desk<Work>, match: import('./match.js').Match}} props
 */
export function SetupForm({ desk, match }) {
  const { setup, side, draft = setup } = desk.work;
  const checking = useJob();
  useLayoutEffect(checking.clear, [desk.opened, draft]);

  /** @type {(key: keyof Setup) => (event: Edit) => void} */
  const typeInto =
    (key) =>
    ({ currentTarget: { value } }) =>
      desk.edit((now) => ({ ...now, draft: { ...draft, [key]: value } }), key);

  /** @param {string} position */
  async function start(position) {
    const next = { ...draft, position, misere: setup.misere };
    if (!(await checking.run('games/position', { position, misere: next.misere, ...textsOf(next) }))) return;
    const isOnlyDrafted = desk.work.played.length === 0 && desk.work.draft !== undefined;
    const fresh = () => newMatch(next, side);
    scrollTo(0, 0);
    if (isOnlyDrafted) return desk.edit(fresh);
    desk.update((now) => ({ ...now, draft: undefined }));
    desk.open(fresh());
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    start(draft.position);
  }

  /** The moves are the same under both conventions, so the game goes on. */
  async function toggleMisere() {
    const misere = !setup.misere;
    const began = await checking.run('games/position', { ...questionAt(desk.work, 0), misere });
    if (!began) return;
    desk.edit((now) => ({
      ...now,
      setup: { ...now.setup, misere },
      played: now.played.map((move) => ({ ...move, misere: began.misere })),
    }));
  }

  /**
   * @param {'graph' | 'rules'} key
   * @param {string} label
   */
  const text = (key, label) =>
    key in textsOf(draft) &&
    html`<label class="field">${label}
      <textarea id="game-${key}" data-kept rows="4" spellcheck=${false} value=${draft[key]} onInput=${typeInto(key)} />
    </label>`;

  const isMisereByRules = match.current && Boolean(match.table?.start.misere) && !setup.misere;
  return html`<form class="card stack game-setup" onSubmit=${submit}>
    <${GameMenus} games=${presets()} chosen=${presetLike(draft.position)} position=${draft.position}
      addLabel=${t('+ Add a game', '+ 加一个游戏')} onStart=${start} />
    <div class="row">
      <input id="game-position" data-kept aria-label=${t('Starting position', '初始局面')} spellcheck=${false} autocapitalize="off"
        value=${draft.position} onInput=${typeInto('position')} />
      <button id="game-start" class="primary">${t('New game', '开始')}</button>
    </div>
    ${text('graph', t('Edges, one FROM TO a line', '边：每行一条，“起点 终点”'))}
    ${text('rules', t('Rules', '规则'))}
    ${checking.error && html`<p class="error" role="alert">${checking.error}</p>`}
    <div class="row">
      <${SideMenu} match=${match} />
      <label>
        <input id="game-misere" type="checkbox" checked=${setup.misere || isMisereByRules} disabled=${isMisereByRules} onChange=${toggleMisere} />
        ${isMisereByRules ? t(' Misère, by the rules', ' 反常规则（规则里已写明）') : t(' Misère: last move loses', ' 反常规则：走最后一步者输')}
      </label>
    </div>
  </form>`;
}
