import { useLayoutEffect, useRef } from 'preact/hooks';

/** A finger needs this much; a picture that is still too large scrolls. */
const SMALLEST = 24;
const LARGEST = 190;
/** Below this, words give way to the picture. */
const CRAMPED = 32;

/**
 * Sets `--stone`, by which every picture is sized, to the most that the element has room for. Within one game it never
 * grows again, so that nothing moves away from under the pointer.
 *
 * @param {{current: HTMLElement | null}} element
 * @param {string} game
 * @param {string} shown changes with what is drawn
 */
export function useFit(element, game, shown) {
  const ceiling = useRef({ of: '', size: LARGEST });
  useLayoutEffect(() => {
    const box = /** @type {HTMLElement} */ (element.current);
    /** @param {number} size */
    function fits(size) {
      box.style.setProperty('--stone', `${size}px`);
      return box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight;
    }
    /** @param {number} most */
    function grow(most) {
      let [low, high] = [SMALLEST, most];
      for (let size = high; low < high; size = Math.ceil((low + high) / 2)) {
        [low, high] = fits(size) ? [size, high] : [low, size - 1];
      }
      box.style.overflow = fits(low) ? '' : 'auto';
      return low;
    }
    function fit() {
      // Scroll bars would take room from what is measured.
      box.style.overflow = '';
      const of = `${game} ${box.offsetWidth} ${box.offsetHeight}`;
      if (ceiling.current.of !== of) {
        box.toggleAttribute('data-cramped', false);
        box.toggleAttribute('data-cramped', !fits(CRAMPED) && box.scrollHeight > box.clientHeight);
      }
      ceiling.current = { of, size: grow(ceiling.current.of === of ? ceiling.current.size : LARGEST) };
    }
    fit();
    // Where the picture scrolls, it starts at the piece that moves.
    const piece = /** @type {HTMLElement | null} */ (box.querySelector('.spot.home'));
    if (piece) box.scrollTo(piece.offsetLeft - box.clientWidth / 2, piece.offsetTop - box.clientHeight / 2);
    const observer = new ResizeObserver(fit);
    observer.observe(box, { box: 'border-box' });
    return () => observer.disconnect();
  }, [game, shown]);
}
