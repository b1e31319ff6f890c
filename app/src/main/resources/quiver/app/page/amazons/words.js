import { t } from '../shell/language.js';
import { tag, tagsInForce } from './game.js';

/** @param {string} side */
export const sideName = (side) => (side === 'white' ? t('White', '白方') : t('Black', '黑方'));

export const LEVELS = [1, 2, 3, 4, 5];

/** @param {number} level 0 for a person */
export function levelName(level) {
  return [
    t('Person', '玩家'),
    t('Level 1 · Beginner', '1 级 · 入门'),
    t('Level 2 · Casual', '2 级 · 休闲'),
    t('Level 3 · Club', '3 级 · 进阶'),
    t('Level 4 · Strong', '4 级 · 高手'),
    t('Level 5 · Full strength', '5 级 · 全力'),
  ][level];
}

/** @param {string} symbol as in FEN, with a dot for an empty square */
export function pieceName(symbol) {
  const names = { Q: t('white amazon', '白方棋子'), q: t('black amazon', '黑方棋子'), '*': t('arrow', '箭') };
  return names[/** @type {'Q'} */ (symbol)] ?? t('empty', '空');
}

/** @param {number} share */
export const percent = (share) => `${Math.round(100 * share)}%`;

/**
 * An estimate never shows as 0% or 100%, which are kept for proofs.
 *
 * @param {number} share
 * @param {boolean} proved
 */
export const chance = (share, proved) => percent(proved ? share : Math.max(0.01, Math.min(0.99, share)));

/**
 * Who played, and where.
 *
 * @param {import('./game.js').Game} game
 */
export function title(game) {
  if (game.tags.length === 0 && game.nodes.length === 1) return game.fen;
  const tags = tagsInForce(game);
  /** @type {(name: string, side: import('./game.js').Side) => string} */
  const player = (name, side) => tag(game, name) || (game.levels[side] ? levelName(game.levels[side]) : sideName(side));
  const players = `${player('White', 'white')} – ${player('Black', 'black')}`;
  return [players, ...['Title', 'Event', 'Date', 'Result'].map((name) => tag({ tags }, name))]
    .filter(Boolean)
    .join(' · ');
}

/** @param {number} winChance of a move that is proved */
export const result = (winChance) => (winChance === 1 ? t('wins', '必胜') : t('loses', '必败'));
