import { ask } from '../shell/api.js';
import { language, t } from '../shell/language.js';

/** @typedef {{name: string, title: string, rule: string, letters: string, position: string}} Ruleset */
/** @typedef {{game: string, rows: string[], before: string, after: string}} Diagram with the text around its call */

/** @type {Ruleset[][]} */
const [ENGLISH, CHINESE] = await Promise.all(
  ['en', 'zh'].map((lang) => ask('boards/list', { lang }).then(({ rulesets }) => rulesets)),
);

export const rulesets = () => (language() === 'zh' ? CHINESE : ENGLISH);

/** @param {string} name */
export const rulesetNamed = (name) => rulesets().find((ruleset) => ruleset.name === name);

/**
 * Reads a term as the server writes it, if it is a board.
 *
 * @param {string} term
 * @returns {Diagram | undefined}
 */
export function diagramOf(term) {
  const [, before = '', game = '', board = '', after = ''] = /^(-|Impartial\()?(\w+)\("(.+)"\)(\)?)$/.exec(term) ?? [];
  return rulesetNamed(game) && { game, rows: board.split('|'), before, after };
}

/** @param {Diagram} diagram */
export const termOf = ({ before, game, rows, after }) => `${before}${game}("${rows.join('|')}")${after}`;

/** @param {number} column after z comes aa */
export const columnName = (column) =>
  (column < 26 ? '' : String.fromCharCode(96 + Math.floor(column / 26))) + String.fromCharCode(97 + (column % 26));

/** @type {(rows: string[]) => string[]} from the top left, row by row */
export const cellNames = (rows) =>
  rows.flatMap((row, y) => [...row].map((_, x) => `${columnName(x)}${rows.length - y}`));

/** @type {(game: string, letter: string) => string} */
export function letterName(game, letter) {
  const [left, right] = [t("Left's", '左方'), t("Right's", '右方')];
  /** @type {Record<string, string>} */
  const names = {
    '.': game === 'TopplingDominoes' ? t('fallen', '已倒') : t('empty', '空'),
    '#': t('blocked', '封住'),
    x: game === 'Fission' ? t('stone', '棋子') : left,
    o: right,
    t: t('toad', '蟾蜍'),
    f: t('frog', '青蛙'),
    l: left,
    r: right,
    e: t("either's", '双方'),
    L: t('beside Left', '挨着左方'),
    R: t('beside Right', '挨着右方'),
  };
  return names[letter];
}
