import { t } from '../shell/language.js';

export const USUAL_GRAPH = 'a b\na c\nb d\nb e\nc e\nc f\nd g\ne g\ne h\nf h\ng i\nh i\nd i';

/** Each built-in game: a position to start from, and its name in English and Chinese. */
const GAMES = [
  ['nim 3 4 5', 'Nim', '尼姆游戏'],
  ['bash:3 14', "Bash's game", '巴什博弈'],
  ['subtraction:1,3,4 10 13', 'Subtraction', '减法游戏'],
  ['wythoff 9 7', "Wythoff's queen", '威佐夫博弈'],
  ['fibonacci 20', 'Fibonacci Nim', '斐波那契尼姆'],
  ['ring:2 12', 'Ring', '环形取石子'],
  ['row:3 11', 'Row', '一排石子'],
  ['staircase 0 3 2 4 1', 'Staircase Nim', '阶梯尼姆'],
  ['kayles 10', 'Kayles', '开勒斯'],
  ['dawson-chess 11', "Dawson's chess", '道森棋'],
  ['dawson-kayles 12', "Dawson's Kayles", '道森开勒斯'],
  ['grundy 11', "Grundy's game", '格兰迪游戏'],
  ['octal:0.156 10', 'Octal game', '八进制游戏'],
  ['colouring HTHT/TTHH/HHTH', 'Coins', '翻硬币'],
  ['splitting 2 1 3 0 1', 'Bottles', '分裂游戏'],
  ['graph a b', 'Tokens on a graph', '有向图游戏'],
];

/** @param {string} text */
const stem = (text) => text.split(/[: ]/)[0];

export const presets = () => GAMES.map(([position, english, chinese]) => ({ position, title: t(english, chinese) }));

/**
 * The preset of the same game, unless this is a sum.
 *
 * @param {string} typed
 */
export function presetLike(typed) {
  return (!typed.includes('+') && GAMES.find(([position]) => stem(position) === stem(typed))?.[0]) || '';
}

/** @param {string} game */
export function titleOf(game) {
  return presets().find(({ position }) => stem(position) === stem(game))?.title ?? t('Your rules', '自定规则');
}

/**
 * The texts that a position refers to, as keys of a request or a link.
 *
 * @param {import('./types.js').Setup} setup
 * @returns {{graph?: string, rules?: string}}
 */
export function textsOf({ position, graph, rules }) {
  const plain = position.normalize('NFKC');
  return { ...(/graph|图/i.test(plain) && { graph }), ...(/rules/i.test(plain) && { rules }) };
}
