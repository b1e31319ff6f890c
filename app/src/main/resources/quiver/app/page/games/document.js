import { moveCount, t } from '../shell/language.js';
import { matchMoves, movesInLink, movesToLink } from './played.js';
import { presets, textsOf, USUAL_GRAPH } from './presets.js';

/** @import {Setup} from './types.js' */
/** @typedef {import('./played.js').Saved & {draft?: Setup}} Work `draft` is what was typed since the game began */

/** @type {Setup} */
export const USUAL_SETUP = {
  position: 'nim 3 4 5',
  misere: false,
  graph: USUAL_GRAPH,
  rules: 'game squares(n)\nmove k in 1..isqrt(n) -> (n - k*k)',
};

/** @type {(setup: Setup, side?: string) => Work} */
export const newMatch = (setup, side = 'first') => ({ setup, side, played: [], at: 0 });

/** @param {Setup} setup */
const isPreset = ({ position, graph, rules }) =>
  presets().some((preset) => preset.position === position) &&
  graph === USUAL_SETUP.graph &&
  rules === USUAL_SETUP.rules;

/** @type {import('../shell/shelf.js').Kind<Work>} */
export const MATCHES = {
  name: 'games',
  view: 'games',
  label: () => t('Nim games', '公平游戏'),
  initial: newMatch(USUAL_SETUP),
  title: ({ setup, played }) =>
    [setup.position, setup.misere && t('misère', '反常规则'), moveCount(played.length)].filter(Boolean).join(' · '),
  isWorthKeeping: ({ setup, draft = setup, played }) => played.length > 0 || !isPreset(setup) || !isPreset(draft),
  content: ({ setup, draft = setup, played }) => [
    [setup, draft].map(({ position, graph, rules }) => [position, graph, rules]),
    setup.misere,
    played.map(({ result }) => result),
  ],
  moves: matchMoves(),
  toLink: (work) => ({
    position: work.setup.position,
    ...textsOf(work.setup),
    ...(work.setup.misere && { misere: '1' }),
    ...movesToLink(work),
  }),
  fromLink(link) {
    const position = link.get('position');
    if (!position) return undefined;
    const texts = { graph: link.get('graph') ?? USUAL_SETUP.graph, rules: link.get('rules') ?? USUAL_SETUP.rules };
    return { setup: { position, misere: link.has('misere'), ...texts }, ...movesInLink(link) };
  },
  version1: [{ key: 'games.draft', works: (draft) => [newMatch(draft)] }],
};
