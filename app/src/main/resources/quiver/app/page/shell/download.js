/** What a picture takes from the page's styles, and so must carry into a file. */
const PAINTS = [
  'fill',
  'stroke',
  'stroke-width',
  'stroke-linecap',
  'stroke-linejoin',
  'opacity',
  'font-family',
  'font-size',
  'font-weight',
  'text-anchor',
  'dominant-baseline',
];
const GAP = 40;

/** @type {(name: string, content: BlobPart) => void} */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Pictures of the page, side by side in one SVG document.
 *
 * @param {SVGSVGElement[]} pictures
 */
export function svgOf(pictures) {
  const file = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  let [right, bottom] = [0, 0];
  for (const picture of pictures) {
    const copy = /** @type {SVGSVGElement} */ (picture.cloneNode(true));
    const copies = copy.querySelectorAll('*');
    picture.querySelectorAll('*').forEach((original, at) => {
      const style = getComputedStyle(original);
      copies[at].removeAttribute('class');
      for (const paint of PAINTS) copies[at].setAttribute(paint, style.getPropertyValue(paint));
    });
    const { width, height } = picture.viewBox.baseVal;
    for (const [name, value] of Object.entries({ x: right, width, height })) copy.setAttribute(name, `${value}`);
    copy.removeAttribute('aria-hidden');
    file.append(copy);
    [right, bottom] = [right + width + GAP, Math.max(bottom, height)];
  }
  file.setAttribute('viewBox', `0 0 ${Math.max(0, right - GAP)} ${bottom}`);
  return new XMLSerializer().serializeToString(file);
}
