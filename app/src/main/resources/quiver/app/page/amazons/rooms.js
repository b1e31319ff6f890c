import { html } from '../shell/html.js';
import { t } from '../shell/language.js';
import { JobStatus } from '../shell/widgets.js';
import { roomLetter } from './overlays.js';
import { sideName } from './words.js';

/** @typedef {{value?: string | null, mean?: string, temperature?: string, atLeast?: string, atMost?: string}} Value */
/** @typedef {Value & {squares: string[], empty: number, owner: string | null}} Room */
/** @typedef {Value & {rooms: Room[], outcome?: 'L' | 'R' | 'N' | 'P'}} Rooms */

const LONGEST_VALUE_SHOWN = 60;

/** @param {Value} known */
function valueText({ value, mean, temperature, atLeast, atMost }) {
  if (value && value.length <= LONGEST_VALUE_SHOWN) return html`<code>${value}</code>`;
  if (mean) {
    return html`<span title=${value?.slice(0, 2000)}>
      ${t(`mean ${mean}, temperature ${temperature}`, `均值 ${mean}，温度 ${temperature}`)}
    </span>`;
  }
  const bounds = t(`${atLeast} to ${atMost}`, `${atLeast} 至 ${atMost}`);
  return html`<span class="muted">${atLeast ? bounds : t('not known', '未知')}</span>`;
}

/** @param {{job: import('../shell/api.js').Job<Rooms>}} props */
export function RoomList({ job }) {
  const found = job.result;
  const outcomes = {
    L: t('White wins', '白方胜'),
    R: t('Black wins', '黑方胜'),
    N: t('the side to move wins', '先走者胜'),
    P: t('the side to move loses', '先走者负'),
  };
  return html`<div class="az-rooms">
    <table>
      <caption class="muted">${t('Exact values, in spare moves for White', '精确值，以白方多出的步数计')}</caption>
      ${
        found?.outcome &&
        html`<tr id="az-sum">
          <th scope="row" aria-label=${t('Sum', '总和')}>Σ</th>
          <td>${t('Sum: ', '总和：')}${outcomes[found.outcome]}</td>
          <td>${valueText(found)}</td>
        </tr>`
      }
      ${found?.rooms.map(
        (room, index) => html`<tr>
          <th scope="row">${roomLetter(index)}</th>
          <td>${room.owner ? sideName(room.owner) : t('Contested', '争夺中')}, ${t(`${room.empty} empty`, `${room.empty} 个空格`)}</td>
          <td>${valueText(room)}</td>
        </tr>`,
      )}
    </table>
    <${JobStatus} job=${job} label=${t('Valuing rooms', '正在计算区域的值')} />
  </div>`;
}
