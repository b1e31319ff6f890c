import { useMemo } from 'preact/hooks';
import { useJob } from '../shell/api.js';
import { html } from '../shell/html.js';
import { t } from '../shell/language.js';
import { useShelved } from '../shell/shelf.js';
import { useStored } from '../shell/storage.js';
import { EarlierMenu } from '../shell/widgets.js';
import { presetLike, presets, textsOf } from './presets.js';
import { haveSameTexts, MATCHES } from './saved.js';

/** @import {Setup} from './types.js' */
/** @import {Saved} from './saved.js' */
/** @typedef {{currentTarget: HTMLInputElement}} Edit */

/** @param {Saved} saved */
function title({ setup, played }) {
  const moves = t(played.length === 1 ? '1 move' : `${played.length} moves`, `${played.length} 步`);
  return [moves, setup.misere && t('misère', '反常规则'), setup.position].filter(Boolean).join(' · ');
}

/**
 * Chooses the game. What is typed replaces the game in progress only once the server has accepted it.
 *
 * @param {{match: import('./match.js').Match}} props
 */
export function SetupForm({ match }) {
  const [draft, setDraft] = useStored('games.draft', match.setup, match.linked ? match.setup : undefined);
  const checking = useJob();
  // A graph or rules that were typed are kept even if no game of them was started.
  const unstarted = useMemo(
    () => (haveSameTexts(draft, match.setup) ? undefined : { setup: draft, side: match.side, played: [], at: 0 }),
    [draft, match.setup],
  );
  useShelved(MATCHES, unstarted);

  /** @param {Saved} earlier */
  function reopen(earlier) {
    checking.clear();
    setDraft(earlier.setup);
    match.reopen(earlier);
  }

  /** @param {Partial<Setup>} change */
  async function start(change) {
    const setup = { ...draft, ...change };
    setDraft(setup);
    if (await checking.run('games/position', { position: setup.position, misere: setup.misere, ...textsOf(setup) })) {
      match.start(setup);
    }
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    start({});
  }

  /**
   * @param {string} id
   * @param {string} label
   * @param {string} chosen
   * @param {(position: string) => string} combine
   */
  const menu = (id, label, chosen, combine) => html`<select id=${id} aria-label=${label} value=${chosen}
    onChange=${(/** @type {Edit} */ event) => start({ position: combine(event.currentTarget.value) })}>
    <option value="" disabled>${label}</option>
    ${presets().map(({ position, title }) => html`<option value=${position}>${title}</option>`)}
  </select>`;

  /**
   * @param {'graph' | 'rules'} key
   * @param {string} label
   */
  const text = (key, label) =>
    key in textsOf(draft) &&
    html`<label class="field">${label}
      <textarea id="game-${key}" rows="4" spellcheck=${false} value=${draft[key]}
        onInput=${(/** @type {Edit} */ event) => setDraft({ ...draft, [key]: event.currentTarget.value })} />
    </label>`;

  const sides = {
    first: t('I go first', '我先走'),
    second: t('I go second', '我后走'),
    both: t('Two people', '两人对弈'),
  };
  return html`<form class="card stack game-setup" onSubmit=${submit}>
    <div class="menus">
      ${menu('game-menu', t('Pick a game', '选择游戏'), presetLike(draft.position), (position) => position)}
      ${menu('game-add', t('+ Add a game', '+ 加一个游戏'), '', (position) => (draft.position.trim() ? `${draft.position} + ${position}` : position))}
    </div>
    <div class="row">
      <input id="game-position" aria-label=${t('Starting position', '初始局面')} spellcheck=${false} autocapitalize="off" value=${draft.position}
        onInput=${(/** @type {Edit} */ event) => setDraft({ ...draft, position: event.currentTarget.value })} />
      <button id="game-start" class="primary">${t('New game', '开始')}</button>
    </div>
    ${text('graph', t('Edges, one FROM TO a line', '边：每行一条，“起点 终点”'))}
    ${text('rules', t('Rules', '规则'))}
    ${checking.error && html`<p class="error" role="alert">${checking.error}</p>`}
    <div class="row">
      <select id="game-side" aria-label=${t('Who plays', '谁来下')} value=${match.side}
        onChange=${(/** @type {Edit} */ event) => match.takeSide(event.currentTarget.value)}>
        ${Object.entries(sides).map(([side, title]) => html`<option value=${side}>${title}</option>`)}
      </select>
      <label>
        <input id="game-misere" type="checkbox" checked=${draft.misere}
          onChange=${(/** @type {Edit} */ event) => start({ misere: event.currentTarget.checked })} />
        ${t(' Misère: last move loses', ' 反常规则：走最后一步者输')}
      </label>
      <${EarlierMenu} id="game-earlier" label=${t('Earlier games…', '之前的对局…')} shelf=${MATCHES} current=${match.saved} title=${title} onOpen=${reopen} />
    </div>
  </form>`;
}
