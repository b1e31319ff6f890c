import { rulesetNamed } from '../boards/rulesets.js';
import { ask } from '../shell/api.js';
import { language, t } from '../shell/language.js';

export const USUAL_GRAPH = 'a b\na c\nb d\nb e\nc e\nc f\nd g\ne g\ne h\nf h\ng i\nh i\nd i';

/**
 * Each built-in game, with a position to start from.
 *
 * @param {string} lang
 * @returns {Promise<{position: string, title: string}[]>}
 */
const gamesIn = (lang) => ask('games/list', { lang }).then(({ games }) => games);

const [ENGLISH, CHINESE] = await Promise.all([gamesIn('en'), gamesIn('zh')]);

/** @param {string} text */
const stem = (text) => text.split(/[: ]/)[0];

export const presets = () => (language() === 'zh' ? CHINESE : ENGLISH);

/**
 * The preset of the same game, unless this is a sum.
 *
 * @param {string} typed
 */
export function presetLike(typed) {
  return (!typed.includes('+') && presets().find(({ position }) => stem(position) === stem(typed))?.position) || '';
}

/** @param {string} game */
export function titleOf(game) {
  if (game === 'rules') return t('Your rules', '自定规则');
  return presets().find(({ position }) => stem(position) === stem(game))?.title ?? rulesetNamed(game)?.title ?? game;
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
