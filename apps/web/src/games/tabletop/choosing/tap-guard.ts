/** Two taps on one spot within this time are one double tap. */
export const DOUBLE_TAP_MS = 400;

/** The camera's buttons, which are meant to be tapped again and again. */
const REPEATABLE = '.viewport .icon-button, [data-repeats]';

function coverSpot({ target, detail, clientX, clientY }: MouseEvent): void {
  // A click from a key or a screen reader has no `detail`.
  if (detail === 0 || !(target instanceof Element) || target.closest(REPEATABLE)) return;
  const cover = document.createElement('div');
  cover.className = 'tt-tap-guard';
  cover.toggleAttribute('data-in-dialog', target.closest('dialog') !== null);
  Object.assign(cover.style, { left: `${clientX}px`, top: `${clientY}px`, cursor: getComputedStyle(target).cursor });
  // The focus stays where it is. With a listener it is also a target, so a phone does not nudge the tap to a button.
  cover.addEventListener('mousedown', (press) => press.preventDefault());
  document.body.append(cover);
  setTimeout(() => cover.remove(), DOUBLE_TAP_MS);
}

/**
 * Lays an unseen cover on the spot of each tap on a board. It takes the second half of a double tap, whatever has come
 * to lie there, and leaves the rest of the board alive. Being an element, it is also what a browser test waits for.
 */
export function guardTaps(board: HTMLElement, signal: AbortSignal): void {
  board.addEventListener('click', coverSpot, { signal });
}
