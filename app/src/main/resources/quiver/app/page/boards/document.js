import { newMatch, USUAL_SETUP } from '../games/document.js';
import { matchMoves, movesInLink, movesToLink } from '../games/played.js';
import { moveCount, t } from '../shell/language.js';
import { diagramOf, rulesetNamed, rulesets } from './rulesets.js';

/** @typedef {import('../games/played.js').Saved & {terms?: string[]}} Work it has `terms` while the start is being edited */

/** @type {(position: string, first?: string, side?: string) => Work} */
export const newBoards = (position, first = 'left', side = 'first') =>
  newMatch({ ...USUAL_SETUP, position, first }, side);

/** @param {string} term */
function titleOf(term) {
  const board = diagramOf(term);
  return board ? `${rulesetNamed(board.game)?.title} ${board.rows[0].length}×${board.rows.length}` : term;
}

/** @type {import('../shell/shelf.js').Kind<Work>} */
export const BOARDS = {
  name: 'boards',
  view: 'boards',
  label: () => t('Boards', '棋盘游戏'),
  initial: newBoards(rulesets()[0].position),
  title: ({ setup, played }) => `${setup.position.split(' + ').map(titleOf).join(' + ')} · ${moveCount(played.length)}`,
  isWorthKeeping: ({ setup, played }) =>
    played.length > 0 || !rulesets().some(({ position }) => position === setup.position),
  content: ({ setup, played }) => [setup.position, setup.first, played.map(({ result }) => result)],
  moves: matchMoves(),
  toLink: (work) => ({ position: work.setup.position, first: work.setup.first ?? 'left', ...movesToLink(work) }),
  fromLink(link) {
    const position = link.get('position');
    return position
      ? { ...newBoards(position, link.get('first') === 'right' ? 'right' : 'left'), ...movesInLink(link) }
      : undefined;
  },
};
