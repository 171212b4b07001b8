import { signal, type Signal } from '@preact/signals';
import { Container } from 'pixi.js';
import { inTurn } from '../shell/chores.ts';
import { reducedMotion } from '../shell/preferences.ts';
import { Camera } from './camera.ts';
import { Cast } from './cast.ts';
import { Clock } from './clock.ts';
import type { Box, Point } from './geometry.ts';
import { steerBy } from './gestures.ts';
import { type Lens, sightOf, toScreen, toWorld } from './lens.ts';
import type { Art, Prop } from './prop.ts';
import { resolution, Surface } from './surface.ts';

/** Textures are redrawn only once the picture has rested this long. */
const REST_MS = 120;

/** On a coarse screen, art that is drawn finer and then shrunk is crisper than art that falls between pixels. */
const LEAST_RESOLUTION = 1.4;

/** Copies of a seamless drawing that cover all that is in sight. */
function paving(art: Art, lens: Lens): Prop[] {
  const sight = sightOf(lens);
  const props: Prop[] = [];
  for (let x = Math.round(sight.x / art.width); (x - 0.5) * art.width < sight.x + sight.width; x += 1) {
    for (let y = Math.round(sight.y / art.height); (y - 0.5) * art.height < sight.y + sight.height; y += 1) {
      props.push({ key: String(props.length), art, x: x * art.width, y: y * art.height, layer: 0 });
    }
  }
  return props;
}

/** A table top for any game: a cast of props on a backdrop, seen through a camera, and drawn only when it changes. */
export class Stage {
  readonly clock: Clock = new Clock(
    () => this.#draw(),
    () => reducedMotion.peek() || document.hidden,
  );
  readonly camera: Camera = new Camera(this.clock);
  readonly cast: Cast = new Cast(this.clock, () => this.#density());
  /** The first shot and picture are set. */
  readonly isSet: Signal<boolean> = signal(false);
  /** The first picture has been drawn, or else the page is hidden. */
  readonly isReady: Signal<boolean> = signal(false);
  readonly #ground = new Cast(this.clock, () => this.#density());
  readonly #world = new Container({ children: [this.#ground.root, this.cast.root] });
  readonly #root = new Container({ children: [this.#world] });
  readonly #closing = new AbortController();
  readonly #backdrop: Art;
  readonly #fixed: boolean;
  #frame: HTMLElement | undefined;
  #surface: Surface | undefined;
  #hasBegun = false;
  #tidying: ReturnType<typeof setTimeout> | undefined;

  /** A `fixed` camera takes no gestures: for a scene that is always seen whole. */
  constructor(backdrop: Art, { fixed = false }: { readonly fixed?: boolean } = {}) {
    this.#backdrop = backdrop;
    this.#fixed = fixed;
  }

  /** Draws into `paper`, and takes gestures from `frame`, which lies around it. */
  open(frame: HTMLElement, paper: HTMLElement): void {
    const closed = this.#closing.signal;
    this.#frame = frame;
    this.#surface = new Surface(paper, () => {
      // The root still holds the batches of the renderer before.
      if (this.#root.renderGroup) this.#root.renderGroup.structureDidChange = true;
      this.clock.touch();
    });
    if (!this.#fixed) steerBy(frame, this.camera, closed);
    const observer = new ResizeObserver(() => this.measure());
    observer.observe(frame);
    closed.addEventListener('abort', () => observer.disconnect());
    // A hidden page gets no frames, and nothing may wait for one.
    const waitNoLonger = (): void => {
      this.clock.finish();
      if (document.hidden) this.#beReady();
    };
    document.addEventListener('visibilitychange', waitNoLonger, { signal: closed });
    waitNoLonger();
    this.measure();
  }

  /** Says that the first shot and picture are set. Before that, the backdrop would be drawn for the wrong zoom. */
  start(): void {
    this.isSet.value = true;
    // Now, and not in the next frame: the backdrop takes the longest to paint.
    this.#pave();
  }

  /** Tells the camera if the frame has changed its size. */
  measure(): void {
    const { clientWidth: width = 0, clientHeight: height = 0 } = this.#frame ?? {};
    if (width !== this.camera.goal.width || height !== this.camera.goal.height) this.camera.resize({ width, height });
  }

  /** The world point under a point of the window. */
  fromWindow({ x, y }: Point): Point {
    const corner = this.#corner();
    return toWorld(this.camera.lens.peek(), { x: x - corner.x, y: y - corner.y });
  }

  /** Where a box of the world is seen in the window. */
  toWindow(box: Box): Box {
    const lens = this.camera.lens.peek();
    const [corner, { x, y }] = [this.#corner(), toScreen(lens, box)];
    return { x: x + corner.x, y: y + corner.y, width: box.width * lens.zoom, height: box.height * lens.zoom };
  }

  close(): void {
    this.#closing.abort();
    this.clock.stop();
    clearTimeout(this.#tidying);
    this.cast.destroy();
    this.#ground.destroy();
    this.#root.destroy({ children: true });
    this.#surface?.close();
  }

  #corner(): Point {
    return this.#frame?.getBoundingClientRect() ?? { x: 0, y: 0 };
  }

  #density(): number {
    return this.camera.lens.peek().zoom * Math.max(LEAST_RESOLUTION, resolution());
  }

  /** In a task of its own, so that what waits for this does not hold up the frame. */
  #beReady(): void {
    if (!this.isReady.peek()) void inTurn(() => (this.isReady.value = true));
  }

  #pave(): void {
    this.#ground.show(paving(this.#backdrop, this.camera.lens.peek()));
  }

  /** Until the first picture has all its art, a frame would only delay the rest. It also leaves every upload to these. */
  #prepare(surface: Surface): void {
    surface.prepare(this.camera.lens.peek(), [...this.#ground.textures, ...this.cast.textures]);
    this.#hasBegun = !this.#ground.lacksArt && !this.cast.lacksArt;
    if (this.#hasBegun) void inTurn(() => this.clock.touch());
  }

  #draw(): void {
    if (!this.#surface || !this.isSet.peek()) return;
    this.#pave();
    if (!this.#hasBegun) return this.#prepare(this.#surface);
    const lens = this.camera.lens.peek();
    this.#world.scale.set(lens.zoom);
    this.#world.position.copyFrom(toScreen(lens, { x: 0, y: 0 }));
    this.#surface.draw(this.#root, lens);
    this.#beReady();
    this.#tidyAtRest();
  }

  #tidyAtRest(): void {
    clearTimeout(this.#tidying);
    this.#tidying = setTimeout(() => {
      const lens = this.camera.lens.peek();
      // Each redrawn texture asks for a frame, which brings the stage back here for the next few.
      this.cast.tidy(lens);
      this.#ground.tidy(lens);
    }, REST_MS);
  }
}
