import { html } from '../shell/html.js';

/** The width at which to ask for a plot, so that its lettering keeps its size on a phone. */
export function plotWidth() {
  return innerWidth < 700 ? 420 : 680;
}

/**
 * A picture that the server drew. As an image, nothing in it can run.
 *
 * @param {{svg: string, label: string}} props
 */
export function Plot({ svg, label }) {
  return html`<img class="plot" alt=${label} src="data:image/svg+xml,${encodeURIComponent(svg)}" />`;
}
