import type { GameTypes, Seat } from '@foolsgold/rules';
import { batch, signal, type Signal } from '@preact/signals';
import type { Scene } from '../../../shell/game-page.ts';
import { playSound } from '../../../shell/sound.ts';
import { type Box, grown, type Point } from '../../../stage/geometry.ts';
import type { Shot } from '../../../stage/lens.ts';
import { momentOf, Playback } from '../../../stage/playback.ts';
import type { Art, Prop } from '../../../stage/prop.ts';
import { Stage } from '../../../stage/stage.ts';
import type { Beat, Ghost } from './cards.ts';

/** A player knows what they have just done, and wants to get on. */
const OWN_HASTE = 1.3;
/** Sounds closer together than this would be noise. */
const SOUND_GAP_MS = 90;
const GHOST_MS = 130;

export interface TunnelTypes extends GameTypes {
  shared: { readonly turn: { readonly seat: Seat } };
  event: { readonly type: string; readonly seat?: Seat; readonly how?: string };
}

/** What one seat alone is told. */
type Secret<Event> = Extract<Event, { readonly type: `saw-${string}` }>;

/** How one game is acted out. */
export interface Script<T extends TunnelTypes> {
  readonly backdrop: Art;
  /** The table one event later. `final` is the table after the last event that is known. */
  advance(shown: T['shared'], event: T['event'], final: T['shared']): T['shared'];
  beatOf(event: T['event'], before: T['shared']): Beat;
  pictureOf(shown: T['shared'], viewer: Seat | null, ghosts: readonly Ghost[]): Prop[];
  wholeBox(shown: T['shared']): Box;
  describeEvent(event: T['event'], scene: Scene<T>): string | undefined;
}

function isSecret<Event extends TunnelTypes['event']>(event: Event): event is Secret<Event> {
  return event.type.startsWith('saw-');
}

/** Acts a match out on the stage, one event after the other. A game adds its own camera work. */
export abstract class TunnelShow<T extends TunnelTypes> {
  readonly stage: Stage;
  /** The table as the animation has reached it. */
  readonly shown: Signal<T['shared']>;
  /** The last moment that was caught up with. */
  readonly settled: Signal<string> = signal('');
  /** The latest event of this turn that is worth a sentence. */
  readonly caption: Signal<T['event'] | undefined> = signal();
  /** What the viewer alone has just been shown. */
  readonly secret: Signal<Secret<T['event']> | undefined> = signal();
  protected scene: Scene<T>;
  readonly #script: Script<T>;
  readonly #playback: Playback<T['event'], Scene<T>>;
  #ghosts: readonly Ghost[] = [];
  #heardAt = 0;
  /** Rises with each jump or stop. An event that is waiting for the camera sees this, and goes no further. */
  #cuts = 0;

  constructor(script: Script<T>, scene: Scene<T>, onBusy: (busy: boolean) => void) {
    this.#script = script;
    this.stage = new Stage(script.backdrop);
    this.scene = scene;
    this.shown = signal(scene.shared);
    this.#playback = new Playback<T['event'], Scene<T>>({
      perform: (event, story, haste) => this.#perform(event, story, haste),
      settle: (story, jump) => this.#settle(story, jump),
      onBusy,
    });
  }

  /** What to look at while something happens at a point, or else at rest. `mine` in the viewer's own turn. */
  protected abstract shot(shown: T['shared'], at?: Point, mine?: boolean): Shot;

  tell(scene: Scene<T>): void {
    this.scene = scene;
    this.#playback.tell(scene);
  }

  /** Whether what is shown belongs to this scene's match, at any moment of it. */
  isShowing({ id }: Scene<T>): boolean {
    return this.settled.value.startsWith(`${id} `);
  }

  stop(): void {
    this.#playback.stop();
    this.#cuts += 1;
    this.settled.value = '';
  }

  /** Shows path cards where they could be laid. */
  preview(ghosts: readonly Ghost[]): void {
    if (ghosts.length + this.#ghosts.length === 0) return;
    this.#ghosts = ghosts;
    if (this.settled.peek() !== momentOf(this.scene)) return;
    void this.stage.cast.change(this.#script.pictureOf(this.shown.peek(), this.scene.seat, ghosts), { ms: GHOST_MS });
  }

  /** Turns the camera back to where it rests. */
  look(cut = false): void {
    void this.stage.camera.frame(this.shot(this.shown.peek()), cut);
  }

  #settle(scene: Scene<T>, jump: boolean): void {
    const { camera, cast } = this.stage;
    if (!jump && scene.shared === this.shown.peek() && momentOf(scene) === this.settled.peek()) return;
    if (jump) this.#cuts += 1;
    const anew = !this.isShowing(scene);
    batch(() => {
      this.shown.value = scene.shared;
      this.settled.value = momentOf(scene);
      if (jump) this.caption.value = this.secret.value = undefined;
    });
    camera.bounds = grown(this.#script.wholeBox(scene.shared), 100);
    // The camera goes first, so that new art is drawn for the zoom at which it will be seen.
    if (anew) this.look(true);
    else if (jump) void camera.follow(this.shot(scene.shared));
    cast.show(this.#script.pictureOf(scene.shared, scene.seat, this.#ghosts));
  }

  #note(event: T['event'], scene: Scene<T>): void {
    if (isSecret(event)) {
      if (event.seat === scene.seat && event.how !== 'drawn') this.secret.value = event;
    } else if (event.type === 'turn-began') this.caption.value = undefined;
    else if (this.#script.describeEvent(event, scene)) this.caption.value = event;
  }

  async #perform(event: T['event'], scene: Scene<T>, backlogHaste: number): Promise<void> {
    const { camera, cast } = this.stage;
    const before = this.shown.peek();
    const after = this.#script.advance(before, event, scene.shared);
    const beat = this.#script.beatOf(event, before);
    const mine = before.turn.seat === scene.seat;
    const haste = beat.unhurried ? 1 : backlogHaste * (mine ? OWN_HASTE : 1);
    const cuts = this.#cuts;
    this.#ghosts = [];

    if (beat.at) {
      const framed = camera.follow(this.shot(after, beat.at, mine), haste);
      if (!beat.travels) await framed;
      if (cuts !== this.#cuts) return;
    }
    batch(() => {
      this.shown.value = after;
      this.#note(event, scene);
    });
    if (beat.sound && !document.hidden && performance.now() - this.#heardAt > SOUND_GAP_MS) {
      this.#heardAt = performance.now();
      playSound(beat.sound);
    }
    if (beat.ms > 0) await cast.change(this.#script.pictureOf(after, scene.seat, []), { ...beat, ms: beat.ms / haste });
  }
}
