import { BoardPicture, helpOf } from '../boards/picture.js';
import { diagramOf } from '../boards/rulesets.js';
import { t } from '../shell/language.js';
import { Bottles } from './pictures/bottles.js';
import { Coins } from './pictures/coins.js';
import { Heap, Stairs } from './pictures/heaps.js';
import { Numbers } from './pictures/numbers.js';
import { LARGEST_HEAP, Queen } from './pictures/queen.js';
import { Ring, Row } from './pictures/rows.js';
import { Sketch } from './pictures/sketch.js';
import { numbersOf } from './spots.js';

/** @import {Part, PictureProps} from './types.js' */

/**
 * @typedef {object} Kind
 * @property {(props: PictureProps) => unknown} Picture
 * @property {(part: Part) => boolean} fits whether the part is small enough to draw
 * @property {() => string} help
 */

const MOST_STONES = 70;

/**
 * @param {number} largest
 * @param {number} count
 * @returns {Kind['fits']}
 */
const within = (largest, count) => (part) =>
  part.allMovesListed &&
  numbersOf(part.text).length <= count &&
  numbersOf(part.text).every((number) => number <= largest);

/** @type {Kind} */
export const NUMBERS = {
  Picture: Numbers,
  fits: () => true,
  help: () => t('Choose or type what a part becomes.', '选择或输入某个部分变成什么。'),
};

/** @type {Kind} */
const HEAP = {
  Picture: Heap,
  fits: (part) => part.allMovesListed && numbersOf(part.text)[0] <= MOST_STONES,
  help: () => t('Click a stone to take as many as it shows.', '点击一个石子，它上面写着几就取走几个。'),
};

/** @type {Kind} */
const ROW = {
  Picture: Row,
  fits: within(MOST_STONES, 1),
  help: () =>
    t('Click the first and the last to take, or one twice.', '依次点击要取的第一个和最后一个；只取一个就点它两次。'),
};

/** @type {Record<string, Kind>} */
const KINDS = {
  nim: HEAP,
  bash: HEAP,
  subtraction: HEAP,
  fibonacci: HEAP,
  row: ROW,
  kayles: ROW,
  octal: ROW,
  'dawson-chess': ROW,
  'dawson-kayles': ROW,
  grundy: { ...ROW, help: () => t('Click a gap to split there.', '点击一个空隙，从那里分开。') },
  ring: { ...ROW, Picture: Ring, fits: within(40, 1) },
  staircase: {
    Picture: Stairs,
    fits: within(48, 12),
    help: () => t('Click a stone to move as many as it shows.', '点击一个石子，它上面写着几就移走几个。'),
  },
  wythoff: {
    Picture: Queen,
    fits: within(LARGEST_HEAP, 2),
    help: () =>
      t(
        'The heaps place a queen. Click a square to its left, below it, or on the diagonal between.',
        '两堆的数量就是皇后的坐标。点击它左方、下方或左下斜线上的一格。',
      ),
  },
  colouring: {
    Picture: Coins,
    fits: (part) => part.text.split('/').length <= 12 && part.text.split('/')[0].length <= 12,
    help: () => t('H is a head and T a tail. Click coins, then flip them.', 'H 是正面，T 是反面。先点选硬币，再翻转。'),
  },
  splitting: {
    Picture: Bottles,
    fits: within(1e6, 14),
    help: () =>
      t('Click the bottle to take from, then the two to add to.', '先点击取豆子的瓶子，再点击放豆子的两个瓶子。'),
  },
};

/** @type {Kind} */
export const SKETCH = {
  Picture: Sketch,
  fits: (part) => part.allMovesListed && part.picture !== undefined,
  help: () => t('Click what the move changes, or choose the move below.', '点击这一步要改变的部分，或在下方选择走法。'),
};

/** @param {Part} part whether it is one number that every move only lowers */
const isHeap = ({ text, moves }) =>
  /^\d+$/.test(text) && moves.every(({ to, points }) => !points && to.length === 1 && Number(to[0]) < Number(text));

/**
 * @param {Part} part
 * @returns {Kind}
 */
export function kindOf(part) {
  if (diagramOf(part.text) && part.rule)
    return { Picture: BoardPicture, fits: () => true, help: () => helpOf(part.game) };
  const kind = part.picture ? SKETCH : KINDS[part.game.split(':')[0]];
  if (part.picture?.[0].form === 'number' && isHeap(part) && HEAP.fits(part)) return HEAP;
  return kind?.fits(part) ? kind : NUMBERS;
}
