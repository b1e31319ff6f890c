// The menus that the Nim games and the boards share.

import { html } from '../shell/html.js';
import { t } from '../shell/language.js';

/** @import {Match} from './match.js' */

/** @param {{match: Match}} props */
export function SideMenu({ match }) {
  const sides = {
    first: t('I go first', '我先走'),
    second: t('I go second', '我后走'),
    both: t('Two people', '两人对弈'),
  };
  /** @param {{currentTarget: HTMLSelectElement}} event */
  const takeSide = ({ currentTarget: { value } }) => match.desk.update((now) => ({ ...now, side: value }));
  return html`<select id="game-side" aria-label=${t('Who plays', '谁来下')} value=${match.side} onChange=${takeSide}>
    ${Object.entries(sides).map(([side, title]) => html`<option value=${side}>${title}</option>`)}
  </select>`;
}

/**
 * Starts a game from a menu, or adds one to a position.
 *
 * @param {object} props
 * @param {{position: string, title: string}[]} props.games
 * @param {string} props.chosen
 * @param {string} props.position
 * @param {string} props.addLabel
 * @param {(position: string) => void} props.onStart
 */
export function GameMenus({ games, chosen, position, addLabel, onStart }) {
  /** @type {(id: string, label: string, value: string, before: string) => unknown} */
  const menu = (id, label, value, before) => html`<select id=${id} aria-label=${label} value=${value}
    onChange=${(/** @type {{currentTarget: HTMLSelectElement}} */ event) => onStart(before + event.currentTarget.value)}>
    <option value="" disabled>${label}</option>
    ${games.map((game) => html`<option value=${game.position}>${game.title}</option>`)}
  </select>`;
  return html`<div class="menus">
    ${menu('game-menu', t('Pick a game', '选择游戏'), chosen, '')}
    ${menu('game-add', addLabel, '', position.trim() ? `${position} + ` : '')}
  </div>`;
}
