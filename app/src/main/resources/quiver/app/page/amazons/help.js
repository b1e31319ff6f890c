import { html } from '../shell/html.js';
import { t } from '../shell/language.js';
import { Help } from '../shell/widgets.js';
import { MoveArrow } from './overlays.js';
import { Piece } from './pieces.js';

const FRAME = { width: 5, height: 3, flipped: false };

export const rulesInBrief = () =>
  t(
    'Move an amazon like a chess queen, then shoot an arrow from her the same way. Arrows and amazons block the way. Whoever cannot move loses.',
    '棋子像国际象棋的后一样移动，再以同样的方式射出一支箭。箭和棋子都不能越过。无法行动者输。',
  );

export function AmazonsHelp() {
  const keys = [
    ['← → Home End', t('step through the game', '前后翻看对局')],
    ['↑ ↓', t('switch variations', '切换变化')],
    ['Z, Y', t('undo, redo', '撤销、重做')],
    ['F', t('flip the board', '翻转棋盘')],
    ['Tab, ← ↑ → ↓, Enter', t('make a move on the board', '在棋盘上走棋')],
  ];
  /** @type {(symbol: string, x: number, y: number) => unknown} */
  const put = (symbol, x, y) => html`<g transform="translate(${100 * x} ${100 * y})"><${Piece} symbol=${symbol} /></g>`;
  return html`<${Help} title=${t('How to play Amazons', '亚马逊棋怎么下')}>
    <p>${rulesInBrief()}</p>
    <svg class="az-sample" viewBox="0 0 500 300" role="img"
      aria-label=${t('An amazon moves two squares up the diagonal, and shoots two squares to the right.', '棋子沿斜线走两格，再向右射出两格。')}>
      ${Array.from(
        { length: FRAME.width * FRAME.height },
        (_, cell) =>
          html`<rect class=${cell % 2 ? 'ground' : 'ground shaded'} x=${100 * (cell % 5)} y=${100 * Math.floor(cell / 5)} width="100" height="100" />`,
      )}
      ${put('Q', 0, 2)}${put('q', 4, 1)}${put('*', 2, 2)}
      <${MoveArrow} frame=${FRAME} move="a1-c3/e3" kind="best" />
    </svg>
    <p>${t('White starts, and nothing is ever captured. Every arrow takes a square away for good, so wall in more room than your opponent.', '白方先走，没有吃子。每支箭都会永远封住一格，所以要围到比对方更多的地盘。')}</p>
    <p>${t('Click, tap or drag: the amazon, where she lands, then the square for the arrow.', '点击或拖动：先选棋子，再选落点，最后选箭的落点。')}</p>
    <p><a href="#learn?track=amazons&step=1">${t('Practise on small puzzles', '用小谜题练习')}</a></p>
    <dl>${keys.map(([key, action]) => html`<dt><code>${key}</code></dt><dd class="muted">${action}</dd>`)}</dl>
  <//>`;
}
