import { checkVersion, damagedLink, LINK_VERSION, linkTo, listIn } from '../shell/links.js';
import { fromRecord, goTo, movesTo, pathTo, step, toRecord } from './game.js';

/** @typedef {import('./game.js').Game} Game */

/**
 * Bare moves make a link of version 1. Version 2 has `tags` and `tree` in their place, and in `line`, which variation
 * the board's line takes at each move.
 *
 * @param {Game} game
 */
export function linkOf(game) {
  const { fen, tags, tree } = toRecord(game);
  const moves = movesTo(game, game.tip);
  const at = `${pathTo(game, game.at).length}`;
  if (tags.length === 0 && tree.length === moves.length) {
    return linkTo('amazons', { fen, ...(moves.length > 0 && { moves: moves.join(' '), at }) });
  }
  const line = pathTo(game, game.tip).map((id) => game.nodes[game.nodes[id].parent].children.indexOf(id));
  // The tree comes last, so that a link that was cut short is refused.
  const lists = { line: JSON.stringify(line), tags: JSON.stringify(tags), tree: JSON.stringify(tree) };
  return linkTo('amazons', { v: LINK_VERSION, fen, at, ...lists });
}

/**
 * The game of a link, once the server has checked its moves.
 *
 * @param {URLSearchParams} link
 * @param {import('../shell/api.js').Job<any>} job
 * @returns {Promise<Game | undefined>} undefined if the job failed
 * @throws {Error} if the link cannot be read
 */
export async function gameOf(link, job) {
  const whole = checkVersion(link) > 1;
  const fen = link.get('fen');
  const found = await job.run('amazons/position', { fen, moves: link.get('moves')?.split(' ').filter(Boolean) });
  if (!found) return undefined;
  /** @type {(key: string) => string[]} */
  const texts = (key) => listIn(link, key, (item) => typeof item === 'string');
  const record = { fen: found.start, tags: whole ? texts('tags') : [], tree: whole ? texts('tree') : found.moves };
  if (whole && !(await job.run('amazons/write', record))) return undefined;
  const game = fromRecord(record);
  let end = 0;
  for (const variation of whole ? listIn(link, 'line', Number.isInteger) : []) {
    end = game.nodes[end].children[variation];
    if (!end) throw damagedLink('line');
  }
  const at = Number.parseInt(link.get('at') ?? '', 10);
  return step({ ...goTo(game, end), at: 0 }, at >= 0 ? at : Infinity);
}
