import { INK } from './palette.ts';
import { round } from './svg.ts';

const OUTLINE = new RegExp(`stroke="${INK}" stroke-width="([\\d.]+)"`);

/**
 * A drawing on a pale die-cut edge, which lifts a figure off dark rock even when it is tiny.
 * The edge is the drawing's own outlines, widened: much cheaper than a filter, and sharp at any zoom.
 */
export function haloed(drawing: string, colour: string, width: number): string {
  const edge = drawing.replace(/ clip-path="\{[^}]*\}"/g, ' display="none"').replace(/<path [^>]*\/>/g, (path) => {
    const [, d] = / d="([^"]*)"/.exec(path) ?? [];
    const [, stroke] = OUTLINE.exec(path) ?? [];
    if (!stroke || path.includes('opacity=')) return '';
    return `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${round(Number(stroke) + 2 * width)}"/>`;
  });
  return edge + drawing;
}
