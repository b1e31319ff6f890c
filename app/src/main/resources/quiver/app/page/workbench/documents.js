import { t } from '../shell/language.js';

/**
 * @typedef {object} Rules
 * @property {string} rules
 * @property {Record<string, string>} fixed
 * @property {string} to
 * @property {boolean} misere
 * @property {string} [position] to draw and to play from
 * @property {string} [example] the text of the example that these rules began as
 */
/** @typedef {{expression: string, compare: string}} Expression */

/** @type {Rules} */
export const BLANK = { rules: '', fixed: {}, to: '', misere: false };
const FIRST_RULES = '# Take 1, 3 or 4 stones.\ngame stones(n)\nmove k in {1, 3, 4} if k <= n -> (n - k)\n';

/** @param {string} text */
const withoutSpace = (text) => text.replace(/\s/g, '');

/** @param {Rules} work */
const settingsOf = ({ fixed }) =>
  Object.entries(fixed)
    .filter(([, value]) => value?.trim())
    .map(([name, value]) => `${name}=${value}`);

/** @type {import('../shell/shelf.js').Kind<Rules>} */
export const RULES = {
  name: 'rules',
  view: 'rules',
  label: () => t('Your rules', '自定规则'),
  initial: { ...BLANK, rules: FIRST_RULES },
  title: ({ rules }) => /^\s*game\s+(.*)/m.exec(rules)?.[1] ?? (rules.trim().split('\n')[0] || t('(empty)', '（空）')),
  isWorthKeeping: ({ rules, example = FIRST_RULES }) => !['', withoutSpace(example)].includes(withoutSpace(rules)),
  content: (work) => [work.rules, settingsOf(work), work.to, work.misere, work.position ?? ''],
  toLink: (work) => ({
    rules: work.rules,
    ...(settingsOf(work).length > 0 && { set: settingsOf(work).join(',') }),
    ...(work.to && { to: work.to }),
    ...(work.misere && { misere: '1' }),
    ...(work.position && { position: work.position }),
  }),
  fromLink(link) {
    const rules = link.get('rules');
    if (rules === null) return undefined;
    const fixed = Object.fromEntries((link.get('set') ?? '').split(',').map((setting) => setting.split('=')));
    return { rules, fixed, to: link.get('to') ?? '', misere: link.has('misere'), position: link.get('position') ?? '' };
  },
  version1: [{ key: 'rules.own', works: (rules) => [{ ...BLANK, rules }] }],
};

export const EXAMPLE_EXPRESSIONS = [
  ['{2|0}', "Left's options, then Right's", '左右两方的选项'],
  ['{10|1||0}', 'the longest bar divides first', '最长的竖线最先分隔'],
  ['{0|1} + 1/4', 'numbers', '数'],
  ['*3 + *5', 'nimbers', '尼姆数'],
  ['^ + ^ + *', 'ups and star', '上与星'],
  ['+-3 + {2|-1}', 'a sum of switches', '转换博弈之和'],
  ['Tiny(2)', 'an infinitesimal', '无穷小'],
  ['Domineering(3,4)', 'an empty board', '空的骨牌棋盘'],
];
const FIRST_EXPRESSION = '{6|2||-1|-3}';
const GIVEN = ['', FIRST_EXPRESSION, ...EXAMPLE_EXPRESSIONS.map(([expression]) => expression)];

/** @type {import('../shell/shelf.js').Kind<Expression>} */
export const EXPRESSIONS = {
  name: 'values',
  view: 'values',
  label: () => t('Values', '博弈值'),
  initial: { expression: FIRST_EXPRESSION, compare: '' },
  title: ({ expression, compare }) =>
    compare ? `${expression}, H = ${compare}` : expression || t('(empty)', '（空）'),
  isWorthKeeping: ({ expression, compare }) => !GIVEN.includes(expression.trim()) || compare.trim() !== '',
  content: ({ expression, compare }) => [expression, compare],
  toLink: ({ expression, compare }) => ({ expression, ...(compare.trim() && { compare }) }),
  fromLink: (link) =>
    link.has('expression')
      ? { expression: link.get('expression') ?? '', compare: link.get('compare') ?? '' }
      : undefined,
};
