import { useJob } from '../shell/api.js';
import { Choice, Dialog } from '../shell/dialog.js';
import { html } from '../shell/html.js';
import { t } from '../shell/language.js';
import { newGame, PEOPLE } from './game.js';
import { LEVELS, levelName, sideName } from './words.js';

/** @typedef {{size: number | string, side: string, level: number, seconds: number}} Options a size may be `5×4` */

/** @type {Options} */
export const FIRST_OPTIONS = { size: 10, side: 'white', level: 2, seconds: 3 };

const SOLVED = ['4×4', '5×4', '4×5', '5×5', '6×4', '4×6', '4×7', '5×6', '4×8'];

/** @param {Options} options */
export const levelsOf = ({ side, level }) => (side === 'both' ? PEOPLE : { white: level, black: level, [side]: 0 });

/**
 * @param {object} props
 * @param {Options} props.options
 * @param {(options: Options) => void} props.setOptions
 * @param {(game: import('./game.js').Game) => void} props.onOpen
 * @param {() => void} props.onClose
 */
export function NewGameDialog({ options, setOptions, onOpen, onClose }) {
  /** @type {import('../shell/api.js').Job<import('./position.js').Position>} */
  const job = useJob();
  async function start() {
    const [size, height] = `${options.size}`.split('×').map(Number);
    const position = await job.run('amazons/position', { size, height });
    if (position) onOpen(newGame(position.fen, levelsOf(options)));
  }
  /** @type {(name: keyof Options, legend: string, choices: unknown[][]) => unknown} */
  const choice = (name, legend, choices) =>
    html`<${Choice} ...${{ name, legend }} value=${options[name]} options=${choices} onChange=${(/** @type {unknown} */ value) => setOptions({ ...options, [name]: value })} />`;
  const sizes = [10, 8, 6].map((size) => [size, `${size}×${size}`]);
  const sides = [...['white', 'black'].map((side) => [side, sideName(side)]), ['both', t('Two people', '双人对弈')]];
  const levels = LEVELS.map((level) => [level, levelName(level)]);
  const times = [1, 3, 10, 30].map((seconds) => [seconds, t(`${seconds} s`, `${seconds} 秒`)]);
  const alone = options.side !== 'both';
  return html`<${Dialog} title=${t('New game', '新对局')} onClose=${onClose}>
    ${choice('size', t('Board', '棋盘'), sizes)}
    ${choice(
      'size',
      t('Or a solved board, where moves can be proved', '或已破解的小棋盘，着法可以逐一证明'),
      SOLVED.map((size) => [size, size]),
    )}
    ${choice('side', t('Play as (White starts)', '执子（白方先行）'), sides)}
    ${alone && choice('level', t('Computer', '电脑难度'), levels)}
    ${alone && options.level === LEVELS.at(-1) && choice('seconds', t('Its time for a move', '每步用时'), times)}
    ${job.error && html`<p class="error" role="alert">${job.error}</p>`}
    <button id="az-start" class="primary" onClick=${start}>${t('Start', '开始')}</button>
    <p class="note muted">${t('The game on the board is kept under Documents.', '当前对局会保留在“文档”中。')}</p>
  <//>`;
}
