/**
 * Whether a click is the second or a later one of a double click.
 *
 * @param {MouseEvent} event
 */
export const isRepeat = (event) => event.detail > 1;

/**
 * A click handler that acts once for a double click, whose second click would meet what the first has changed.
 *
 * @param {() => void} action
 * @returns {(event: MouseEvent) => void}
 */
export const once = (action) => (event) => isRepeat(event) || action();
