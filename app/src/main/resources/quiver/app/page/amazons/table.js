import { useEffect, useRef, useState } from 'preact/hooks';
import { useJob } from '../shell/api.js';
import { html } from '../shell/html.js';
import { t } from '../shell/language.js';
import { useStored } from '../shell/storage.js';
import { AnalysisLines, ChanceBar, drawnLines, forWhite, TerritoryCount } from './analysis.js';
import { MoveTools, Navigation } from './controls.js';
import { movesTo, play, verdictOn } from './game.js';
import { useJobFor } from './job-for.js';
import { MoveList } from './move-list.js';
import { PlayBoard, useDraft } from './play-board.js';
import { Player, Status } from './players.js';
import { usePosition } from './position.js';
import { ReviewPanel } from './review.js';
import { RoomList } from './rooms.js';

/**
 * @template T
 * @typedef {import('../shell/api.js').Job<T>} Job
 */

const ANALYSIS_MILLIS = 20_000;
const DEEPER_MILLIS = 240_000;
const HINT_MILLIS = 1000;

/**
 * One game: the board, and beside it the analysis, the moves and the review.
 *
 * @param {object} props
 * @param {import('./game.js').Game} props.game
 * @param {import('./move-list.js').Update} props.update
 * @param {number} props.seconds for a move at full strength
 * @param {unknown} props.children the menu
 */
export function Table({ game, update, seconds, children }) {
  const [shown, setShown] = useStored('amazons.shown', { analysis: false, territory: false, rooms: false });
  const [pointed, setPointed] = useState(-1);
  const { position, current, error, retry } = usePosition(game.fen, movesTo(game, game.at));
  const [draft, setDraft] = useDraft(game, update, current);
  const fen = current && position?.fen;
  const level = position && !position.winner ? game.levels[position.side] : 0;
  const computersTurn = Boolean(fen) && level > 0 && !game.paused;
  const movable = current && !computersTurn;

  /** @param {string} move */
  const onMove = (move) => update((now) => (now.at === game.at ? play(now, move) : now));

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

  // The bar stays where it was until there is a new figure.
  const whiteChance = useRef(0.5);
  if (position && analysis.result) whiteChance.current = forWhite(position.side, analysis.result.winChance);

  const failure = error ?? reply.error ?? hint.error;
  const alert =
    failure &&
    html`<p class="error" role="alert">${failure} <button class="az-small" onClick=${retry}>${t('Try again', '重试')}</button></p>`;
  if (!position) return html`<div class="stack">${alert && children}${alert}</div>`;

  function drawn() {
    if (hint.result) return [{ move: hint.result.move, kind: 'best' }];
    if (shown.analysis) return drawnLines(analysis.result?.lines ?? [], pointed);
    const verdict = current ? verdictOn(game, game.at) : undefined;
    return verdict?.mistake ? [{ move: verdict.best, kind: 'other' }] : [];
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
    html`<label><input id="az-show-${name}" type="checkbox" checked=${shown[name]} onChange=${() => setShown({ ...shown, [name]: !shown[name] })} />${label}</label>`;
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
        />
        ${shown.analysis && html`<${ChanceBar} white=${whiteChance.current} flipped=${flipped} />`}
      </div>
      <${Player} ...${{ game, update, position }} side=${bottom} />
    </div>
    <div class="az-side">
      ${children}
      ${alert}
      <${Status} position=${position} draft=${draft} thinking=${reply.running || hint.running} hint=${hint.result?.move}>${action()}<//>
      <section class="card az-engine" aria-label=${t('Analysis', '分析')}>
        <div class="az-toggles">
          ${toggle('analysis', t('Analysis', '分析'))}${toggle('territory', t('Territory', '领地'))}${toggle('rooms', t('Rooms', '区域'))}
        </div>
        ${
          shown.analysis &&
          html`<${AnalysisLines} job=${analysis} side=${position.side} waiting=${waiting} onDeeper=${analyseDeeper} onPoint=${setPointed} onMove=${onMove} />`
        }
        ${shown.territory && html`<${TerritoryCount} marks=${position.territory} />`}
        ${shown.rooms && html`<${RoomList} job=${rooms} />`}
      </section>
      <section class="card az-record">
        <${MoveList} game=${game} update=${update} />
        <${Navigation} game=${game} update=${update} />
        <${MoveTools} ...${{ game, update, movable, onMove }} />
      </section>
      <${ReviewPanel} game=${game} update=${update} job=${review} />
    </div>
  </div>`;
}
