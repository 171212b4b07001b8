export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** `x` and `y` are the top left corner. */
export interface Box extends Point, Size {}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function between(from: Point, to: Point, share = 0.5): Point {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
}

export function centreOf(box: Box): Point {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export function boxAround({ x, y }: Point, { width, height }: Size): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function grown(box: Box, sideways: number, upAndDown = sideways): Box {
  return boxAround(centreOf(box), { width: box.width + 2 * sideways, height: box.height + 2 * upAndDown });
}

export function union(first: Box, ...others: readonly Box[]): Box {
  const boxes = [first, ...others];
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  return {
    x,
    y,
    width: Math.max(...boxes.map((box) => box.x + box.width)) - x,
    height: Math.max(...boxes.map((box) => box.y + box.height)) - y,
  };
}

/** The point of the box that is nearest to `point`. */
export function nearestIn(box: Box, point: Point): Point {
  return { x: clamp(point.x, box.x, box.x + box.width), y: clamp(point.y, box.y, box.y + box.height) };
}

export function contains(box: Box, point: Point): boolean {
  return distance(nearestIn(box, point), point) === 0;
}

/** Whether two boxes share more than a rim of half a unit. */
export function overlap(a: Box, b: Box): boolean {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  return across > 0.5 && Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 0.5;
}

const HEADINGS: Readonly<Record<string, Point>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};

/** Where an arrow key points. */
export function headingOf(key: string): Point | undefined {
  return HEADINGS[key];
}

/** The next of `places` along a heading. One straight ahead beats a nearer one off to the side. */
export function nextAlong<Place extends Point>(
  from: Point,
  heading: Point,
  places: readonly Place[],
): Place | undefined {
  const ahead = ({ x, y }: Point): number => (x - from.x) * heading.x + (y - from.y) * heading.y;
  const aside = ({ x, y }: Point): number => Math.abs((x - from.x) * heading.y - (y - from.y) * heading.x);
  const cost = (place: Point): number => ahead(place) + 2.5 * aside(place);
  return places.filter((place) => ahead(place) > 1).sort((a, b) => cost(a) - cost(b))[0];
}
