import { useEffect } from 'preact/hooks';
import { useJob } from '../shell/api.js';
import { Choice, Dialog } from '../shell/dialog.js';
import { download } from '../shell/download.js';
import { html } from '../shell/html.js';
import { t } from '../shell/language.js';
import { useStored } from '../shell/storage.js';
import { CopyButton } from '../shell/widgets.js';
import { movesTo, tag, toRecord } from './game.js';
import { usePosition } from './position.js';

/** @typedef {import('./game.js').Game} Game */

const ENCODINGS = ['UTF-8', 'GBK', 'GB18030'].map((name) => [name.toLowerCase(), name]);

/** @param {string} base64 */
const bytesOf = (base64) => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));

/** @param {{desk: import('../shell/desk.js').Desk<Game>, onClose: () => void}} props */
export function ShareDialog({ desk, onClose }) {
  const game = desk.work;
  const [format, setFormat] = useStored('amazons.format', 'sgf');
  const [chosenEncoding, setEncoding] = useStored('amazons.encoding', 'utf-8');
  const encoding = format === 'ccgc' ? chosenEncoding : 'utf-8';
  const { position } = usePosition(game.fen, movesTo(game, game.at));
  /** @type {import('../shell/api.js').Job<{text: string, base64: string, lost: string}>} */
  const job = useJob();
  useEffect(() => void job.run('amazons/write', { ...toRecord(game), format, encoding }), [game, format, encoding]);

  /** @type {import('../shell/api.js').Job<{formats: {name: string, title: string, extension: string}[]}>} */
  const menu = useJob();
  useEffect(() => void menu.run('amazons/formats', {}), []);
  const formats = menu.result?.formats ?? [];
  const extension = formats.find(({ name }) => name === format)?.extension;

  const { text = '', base64 = '' } = job.result ?? {};
  /** @type {(id: string, label: string, value: string) => unknown} */
  const copyable = (id, label, value) => html`<div class="az-copyable">
    <label class="field">${label}<input id=${id} readonly value=${value} /></label>
    <${CopyButton} text=${() => value} label=${t('Copy', '复制')} />
  </div>`;
  /** @type {(name: string, label: string) => unknown} */
  function nameField(name, label) {
    /** @param {any} event */
    function rename({ target: { value } }) {
      const others = game.tags.filter((written) => !written.startsWith(`${name}=`));
      desk.edit((now) => ({ ...now, tags: value ? [...others, `${name}=${value}`] : others }), name);
    }
    return html`<label class="field">${label}<input value=${tag(game, name)} onInput=${rename} /></label>`;
  }
  const lost = t(
    `This format has no place for ${job.result?.lost}; SGF keeps them.`,
    '此格式无法保存全部变化或评注；SGF 可以。',
  );

  return html`<${Dialog} title=${t('Share and download', '分享与下载')} onClose=${onClose}>
    ${copyable('az-link', t('Link to the whole game, at this position', '整局棋的链接，打开后停在当前局面'), desk.link())}
    ${copyable('az-shared-fen', 'FEN', position?.fen ?? '')}
    <div class="az-copyable">${nameField('White', t("White's name", '白方姓名'))}${nameField('Black', t("Black's name", '黑方姓名'))}</div>
    <${Choice} name="format" legend=${t('Record', '棋谱格式')} value=${format} options=${formats.map(({ name, title }) => [name, title])} onChange=${setFormat} />
    ${format === 'ccgc' && html`<${Choice} name="encoding" legend=${t("The file's encoding", '文件编码')} value=${encoding} options=${ENCODINGS} onChange=${setEncoding} />`}
    <textarea id="az-written" rows="5" readonly aria-label=${t('Record', '棋谱')} value=${text} />
    ${job.error && html`<p class="error" role="alert">${job.error}</p>`}
    ${job.result?.lost && html`<p class="az-warnings" role="status">${lost}</p>`}
    <div class="row">
      <button id="az-download" class="primary" disabled=${!text || !extension} onClick=${() => download(`amazons.${extension}`, bytesOf(base64))}>
        ${t('Download', '下载')}
      </button>
      <${CopyButton} text=${() => text} label=${t('Copy the record', '复制棋谱')} />
    </div>
  <//>`;
}
