import { useLayoutEffect, useState } from 'preact/hooks';
import { ask } from '../shell/api.js';

/**
 * @typedef {object} Position
 * @property {string} fen
 * @property {string} start
 * @property {string[]} moves
 * @property {import('./game.js').Side} side
 * @property {import('./game.js').Side | null} winner
 * @property {string[]} board
 * @property {string[]} territory
 * @property {string[]} legal
 */

/**
 * The position after some moves. The last one stays, not `current`, until the next has come, so nothing flickers.
 *
 * @param {string} fen
 * @param {string[]} moves
 */
export function usePosition(fen, moves) {
  const [attempt, setAttempt] = useState(0);
  const key = [fen, ...moves, attempt].join(' ');
  const [known, setKnown] = useState(/** @type {{key?: string, position?: Position, error?: string}} */ ({}));
  useLayoutEffect(() => {
    let wanted = true;
    ask('amazons/position', { fen, moves }).then(
      (position) => wanted && setKnown({ key, position }),
      (failure) => wanted && setKnown(({ position }) => ({ position, error: failure.message })),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return { ...known, current: known.key === key, retry: () => setAttempt(attempt + 1) };
}
