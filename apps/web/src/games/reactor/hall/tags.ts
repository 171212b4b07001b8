import type { Hex } from '@foolsgold/rules/reactor';
import { type Box, boxAround, clamp, type Point, type Size } from '../../../stage/geometry.ts';
import { type Lens, toScreen } from '../../../stage/lens.ts';
import { pointOf, SPAN } from './layout.ts';

/** A name tag that is yet to be placed. Its size is in pixels. */
export interface Tag extends Size {
  readonly hex: Hex;
}

/** How far a Casket's head is above the centre of its hex, and its base below, in world units. */
const HEAD = 100;
const FOOT = 52;

/** Where a Casket on a hex is seen, in pixels. */
export function bodyOn(lens: Lens, hex: Hex): Box {
  const { x, y } = toScreen(lens, pointOf(hex));
  const width = SPAN * lens.zoom;
  return { x: x - width / 2, y: y - HEAD * lens.zoom, width, height: (HEAD + FOOT) * lens.zoom };
}

function sharedArea(a: Box, b: Box): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}

/** Above, below, right and left of a Casket, in that order of liking. */
function placesFor(lens: Lens, tag: Tag): Box[] {
  const { x, y, width, height } = bodyOn(lens, tag.hex);
  const middle = x + width / 2;
  // Near a side of the screen a tag slides inwards, unless its Casket is out of sight.
  const slid = middle < 0 || middle > lens.width ? middle : clamp(middle, tag.width / 2, lens.width - tag.width / 2);
  const centres: Point[] = [
    { x: slid, y: y - tag.height / 2 },
    { x: slid, y: y + height + tag.height / 2 },
    { x: x + width + tag.width / 2, y: y + height / 2 },
    { x: x - tag.width / 2, y: y + height / 2 },
  ];
  return centres.map((centre) => boxAround(centre, tag));
}

/** Puts each tag where it covers least of the Caskets, the other tags and the hex that is picked, and is on the screen. */
export function placeTags(lens: Lens, tags: readonly Tag[], picked?: Hex): Box[] {
  const screen = { x: 0, y: 0, width: lens.width, height: lens.height };
  const bodies = [...tags.map(({ hex }) => hex), ...(picked ? [picked] : [])].map((hex) => bodyOn(lens, hex));
  return tags.reduce<Box[]>((placed, tag) => {
    const cost = (box: Box): number => {
      const covered = [...bodies, ...placed].reduce((sum, other) => sum + sharedArea(box, other), 0);
      return Math.round(covered + box.width * box.height - sharedArea(box, screen));
    };
    return [...placed, placesFor(lens, tag).reduce((best, box) => (cost(box) < cost(best) ? box : best))];
  }, []);
}
