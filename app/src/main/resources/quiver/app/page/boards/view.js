import { useLayoutEffect, useState } from 'preact/hooks';
import { questionAt, useMatch } from '../games/match.js';
import { GameMenus, SideMenu } from '../games/menus.js';
import { sideName } from '../games/status.js';
import { MatchTable, MoveList } from '../games/table.js';
import { useVerdict, VerdictLine, Why } from '../games/why.js';
import { useJob } from '../shell/api.js';
import { useDesk } from '../shell/desk.js';
import { html } from '../shell/html.js';
import { t } from '../shell/language.js';
import { BOARDS, newBoards } from './document.js';
import { BoardEditor, withTerms } from './editor.js';
import { rulesets } from './rulesets.js';
import { SaveBoards, useValues, ValueLine, ValuesPanel } from './values.js';

/** @typedef {import('../shell/desk.js').Desk<import('./document.js').Work>} Desk */
/** @typedef {{currentTarget: HTMLInputElement}} Edit */

/** @param {{desk: Desk, children: unknown}} props */
function BoardsForm({ desk, children }) {
  const { setup, side, terms, played } = desk.work;
  const [typed, setTyped] = useState(setup.position);
  /** @type {import('../shell/api.js').Job<import('../games/types.js').Report>} */
  const checking = useJob();
  useLayoutEffect(() => {
    setTyped(setup.position);
    checking.clear();
  }, [setup.position]);

  /** @type {(position: string, first?: string) => Promise<void>} */
  async function start(position, first = setup.first) {
    const report = await checking.run('boards/position', { position });
    if (!report) return;
    const fresh = newBoards(report.position, first, side);
    const parts = report.parts.map(({ text }) => text);
    if (terms) desk.edit(() => withTerms(fresh, parts));
    else if (played.length === 0 && position === setup.position) desk.edit(() => fresh);
    else desk.open(fresh);
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    start(typed);
  }

  const alike = rulesets().find(({ name }) => setup.position.startsWith(`${name}(`) && !setup.position.includes('+'));
  return html`<form class="card stack game-setup" onSubmit=${submit}>
    <${GameMenus} games=${rulesets()} chosen=${alike?.position ?? ''} position=${setup.position}
      addLabel=${t('+ Add a board', '+ 加一个棋盘')} onStart=${start} />
    <div class="row">
      <input id="game-position" aria-label=${t('Starting position', '初始局面')} spellcheck=${false} autocapitalize="off" value=${typed}
        onInput=${(/** @type {Edit} */ event) => setTyped(event.currentTarget.value)} />
      <button id="game-start" class="primary">${terms ? t('Set', '确定') : t('New game', '开始')}</button>
    </div>
    ${checking.error && html`<p class="error" role="alert">${checking.error}</p>`}
    <div class="row">
      <select id="board-first" aria-label=${t('Who starts', '谁先走')} value=${setup.first}
        onChange=${(/** @type {Edit} */ event) => start(setup.position, event.currentTarget.value)}>
        ${['left', 'right'].map((first) => html`<option value=${first}>${t(`${sideName(first)} starts`, `${sideName(first)}先走`)}</option>`)}
      </select>
      ${children}
      <${SaveBoards} />
    </div>
  </form>`;
}

/** @param {{desk: Desk}} props */
function Editing({ desk }) {
  const values = useValues(questionAt(desk.work, 0));
  return html`<div class="games-view">
    <${BoardEditor} desk=${desk} values=${values.result?.parts} verdict=${html`<${ValueLine} answer=${values} />`} isRefused=${Boolean(values.error)} />
    <div class="stack game-notes">
      <${BoardsForm} desk=${desk} />
      ${!values.error && html`<${ValuesPanel} answer=${values} />`}
    </div>
  </div>`;
}

/** @param {{desk: Desk}} props */
function Playing({ desk }) {
  const match = useMatch(desk);
  const { table, question } = match;
  const verdict = useVerdict(match);
  const values = useValues(verdict.isOpen ? question : undefined);

  /** An unplayed start is edited in place, and any other position as a new document. */
  function edit() {
    const terms = table?.report.parts.map(({ text }) => text) ?? [];
    const editing = withTerms(newBoards('', question.first, match.side), terms);
    if (match.played.length === 0) desk.edit(() => editing);
    else desk.open(editing);
    scrollTo(0, 0);
  }

  return html`<div class="games-view">
    <${MatchTable} match=${match} verdict=${html`<${VerdictLine} verdict=${verdict} />`} values=${match.current ? values.result?.parts : undefined} />
    <div class="stack game-notes">
      <${BoardsForm} desk=${desk}>
        <${SideMenu} match=${match} />
        <button id="board-edit" type="button" disabled=${!match.current} onClick=${edit}>${t('Edit', '编辑')}</button>
      <//>
      ${verdict.isOpen && html`<${ValuesPanel} answer=${values} play=${table?.enabled ? table.play : undefined} />`}
      ${!values.pending && !values.result?.best && html`<${Why} verdict=${verdict} />`}
      <${MoveList} match=${match} />
    </div>
  </div>`;
}

export function BoardsView() {
  const desk = useDesk(BOARDS);
  return html`<${desk.work.terms ? Editing : Playing} desk=${desk} />`;
}
