import type { Hex } from '@foolsgold/rules/reactor';
import type { Camera } from '../../../stage/camera.ts';
import { type Box, grown, union } from '../../../stage/geometry.ts';
import { framing, type Lens, type Shot, sightOf, toScreen, zoomedAt } from '../../../stage/lens.ts';
import { boxOf, HALL, pointOf, SPAN } from './layout.ts';

/** At this zoom a hex is a finger wide. */
const FINGER_ZOOM = 46 / SPAN;
const ZOOM_STEP = 1.5;
const WHOLE: Shot = { wanted: HALL, heart: HALL, leastZoom: 0.1, mostZoom: 1.5 };

function shotAt(box: Box, zoom: number): Shot {
  return { wanted: box, heart: box, leastZoom: zoom, mostZoom: zoom };
}

/** Whether all of the hall is in sight. */
export function seesAll(lens: Lens): boolean {
  const sight = grown(sightOf(lens), 2 / lens.zoom);
  const both = union(sight, HALL);
  return both.width <= sight.width + 1 && both.height <= sight.height + 1;
}

/** A search needs the whole hall in sight, and a finger needs large hexes. This goes from one to the other. */
export class Framing {
  readonly #camera: Camera;
  /** Whether the camera is close by itself, and not because a player took it there. */
  #isClose = false;

  constructor(camera: Camera) {
    this.#camera = camera;
    camera.bounds = grown(HALL, -100);
    camera.margin = 0;
  }

  showAll(cut = false): void {
    this.#isClose = false;
    void this.#camera.frame(WHOLE, cut);
  }

  /** A player's own zoom, on a hex or else on the middle. */
  zoomIn(hex: Hex | undefined): void {
    const { goal } = this.#camera;
    this.#zoomAt(hex, Math.max(FINGER_ZOOM, goal.zoom * ZOOM_STEP));
    this.#isClose = false;
  }

  /** Grows the hexes to a finger's width. This one stays where it is, for its second tap. */
  magnify(hex: Hex): void {
    if (this.#camera.goal.zoom >= FINGER_ZOOM) return;
    this.#zoomAt(hex, FINGER_ZOOM);
    this.#isClose = true;
  }

  /** On a small screen, frames a few hexes until each is a finger wide. */
  closeIn(first: Hex, ...others: readonly Hex[]): void {
    if (framing(this.#camera.goal, WHOLE, 0, true).zoom >= FINGER_ZOOM) return;
    const wanted = union(boxOf(first, 2), ...others.map((hex) => boxOf(hex, 1.4)));
    void this.#camera.frame({ ...WHOLE, wanted, heart: wanted, mostZoom: FINGER_ZOOM });
    this.#isClose = true;
  }

  /** Undoes `magnify` and `closeIn`. */
  drawBack(): void {
    if (this.#isClose) this.showAll();
  }

  #zoomAt(hex: Hex | undefined, zoom: number): void {
    const { goal } = this.#camera;
    const closer = zoomedAt(goal, toScreen(goal, hex ? pointOf(hex) : goal), zoom);
    void this.#camera.frame(shotAt(sightOf(closer), zoom));
  }
}
