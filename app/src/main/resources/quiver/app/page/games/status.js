// What is said of a match, above its picture.

import { html } from '../shell/html.js';
import { t } from '../shell/language.js';
import { questionAt } from './match.js';
import { describe, isHuman, wordsOf } from './played.js';

/** @import {Match} from './match.js' */

/** @param {{misere?: boolean}} [report] */
export const endingOf = (report) =>
  report?.misere
    ? t('Whoever cannot move wins.', '无步可走的一方获胜。')
    : t('Whoever cannot move loses.', '无步可走的一方输。');

/** @param {string} side */
export const sideName = (side) => (side === 'left' ? t('Left', '左方') : t('Right', '右方'));

/**
 * @param {Match} match
 * @param {number} ply
 */
export function playerAt(match, ply) {
  if (match.side === 'both' && match.setup.first) return sideName(questionAt(match, ply).first);
  if (match.side === 'both') return ply % 2 === 0 ? t('First', '先手') : t('Second', '后手');
  return isHuman(match, ply) ? t('You', '你') : t('Computer', '电脑');
}

/**
 * @param {Match} match
 * @param {import('./types.js').Report} end
 */
function result(match, { misere, winner, score }) {
  const { at, lead } = match;
  const margin = lead + BigInt(score ?? 0) * (at % 2 ? -1n : 1n);
  if (score && margin === 0n) return t('The game is over: a tie.', '对局结束，双方战平。');
  const moverWins = winner ? winner === 'first' : misere;
  const ply = score ? Number(margin < 0n) : at + Number(!moverWins);
  const points = margin < 0n ? -margin : margin;
  const ending = winner ? t('The game is over. ', '对局结束，') : t('No move is left. ', '无步可走，');
  const by = score ? t(` by ${points}`, `以 ${points} 分的优势`) : '';
  const name = playerAt(match, ply);
  if (match.side === 'both') return ending + t(`${name} wins${by}.`, `${name}${by}获胜。`);
  return (
    ending +
    (isHuman(match, ply) ? t(`You win${by}!`, `你${by}赢了！`) : t(`The computer wins${by}.`, `电脑${by}获胜。`))
  );
}

/**
 * Which side moves, and who leads, where the rules have sides or points.
 *
 * @param {Match} match
 */
export function badges(match) {
  const { lead, table } = match;
  const report = match.current && !table?.report.over ? table?.report : undefined;
  const leader = playerAt(match, Number(lead < 0n));
  return [
    table?.report.misere && t('misère', '反常规则'),
    report?.first && !(match.side === 'both' && match.setup.first) && sideName(report.first),
    report && lead !== 0n && `${leader} +${lead < 0n ? -lead : lead}`,
  ].map((text) => text && html` <span class="badge">${text}</span>`);
}

/** @param {Match} match */
export function status(match) {
  const { at, side, table } = match;
  if (match.current && table?.report.over) return result(match, table.report);
  if (side === 'both') return t(`${playerAt(match, at)} to move`, `轮到${playerAt(match, at)}`);
  return isHuman(match, at) ? t('Your move', '轮到你走') : t("The computer's move", '轮到电脑');
}

/**
 * The hint if there is one, and otherwise the last move.
 *
 * @param {Match} match
 */
export function remark(match) {
  const { advice, at } = match;
  if (!advice && at === 0) {
    if (match.table?.report.scoring) return t('Each plays for the greatest lead.', '双方都争取最大的领先分数。');
    if (match.table?.report.scoring === false) return t('The rules say who wins.', '胜负由规则决定。');
    return endingOf(match.table?.report);
  }
  if (!advice) {
    return `${playerAt(match, at - 1)}${t(': ', '：')}${describe(match.played[at - 1])}`;
  }
  const move = wordsOf(match.table?.report, advice);
  if (!advice.winner) {
    return match.computerToMove
      ? t(`This is too hard to solve, so it guesses: ${move}`, `局面太难，电脑随意走了一步：${move}`)
      : t('This position is too hard to solve.', '这个局面太难，算不出来。');
  }
  if (match.computerToMove) return move;
  if (advice.score) return t('A best move: ', '最佳走法：') + move;
  if (advice.winner === 'second') return t('Every move loses against best play.', '对方不失误的话，怎么走都会输。');
  return (
    (advice.winner === 'first'
      ? t('A winning move: ', '必胜走法：')
      : t('This holds the draw: ', '这一步可以保持平局：')) + move
  );
}
