/**
 * The outline of some cells as an SVG path, at 100 units to a cell.
 *
 * @param {number[][]} places the column and the row of each
 */
export function borderOf(places) {
  const inside = new Set(places.map(String));
  /** @type {(x: number, y: number, dx: number, dy: number) => string} */
  const wall = (x, y, dx, dy) =>
    inside.has(`${x + dx},${y + dy}`)
      ? ''
      : `M${100 * (x + Math.max(0, dx))} ${100 * (y + Math.max(0, dy))}${dx ? 'v' : 'h'}100`;
  return places.map(([x, y]) => wall(x, y, -1, 0) + wall(x, y, 1, 0) + wall(x, y, 0, -1) + wall(x, y, 0, 1)).join('');
}
