const ZOOMS = [4, 3.2, 2.5, 2, 1.7, 1.5, 1.3, 1.15, 1, 0.9, 0.8];
/** For a full table on a small screen. Claims are rather counted than shown this small. */
const LAST_ZOOMS = [0.7, 0.6, 0.5, 0.4, 0.3];
/** The least width that a part is laid out for: a phone's. */
const NARROWEST = 340;

/** Nobody scrolls a TV, so there each part of the ending is made as large as will fit. */
export function fitEnding(body: HTMLElement): void {
  const parts = [...body.querySelectorAll<HTMLElement>('.ending-reveal, .ending-rest:has(.panel)')];
  const fitsAt = (part: HTMLElement, zoom: number): boolean => {
    part.style.setProperty('zoom', String(zoom));
    return body.scrollHeight <= body.clientHeight && part.clientWidth >= NARROWEST;
  };
  for (const part of parts) {
    part.style.setProperty('zoom', '0.1');
    part.toggleAttribute('data-brief', false);
  }
  for (const part of parts) {
    if (ZOOMS.some((zoom) => fitsAt(part, zoom))) continue;
    part.toggleAttribute('data-brief', true);
    [...ZOOMS, ...LAST_ZOOMS].some((zoom) => fitsAt(part, zoom));
  }
}
