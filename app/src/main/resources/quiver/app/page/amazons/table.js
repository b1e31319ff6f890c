import { useEffect, useRef, useState } from 'preact/hooks';
import { useJob } from '../shell/api.js';
import { html } from '../shell/html.js';
import { t } from '../shell/language.js';
import { useStored } from '../shell/storage.js';
import { AnalysisLines, ChanceBar, drawnLines, forWhite, outlook, TerritoryCount } from './analysis.js';
import { MoveTools, Navigation } from './controls.js';
import { explore, movesTo, play, verdictOn } from './game.js';
import { useJobFor } from './job-for.js';
import { BookMoves, MoveResults } from './known.js';
import { annotation, MoveList } from './move-list.js';
import { PlayBoard, useDraft } from './play-board.js';
import { Player, Status } from './players.js';
import { usePosition } from './position.js';
import { isPuzzling, Puzzle } from './puzzle.js';
import { ReviewPanel, whiteChanceOf } from './review.js';
import { RoomList } from './rooms.js';
import { sideName } from './words.js';

/**
 * @template T
 * @typedef {import('../shell/api.js').Job<T>} Job
 */

const ANALYSIS_MILLIS = 20_000;
const DEEPER_MILLIS = 240_000;
const HINT_MILLIS = 1000;
const NOTHING_SHOWN = { analysis: false, territory: false, rooms: false, book: false, proofs: false };

/**
 * One game: the board, and beside it the analysis, the moves and the review.
 *
 * @param {object} props
 * @param {import('../shell/desk.js').Desk<import('./game.js').Game>} props.desk
 * @param {number} props.seconds for a move at full strength
 * @param {unknown} props.children the menu
 */
