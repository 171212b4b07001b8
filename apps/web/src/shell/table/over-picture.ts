/**
 * The ref of a bubble in the murmur. It tells the style sheet where the board's picture begins, so that the bubble
 * keeps off the seats. Only a new bubble measures, because that makes the browser lay the page out.
 */
export function overPicture(bubble: HTMLElement | null): void {
  const murmur = bubble?.parentElement;
  const content = murmur?.parentElement;
  const picture = content?.querySelector('.viewport');
  if (!murmur || !content || !picture) return;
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
