import { useRef } from 'preact/hooks';
import { isRepeat } from '../shell/clicks.js';
import { html } from '../shell/html.js';
import { t } from '../shell/language.js';
import { kindOf, NUMBERS } from './kinds.js';
import { Graph } from './pictures/graph.js';
import { titleOf } from './presets.js';
import { steer } from './spots.js';

/** @import {Part, Report, Table} from './types.js' */

const MOST_VERTICES_DRAWN = 40;
const MOST_PARTS_DRAWN = 40;

/** @param {Report} report */
function gamesOf(report) {
  /** @type {Part[][]} */
  const games = [];
  report.parts.forEach((part, index) => {
    games[part.term] ??= [];
    games[part.term].push({ ...part, index, number: games[part.term].length + 1 });
  });
  return games.filter(Boolean);
}

/** @param {{parts: Part[], table: Table, inSum: boolean}} props */
function Game({ parts, table, inSum }) {
  const [{ game, rule, term }] = parts;
  const { report } = table;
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
  return html`<section class="game">
    <h3>${inSum && `${term + 1}. `}${titleOf(game)}${game.includes(':') && html` <code class="muted">${game}</code>`}</h3>
    <p class="muted">${[rule, ...help].filter(Boolean).join(t(' ', ''))}</p>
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
 * @param {{table: Table}} props
 */
export function Board({ table }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const games = gamesOf(table.report);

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
  function onKeyDown(event) {
    if (event.key === 'Escape') table.pick([]);
    steer(event);
  }

  return html`<div id="pictures" ref=${element} class=${games.length > 1 ? 'games sum' : 'games'} role="group" tabindex="-1"
    data-position=${table.report.position} data-ready=${table.enabled} onKeyDown=${onKeyDown} onClickCapture=${onClickCapture}
    aria-label=${t(`${table.report.position}. Arrow keys choose, Enter plays, Escape cancels.`, `${table.report.position}。方向键选择，回车确认，Esc 取消。`)}>
    ${games.map((parts) => html`<${Game} parts=${parts} table=${held} inSum=${games.length > 1} />`)}
  </div>`;
}