export function Table({ desk, seconds, children }) {
  const { work: game, update } = desk;
  const [chosen, setChosen] = useStored('amazons.shown', NOTHING_SHOWN);
  const puzzling = isPuzzling(game);
  // Each of these could give a puzzle away.
  const shown = puzzling ? NOTHING_SHOWN : { ...NOTHING_SHOWN, ...chosen };
  const [pointed, setPointed] = useState(-1);
  const { position, current, error, retry } = usePosition(game.fen, movesTo(game, game.at));
  const [draft, setDraft] = useDraft(game, update, current);
  const fen = current && position?.fen;
  const level = position && !position.winner ? game.levels[position.side] : 0;
  const computersTurn = Boolean(fen) && level > 0 && !game.paused && !puzzling;
  const movable = current && !computersTurn && !(puzzling && game.at !== game.nodes[game.puzzle ?? 0].parent);

  /** @param {string} move */
  const onMove = (move) => update((now) => (now.at === game.at ? (puzzling ? explore : play)(now, move) : now));

  /** @type {Job<{move: string}>} */
  const reply = useJobFor(computersTurn && `${fen} ${level}`, async (job) => {
    const answer = await job.run('amazons/move', { fen, level, millis: 1000 * seconds });
    if (answer) onMove(answer.move);
  });

  /** @type {Job<{move: string}>} */
  const hint = useJobFor(movable && fen);

  /** @type {Job<import('./game.js').Review>} */
  const review = useJob();
  // The opponent and the review get the processors to themselves.
  const waiting = computersTurn || review.running;
  const idleAt = !waiting && fen;

  /** @type {Job<import('./analysis.js').Analysis>} */
  const analysis = useJobFor(shown.analysis && idleAt, (job) =>
    job.run('amazons/analyse', { fen, millis: ANALYSIS_MILLIS }),
  );
  const analyseDeeper = () => fen && analysis.run('amazons/analyse', { fen, millis: DEEPER_MILLIS });
  useEffect(() => setPointed(-1), [fen]);

  /** @type {Job<import('./rooms.js').Rooms>} */
  const rooms = useJobFor(shown.rooms && idleAt, (job) => job.run('amazons/value', { fen }));

  /** @type {Job<import('./known.js').Book>} */
  const book = useJobFor(shown.book && fen, (job) => job.run('amazons/book', { fen }));
  /** @type {Job<import('./known.js').Results>} */
  const results = useJobFor(shown.proofs && idleAt, (job) =>
    job.run('amazons/results', { fen, millis: ANALYSIS_MILLIS }),
  );
  const proveLonger = () => fen && results.run('amazons/results', { fen, millis: DEEPER_MILLIS });

  // The bar stays where it was until there is a new figure.
  const whiteChance = useRef(0.5);
  if (position && analysis.result) whiteChance.current = forWhite(position.side, analysis.result.winChance);

  const failure = error ?? reply.error ?? hint.error;
  const alert =
    failure &&
    html`<p class="error" role="alert">${failure} <button class="small" onClick=${retry}>${t('Try again', '重试')}</button></p>`;
  if (!position) return html`<div class="stack">${alert && children}${alert}</div>`;

  function drawn() {
    if (puzzling) return [];
    if (hint.result) return [{ move: hint.result.move, kind: 'best' }];
    if (shown.analysis) return drawnLines(analysis.result?.lines ?? [], pointed);
    const verdict = current ? verdictOn(game, game.at) : undefined;
    return verdict?.mistake ? [{ move: verdict.best, kind: 'other' }] : [];
  }

  /** The firmest thing that is known of the position. */
  function verdict() {
    const reviewed = verdictOn(game, game.at);
    const { winning, open } = results.result ?? {};
    if (!position) return undefined;
    if (winning && (winning.length > 0 || open?.length === 0)) {
      const winner = sideName((position.side === 'white') === winning.length > 0 ? 'white' : 'black');
      return t(`Proved: ${winner} wins`, `已证明：${winner}胜`);
    }
    if (analysis.result) return outlook(analysis.result, position.side);
    return (
      reviewed &&
      `${reviewed.move}${annotation(reviewed)} · ${t("White's chance: ", '白方胜率：')}${whiteChanceOf(reviewed)}`
    );
  }

  /** @type {(id: string, label: string, onClick: () => void) => unknown} */
  const button = (id, label, onClick) => html`<button id="az-${id}" onClick=${onClick}>${label}</button>`;
  /** @param {boolean} paused */
  const setPaused = (paused) => update((now) => ({ ...now, paused }));
  function action() {
    if (computersTurn) return button('stop', t('Stop', '停止'), () => setPaused(true));
    if (hint.running) return button('stop', t('Stop', '停止'), hint.stop);
    if (draft.length > 0) return button('cancel', t('Cancel', '取消'), () => setDraft([]));
    if (level > 0) return button('resume', t('Let the computer move', '让电脑走棋'), () => setPaused(false));
    const askForHint = () => movable && hint.run('amazons/move', { fen, millis: HINT_MILLIS });
    return !position?.winner && button('hint', t('Hint', '提示'), askForHint);
  }

  /** @type {(name: keyof typeof shown, label: string) => unknown} */
  const toggle = (name, label) =>
    html`<label><input id="az-show-${name}" type="checkbox" checked=${shown[name]} disabled=${puzzling} onChange=${() => setChosen({ ...shown, [name]: !shown[name] })} />${label}</label>`;
  const [top, bottom] = game.flipped ? ['white', 'black'] : ['black', 'white'];
  const { flipped } = game;

  return html`<div class="az-layout" data-moves=${position.moves.length} aria-busy=${!current}>
    <div class="az-stage" style=${{ '--shape': position.board[0].length / position.board.length }}>
      <${Player} ...${{ game, update, position }} side=${top} />
      <div class="az-with-bar">
        <${PlayBoard}
          ...${{ position, flipped, movable, draft, setDraft, onMove }}
          drawn=${drawn()}
          territory=${shown.territory}
          rooms=${rooms.result?.rooms ?? []}
          results=${results.result}
        />
        ${shown.analysis && html`<${ChanceBar} white=${whiteChance.current} flipped=${flipped} />`}
      </div>
      <${Player} ...${{ game, update, position }} side=${bottom} />
    </div>
    <div class="az-side">
      ${children}
      ${alert}
      ${
        puzzling
          ? html`<${Puzzle} game=${game} update=${update} />`
          : html`<${Status} position=${position} draft=${draft} thinking=${reply.running || hint.running} hint=${hint.result?.move} verdict=${verdict()}>${action()}<//>`
      }
      <${Navigation} desk=${desk} />
      <${ReviewPanel} game=${game} update=${update} job=${review} />
      <section class="card az-engine" aria-label=${t('Analysis', '分析')}>
        <div class="az-toggles">
          ${toggle('analysis', t('Analysis', '分析'))}${toggle('territory', t('Territory', '领地'))}${toggle('rooms', t('Rooms', '区域'))}
          ${toggle('book', t('Book', '开局库'))}${toggle('proofs', t('Proofs', '证明'))}
        </div>
        ${
          shown.analysis &&
          html`<${AnalysisLines} job=${analysis} side=${position.side} waiting=${waiting} onDeeper=${analyseDeeper} onPoint=${setPointed} onMove=${onMove} />`
        }
        ${shown.territory && html`<${TerritoryCount} marks=${position.territory} />`}
        ${shown.rooms && html`<${RoomList} job=${rooms} />`}
        ${shown.book && html`<${BookMoves} job=${book} side=${position.side} onMove=${onMove} />`}
        ${shown.proofs && html`<${MoveResults} job=${results} waiting=${waiting} onLonger=${proveLonger} onMove=${onMove} />`}
      </section>
      <section class="card az-record">
        <${MoveList} game=${game} update=${update} />
        <${MoveTools} ...${{ desk, movable, onMove }} />
      </section>
    </div>
  </div>`;
}
