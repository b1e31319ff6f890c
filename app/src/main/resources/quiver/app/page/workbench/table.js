import { html } from '../shell/html.js';
import { t } from '../shell/language.js';
import { Plot } from '../shell/plot.js';

/** @typedef {number | null} Value */
/** @typedef {{title: string, parameters: string[], to: number, values: Value[] | Value[][], plot: string, invalid?: (number | number[])[]}} Table */

const VALUES_A_ROW = 10;
const MOST_ROWS = 100;
const LONGEST_SIDE = 41;

/** @type {(value: Value, isInvalid: boolean) => unknown} */
const cell = (value, isInvalid) =>
  isInvalid
    ? html`<td class="muted invalid">×</td>`
    : html`<td class=${value === 0 ? 'lost' : undefined}>${value ?? '∞'}</td>`;

/**
 * The start of a table in figures, and all of it as a plot.
 *
 * @param {{table: Table}} props
 */
export function TableAndPlot({ table }) {
  const square = table.parameters.length === 2;
  const flat = /** @type {Value[]} */ (table.values);
  const rows = square
    ? /** @type {Value[][]} */ (table.values).slice(0, LONGEST_SIDE).map((row) => row.slice(0, LONGEST_SIDE))
    : Array.from({ length: Math.min(MOST_ROWS, Math.ceil(flat.length / VALUES_A_ROW)) }, (_, row) =>
        flat.slice(row * VALUES_A_ROW, (row + 1) * VALUES_A_ROW),
      );
  const last = square ? rows.length - 1 : rows.flat().length - 1;
  const invalid = new Set(table.invalid?.map(String));
  /** @type {(row: number, column: number) => boolean} */
  const isInvalid = (row, column) => invalid.has(square ? `${row},${column}` : `${row * VALUES_A_ROW + column}`);
  const notes = [
    t('A boxed 0 is a loss for the player to move.', '带框的 0 表示轮到走的一方必败。'),
    invalid.size > 0 && t('A position marked × breaks a require line.', '标有 × 的局面不满足 require。'),
    rows.some((row, at) => row.some((value, column) => value === null && !isInvalid(at, column))) &&
      t('At ∞, play can go on for ever.', '∞ 表示对局可能永不结束。'),
    last < table.to && t(`The figures stop at ${last}; the plot shows all.`, `数字只列到 ${last}，图中是全部。`),
  ];
  return html`
    <div class="figures" tabindex="0" role="region" aria-label=${table.title}>
      <table id="rules-table">
        <thead><tr>
          <th>${table.parameters.join('╲')}</th>
          ${rows[0].map((_, column) => html`<th scope="col">${square ? '' : '+'}${column}</th>`)}
        </tr></thead>
        <tbody>${rows.map((row, at) => html`<tr><th scope="row">${square ? at : at * VALUES_A_ROW}</th>${row.map((value, column) => cell(value, isInvalid(at, column)))}</tr>`)}</tbody>
      </table>
    </div>
    <p class="muted">${notes.filter(Boolean).join(t(' ', ''))}</p>
    <${Plot} file="table" svg=${table.plot} label=${t(`Plot: ${table.title}`, `图：${table.title}`)} />`;
}
