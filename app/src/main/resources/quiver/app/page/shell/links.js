import { t } from './language.js';

/** The latest version of links. One without the key `v` has version 1. */
export const LINK_VERSION = '2';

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

/**
 * @param {URLSearchParams} link
 * @returns {number} its version
 * @throws {Error} if this page does not know that version
 */
export function checkVersion(link) {
  const version = link.get('v') ?? '1';
  if (version === '1' || version === LINK_VERSION) return Number(version);
  throw new Error(t('This link needs a later version of Quiver.', '这个链接需要更新版本的 Quiver。'));
}

/** @param {string} key */
export const damagedLink = (key) =>
  new Error(t(`The link is cut short or damaged, at "${key}".`, `链接不完整或已损坏，问题出在“${key}”。`));

/**
 * The JSON list under a key.
 *
 * @param {URLSearchParams} link
 * @param {string} key
 * @param {(item: unknown) => boolean} isItem
 * @returns {any[]}
 * @throws {Error} if there is no such list
 */
export function listIn(link, key, isItem) {
  let list;
  try {
    list = JSON.parse(link.get(key) ?? '');
  } catch {
    throw damagedLink(key);
  }
  if (!Array.isArray(list) || !list.every(isItem)) throw damagedLink(key);
  return list;
}
