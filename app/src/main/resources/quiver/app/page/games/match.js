import { useEffect, useState } from 'preact/hooks';
import { useJob } from '../shell/api.js';
import { language } from '../shell/language.js';
import { isHuman, playedOf } from './played.js';
import { textsOf } from './presets.js';

/** @import {Job} from '../shell/api.js' */
/** @import {Saved} from './played.js' */
/** @import {Move, Report, Table} from './types.js' */

/** Long enough to see the computer's move marked before it is made. */
const MILLIS_TO_SHOW_A_MOVE = 650;

/**
 * The keys by which a route is asked about the position after so many moves.
 *
 * @param {Saved} saved
 * @param {number} ply
 */
export function questionAt({ setup, played }, ply) {
  // Misère rules that have left no part behind no longer show in the position's text.
  return {
    position: played[ply - 1]?.result ?? setup.position,
    misere: setup.misere || Boolean(played[ply - 1]?.misere),
    first: (ply % 2 === 0) === (setup.first !== 'right') ? 'left' : 'right',
    ...textsOf(setup),
  };
}

/**
 * A game in progress: its moves, whose turn it is, and the computer's replies.
 *
 * @template {Saved} T
 * @param {import('../shell/desk.js').Desk<T>} desk
 * @param {boolean} [waits] whether the computer moves only when it is told to
 */
export function useMatch(desk, waits = false) {
  const saved = desk.work;
  const { setup, played, at } = saved;
  const routes = setup.first ? 'boards' : 'games';
  const question = questionAt(saved, at);
  const key = JSON.stringify([question, at, language(), desk.opened]);

  /** @type {Job<Report>} */
  const loading = useJob();
  /** @type {Job<Move>} */
  const choosing = useJob();
  /** @type {Job<Move>} */
  const judging = useJob();
  // The last picture stays up while the next one loads.
  const [loaded, setLoaded] = useState(
    /** @type {{key: string, report: Report, startKey: string, start: Report} | undefined} */ (undefined),
  );
  const [picked, pick] = useState(/** @type {string[]} */ ([]));
  const [chosen, setChosen] = useState(/** @type {{key: string, move: Move} | undefined} */ (undefined));

  const report = loaded?.report;
  const current = loaded?.key === key;
  const open = current && report?.over === false;
  const shown = current && chosen?.key === key ? chosen.move : undefined;
  const computerToMove = open && !isHuman(saved, at);

  async function load() {
    const startKey = JSON.stringify(questionAt(saved, 0));
    const now = await loading.run(`${routes}/position`, question);
    const known = at === 0 ? now : loaded?.startKey === startKey ? loaded.start : undefined;
    const start = known ?? (now && (await loading.run(`${routes}/position`, questionAt(saved, 0))));
    if (now && start) setLoaded({ key, report: now, startKey, start });
  }
  const choose = () => choosing.run(`${routes}/choose`, question).then((move) => move && setChosen({ key, move }));

  /** @param {Move} move */
  function play(move) {
    if (!report || desk.work.played !== played || desk.work.at !== at) return;
    // A move in place of others is an edit, so that Undo brings those back.
    const change = at < played.length ? desk.edit : desk.update;
    change((now) => ({ ...now, played: [...played.slice(0, at), playedOf(report, move)], at: at + 1 }));
  }

  useEffect(() => {
    pick([]);
    setChosen(undefined);
    choosing.clear();
    judging.clear();
    load();
  }, [key]);
  useEffect(() => {
    if (computerToMove && at === played.length && !waits) choose();
  }, [computerToMove, key]);
  useEffect(() => {
    const timer = computerToMove && shown ? setTimeout(() => play(shown), MILLIS_TO_SHOW_A_MOVE) : undefined;
    return () => clearTimeout(timer);
  }, [computerToMove, shown, played]);

  /** @type {Table | undefined} */
  const table = loaded && {
    report: loaded.report,
    start: loaded.start,
    enabled: open && isHuman(saved, at),
    shown: computerToMove || shown?.score || shown?.winner === 'first' || shown?.winner === 'draw' ? shown : undefined,
    picked: current ? picked : [],
    pick,
    play,
    propose: (part, to) =>
      judging.run(`${routes}/move`, { ...question, part: part.index, to }).then((move) => move && play(move)),
    history: played.slice(0, at).map(({ change }) => change),
  };
  return {
    ...saved,
    desk: /** @type {import('../shell/desk.js').Desk<any>} */ (desk),
    routes,
    question,
    /** The first player's lead in the points so far. */
    lead: played.slice(0, at).reduce((sum, { points = '0' }, ply) => sum + BigInt(points) * (ply % 2 ? -1n : 1n), 0n),
    table,
    current,
    advice: shown,
    computerToMove,
    loading,
    choosing,
    judging,
    load,
    choose,
  };
}

/** @typedef {ReturnType<typeof useMatch<Saved>>} Match */
