import type { Event, Shared } from '@foolsgold/rules/caverns';
import { batch, signal, type Signal } from '@preact/signals';
import { reducedMotion } from '../../../shell/preferences.ts';
import { playSound } from '../../../shell/sound.ts';
import { momentOf, Playback } from '../../../stage/playback.ts';
import { Stage } from '../../../stage/stage.ts';
import type { HallScene } from '../scene.ts';
import { advance } from './advance.ts';
import { beatOf } from './beats.ts';
import { type Room, shotOf } from './layout.ts';
import { pictureOf, WALL } from './picture.ts';

/** The backlog is mostly events that take no time, so it may hurry those that do only so much. */
const MOST_HASTE = 1.6;
const HOPELESS_HASTE = 4;
/** Sounds closer together than this would be noise. */
const SOUND_GAP_MS = 90;

/** Acts a match out in the hall, one event after the other. */
export class Show {
  readonly stage: Stage = new Stage(WALL, { fixed: true });
  /** The table as the animation has reached it. */
  readonly shown: Signal<Shared>;
  /** The last moment that was caught up with. */
  readonly settled: Signal<string> = signal('');
  /** How many events have been shown. */
  readonly told: Signal<number>;
  readonly room: Signal<Room> = signal({ width: 0, height: 0, arena: { x: 0, y: 0, width: 0, height: 0 } });
  readonly #playback: Playback<Event, HallScene>;
  #acting = false;
  #heardAt = 0;
  #drawn = '';

  constructor(scene: HallScene, onBusy: (busy: boolean) => void) {
    this.shown = signal(scene.shared);
    this.told = signal(scene.events.length);
    this.#playback = new Playback<Event, HallScene>({
      perform: (event, _, haste) => this.#perform(event, haste),
      settle: (story) => this.#settle(story),
      onBusy,
    });
  }

  tell(scene: HallScene): void {
    this.#playback.tell(scene);
  }

  stop(): void {
    this.#playback.stop();
  }

  fit(room: Room): void {
    this.room.value = room;
    void this.stage.camera.frame(shotOf(room), true);
    // Drawing now would cut an animation short, and the next picture will fit.
    if (!this.#acting) this.#draw();
  }

  #draw(): void {
    const room = this.room.peek();
    const props = pictureOf(this.shown.peek(), room);
    // Most moves change only the cards, which are not in the picture.
    const drawn = JSON.stringify(props);
    if (room.width === 0 || drawn === this.#drawn) return;
    this.stage.cast.show(props);
    this.#drawn = drawn;
  }

  #settle(scene: HallScene): void {
    this.#acting = false;
    batch(() => {
      this.shown.value = scene.shared;
      this.settled.value = momentOf(scene);
      this.told.value = scene.events.length;
    });
    this.#draw();
  }

  async #perform(event: Event, backlog: number): Promise<void> {
    const [before, room] = [this.shown.peek(), this.room.peek()];
    const after = advance(before, event);
    const beat = beatOf(event, before, room);
    const haste = backlog > HOPELESS_HASTE ? backlog : Math.min(backlog, MOST_HASTE);
    this.#acting = true;
    batch(() => {
      this.shown.value = after;
      this.told.value += 1;
    });
    if (document.hidden) return;
    if (beat.sound && performance.now() - this.#heardAt > SOUND_GAP_MS) {
      this.#heardAt = performance.now();
      playSound(beat.sound);
    }
    if (beat.ms === 0 || reducedMotion.peek()) return;
    this.#drawn = '';
    await this.stage.cast.change(pictureOf(after, room), { ...beat, ms: beat.ms / haste });
  }
}
