import { useState } from 'preact/hooks';
import { useJob } from '../shell/api.js';
import { useDesk } from '../shell/desk.js';
import { html } from '../shell/html.js';
import { t } from '../shell/language.js';
import { useStored } from '../shell/storage.js';
import { Alert } from '../shell/widgets.js';
import { editorOf, GAMES } from './document.js';
import { Editor } from './editor.js';
import { movesTo } from './game.js';
import { AmazonsHelp } from './help.js';
import { FIRST_OPTIONS, NewGameDialog } from './new-game.js';
import { OpenDialog, useImport } from './open.js';
import { ShareDialog } from './share.js';
import { Table } from './table.js';

export function AmazonsView() {
  const desk = useDesk(GAMES);
  const game = desk.work;
  const [options, setOptions] = useStored('amazons.options', FIRST_OPTIONS);
  const [dialog, setDialog] = useState('');
  /** @type {import('../shell/api.js').Job<import('./position.js').Position>} */
  const lookUp = useJob();

  /** @param {import('./game.js').Game} next */
  function onOpen(next) {
    desk.open(next);
    setDialog('');
    lookUp.clear();
  }

  const importer = useImport(onOpen, () => setDialog('open'));

  async function edit() {
    const found = await lookUp.run('amazons/position', { fen: game.fen, moves: movesTo(game, game.at) });
    if (found) desk.open(editorOf(found, game.flipped));
  }

  function onClose() {
    importer.forgetError();
    setDialog('');
  }

  return html`
    ${lookUp.error && html`<${Alert} text=${lookUp.error} onClose=${lookUp.clear} />`}
    ${
      game.setup
        ? html`<${Editor} desk=${desk} setup=${game.setup} />`
        : html`<${Table} key=${desk.opened} desk=${desk} seconds=${options.seconds}>
            <div class="controls az-menu">
              <button id="az-new" class="primary" onClick=${() => setDialog('new')}>${t('New game', '新对局')}</button>
              <button id="az-open" onClick=${() => setDialog('open')}>${t('Open', '打开')}</button>
              <button id="az-share" onClick=${() => setDialog('share')}>${t('Share', '分享')}</button>
              <button id="az-edit" onClick=${edit}>${t('Edit', '摆棋')}</button>
              <${AmazonsHelp} />
            </div>
          <//>`
    }
    ${dialog === 'new' && html`<${NewGameDialog} ...${{ options, setOptions, onOpen, onClose }} />`}
    ${dialog === 'open' && html`<${OpenDialog} ...${{ importer, onOpen, onClose }} />`}
    ${dialog === 'share' && html`<${ShareDialog} ...${{ desk, onClose }} />`}
  `;
}
