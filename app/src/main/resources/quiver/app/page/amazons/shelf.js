/** @typedef {import('./game.js').Game} Game */

/** @type {(game: Game, other: Game) => boolean} whether `game` has every move and comment of `other` */
function hasTreeOf(game, other) {
  const pairs = [[0, 0]];
  for (const [id, otherId] of pairs) {
    const [node, otherNode] = [game.nodes[id], other.nodes[otherId]];
    if (!node.comment.startsWith(otherNode.comment)) return false;
    const unmatched = [...node.children];
    for (const child of otherNode.children) {
      const place = unmatched.findIndex((own) => game.nodes[own].move === other.nodes[child].move);
      if (place < 0) return false;
      pairs.push([unmatched.splice(place, 1)[0], child]);
    }
  }
  return true;
}

/** @type {(game: Game) => boolean} */
const hasMoves = (game) => game.nodes[0].children.length > 0;

/** @type {import('../shell/shelf.js').Shelf<Game>} */
export const GAMES = {
  name: 'amazons.game',
  isWorthKeeping: (game) => game.nodes.length > 1 || Boolean(game.nodes[0].comment) || game.imported,
  contains: (game, other) =>
    game.fen === other.fen &&
    // A position that was set up stays in the list beside the games played from it.
    hasMoves(game) === hasMoves(other) &&
    Boolean(game.review || !other.review) &&
    (game.deletions?.length ?? 0) >= (other.deletions?.length ?? 0) &&
    other.tags.every((written) => game.tags.includes(written)) &&
    hasTreeOf(game, other),
  version1: { key: 'amazons.earlier', works: (games) => games },
};
