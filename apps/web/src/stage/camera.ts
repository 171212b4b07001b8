import { type ReadonlySignal, signal } from '@preact/signals';
import { type Clock, easeInOut } from './clock.ts';
import { between, type Box, clamp, contains, distance, mix, nearestIn, type Point, type Size } from './geometry.ts';
import { framing, type Lens, revealing, type Shot, sightOf, zoomedAt } from './lens.ts';

const GLIDE_MS = 380;
/** How long the camera stays where a person put it. */
const HOLD_MS = 6000;
const LEAST_ZOOM = 0.07;
const MOST_ZOOM = 1.6;

/** Frames the action by itself, and gives way to a hand. */
export class Camera {
  readonly #lens = signal<Lens>({ x: 0, y: 0, zoom: 1, width: 0, height: 0 });
  readonly #clock: Clock;
  readonly #goal = signal(this.#lens.peek());
  #shot: Shot | undefined;
  #heldUntil = 0;
  /** The middle of the screen stays inside this, so that the table cannot be lost. */
  bounds: Box | undefined;
  /** Pixels kept free around what is framed. */
  margin = 14;
  /** While a place waits for its second tap, it stays under the finger even if the panels around it change. */
  keepsStill = false;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get lens(): ReadonlySignal<Lens> {
    return this.#lens;
  }

  /** Where the camera will be when it has come to rest. */
  get goal(): Lens {
    return this.#goal.peek();
  }

  /** The goal, for what is drawn again when it changes. */
  get destination(): ReadonlySignal<Lens> {
    return this.#goal;
  }

  get isAtRest(): boolean {
    return this.#lens.peek() === this.goal;
  }

  resize({ width, height }: Size): void {
    const before = this.goal;
    const lens = { ...before, width, height };
    if (width !== before.width || !this.#shot) {
      return this.#cut(this.#shot ? framing(lens, this.#shot, this.margin, true) : lens);
    }
    // A panel below has come or gone. The picture stays where it is, and then glides to fit.
    const seen = this.#lens.peek();
    this.#cut({ ...seen, height, y: seen.y + (height - seen.height) / 2 / seen.zoom });
    if (!this.keepsStill) void this.#glide(framing(this.goal, this.#shot, this.margin, true), GLIDE_MS / 2);
  }

  /** Takes a shot, even if a person has just moved the camera. With `cut`, at once and afresh. */
  frame(shot: Shot, cut = false): Promise<void> {
    this.#shot = shot;
    this.#heldUntil = 0;
    return this.#glide(framing(this.goal, shot, this.margin, cut), cut ? 0 : GLIDE_MS);
  }

  /** Takes a shot, unless a person is looking at something else. */
  follow(shot: Shot, haste = 1): Promise<void> {
    if (performance.now() < this.#heldUntil) return Promise.resolve();
    this.#shot = shot;
    return this.#glide(framing(this.goal, shot, this.margin), GLIDE_MS / haste);
  }

  sees(point: Point): boolean {
    return contains(sightOf(this.goal), point);
  }

  /** Pans just far enough to show a box. */
  reveal(box: Box): void {
    void this.#glide(revealing(this.goal, box, this.margin), GLIDE_MS / 2);
  }

  /** Keeps the camera from following the action for a while. */
  hold(): void {
    this.#heldUntil = performance.now() + HOLD_MS;
  }

  /** Moves the world by so many pixels. */
  pan({ x, y }: Point): void {
    const lens = this.#lens.peek();
    this.#steer({ ...lens, x: lens.x - x / lens.zoom, y: lens.y - y / lens.zoom });
  }

  zoom(factor: number, pivot?: Point): void {
    const lens = this.#lens.peek();
    const zoom = clamp(lens.zoom * factor, LEAST_ZOOM, MOST_ZOOM);
    this.#steer(pivot ? zoomedAt(lens, pivot, zoom) : { ...lens, zoom });
  }

  #steer(lens: Lens): void {
    this.#shot = undefined;
    this.hold();
    this.#cut(this.bounds ? { ...lens, ...nearestIn(this.bounds, lens) } : lens);
  }

  #cut(lens: Lens): void {
    this.#goal.value = lens;
    this.#lens.value = lens;
    this.#clock.touch();
  }

  #glide(goal: Lens, ms: number): Promise<void> {
    if (goal.zoom === this.goal.zoom && distance(goal, this.goal) * goal.zoom < 1) return Promise.resolve();
    const from = this.#lens.peek();
    this.#goal.value = goal;
    return this.#clock.tween(ms, (t) => {
      // Nothing has moved at 0, and whatever lies over the picture would be placed once more.
      if (t === 0 || this.goal !== goal) return;
      const share = easeInOut(t);
      const zoom = 1 / mix(1 / from.zoom, 1 / goal.zoom, share);
      this.#lens.value = t < 1 ? { ...goal, ...between(from, goal, share), zoom } : goal;
    });
  }
}
