import { t } from './language.js';

/** The latest version of links. One without the key `v` has version 1. */
const VERSION = '2';

/**
 * Reads `#view?key=value`. The keys then leave the address, so that a reload keeps what was done since.
 *
 * @returns {{view: string, link: URLSearchParams}}
 */
export function takeLocation() {
  const [view, ...query] = location.hash.slice(1).split('?');
  if (query.length > 0) {
    history.replaceState(null, '', `#${view}`);
  }
  return { view, link: new URLSearchParams(query.join('?')) };
}

/**
 * The last key shows that the link was not cut short.
 *
 * @param {string} view
 * @param {Record<string, string>} keys
 */
export function linkTo(view, keys) {
  return `${location.origin}/#${view}?${new URLSearchParams({ v: VERSION, ...keys, end: '1' })}`;
}

/**
 * What follows the `#`, if a text is a link of this page, on any port.
 *
 * @param {string} text
 */
export const placeIn = (text) => /^(?:https?:\/\/)?[\w.:[\]-]*\/?#(\w+\?\S*)$/.exec(text.trim())?.[1];

/**
 * @param {URLSearchParams} link
 * @throws {Error} if this page does not know its version, or its end is missing
 */
export function checkLink(link) {
  const version = link.get('v') ?? '1';
  if (version !== '1' && version !== VERSION) {
    throw new Error(t('This link needs a later version of Quiver.', '这个链接需要更新版本的 Quiver。'));
  }
  if (version === VERSION && !link.has('end')) throw damagedLink([...link.keys()].at(-1) ?? '');
}

/** @param {string} key */
export const damagedLink = (key) =>
  new Error(t(`The link is cut short or damaged, at "${key}".`, `链接不完整或已损坏，问题出在“${key}”。`));

/**
 * The JSON list under a key, which is empty if the key is not there.
 *
 * @param {URLSearchParams} link
 * @param {string} key
 * @param {(item: unknown) => boolean} isItem
 * @returns {any[]}
 * @throws {Error} if it is no such list
 */
export function listIn(link, key, isItem) {
  let list;
  try {
    list = JSON.parse(link.get(key) ?? '[]');
  } catch {
    throw damagedLink(key);
  }
  if (!Array.isArray(list) || !list.every(isItem)) throw damagedLink(key);
  return list;
}
