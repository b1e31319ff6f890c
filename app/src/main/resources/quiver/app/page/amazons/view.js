import { useEffect, useRef, useState } from 'preact/hooks';
import { useJob } from '../shell/api.js';
import { html } from '../shell/html.js';
import { t } from '../shell/language.js';
import { useStored } from '../shell/storage.js';
import { Editor } from './editor.js';
import { fromRecord, movesTo, newGame, PEOPLE, START, step } from './game.js';
import { FIRST_OPTIONS, levelsOf, NewGameDialog } from './new-game.js';
import { OpenDialog, useImport } from './open.js';
import { ShareDialog } from './share.js';
import { Table } from './table.js';

/** @typedef {import('./game.js').Game} Game */

const EARLIER_GAMES_KEPT = 30;

/** @param {Game} game */
const isWorthKeeping = (game) => game.nodes[0].children.length > 0 || game.nodes[0].comment || game.imported;

/** @type {(one: Game, other: Game) => boolean} */
const isSame = (one, other) =>
  JSON.stringify([one.fen, one.tags, one.nodes]) === JSON.stringify([other.fen, other.tags, other.nodes]);

/**
 * Holds the game, and puts it among the earlier ones whenever another takes its place.
 *
 * @param {{link: URLSearchParams}} props
 */
export function AmazonsView({ link }) {
  const [options, setOptions] = useStored('amazons.options', FIRST_OPTIONS);
  const [game, update] = useStored('amazons.game', newGame(START, levelsOf(FIRST_OPTIONS)));
  const [earlier, setEarlier] = useStored('amazons.earlier', /** @type {Game[]} */ ([]));
  // Wrapped, since a stored null would read as nothing stored.
  const [{ setup }, setEditing] = useStored('amazons.editor', {
    setup: /** @type {import('./editor.js').Setup | null} */ (null),
  });
  const [dialog, setDialog] = useState('');
  const [gamesOpened, setGamesOpened] = useState(0);
  /** @type {import('../shell/api.js').Job<import('./position.js').Position>} */
  const lookUp = useJob();
  const latest = useRef(game);
  latest.current = game;

  /** @param {import('./editor.js').Setup | null} next */
  const setSetup = (next) => setEditing({ setup: next });

  /** @param {Game} next */
  function onOpen(next) {
    const leaving = latest.current;
    setEarlier((games) => {
      const others = games.filter((other) => other !== next && (other.review || !isSame(other, leaving)));
      return (isWorthKeeping(leaving) ? [leaving, ...others] : others).slice(0, EARLIER_GAMES_KEPT);
    });
    update(next);
    setGamesOpened((count) => count + 1);
    setSetup(null);
    setDialog('');
    lookUp.clear();
  }

  const importer = useImport(onOpen, () => setDialog('open'));

  async function followLink() {
    const moves = link.get('moves')?.split(' ').filter(Boolean);
    const found = await lookUp.run('amazons/position', { fen: link.get('fen'), moves });
    if (!found) return;
    const at = Number.parseInt(link.get('at') ?? '', 10);
    onOpen(step(fromRecord({ fen: found.start, tags: [], tree: found.moves }), at >= 0 ? at : found.moves.length));
  }
  useEffect(() => {
    if (link.has('fen') || link.has('moves')) followLink();
  }, []);

  async function edit() {
    const found = await lookUp.run('amazons/position', { fen: game.fen, moves: movesTo(game, game.at) });
    if (found) setSetup({ board: found.board, side: found.side, tool: '*' });
  }

  function onClose() {
    importer.forgetError();
    setDialog('');
  }

  /** @param {string} fen */
  const startFrom = (fen) => onOpen({ ...newGame(fen, PEOPLE), flipped: game.flipped, imported: true });

  return html`
    ${lookUp.error && html`<p class="error az-alert" role="alert">${lookUp.error}</p>`}
    ${
      setup
        ? html`<${Editor} setup=${setup} setSetup=${setSetup} flipped=${game.flipped} onDone=${startFrom} />`
        : html`<${Table} key=${gamesOpened} game=${game} update=${update} seconds=${options.seconds}>
            <div class="az-menu">
              <button id="az-new" class="primary" onClick=${() => setDialog('new')}>${t('New game', '新对局')}</button>
              <button id="az-open" onClick=${() => setDialog('open')}>${t('Open', '打开')}</button>
              <button id="az-share" onClick=${() => setDialog('share')}>${t('Share', '分享')}</button>
              <button id="az-edit" onClick=${edit}>${t('Edit', '摆棋')}</button>
            </div>
          <//>`
    }
    ${dialog === 'new' && html`<${NewGameDialog} ...${{ options, setOptions, onOpen, onClose }} />`}
    ${dialog === 'open' && html`<${OpenDialog} ...${{ importer, earlier, onOpen, onClose }} />`}
    ${dialog === 'share' && html`<${ShareDialog} ...${{ game, update, onClose }} />`}
  `;
}
