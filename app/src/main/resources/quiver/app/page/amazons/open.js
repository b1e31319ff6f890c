import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useJob } from '../shell/api.js';
import { Dialog } from '../shell/dialog.js';
import { showDocuments } from '../shell/document-list.js';
import { html } from '../shell/html.js';
import { moveCount, t } from '../shell/language.js';
import { placeIn } from '../shell/links.js';
import { useStored, writeCopy } from '../shell/storage.js';
import { JobStatus } from '../shell/widgets.js';
import { isForAField } from './controls.js';
import { fromRecord, pathTo } from './game.js';
import { title } from './words.js';

/** @typedef {import('./game.js').Game} Game */
/** @typedef {{games: import('./game.js').GameRecord[], warnings: string[]}} Archive */

/** In Base64 this just fits a request. */
const MOST_KILOBYTES = 750;

const ENCODINGS = ['UTF-8', 'GBK', 'Big5', 'Windows-1252', 'UTF-16LE'];

/** @param {Blob} file */
async function base64Of(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

/**
 * Reads records, also those pasted or dropped anywhere on the page. Files go as bytes: the server finds the encoding,
 * unless one is chosen.
 *
 * @param {(game: Game) => void} onOpen
 * @param {() => void} showDialog for a choice of games, a warning or an error
 */
export function useImport(onOpen, showDialog) {
  /** @type {import('../shell/api.js').Job<Archive>} */
  const job = useJob();
  const [archive, setArchive] = useStored('amazons.archive', /** @type {Archive | null} */ (null));
  const [refusal, setRefusal] = useState('');
  const [encoding, setEncoding] = useState('');
  // Text that could not be read stays in the box, to be mended.
  const [text, setText] = useStored('amazons.pasted', '');

  /** @param {string} reason */
  function refuse(reason) {
    job.clear();
    setRefusal(reason);
    showDialog();
  }

  /** @param {Blob | string} source */
  async function read(source) {
    const place = typeof source === 'string' && placeIn(source);
    if (place) {
      writeCopy('amazons.pasted', '');
      location.hash = place;
      return;
    }
    const file = new Blob([source]);
    showDialog();
    setRefusal('');
    if (file.size > MOST_KILOBYTES * 1024) {
      refuse(t(`The record is past the limit of ${MOST_KILOBYTES} KB.`, `棋谱超过了 ${MOST_KILOBYTES} KB 的上限。`));
      return;
    }
    const base64 = await base64Of(file).catch(() => refuse(t('That cannot be read as a file.', '无法读取该文件。')));
    const named = typeof source === 'string' ? 'utf-8' : encoding;
    const found =
      typeof base64 === 'string' && (await job.run('amazons/read', { base64, ...(named && { encoding: named }) }));
    if (!found) return;
    if (source === text) setText('');
    if (found.games.length === 1 && found.warnings.length === 0) onOpen(fromRecord(found.games[0]));
    else setArchive(found);
  }

  useLayoutEffect(() => {
    const listening = new AbortController();
    /** @type {(event: Event, data: DataTransfer | null) => void} */
    function receive(event, data) {
      const source = data?.files[0] ?? (isForAField(event) ? '' : data?.getData('text').trim());
      if (!source) return;
      event.preventDefault();
      if (data && data.files.length > 1) refuse(t('Open one file at a time.', '一次只能打开一个文件。'));
      else read(source);
    }
    addEventListener('paste', (event) => receive(event, event.clipboardData), listening);
    addEventListener('drop', (event) => receive(event, event.dataTransfer), listening);
    addEventListener('dragover', (event) => event.preventDefault(), listening);
    return () => listening.abort();
  });

  function forgetError() {
    job.clear();
    setRefusal('');
  }
  return {
    read,
    text,
    setText,
    archive,
    encoding,
    setEncoding,
    forgetError,
    job: { ...job, error: refusal || job.error },
  };
}

/** @param {{id: string, heading: string, games: Game[], onOpen: (game: Game) => void}} props */
function GameList({ id, heading, games, onOpen }) {
  return html`<h3>${heading}</h3>
    <ol id=${id} class="az-games">
      ${games.map(
        (game, index) => html`<li>
          <button class="quiet" onClick=${() => onOpen(game)}>
            <span>${index + 1}. ${title(game)}</span><span class="muted">${moveCount(pathTo(game, game.tip).length)}</span>
          </button>
        </li>`,
      )}
    </ol>`;
}

/** @param {{importer: ReturnType<typeof useImport>, onOpen: (game: Game) => void, onClose: () => void}} props */
export function OpenDialog({
  importer: { read, text, setText, archive, encoding, setEncoding, job },
  onOpen,
  onClose,
}) {
  const inArchive = useMemo(
    () =>
      archive &&
      html`${archive.warnings.length > 0 && html`<p class="az-warnings" role="status">${archive.warnings.join('\n')}</p>`}
        <${GameList} id="az-archive" heading=${t('Pick a game from the record', '从上次读取的棋谱中选择对局')} games=${archive.games.map(fromRecord)} onOpen=${onOpen} />`,
    [archive],
  );
  function listEarlier() {
    onClose();
    showDocuments();
  }
  /** @param {any} event */
  function chooseFile(event) {
    if (event.target.files[0]) read(event.target.files[0]);
    // The same file can then be chosen again.
    event.target.value = '';
  }
  return html`<${Dialog} title=${t('Open a game', '打开对局')} onClose=${onClose}>
    <textarea
      id="az-pasted"
      rows="4"
      spellcheck=${false}
      aria-label=${t('A record, a FEN or a link', '棋谱、FEN 或链接')}
      placeholder=${t('Paste a record in any format, a FEN or a link. You can also paste or drop one anywhere on the page.', '粘贴任意格式的棋谱、FEN 或链接。也可以直接粘贴或拖放到页面上。')}
      value=${text}
      onInput=${(/** @type {any} */ event) => setText(event.target.value)}
    />
    <div class="row">
      <button id="az-read" class="primary" disabled=${!text.trim()} onClick=${() => read(text)}>${t('Open', '打开')}</button>
      <button onClick=${() => document.getElementById('az-file')?.click()}>${t('Choose a file…', '选择文件…')}</button>
      <input id="az-file" type="file" hidden onChange=${chooseFile} />
      <select id="az-file-encoding" aria-label=${t("The file's encoding", '文件的编码')} value=${encoding}
        onChange=${(/** @type {any} */ event) => setEncoding(event.target.value)}>
        <option value="">${t('Detect the encoding', '自动识别编码')}</option>
        ${ENCODINGS.map((name) => html`<option value=${name}>${name}</option>`)}
      </select>
    </div>
    <${JobStatus} job=${job} label=${t('Reading', '读取中')} />
    ${inArchive}
    <button id="az-earlier" onClick=${listEarlier}>${t('Earlier games…', '之前的对局…')}</button>
  <//>`;
}
