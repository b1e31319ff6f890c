import { useState } from 'preact/hooks';
import { Board } from '../games/board.js';
import { MATCHES, newMatch, USUAL_SETUP } from '../games/document.js';
import { playedOf } from '../games/played.js';
import { useAnswer } from '../shell/answer.js';
import { useJob } from '../shell/api.js';
import { deskOf } from '../shell/desk.js';
import { html } from '../shell/html.js';
import { t } from '../shell/language.js';

/** @import {Move, Report, Table} from '../games/types.js' */

/**
 * A position of the rules as a picture. A move in it, like the button, starts a game.
 *
 * @param {object} props
 * @param {import('../shell/desk.js').Desk<import('./documents.js').Rules>} props.desk
 * @param {string} [props.example]
 * @param {boolean} props.isValid whether the rules are
 */
export function StartCard({ desk, example, isValid }) {
  const { rules, misere, position: typed = '' } = desk.work;
  const words = typed.trim() || example;
  const question = { position: `rules ${words}`, rules, misere };
  /** @type {import('../shell/answer.js').Answer<Report>} */
  const answer = useAnswer('games/position', isValid && words !== undefined ? question : undefined);
  /** @type {import('../shell/api.js').Job<Move>} */
  const judging = useJob();
  const [clicks, setClicks] = useState({ of: answer.result, picked: /** @type {string[]} */ ([]) });
  const report = answer.last;

  /** @param {Move} [move] */
  function play(move) {
    const played = move && report ? [playedOf(report, move)] : [];
    deskOf(MATCHES).open({ ...newMatch({ ...USUAL_SETUP, ...question }), played, at: played.length });
    location.hash = MATCHES.view;
  }

  /** @type {Table | undefined} */
  const table = report && {
    report,
    start: report,
    enabled: Boolean(answer.result),
    picked: clicks.of === answer.result ? clicks.picked : [],
    pick: (picked) => setClicks({ of: answer.result, picked }),
    play,
    propose: (part, to) =>
      judging.run('games/move', { ...question, part: part.index, to }).then((move) => move && play(move)),
  };
  const error = answer.error ?? judging.error;
  return html`<section class="card stack rules-start">
    <div class="row">
      <h2><label for="rules-position">${t('Position', '局面')}</label></h2>
      <input id="rules-position" data-kept spellcheck=${false} autocapitalize="off" placeholder=${example} value=${typed}
        onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget: { value } }) => desk.edit((now) => ({ ...now, position: value }), 'position')} />
      <button id="rules-play" class="primary" disabled=${!answer.result} onClick=${() => play()}>${t('Play these rules', '用这套规则对弈')}</button>
    </div>
    ${error && html`<p class="error" role="alert">${error}</p>`}
    ${isValid && words === undefined && html`<p class="muted">${t('No small position meets the require lines, so type one.', '没有找到满足 require 的小局面，请输入一个。')}</p>`}
    ${table && html`<div class=${answer.result ? 'preview' : 'preview stale'} inert=${!answer.result}><${Board} table=${table} isTerse /></div>`}
  </section>`;
}
