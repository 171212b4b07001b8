/** Tells the style sheet where the board's picture begins. It makes the browser lay the page out. */
function measure(murmur: HTMLElement, content: Element, picture: Element): void {
  const [inner, outer] = [picture.getBoundingClientRect(), content.getBoundingClientRect()];
  // A board may have its heading on the picture.
  const heading = content.querySelector('[data-picture-heading]')?.getBoundingClientRect();
  const [top, right, left] = [
    (heading?.bottom ?? inner.top) - outer.top,
    outer.right - inner.right,
    inner.left - outer.left,
  ];
  murmur.style.setProperty('--picture', `${top}px ${right}px auto ${left}px`);
}

/**
 * The ref of a bubble in the murmur. It keeps the bubble over the board's picture and off the seats, except while
 * places are lit there or something covers the board. `:has()` could say that, but it restyles the board at every tap.
 */
export function overPicture(bubble: HTMLElement | null): (() => void) | undefined {
  const murmur = bubble?.parentElement;
  const content = murmur?.parentElement;
  const board = content?.querySelector<HTMLElement>('.frame-window');
  if (!murmur || !content || !board) return undefined;
  const picture = board.querySelector('.viewport');
  if (picture) measure(murmur, content, picture);
  const follow = (): void => {
    const isBusy = board.querySelector('[inert], .viewport [data-lit]') !== null;
    murmur.toggleAttribute('data-board-busy', isBusy);
    murmur.toggleAttribute('data-over-picture', picture !== null && !isBusy && !board.inert);
  };
  follow();
  const changes = new MutationObserver(follow);
  changes.observe(board, { subtree: true, childList: true, attributeFilter: ['inert', 'data-lit'] });
  return () => changes.disconnect();
}
