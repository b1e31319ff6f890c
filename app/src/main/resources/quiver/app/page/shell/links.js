let visits = 0;

/**
 * Reads `#view?key=value`. The keys then leave the address, so that a reload keeps what was done since.
 *
 * @returns {{view: string, link: URLSearchParams, visit: number}}
 */
export function takeLocation() {
  const [view, ...query] = location.hash.slice(1).split('?');
  if (query.length > 0) {
    history.replaceState(null, '', `#${view}`);
  }
  return { view, link: new URLSearchParams(query.join('?')), visit: ++visits };
}

/**
 * @param {string} view
 * @param {Record<string, string>} keys
 */
export function linkTo(view, keys) {
  return `${location.origin}/#${view}?${new URLSearchParams(keys)}`;
}
