import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { html } from '../shell/html.js';
import { t } from '../shell/language.js';
import { Board } from './board.js';
import { MoveArrow, RoomOutlines, Territory } from './overlays.js';
import { squaresOf, symbolAt, withPieceMoved } from './squares.js';

/** @typedef {import('./position.js').Position} Position */

/**
 * The game's half-made move. It stays on the board until the next position has come, so nothing flickers.
 *
 * @param {import('./game.js').Game} game
 * @param {import('./move-list.js').Update} update
 * @param {boolean} current whether the board shows the game's position
 * @returns {[string[], (squares: string[]) => void]}
 */
export function useDraft(game, update, current) {
  const shown = useRef(/** @type {string[]} */ ([]));
  if (current) shown.current = game.draft ?? [];
  /** @param {string[]} draft */
  const setDraft = (draft) => update((now) => (draft.length > 0 || now.draft?.length ? { ...now, draft } : now));
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    const cancel = (event) => event.key === 'Escape' && setDraft([]);
    addEventListener('keydown', cancel);
    return () => removeEventListener('keydown', cancel);
  }, []);
  return [shown.current, setDraft];
}

/**
 * The board on which moves are made, by picking from the legal ones.
 *
 * @param {object} props
 * @param {Position} props.position
 * @param {boolean} props.flipped
 * @param {boolean} props.movable
 * @param {string[]} props.draft
 * @param {(squares: string[]) => void} props.setDraft
 * @param {(move: string) => void} props.onMove
 * @param {import('./overlays.js').DrawnMove[]} props.drawn
 * @param {boolean} props.territory
 * @param {import('./rooms.js').Room[]} props.rooms
 * @param {import('./known.js').Results} [props.results]
 */
export function PlayBoard({ position, flipped, movable, draft, setDraft, onMove, drawn, territory, rooms, results }) {
  const legal = useMemo(() => position.legal.map(squaresOf), [position]);
  const madeHere = useRef('');
  const previous = useRef(position);
  const last = position.moves.at(-1);
  const animated = useMemo(() => {
    const oneMoveOn = position.moves.length === previous.current.moves.length + 1 && last !== madeHere.current;
    previous.current = position;
    madeHere.current = '';
    return oneMoveOn ? last : undefined;
  }, [position]);

  const [from, to] = draft;
  const amazons = new Set(movable ? legal.map((move) => move[0]) : []);
  const continuations = movable && from ? legal.filter((move) => draft.every((square, i) => move[i] === square)) : [];
  const targets = new Set(continuations.map((move) => move[draft.length]));
  const rows = to ? withPieceMoved(position.board, from, to) : position.board;
  const frame = { width: rows[0].length, height: rows.length, flipped };
  const lastSquares = last ? squaresOf(last) : [];

  /** @param {string} square */
  function pick(square) {
    if (!movable) return;
    if (!targets.has(square)) {
      setDraft(amazons.has(square) && square !== from ? [square] : []);
    } else if (to) {
      madeHere.current = `${from}-${to}/${square}`;
      onMove(madeHere.current);
    } else {
      setDraft([from, square]);
    }
  }

  /**
   * A square wins if some move through it does, and loses if all do.
   *
   * @param {string} square
   */
  function proved(square) {
    if (!results || !(from ? targets : amazons).has(square)) return undefined;
    /** @param {string} move */
    const passes = (move) => [...draft, square].every((own, at) => squaresOf(move)[at] === own);
    if (results.winning.some(passes)) return { classes: 'az-wins', note: t('wins', '必胜') };
    return results.open.some(passes) ? undefined : { classes: 'az-loses', note: t('loses', '必败') };
  }

  /** @param {string} square */
  function describe(square) {
    const [plain, known] = [stateOf(square), proved(square)];
    return known ? { classes: `${plain.classes} ${known.classes}`, note: `${plain.note} ${known.note}`.trim() } : plain;
  }

  /** @param {string} square */
  function stateOf(square) {
    if (targets.has(square)) {
      return to
        ? { classes: 'az-target az-aim', note: t('can shoot here', '可射到此处') }
        : { classes: 'az-target', note: t('can move here', '可走到此处') };
    }
    if (square === draft.at(-1)) return { classes: 'az-chosen', note: t('selected', '已选中') };
    if (lastSquares.includes(square)) return { classes: 'az-last', note: t('last move', '上一步') };
    /** @type {Record<string, string>} */
    const owners = {
      w: t('White is nearer', '白方更近'),
      b: t('Black is nearer', '黑方更近'),
      '=': t('tied', '距离相同'),
    };
    const mark = territory && !from ? symbolAt(position.territory, square) : '.';
    return { classes: 'wb'.includes(mark) ? `az-nearer-${mark}` : '', note: owners[mark] ?? '' };
  }

  const under = html`
    ${territory && !from && html`<${Territory} frame=${frame} marks=${position.territory} />`}
    ${last && !from && html`<${MoveArrow} frame=${frame} move=${last} kind="last" />`}
  `;
  const over = html`
    <${RoomOutlines} frame=${frame} rooms=${rooms} rows=${position.board} />
    ${drawn
      .filter(({ move }) => draft.every((square, i) => squaresOf(move)[i] === square))
      .toReversed()
      .map((arrow) => html`<${MoveArrow} frame=${frame} ...${arrow} />`)}
  `;
  return html`<${Board}
    ...${{ rows, flipped, describe, under, over }}
    animated=${to ? undefined : animated}
    carried=${to && '*'}
    canDrag=${(/** @type {string} */ square) => movable && (to ? square === to : amazons.has(square))}
    onPick=${pick}
    onLift=${(/** @type {string} */ square) => to || setDraft([square])}
    onDrop=${(/** @type {string} */ start, /** @type {string} */ end) => (targets.has(end) ? pick(end) : end === start || to || setDraft([]))}
    onCancel=${() => setDraft([])}
  />`;
}
