import { useRef } from 'preact/hooks';
import { isRepeat } from '../shell/clicks.js';
import { html } from '../shell/html.js';
import { language, t } from '../shell/language.js';
import { useFit } from './fit.js';
import { kindOf, NUMBERS, SKETCH } from './kinds.js';
import { Graph } from './pictures/graph.js';
import { Choices } from './pictures/sketch.js';
import { titleOf } from './presets.js';
import { steer } from './spots.js';
import { endingOf } from './status.js';

/** @import {Part, Report, Table} from './types.js' */

const MOST_VERTICES_DRAWN = 40;
const MOST_PARTS_DRAWN = 40;

/** @type {(report: Report, game: string) => number[]} */
const termsOf = ({ parts }, game) => [...new Set(parts.filter((part) => part.game === game).map(({ term }) => term))];

/** @param {Report} report */
const isSum = ({ parts }) =>
  parts.some(({ game, term }) => term > 0 && (game !== 'rules' || parts[0].game !== 'rules'));

/**
 * The parts, by their games. In a position's text, rules may leave `nim 0` for nothing and a term for each part.
 *
 * @param {Report} report
 * @param {Report} start
 */
function gamesOf(report, start) {
  const nims = termsOf(report, 'nim');
  const nothings = nims
    .filter((term) => report.parts.every((part) => part.term !== term || part.text === '0'))
    .slice(0, nims.length - termsOf(start, 'nim').length);
  /** @type {Part[][]} */
  const games = [];
  report.parts.forEach((part, index) => {
    if (nothings.includes(part.term)) return;
    const term = isSum(start) ? part.term : 0;
    games[term] ??= [];
    games[term].push({ ...part, index, number: games[term].length + 1 });
  });
  return games.filter(Boolean);
}

/**
 * How one game of a sum is drawn, and what is said of it.
 *
 * @param {Part[]} parts
 * @param {Report} report
 */
function viewOf(parts, report) {
  const [{ game, rule }] = parts;
  const asGraph =
    game === 'graph' &&
    (report.vertices ?? []).length <= MOST_VERTICES_DRAWN &&
    parts.every((part) => part.allMovesListed);
  const kinds = parts.map((part) => (report.parts.length > MOST_PARTS_DRAWN ? NUMBERS : kindOf(part)));
  const graphHelp =
    parts.length > 1
      ? t('Click a token, then where it goes.', '先点击棋子，再点击它要去的顶点。')
      : t('Click where the token goes.', '点击棋子要去的顶点。');
  const help = asGraph ? [graphHelp] : [...new Set(kinds.map((kind) => kind.help()))];
  const title = html`${titleOf(game)}${game.includes(':') && html` <code class="muted">${game.slice(game.indexOf(':') + 1)}</code>`}`;
  return { asGraph, kinds, title, words: [rule, ...help].filter(Boolean).join(t(' ', '')) };
}

/** @param {{report: Report, setup: import('./types.js').Setup}} props */
export function RulesInPlay({ report, setup }) {
  const games = gamesOf(report, report);
  return html`<p>
      ${t('Two players take turns. ', '两人轮流走。')}
      ${games.length > 1 && t('A move is made in any one of the games. ', '每次任选一个游戏走一步。')}
      ${report.scoring === undefined && endingOf(report)}
    </p>
    ${games.map((parts) => {
      const { title, words } = viewOf(parts, report);
      return html`<h3>${title}</h3><p>${words}</p>${parts[0].game === 'rules' && html`<pre>${setup.rules}</pre>`}`;
    })}
    <p class="muted">${t('Tab reaches the picture, the arrow keys choose, Enter plays, and Escape cancels. Ctrl+Z undoes.', '按 Tab 进入图形，方向键选择，回车确认，Esc 取消。Ctrl+Z 撤销。')}</p>`;
}

/** @param {{parts: Part[], table: Table, inSum: boolean, isTerse?: boolean}} props */
function Game({ parts, table, inSum, isTerse }) {
  const { asGraph, kinds, title, words } = viewOf(parts, table.report);
  return html`<section class="game">
    ${(inSum || !isTerse) && html`<h3>${inSum && `${parts[0].term + 1}. `}${title}</h3>`}
    <p class=${isTerse || inSum ? 'muted optional' : 'muted'}>${words}</p>
    <div class="pictures">
      ${
        asGraph
          ? html`<${Graph} parts=${parts} table=${table} />`
          : parts.map((part, at) => html`<${kinds[at].Picture} key=${at} part=${part} table=${table} />`)
      }
    </div>
  </section>`;
}

/**
 * Every game of a sum, side by side.
 *
 * @param {{table: Table, isTerse?: boolean}} props
 */
export function Board({ table, isTerse }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const games = gamesOf(table.report, table.start);
  const sketched = games.flatMap((parts) => {
    const { kinds } = viewOf(parts, table.report);
    return parts.filter((_, at) => kinds[at] === SKETCH);
  });
  useFit(element, `${table.start.position} ${language()}`, table.report.position);

  // The spot that made a move may vanish with it, and the keyboard must not lose its place.
  const holdFocus = () => element.current?.focus({ preventScroll: true });
  const lastClickMoved = useRef(false);
  /** @type {Table} */
  const held = {
    ...table,
    play(move) {
      holdFocus();
      lastClickMoved.current = true;
      table.play(move);
    },
    propose(part, to) {
      lastClickMoved.current = true;
      table.propose(part, to);
    },
  };

  /**
   * A double click may make one move, as in Kayles, but what follows that move would land on the next position.
   *
   * @param {MouseEvent} event
   */
  function onClickCapture(event) {
    if (isRepeat(event) && lastClickMoved.current) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      lastClickMoved.current = false;
    }
  }

  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => event.key === 'Escape' && table.pick([]);

  return html`<div class="play-area" onKeyDown=${onKeyDown} onClickCapture=${onClickCapture}>
    <div id="pictures" ref=${element} class="games" role="group" tabindex=${table.enabled ? -1 : 0}
      data-position=${table.report.position} data-ready=${table.enabled} onKeyDown=${steer}
      aria-label=${t(`${table.report.position}. Arrow keys choose, Enter plays, Escape cancels.`, `${table.report.position}。方向键选择，回车确认，Esc 取消。`)}>
      ${games.map((parts) => html`<${Game} parts=${parts} table=${held} inSum=${isSum(table.start)} isTerse=${isTerse} />`)}
      ${games.length === 0 && html`<p class="game nothing">${t('Nothing is left.', '什么都不剩了。')}</p>`}
    </div>
    ${sketched.length > 0 && html`<${Choices} parts=${sketched} table=${held} />`}
  </div>`;
}
