import type { Event, PrivateEvent, Shared } from '@foolsgold/rules/dark-cave';
import { START } from '@foolsgold/rules/tunnels';
import { batch, signal, type Signal } from '@preact/signals';
import { playSound } from '../../../shell/sound.ts';
import { grown, type Point } from '../../../stage/geometry.ts';
import type { Shot } from '../../../stage/lens.ts';
import { Playback } from '../../../stage/playback.ts';
import { Stage } from '../../../stage/stage.ts';
import { cardsAround, cellPoint } from '../../tunnels/grid.ts';
import { actionShot, steadyShot, wholeShot } from '../../tunnels/shots.ts';
import type { CaveScene } from '../scene.ts';
import { describeEvent } from '../words/story.ts';
import { advance } from './advance.ts';
import { beatOf } from './beats.ts';
import { drawings } from './drawings.ts';
import { type Ghost, pictureOf } from './picture.ts';
import { dugBox, dwarfPoint, wholeBox } from './places.ts';

/** A player knows what they have just done, and wants to get on. */
const OWN_HASTE = 1.3;
/** Sounds closer together than this would be noise. */
const SOUND_GAP_MS = 90;
const GHOST_MS = 130;

/** Names how far a match has been told. */
export function momentOf({ id, events }: CaveScene): string {
  return `${id} ${events.length}`;
}

function isSecret(event: Event): event is PrivateEvent {
  return event.type.startsWith('saw-') && !(event.type === 'saw-cards' && event.how === 'drawn');
}

/** Acts a match out on the stage, one event after the other. */
export class Show {
  readonly stage: Stage = new Stage(drawings.backdrop);
  /** The table as the animation has reached it. */
  readonly shown: Signal<Shared>;
  /** The last moment that was caught up with. */
  readonly settled: Signal<string> = signal('');
  /** The latest event of this turn that is worth a sentence. */
  readonly caption: Signal<Event | undefined> = signal();
  /** What the viewer alone has just been shown. */
  readonly secret: Signal<PrivateEvent | undefined> = signal();
  /** The camera keeps the whole cave in sight. */
  readonly overview: Signal<boolean> = signal(false);
  readonly #playback: Playback<Event, CaveScene>;
  #scene: CaveScene;
  #ghosts: readonly Ghost[] = [];
  #heardAt = 0;

  constructor(scene: CaveScene, onBusy: (busy: boolean) => void) {
    this.#scene = scene;
    this.shown = signal(scene.shared);

    this.#playback = new Playback<Event, CaveScene>({
      perform: (event, story, haste) => this.#perform(event, story, haste),
      settle: (story, jump) => this.#settle(story, jump),
      onBusy,
    });
  }

  tell(scene: CaveScene): void {
    this.#scene = scene;
    this.#playback.tell(scene);
  }

  /** Whether what is shown belongs to this scene's match, at any moment of it. */
  isShowing({ id }: CaveScene): boolean {
    return this.settled.value.startsWith(`${id} `);
  }

  stop(): void {
    this.#playback.stop();
    // An event that is waiting for the camera sees this, and goes no further.
    this.settled.value = '';
  }

  /** Shows path cards where they could be laid. */
  preview(ghosts: readonly Ghost[]): void {
    if (ghosts.length + this.#ghosts.length === 0) return;
    this.#ghosts = ghosts;
    if (this.settled.peek() !== momentOf(this.#scene)) return;
    void this.stage.cast.change(pictureOf(this.shown.peek(), this.#scene.seat, ghosts), { ms: GHOST_MS });
  }

  /** Turns the camera to a point: by default the viewer's dwarf, or else the one whose turn it is. */
  look(at = this.#home(), cut = false): void {
    void this.stage.camera.frame(this.#shot(this.shown.peek(), at), cut);
  }

  /** Goes close to a point. */
  visit(at: Point): void {
    this.overview.value = false;
    void this.stage.camera.frame({ ...this.#shot(this.shown.peek(), at), wanted: cardsAround(at, 0.5) });
  }

  /** Goes to a point that the viewer asked for, and stays a while. */
  linger(at: Point): void {
    this.visit(at);
    this.stage.camera.hold();
  }

  #home(): Point {
    const shown = this.shown.peek();
    const [point] = [this.#scene.seat ?? -1, shown.turn.seat, ...shown.dwarfs.keys()].flatMap(
      (seat) => dwarfPoint(shown, seat) ?? [],
    );
    return point ?? cellPoint(START);
  }

  #shot(shown: Shared, at: Point): Shot {
    const lens = this.stage.camera.lens.peek();
    return this.overview.peek() ? wholeShot(lens, wholeBox(shown)) : actionShot(lens, dugBox(shown), at);
  }

  #settle(scene: CaveScene, jump: boolean): void {
    const { camera, cast } = this.stage;
    if (!jump && scene.shared === this.shown.peek() && momentOf(scene) === this.settled.peek()) return;
    const anew = !this.isShowing(scene);
    batch(() => {
      this.shown.value = scene.shared;
      this.settled.value = momentOf(scene);
      if (jump) this.caption.value = this.secret.value = undefined;
    });
    camera.bounds = grown(wholeBox(scene.shared), 100);
    // The camera goes first, so that new art is drawn for the zoom at which it will be seen.
    if (anew) this.look(this.#home(), true);
    else if (jump) void camera.follow(this.#shot(scene.shared, this.#home()));
    cast.show(pictureOf(scene.shared, scene.seat, this.#ghosts));
  }

  async #perform(event: Event, scene: CaveScene, backlogHaste: number): Promise<void> {
    const { camera, cast } = this.stage;
    const before = this.shown.peek();
    const after = advance(before, event);
    const beat = beatOf(event, before);
    const mine = before.turn.seat === scene.seat;
    const haste = backlogHaste * (mine ? OWN_HASTE : 1);
    const settled = this.settled.peek();
    this.#ghosts = [];

    if (beat.at) {
      // In a player's own turn the zoom is the one that they chose their move at.
      const shot = mine ? steadyShot(camera.goal, beat.at) : this.#shot(after, beat.at);
      const framed = camera.follow(shot, haste);
      // The camera travels with a walker, and arrives before anything else happens.
      if (!event.type.endsWith('stepped')) await framed;
      if (settled !== this.settled.peek()) return;
    }
    batch(() => {
      this.shown.value = after;
      if (isSecret(event) && event.seat === scene.seat) this.secret.value = event;
      else if (event.type === 'turn-began') this.caption.value = undefined;
      else if (!event.type.startsWith('saw-') && describeEvent(event, scene)) this.caption.value = event;
    });
    if (beat.sound && !document.hidden && performance.now() - this.#heardAt > SOUND_GAP_MS) {
      this.#heardAt = performance.now();
      playSound(beat.sound);
    }
    if (beat.ms > 0) await cast.change(pictureOf(after, scene.seat), { ...beat, ms: beat.ms / haste });
  }
}
