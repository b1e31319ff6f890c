// A game as an immutable tree of moves. It knows no rules: the server has checked every move that gets here.

/** @typedef {'white' | 'black'} Side */
/** @typedef {{parent: number, move: string, comment: string, children: number[]}} Node */
/** @typedef {{fen: string, tags: string[], tree: string[]}} GameRecord as the routes read and write it */
/**
 * @typedef {object} Verdict
 * @property {string} move
 * @property {string} best
 * @property {number} loss
 * @property {boolean} mistake
 * @property {Side} side
 * @property {number} winChance
 * @property {boolean} proved
 * @property {number} wasted
 */
/** @typedef {{line: number[], moves: Verdict[], turningPoint: number | null, wasted: Record<Side, number>}} Review */
/**
 * @typedef {object} Game
 * @property {string} fen the start
 * @property {string[]} tags
 * @property {Node[]} nodes the first is the start; a node's first child is its main line
 * @property {number} at the node on the board
 * @property {number} tip the end of the line that redo follows
 * @property {Record<Side, number>} levels 0 for a person
 * @property {boolean} paused whether the computer waits, as it does while one looks back
 * @property {boolean} imported whether new moves leave the main line alone
 * @property {boolean} flipped
 * @property {string[]} [draft] a half-made move: the amazon's square, and perhaps where she lands
 * @property {number[]} [reviewing] the line whose review was asked for and has not come yet
 * @property {Review} [review]
 * @property {number} [ending] the node that the tag Result is about
 * @property {number} [puzzle] the node for which a better move is being sought
 * @property {import('./squares.js').Arrangement} [setup] what the editor shows, while it is open
 */

export const START = '3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3 w';
export const PEOPLE = { white: 0, black: 0 };

/**
 * @param {string} fen
 * @param {Record<Side, number>} levels
 * @returns {Game}
 */
export function newGame(fen, levels) {
  const nodes = [{ parent: -1, move: '', comment: '', children: [] }];
  const flipped = levels.white > 0 && levels.black === 0;
  return { fen, tags: [], nodes, at: 0, tip: 0, levels, paused: false, imported: false, flipped };
}

/** @param {GameRecord} record */
export function fromRecord({ fen, tags, tree }) {
  const game = { ...newGame(fen, PEOPLE), tags, imported: true };
  const { nodes } = game;
  const interrupted = [];
  let last = 0;
  for (const item of tree) {
    if (item === '(') {
      interrupted.push(last);
      last = nodes[last].parent;
    } else if (item === ')') {
      last = interrupted.pop() ?? 0;
    } else if (item.startsWith('#')) {
      nodes[last].comment = item.slice(1);
    } else {
      nodes[last].children.push(nodes.length);
      last = nodes.push({ parent: last, move: item, comment: '', children: [] }) - 1;
    }
  }
  return { ...game, tip: last };
}

/**
 * @param {Game} game
 * @returns {GameRecord}
 */
export function toRecord(game) {
  const { fen, nodes } = game;
  /** @param {number} id */
  const written = (id) => [nodes[id].move, nodes[id].comment && `#${nodes[id].comment}`].filter(Boolean);
  /** @type {(id: number) => string[]} */
  const after = (id) => {
    const [main, ...others] = nodes[id].children;
    const variations = others.flatMap((other) => ['(', ...written(other), ...after(other), ')']);
    return main ? [...written(main), ...variations, ...after(main)] : [];
  };
  return { fen, tags: tagsInForce(game), tree: [...written(0), ...after(0)] };
}

/**
 * The nodes that lead to `id`, without the start.
 *
 * @param {Game} game
 * @param {number} id
 */
export function pathTo(game, id) {
  const path = [];
  for (let node = id; node > 0; node = game.nodes[node].parent) {
    path.unshift(node);
  }
  return path;
}

/** @type {(game: Game, id: number) => string[]} */
export const movesTo = (game, id) => pathTo(game, id).map((node) => game.nodes[node].move);

/** @type {(game: Game, movesPlayed: number) => Side} */
export const sideAfter = (game, movesPlayed) =>
  game.fen.endsWith('b') === (movesPlayed % 2 === 0) ? 'black' : 'white';

/** @type {(record: {tags: string[]}, name: string) => string} */
export const tag = ({ tags }, name) => tags.find((text) => text.startsWith(`${name}=`))?.slice(name.length + 1) ?? '';

/** @type {(game: Game, id: number) => number} the last node of the main line from `id` */
function endAfter({ nodes }, id) {
  let end = id;
  while (nodes[end].children.length > 0) {
    end = nodes[end].children[0];
  }
  return end;
}

