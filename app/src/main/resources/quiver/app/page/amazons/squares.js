// Where squares are. A board is its rows from the top, one symbol a square.

/** @typedef {{width: number, height: number, flipped: boolean}} Frame */

/** @type {(file: number, rank: number) => string} */
const squareName = (file, rank) => String.fromCharCode(97 + file) + (rank + 1);

/** @type {(square: string) => [number, number]} */
export const fileAndRank = (square) => [square.charCodeAt(0) - 97, Number(square.slice(1)) - 1];

/**
 * The square that is shown in a column and a row, counted from the top left.
 *
 * @type {(frame: Frame, x: number, y: number) => string | undefined}
 */
export function squareAt({ width, height, flipped }, x, y) {
  if (x < 0 || y < 0 || x >= width || y >= height) return undefined;
  return flipped ? squareName(width - 1 - x, y) : squareName(x, height - 1 - y);
}

/** @type {(frame: Frame, square: string) => [number, number]} */
export function placeOf({ width, height, flipped }, square) {
  const [file, rank] = fileAndRank(square);
  return flipped ? [width - 1 - file, rank] : [file, height - 1 - rank];
}

/** @type {(rows: string[], square: string) => string} */
export function symbolAt(rows, square) {
  const [file, rank] = fileAndRank(square);
  return rows[rows.length - 1 - rank][file];
}

/** @type {(rows: string[], square: string, symbol: string) => string[]} */
export function withSymbol(rows, square, symbol) {
  const [file, rank] = fileAndRank(square);
  const y = rows.length - 1 - rank;
  return rows.with(y, rows[y].slice(0, file) + symbol + rows[y].slice(file + 1));
}

/** @type {(rows: string[], from: string, to: string) => string[]} */
export const withPieceMoved = (rows, from, to) => withSymbol(withSymbol(rows, from, '.'), to, symbolAt(rows, from));

/** @type {(rows: string[]) => string[]} */
export const allSquares = (rows) =>
  rows.flatMap((row, y) => [...row].map((_, file) => squareName(file, rows.length - 1 - y)));

/**
 * The start, the landing square and the arrow of `d1-d7/g7`.
 *
 * @param {string} move
 */
export const squaresOf = (move) => move.split(/[-/]/);

/** @typedef {{board: string[], side: string}} Arrangement */

/** @param {Arrangement} arrangement */
export const fenOf = ({ board, side }) => `${board.join('/').replace(/\.+/g, (run) => `${run.length}`)} ${side[0]}`;
