import { html } from '../shell/html.js';
import { t } from '../shell/language.js';
import { Help } from '../shell/widgets.js';

const STATEMENTS = [
  ['game name(a, b)', 'The numbers of a position.', '局面由哪些数组成。'],
  [
    'move k in 1..a if k != b -> (a - k, b)',
    'A move for each k that passes the test.',
    '每个满足条件的 k 对应一种走法。',
  ],
  ['move i in 1..n-1 -> (i) + (n - i)', 'A move that leaves independent positions.', '走完后分成几个独立的局面。'],
  ['start (n) -> (n, n - 1)', 'From the input to the first position.', '由输入得到初始局面。'],
  ['require 1 <= l <= r', 'What input is valid.', '哪些输入是合法的。'],
  ['def half(x) = x / 2', 'A helper.', '辅助函数。'],
  ['misere', 'The player who cannot move wins.', '无步可走的一方获胜。'],
  ['game name(a: bag, s: word "01", g: grid ".#", t: tree)', 'Other kinds of parameter.', '其他种类的参数。'],
  ['s[:i] + s[i+2:]  remove(a, i)  replace(a, i, x)', 'Changed lists and words.', '修改列表和字符串。'],
  ['left move …  right move …', 'A move for one player only.', '只有一方能走的走法。'],
  ['move … -> (xs[1:]) scoring xs[0]', 'The mover gains points.', '走的一方得分。'],
  ['win if n == 1', 'The player to move has won.', '轮到走的一方已经获胜。'],
  [
    'input tests, n, a[n]',
    "The judge's input: a count of cases, then in each a length and a list.",
    '评测的输入：先是组数，每组是一个长度和一个列表。',
  ],
  [
    'output "Alice", "Bob"',
    'What to print if the first player wins, and if the second does.',
    '先手胜和后手胜时分别输出什么。',
  ],
  ['min max abs gcd isqrt pow popcount isprime', 'Some of the functions.', '部分函数。'],
  ['{1, 3, 4} divisors(n) primes(n) powers(2, n)', 'Lists that k can run through.', 'k 可以取遍的列表。'],
  ['sum(x % 2 for x in a)  xor any all leading mex', 'From a list to a number.', '由列表算出一个数。'],
  [
    'a[::2]  a[::-1]  sorted distinct runs cancelled gaps sums bitcounts columns',
    'Other views of a list, a word or a grid.',
    '由列表、字符串或网格得到新的列表。',
  ],
  [
    'size diameter  labels depths heights sizes degrees',
    'Of a tree; and of each of its nodes.',
    '整棵树的量，以及各节点的量。',
  ],
];

export function Syntax() {
  return html`<${Help} label=${t('Syntax', '语法')} title=${t('How to write rules', '规则怎么写')}>
    <dl>${STATEMENTS.map(([code, english, chinese]) => html`<dt><code>${code}</code></dt><dd class="muted">${t(english, chinese)}</dd>`)}</dl>
  <//>`;
}
