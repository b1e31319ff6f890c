import { useSpots } from '../games/spots.js';
import { html } from '../shell/html.js';
import { t } from '../shell/language.js';
import { Drawing, labelled } from './drawing.js';
import { cellNames, diagramOf, letterName } from './rulesets.js';

/** @import {Diagram} from './rulesets.js' */
/** @import {Move, PictureProps} from '../games/types.js' */

const COVERING = ['Domineering', 'Cram', 'Col', 'Snort'];

/** @param {string} game */
export function helpOf(game) {
  if (['Domineering', 'Cram'].includes(game)) return t('Click the two cells.', '点击这两个格子。');
  if (['NoGo', 'Col', 'Snort'].includes(game)) return t('Click a cell.', '点击一个格子。');
  if (game === 'Fission') return t('Click a stone.', '点击一个棋子。');
  if (game === 'TopplingDominoes') return t('Click it, then the last to fall.', '先点击它，再点击最后倒下的那张。');
  if (game === 'Amazons') return t('Click her, where she lands, and the target.', '依次点击棋子、落点和箭的落点。');
  return t('Click a piece, then where it goes.', '先点击棋子，再点击落点。');
}

/** @type {(diagram: Diagram, move: Move) => import('../games/spots.js').Gesture[]} */
function gesturesOf({ game, rows, before }, move) {
  const marks = (move.name ?? '').split(/[-/=]/);
  const names = cellNames(rows);
  const stone = names[(names.indexOf(marks[0]) + names.indexOf(marks[1])) / 2];
  let ways = [marks];
  if (['Domineering', 'Cram'].includes(game)) ways = [marks, marks.toReversed()];
  if (game === 'Fission') ways = before === 'Impartial(' ? marks.map((half) => [stone, half]) : [[stone]];
  return ways.map((clicks) => ({ clicks, marks, move }));
}

/** @type {(rows: string[], from: string, to: string) => string[]} */
function withStep(rows, from, to) {
  const [names, letters] = [cellNames(rows), [...rows.join('')]];
  const [start, end] = [names.indexOf(from), names.indexOf(to)];
  [letters[start], letters[end]] = [letters[end], letters[start]];
  return rows.map((row, y) => letters.slice(y * row.length, (y + 1) * row.length).join(''));
}

/**
 * A board of a partizan ruleset.
 *
 * @param {PictureProps} props
 */
export function BoardPicture({ part, table }) {
  const diagram = /** @type {Diagram} */ (diagramOf(part.text));
  const { game } = diagram;
  const gestures = part.moves.flatMap((move) => gesturesOf(diagram, move));
  const spot = useSpots(part.index, gestures, table);
  const [from, to] = table.picked[0] === `${part.index}` ? table.picked.slice(1) : [];
  const rows = game === 'Amazons' && to ? withStep(diagram.rows, from, to) : diagram.rows;
  // In impartial play, a player who puts something down says whose it is.
  const colours = gestures.filter(({ clicks, move }) => clicks[0] === from && move.name?.includes('='));
  const laid = (COVERING.includes(game) ? (table.history ?? []) : []).flatMap((text, ply) => {
    const [, term = '1', name] = /^(?:(\d+): )?([a-z]+\d+(?:-[a-z]+\d+)?)$/.exec(text) ?? [];
    const side = (ply % 2 === 0) === (table.start.first === 'left') ? 'left' : 'right';
    return name && Number(term) === part.index + 1 ? [{ cells: name.split('-'), side }] : [];
  });
  return html`<figure>
    <${Drawing} diagram=${{ ...diagram, rows }} laid=${laid} parts=${to ? [] : labelled(table.values).filter(({ term }) => term === part.index)}
      button=${(/** @type {string} */ name, /** @type {string} */ letter) => spot(name, { kind: letter === '.' ? 'tile' : 'tile occupied', label: `${name}, ${letterName(game, letter)}` })} />
    <div class="row">
      ${colours.map(({ clicks }) => spot(clicks[1], { kind: 'cell', label: letterName(game, clicks[1]), content: clicks[1] }))}
    </div>
  </figure>`;
}
