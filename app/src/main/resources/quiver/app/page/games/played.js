// The moves of a match, as its document holds them and as a link carries them.

import { language, t } from '../shell/language.js';
import { damagedLink, listIn } from '../shell/links.js';
import { titleOf } from './presets.js';

/** @import {Move, Report, Setup} from './types.js' */
/**
 * @typedef {object} Played
 * @property {string} result
 * @property {string} change has no words, so it suits either language
 * @property {boolean} misere
 * @property {string} [points]
 * @property {[language: string, text: string]} [words]
 */
/** @typedef {{setup: Setup, side: string, played: Played[], at: number}} Saved moves past `at` can be redone */

const SIDES = ['first', 'second', 'both'];

/** @type {(saved: {side: string}, ply: number) => boolean} */
export const isHuman = ({ side }, ply) => side === 'both' || (ply % 2 === 0) === (side === 'first');

/** @type {(report: Report | undefined, move: {text: string}) => string} with the title of a sum's game in place of its name */
export function wordsOf(report, { text }) {
  const parts = report?.parts.some(({ term }) => term > 0) ? report.parts : [];
  const name = parts.find(({ game }) => game && text.includes(` ${game}${t(':', ' ')}`))?.game;
  return (name ? text.replace(name, () => titleOf(name)) : text).replaceAll('->', '→');
}

/** @type {(report: Report, move: Move) => Played} */
export function playedOf(report, move) {
  const { game, text } = report.parts[move.part];
  const kept = { result: move.result, misere: Boolean(report.misere), ...(move.points && { points: move.points }) };
  return move.name
    ? { ...kept, change: move.text }
    : {
        ...kept,
        change: `${game} ${text} → ${move.to.join(' + ') || '∅'}`,
        words: [language(), wordsOf(report, move)],
      };
}

/** @param {Played} played */
export function describe({ change, words }) {
  if (words?.[0] === language()) return words[1];
  return change.includes(' → ') ? change.replace(/^\S+/, titleOf) : change.replaceAll('->', '→');
}

/**
 * Against the computer, a step goes on to the person's turn.
 *
 * @template {Saved} T
 * @returns {import('../shell/shelf.js').Moves<T>}
 */
export const matchMoves = () => ({
  mark: ({ at, played }) => ({ place: at, extent: played.length }),
  step(saved, direction) {
    const next = saved.at + (isHuman(saved, saved.at + direction) ? direction : 2 * direction);
    const at = Math.min(saved.played.length, next);
    return at >= 0 && at !== saved.at ? { ...saved, at } : undefined;
  },
});

/** @param {Saved} saved */
export function movesToLink({ side, played, at }) {
  const moves = played.map(({ result, change, misere, points, words }) => [
    result,
    change,
    Number(misere),
    points ?? '',
    ...(words ?? []),
  ]);
  return { side, at: `${at}`, played: JSON.stringify(moves) };
}

/** @type {(move: any) => boolean} */
const isMove = (move) =>
  Array.isArray(move) &&
  move.length >= 3 &&
  move.every((item, at) => at === 2 || typeof item === 'string') &&
  /^(-?\d+)?$/.test(move[3] ?? '');

/**
 * @param {URLSearchParams} link
 * @returns {Omit<Saved, 'setup'>}
 * @throws {Error} if the link cannot be read
 */
export function movesInLink(link) {
  const played = listIn(link, 'played', isMove).map(([result, change, misere, points, spoken, text]) => ({
    result,
    misere: Boolean(misere),
    ...(points && { points }),
    change,
    ...(text && { words: [spoken, text] }),
  }));
  const [side, at] = [link.get('side') ?? 'first', Number.parseInt(link.get('at') ?? '0', 10)];
  if (!SIDES.includes(side)) throw damagedLink('side');
  if (!(at >= 0 && at <= played.length)) throw damagedLink('at');
  return { side, played, at };
}
