/**
 * What the routes under /api/games and /api/boards answer, and what the pictures share.
 *
 * @typedef {{text: string, result: string, part: number, to: string[], points?: string, winner?: string | null, score?: string} & Gestured} Move
 * @typedef {{name?: string, touches?: number[][]}} Gestured a board's move has a `name`, and one of a rule file `touches`
 * @typedef {{name: string, form: string, cells: string[], shape: number[], letters: string}} Parameter
 * @typedef {{term: number, game: string, rule: string | null, text: string, moves: Move[], allMovesListed: boolean, picture?: Parameter[]}} ListedPart
 * @typedef {ListedPart & {index: number, number: number}} Part `index` counts through the position, `number` from 1 in its game
 * @typedef {{name: string, successors: number[]}} Vertex
 * @typedef {{position: string, misere?: boolean, over: boolean, parts: ListedPart[], vertices?: Vertex[]} & Duel} Report
 * @typedef {{first?: string, scoring?: boolean, winner?: string, score?: string}} Duel only for rules without nim values
 * @typedef {{position: string, misere: boolean, graph: string, rules: string, first?: string}} Setup only boards have `first`
 * @typedef {{term: number, cells: number[], value: string | null, mean?: string}} ValuedPart
 */

/**
 * @typedef {object} Table
 * @property {Report} report
 * @property {Report} start the position that the game began with
 * @property {boolean} enabled whether a person may move now
 * @property {Move} [shown] a hint, or the move that the computer is about to make
 * @property {string[]} picked the spots of a half-made move
 * @property {(spots: string[]) => void} pick
 * @property {(move: Move) => void} play
 * @property {(part: Part, to: string) => void} propose has the server judge a move that is not listed
 * @property {string[]} [history] the moves on boards so far
 * @property {ValuedPart[]} [values]
 */

/** @typedef {{part: Part, table: Table}} PictureProps */

export {};
