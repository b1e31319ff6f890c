import { ask } from '../shell/api.js';
import { moveCount, t } from '../shell/language.js';
import { damagedLink, listIn } from '../shell/links.js';
import { fromRecord, goTo, movesTo, newGame, PEOPLE, pathTo, START, step, stepToPerson, toRecord } from './game.js';
import { FIRST_OPTIONS, levelsOf } from './new-game.js';
import { fenOf } from './squares.js';
import { LEVELS, title } from './words.js';

/** @typedef {import('./game.js').Game} Game */

/** @type {(fen: string, flipped: boolean) => Game} */
export const gameFrom = (fen, flipped) => ({ ...newGame(fen, PEOPLE), flipped, imported: true });

/** @type {(setup: import('./squares.js').Arrangement, flipped: boolean) => Game} */
export const editorOf = ({ board, side }, flipped) => ({
  ...newGame(fenOf({ board, side }), PEOPLE),
  flipped,
  setup: { board, side },
});

/**
 * Bare moves are written as they are. Any other game has `tags`, `tree`, and in `line`, which variation the board's line
 * takes at each move.
 *
 * @param {Game} game
 * @returns {Record<string, string>}
 */
function toLink(game) {
  const { fen, tags, tree } = toRecord(game);
  const moves = movesTo(game, game.tip);
  const { white, black } = game.levels;
  const shown = {
    fen: game.setup ? fenOf(game.setup) : fen,
    at: `${pathTo(game, game.at).length}`,
    ...(white + black > 0 && { levels: JSON.stringify([white, black]) }),
    ...(game.flipped && { flipped: '1' }),
  };
  if (tags.length === 0 && tree.length === moves.length) return { ...shown, moves: moves.join(' ') };
  const line = pathTo(game, game.tip).map((id) => game.nodes[game.nodes[id].parent].children.indexOf(id));
  return { ...shown, line: JSON.stringify(line), tags: JSON.stringify(tags), tree: JSON.stringify(tree) };
}

/**
 * The server checks every move.
 *
 * @param {URLSearchParams} link
 * @returns {Promise<Game | undefined>}
 */
async function fromLink(link) {
  if (!link.has('fen') && !link.has('moves')) return undefined;
  const found = await ask('amazons/position', {
    fen: link.get('fen'),
    moves: link.get('moves')?.split(' ').filter(Boolean),
  });
  /** @type {(key: string) => string[]} */
  const texts = (key) => listIn(link, key, (item) => typeof item === 'string');
  const record = { fen: found.start, tags: texts('tags'), tree: link.has('tree') ? texts('tree') : found.moves };
  if (link.has('tree')) await ask('amazons/write', record);
  const [white = 0, black = 0] = listIn(link, 'levels', (level) =>
    [0, ...LEVELS].includes(/** @type {number} */ (level)),
  );
  const game = { ...fromRecord(record), levels: { white, black }, flipped: link.has('flipped') };
  let end = 0;
  for (const variation of listIn(link, 'line', Number.isInteger)) {
    end = game.nodes[end].children[variation];
    if (!end) throw damagedLink('line');
  }
  const at = Number.parseInt(link.get('at') ?? '', 10);
  return step({ ...goTo(game, end), at: 0 }, at >= 0 ? at : Infinity);
}

/** @type {import('../shell/shelf.js').Kind<Game>} */
export const GAMES = {
  name: 'amazons.game',
  view: 'amazons',
  label: () => t('Amazons', '亚马逊棋'),
  initial: newGame(START, levelsOf(FIRST_OPTIONS)),
  title: (game) => (game.setup ? fenOf(game.setup) : `${title(game)} · ${moveCount(pathTo(game, game.tip).length)}`),
  isWorthKeeping: ({ nodes, imported, setup, fen, tags }) =>
    nodes.length > 1 ||
    Boolean(nodes[0].comment) ||
    tags.length > 0 ||
    imported ||
    (setup !== undefined && fenOf(setup) !== fen),
  content: ({ fen, tags, nodes, review, setup }) => [fen, tags, nodes, review, setup],
  moves: {
    mark: (game) => ({ place: pathTo(game, game.at).length, extent: game.nodes.length }),
    step: (game, direction) => (game.at === (direction < 0 ? 0 : game.tip) ? undefined : stepToPerson(game, direction)),
  },
  toLink,
  fromLink,
  version1: [
    {
      key: 'amazons.editor',
      works: ({ setup }) => (setup ? [{ ...editorOf(setup, false), imported: true }] : []),
      isOpen: true,
    },
    { key: 'amazons.earlier', works: (games) => games },
  ],
};