/**
 * A game that names no ending has its result at the end of the main line, unless moves were deleted there.
 *
 * @type {(game: Game) => number}
 */
function endingOf(game) {
  const end = endAfter(game, 0);
  return game.ending ?? (game.nodes.some(({ parent }) => parent === end) ? -1 : end);
}

/**
 * A result holds only while the main line ends where it did.
 *
 * @type {(game: Game) => string[]}
 */
export const tagsInForce = (game) =>
  endingOf(game) === endAfter(game, 0) ? game.tags : game.tags.filter((text) => !text.startsWith('Result='));

/** @type {(game: Game, id: number) => Game} */
export function goTo(game, id) {
  const tip = endAfter(game, id === 0 || pathTo(game, game.tip).includes(id) ? game.tip : id);
  return { ...game, at: id, tip, paused: id !== tip, draft: undefined };
}

/** @type {(game: Game, count: number) => Game} */
export function step(game, count) {
  const line = [0, ...pathTo(game, game.tip)];
  return goTo(game, line[Math.max(0, Math.min(line.length - 1, line.indexOf(game.at) + count))]);
}

/**
 * Undo or redo: against the computer, a step that goes on to the person's turn.
 *
 * @type {(game: Game, direction: 1 | -1) => Game}
 */
export function stepToPerson(game, direction) {
  const next = step(game, direction);
  const depth = pathTo(next, next.at).length;
  const skip = game.levels[sideAfter(game, depth)] > 0 && game.levels[sideAfter(game, depth + 1)] === 0;
  return skip ? step(next, direction) : next;
}

/**
 * Goes to the next or the previous alternative to the current move.
 *
 * @type {(game: Game, direction: 1 | -1) => Game}
 */
export function switchVariation(game, direction) {
  const siblings = game.nodes[game.nodes[game.at].parent]?.children ?? [];
  const other = siblings[siblings.indexOf(game.at) + direction];
  return other ? { ...goTo(game, other), paused: true } : game;
}

/** @type {(game: Game, id: number, change: Partial<Node>) => Game} */
const withNode = (game, id, change) => ({
  ...game,
  ending: endingOf(game),
  nodes: game.nodes.with(id, { ...game.nodes[id], ...change }),
});

/**
 * Adds a move as the last variation, unless it is there already, and goes to it.
 *
 * @type {(game: Game, move: string) => Game}
 */
export function explore(game, move) {
  const { children } = game.nodes[game.at];
  const known = children.find((child) => game.nodes[child].move === move);
  if (known) {
    return { ...goTo(game, known), paused: true };
  }
  const id = game.nodes.length;
  const linked = withNode(game, game.at, { children: [...children, id] });
  const nodes = [...linked.nodes, { parent: game.at, move, comment: '', children: [] }];
  return { ...goTo({ ...linked, nodes }, id), paused: true };
}

/**
 * In a game being played, a move that was taken back stays as a variation of the new one.
 *
 * @type {(game: Game, move: string) => Game}
 */
export function play(game, move) {
  const next = { ...explore(game, move), paused: false };
  return game.imported ? next : promote(next);
}

/** @type {(game: Game) => boolean} */
export const isOnMainLine = (game) =>
  pathTo(game, game.at).every((id) => game.nodes[game.nodes[id].parent].children[0] === id);

/** @type {(game: Game) => Game} */
export function promote(game) {
  return pathTo(game, game.at).reduce((promoted, id) => {
    const { parent } = game.nodes[id];
    return withNode(promoted, parent, {
      children: [id, ...game.nodes[parent].children.filter((child) => child !== id)],
    });
  }, game);
}

/**
 * Removes the current move and all that follows it. Their nodes stay, so that the others keep their numbers.
 *
 * @type {(game: Game) => Game}
 */
export function prune(game) {
  const { parent } = game.nodes[game.at];
  const children = game.nodes[parent].children.filter((child) => child !== game.at);
  const review = game.review?.line.includes(game.at) ? undefined : game.review;
  const reviewing = game.reviewing?.includes(game.at) ? undefined : game.reviewing;
  const pruned = { ...withNode(game, parent, { children }), tip: parent, review, reviewing };
  return { ...goTo(pruned, parent), paused: true };
}

/** @type {(game: Game, comment: string) => Game} */
export const withComment = (game, comment) => withNode(game, game.at, { comment });

/** @type {(game: Game, id: number) => Verdict | undefined} */
export const verdictOn = ({ review }, id) => review?.moves[review.line.indexOf(id)];
