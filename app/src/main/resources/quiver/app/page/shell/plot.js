import { download } from './download.js';
import { html } from './html.js';
import { t } from './language.js';

/**
 * The width at which to ask for a plot, so that its lettering keeps its size on a phone.
 *
 * @param {boolean} [isNarrow] whether it stands in a side column
 */
export const plotWidth = (isNarrow) => (isNarrow || innerWidth < 700 ? 420 : 680);

/**
 * A picture that the server drew. As an image, nothing in it can run.
 *
 * @param {{svg: string, label: string, file: string}} props
 */
export function Plot({ svg, label, file }) {
  return html`<img class="plot" alt=${label} src="data:image/svg+xml,${encodeURIComponent(svg)}" />
    <button class="small save-plot" onClick=${() => download(`${file}.svg`, svg)}>${t('Save as SVG', '存为 SVG')}</button>`;
}
