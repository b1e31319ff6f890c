import { useRef, useState } from 'preact/hooks';
import { useFit } from '../games/fit.js';
import { steer, upTo } from '../games/spots.js';
import { html } from '../shell/html.js';
import { t } from '../shell/language.js';
import { UndoRedo } from '../shell/widgets.js';
import { Drawing, labelled, piece } from './drawing.js';
import { diagramOf, letterName, rulesetNamed, termOf } from './rulesets.js';

/** @import {Diagram} from './rulesets.js' */
/** @import {Work} from './document.js' */

const LONGEST_SIDE = 16;
const MOST_CELLS = 128;

/** @type {(work: Work, terms: string[]) => Work} */
export const withTerms = (work, terms) => ({ ...work, terms, setup: { ...work.setup, position: terms.join(' + ') } });

/**
 * Paints the boards of a sum. It draws them itself, since the server refuses some half-made ones.
 *
 * @param {object} props
 * @param {import('../shell/desk.js').Desk<Work>} props.desk
 * @param {import('../games/types.js').ValuedPart[]} [props.values]
 * @param {unknown} props.verdict
 * @param {boolean} props.isRefused
 */
export function BoardEditor({ desk, values, verdict, isRefused }) {
  const { terms = [] } = desk.work;
  const [chosen, choose] = useState({ term: 0, letter: '' });
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const diagrams = terms.map(diagramOf);
  useFit(element, `${diagrams.map((each) => each && [each.rows.length, each.rows[0].length])}`, '');

  const index = Math.min(chosen.term, terms.length - 1);
  const diagram = diagrams[index];
  /** @param {Diagram} board */
  const lettersOf = ({ game }) => [...(rulesetNamed(game)?.letters ?? '')];
  /** @param {Diagram} board */
  const brushOf = (board) =>
    lettersOf(board).includes(chosen.letter) ? chosen.letter : lettersOf(board).filter((letter) => letter !== '.')[0];
  /** @type {(term: number, board: Diagram, rows: string[]) => void} */
  const redraw = (term, board, rows) =>
    desk.edit((now) => withTerms(now, terms.with(term, termOf({ ...board, rows }))));

  /** @type {(board: Diagram, term: number) => (name: string, letter: string, cell: number) => unknown} */
  const cellOf = (board, term) => (name, letter, cell) => {
    const { rows } = board;
    const [x, y] = [cell % rows[0].length, Math.floor(cell / rows[0].length)];
    function paint() {
      choose({ ...chosen, term });
      const painted = letter === brushOf(board) ? '.' : brushOf(board);
      redraw(term, board, rows.with(y, rows[y].slice(0, x) + painted + rows[y].slice(x + 1)));
    }
    return html`<button key=${name} class="spot tile painted" data-spot="${term}:${name}" aria-disabled="false" tabindex=${cell === 0 ? 0 : -1}
      aria-label="${name}, ${letterName(board.game, letter)}" onClick=${paint} />`;
  };

  /** @param {Diagram} board */
  function tools(board) {
    const [width, height] = [board.rows[0].length, board.rows.length];
    /** @type {(id: string, label: string, size: number, other: number, resized: (size: number) => number[]) => unknown} */
    function sizeMenu(id, label, size, other, resized) {
      /** @param {{currentTarget: HTMLSelectElement}} event */
      function resize(event) {
        const [across, down] = resized(Number(event.currentTarget.value));
        // The bottom left corner stays, so that cells keep their names.
        const rows = upTo(down).map((y) => (board.rows[height - down + y] ?? '').padEnd(across, '.').slice(0, across));
        redraw(index, board, rows);
      }
      const most = Math.max(size, Math.min(LONGEST_SIDE, Math.floor(MOST_CELLS / other)));
      return html`<label>${label} <select id=${id} value=${size} onChange=${resize}>
        ${upTo(most).map((less) => html`<option value=${less + 1}>${less + 1}</option>`)}
      </select></label>`;
    }
    return html`<div class="palette" role="group" aria-label=${t('What to place', '要放置的棋子')}>
        ${lettersOf(board).map(
          (
            letter,
          ) => html`<button data-tool=${letter} aria-pressed=${letter === brushOf(board)} onClick=${() => choose({ term: index, letter })}>
            <svg class="sample" viewBox="0 0 100 100" aria-hidden="true"><rect class="ground" width="100" height="100" />${piece(board.game, letter)}</svg>
            ${letterName(board.game, letter)}
          </button>`,
        )}
      </div>
      ${sizeMenu('board-width', t('Width', '宽'), width, height, (size) => [size, height])}
      ${sizeMenu('board-height', t('Height', '高'), height, width, (size) => [width, size])}`;
  }

  /** @param {number} term */
  const remove = (term) => desk.edit((now) => withTerms(now, terms.toSpliced(term, 1)));
  return html`<section class="card game-table" aria-label=${t('Board editor', '编辑棋盘')}>
    <div class="row board-tools">${diagram && tools(diagram)}</div>
    <div id="pictures" ref=${element} class="games" role="group" tabindex="-1" onKeyDown=${steer}
      aria-label=${t('Arrow keys choose, Enter paints.', '方向键选择，回车涂色。')}>
      ${diagrams.map(
        (board, term) => html`<section class=${terms.length > 1 && term === index ? 'game chosen' : 'game'}>
          <h3>
            ${board ? rulesetNamed(board.game)?.title : terms[term]}
            ${terms.length > 1 && html` <button class="small" onClick=${() => remove(term)}>${t('Remove', '移除')}</button>`}
          </h3>
          <div class="pictures">
            ${board && html`<${Drawing} diagram=${board} parts=${labelled(values).filter((part) => part.term === term)} button=${cellOf(board, term)} />`}
          </div>
        </section>`,
      )}
    </div>
    <div id="verdict" class="verdict" aria-live="polite">${verdict}</div>
    <div class="controls">
      <${UndoRedo} desk=${desk} />
      <button id="board-play" class="primary" disabled=${isRefused} onClick=${() => desk.edit((now) => ({ ...now, terms: undefined }))}>${t('Play', '开始对弈')}</button>
    </div>
  </section>`;
}
