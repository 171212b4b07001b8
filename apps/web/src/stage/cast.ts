import { Container, Sprite, type Texture } from 'pixi.js';
import { type Clock, easeInOut } from './clock.ts';
import { contains, grown, mix } from './geometry.ts';
import { type Lens, sightOf } from './lens.ts';
import type { Art, Change, Motion, Nudge, Prop } from './prop.ts';
import { Textures } from './textures.ts';

interface Actor {
  readonly sprite: Sprite;
  prop: Prop;
  nudge: Nudge;
}

/** Art out of sight is kept no finer than this, which bounds memory when zoomed far in. */
const OFFSTAGE_DENSITY = 0.8;

function glided(from: Prop, to: Prop, share: number): Prop {
  return {
    ...to,
    x: mix(from.x, to.x, share),
    y: mix(from.y, to.y, share),
    scale: mix(from.scale ?? 1, to.scale ?? 1, share),
    alpha: mix(from.alpha ?? 1, to.alpha ?? 1, share),
    rotation: mix(from.rotation ?? 0, to.rotation ?? 0, share),
  };
}

/** Keeps one sprite for each prop of a picture. Sprites are all that both of Pixi's renderers draw alike. */
export class Cast {
  readonly root: Container = new Container({ sortableChildren: true });
  readonly #actors = new Map<string, Actor>();
  readonly #clock: Clock;
  readonly #density: () => number;
  readonly #textures = new Textures(() => {
    for (const actor of this.#actors.values()) this.#pose(actor, actor.prop, actor.nudge);
    this.#clock.touch();
  });
  /** Counts pictures, so that a change that was overtaken lets go. */
  #take = 0;
  #awaited: readonly Prop[] = [];

  /** `density` gives the device's pixels to a world unit, as the camera now stands. */
  constructor(clock: Clock, density: () => number) {
    this.#clock = clock;
    this.#density = density;
  }

  /** Some of the picture's art is still on the way. */
  get lacksArt(): boolean {
    return [...this.#actors.values()].some(({ prop }) => this.#textures.isLoading(prop.art));
  }

  /** One for each prop. */
  get textures(): Texture[] {
    return [...this.#actors.values()].map(({ sprite }) => sprite.texture);
  }

  /** Shows a picture at once. */
  show(props: readonly Prop[]): void {
    this.#take += 1;
    this.#awaited = [];
    const keys = new Set(props.map(({ key }) => key));
    for (const [key, { sprite }] of this.#actors) {
      if (keys.has(key)) continue;
      sprite.destroy();
      this.#actors.delete(key);
    }
    for (const prop of props) this.#pose(this.#actorOf(prop), prop, {});
    this.#clock.touch();
  }

  /** Moves from the picture that is shown to this one. */
  async change(props: readonly Prop[], { ms, motions = {}, extras = [] }: Change): Promise<void> {
    const take = (this.#take += 1);
    this.#awaited = [...props, ...extras];
    await Promise.all(this.#awaited.map((prop) => this.#load(prop)));
    if (take !== this.#take) return;

    const before = new Map([...this.#actors].map(([key, { prop }]) => [key, prop]));
    const part = (from: Prop, to: Prop, motion: Motion | undefined) => ({ actor: this.#actorOf(to), from, to, motion });
    const motionOf = (prop: Prop): Motion | undefined => motions[prop.group ?? prop.key];
    const staying = new Set(props.map(({ key }) => key));
    const parts = [
      ...props.map((to) => part(before.get(to.key) ?? (motionOf(to) ? to : { ...to, alpha: 0 }), to, motionOf(to))),
      ...[...before.values()]
        .filter(({ key }) => !staying.has(key))
        .map((from) => part(from, motionOf(from) ? from : { ...from, alpha: 0 }, motionOf(from))),
      ...extras.map((extra) => part(extra, extra, extra.motion)),
    ];
    await this.#clock.tween(ms, (t) => {
      if (take !== this.#take) return;
      for (const { actor, from, to, motion } of parts) {
        this.#pose(actor, glided(from, to, motion ? t : easeInOut(t)), motion?.(t) ?? {});
      }
    });
    if (take === this.#take) this.show(props);
  }

  /** Frees unused textures, and redraws some of those that no longer suit the zoom. */
  tidy(lens: Lens): void {
    const sight = sightOf(lens);
    const needs = new Map<string, { art: Art; density: number }>();
    for (const prop of [...[...this.#actors.values()].map((actor) => actor.prop), ...this.#awaited]) {
      const { art, scale = 1 } = prop;
      const inSight = contains(grown(sight, art.width * scale, art.height * scale), prop);
      const density = Math.min(this.#densityOf(prop), inSight ? Infinity : OFFSTAGE_DENSITY);
      if (density > (needs.get(art.key)?.density ?? 0)) needs.set(art.key, { art, density });
    }
    this.#textures.keepOnly(new Set(needs.keys()));
    for (const { art, density } of needs.values()) this.#textures.sharpen(art, density);
  }

  destroy(): void {
    this.show([]);
    this.root.destroy();
    this.#textures.keepOnly(new Set());
  }

  #densityOf({ glows, scale = 1 }: Prop): number {
    // Light is soft at any zoom.
    return glows ? 0.5 : Math.max(0.02, this.#density() * scale);
  }

  #load(prop: Prop): Promise<void> {
    return this.#textures.load(prop.art, this.#densityOf(prop));
  }

  #actorOf(prop: Prop): Actor {
    void this.#load(prop);
    let actor = this.#actors.get(prop.key);
    if (!actor) {
      actor = { sprite: this.root.addChild(new Sprite({ anchor: 0.5 })), prop, nudge: {} };
      this.#actors.set(prop.key, actor);
    }
    return actor;
  }

  #pose(actor: Actor, prop: Prop, nudge: Nudge): void {
    Object.assign(actor, { prop, nudge });
    const { sprite } = actor;
    const scale = (prop.scale ?? 1) * (nudge.scale ?? 1);
    sprite.texture = this.#textures.of(prop.art);
    sprite.scale.set(
      (prop.art.width / sprite.texture.width) * scale * (nudge.squeeze ?? 1),
      (prop.art.height / sprite.texture.height) * scale,
    );
    sprite.position.set(prop.x + (nudge.x ?? 0), prop.y + (nudge.y ?? 0));
    sprite.rotation = (prop.rotation ?? 0) + (nudge.rotation ?? 0);
    sprite.alpha = (prop.alpha ?? 1) * (nudge.alpha ?? 1);
    sprite.zIndex = prop.layer;
    sprite.blendMode = prop.glows ? 'add' : 'normal';
  }
}
