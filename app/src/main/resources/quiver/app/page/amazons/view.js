import { useEffect, useMemo, useState } from 'preact/hooks';
import { useJob } from '../shell/api.js';
import { html } from '../shell/html.js';
import { t } from '../shell/language.js';
import { useShelved, useWork } from '../shell/shelf.js';
import { useStored } from '../shell/storage.js';
import { Editor, fenOf } from './editor.js';
import { movesTo, newGame, PEOPLE, START } from './game.js';
import { gameOf } from './link.js';
import { FIRST_OPTIONS, levelsOf, NewGameDialog } from './new-game.js';
import { OpenDialog, useImport } from './open.js';
import { ShareDialog } from './share.js';
import { GAMES } from './shelf.js';
import { Table } from './table.js';

/** @typedef {import('./game.js').Game} Game */

/** @type {(fen: string, flipped: boolean) => Game} */
const editedGame = (fen, flipped) => ({ ...newGame(fen, PEOPLE), flipped, imported: true });

/**
 * Holds the game and the editor's set-up. Both stay among the earlier games when something takes their place.
 *
 * @param {{link: URLSearchParams}} props
 */
export function AmazonsView({ link }) {
  const [options, setOptions] = useStored('amazons.options', FIRST_OPTIONS);
  const [game, update, open] = useWork(GAMES, newGame(START, levelsOf(FIRST_OPTIONS)));
  // Wrapped, since a stored null would read as nothing stored.
  const [{ setup }, setEditing] = useStored('amazons.editor', {
    setup: /** @type {import('./editor.js').Setup | null} */ (null),
  });
  const [dialog, setDialog] = useState('');
  const [gamesOpened, setGamesOpened] = useState(0);
  /** @type {import('../shell/api.js').Job<import('./position.js').Position>} */
  const lookUp = useJob();
  const [linkError, setLinkError] = useState('');
  const untouched = !setup || setup.before?.length === 0;
  const edited = useMemo(() => (untouched ? undefined : editedGame(fenOf(setup), game.flipped)), [setup]);
  const putAside = useShelved(GAMES, edited);

  /** @param {import('./editor.js').Setup | null} next */
  const setSetup = (next) => setEditing({ setup: next });

  /** @param {Game} next */
  function onOpen(next) {
    open(next);
    setLinkError('');
    setGamesOpened((count) => count + 1);
    setSetup(null);
    setDialog('');
    lookUp.clear();
  }

  const importer = useImport(onOpen, () => setDialog('open'));

  useEffect(() => {
    if (!['v', 'fen', 'moves'].some((key) => link.has(key))) return;
    gameOf(link, lookUp).then(
      (linked) => linked && onOpen(linked),
      (failure) => setLinkError(failure.message),
    );
  }, []);

  async function edit() {
    const found = await lookUp.run('amazons/position', { fen: game.fen, moves: movesTo(game, game.at) });
    if (found) setSetup({ board: found.board, side: found.side, tool: '*', before: [] });
  }

  function onClose() {
    importer.forgetError();
    setDialog('');
  }

  /** @param {string} fen */
  const startFrom = (fen) => onOpen(editedGame(fen, game.flipped));
  const error = lookUp.error ?? linkError;

  return html`
    ${error && html`<p class="error az-alert" role="alert">${error}</p>`}
    ${
      setup
        ? html`<${Editor} setup=${setup} setSetup=${setSetup} flipped=${game.flipped} putAside=${putAside} onDone=${startFrom} />`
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
    ${dialog === 'open' && html`<${OpenDialog} ...${{ importer, game, onOpen, onClose }} />`}
    ${dialog === 'share' && html`<${ShareDialog} ...${{ game, update, onClose }} />`}
  `;
}
