import type { Event, Field } from '@foolsgold/rules/reactor';
import { batch, signal, type Signal } from '@preact/signals';
import { playSound } from '../../../shell/sound.ts';
import { momentOf, Playback } from '../../../stage/playback.ts';
import type { Prop } from '../../../stage/prop.ts';
import { Stage } from '../../../stage/stage.ts';
import { BACKDROP_SIZE, backdropArt } from '../art/index.ts';
import { type Suspects, suspectsIn } from '../detective/suspects.ts';
import type { Sketch } from '../play/selection.ts';
import { fieldOf, type HallScene } from '../scene.ts';
import { advance } from './advance.ts';
import { beatOf } from './beats.ts';
import { Framing } from './framing.ts';
import { pictureOf } from './picture.ts';
import { artOf } from './props.ts';

const SKETCH_MS = 110;
const BANNER_MS = 4200;
const TOLL_MS = 1500;
/** What ends the showing of the latest dice. */
const CLEARS_THE_TRAY: readonly Event['type'][] = [
  'turn-began',
  'stepped',
  'blinked',
  'detonated',
  'scanned',
  'planted',
  'played',
  'ended',
];
const WORTH_A_BANNER: readonly Event['type'][] = [
  'revealed',
  'alarmed',
  'detonated',
  'returned',
  'scanned',
  'fleeing',
  'caught',
];

/** An event, and a number that no other has, so that the same twice is animated twice. */
export interface Cue<Type extends Event['type'] = Event['type']> {
  readonly event: Event & { readonly type: Type };
  readonly id: number;
}

/** Shows a cue for a while. A timer ends it, since with reduced motion no animation would. */
function flash<Shown>(slot: Signal<Shown | undefined>, cue: Shown, ms: number): void {
  slot.value = cue;
  setTimeout(() => slot.peek() === cue && (slot.value = undefined), ms);
}

/** Acts a match out on the stage, one event after the other. */
export class Show {
  readonly stage: Stage = new Stage(artOf(BACKDROP_SIZE, backdropArt));
  readonly framing: Framing = new Framing(this.stage.camera);
  readonly shown: Signal<Field>;
  /** The events that have led to `shown`. */
  readonly told: Signal<readonly Event[]> = signal([]);
  readonly suspects: Signal<Suspects> = signal([]);
  readonly settled: Signal<string> = signal('');
  readonly attack: Signal<Cue<'attacked'> | undefined> = signal();
  readonly defence: Signal<Cue<'defended'> | undefined> = signal();
  /** The latest change of hit points. */
  readonly toll: Signal<Cue<'harmed' | 'drained'> | undefined> = signal();
  readonly banner: Signal<Cue | undefined> = signal();
  readonly #playback: Playback<Event, HallScene>;
  #scene: HallScene;
  #sketch: Sketch = {};
  #cues = 0;

  constructor(scene: HallScene, onBusy: (busy: boolean) => void) {
    this.#scene = scene;
    this.shown = signal(fieldOf(scene));
    this.#playback = new Playback<Event, HallScene>({
      perform: (event, story, haste) => this.#perform(event, story, haste),
      settle: (story, jump) => this.#settle(story, jump),
      onBusy,
    });
  }

  tell(scene: HallScene): void {
    this.#scene = scene;
    this.#playback.tell(scene);
  }

  stop(): void {
    this.#playback.stop();
  }

  /** Shows what the player's choice would do. */
  preview(sketch: Sketch): void {
    this.#sketch = sketch;
    if (this.settled.peek() !== momentOf(this.#scene)) return;
    void this.stage.cast.change(this.#picture(sketch), { ms: SKETCH_MS });
  }

  #picture(sketch: Sketch): Prop[] {
    return pictureOf(this.shown.peek(), sketch, this.suspects.peek());
  }

  #reach(field: Field, events: readonly Event[]): void {
    this.shown.value = field;
    this.told.value = events;
    this.suspects.value = suspectsIn(field, events);
  }

  #settle(scene: HallScene, jump: boolean): void {
    if (this.settled.peek() === '') this.framing.showAll(true);
    batch(() => {
      this.#reach(fieldOf(scene), scene.events);
      this.settled.value = momentOf(scene);
      if (jump) this.attack.value = this.defence.value = this.toll.value = this.banner.value = undefined;
    });
    this.stage.cast.show(this.#picture(this.#sketch));
  }

  #note(event: Event): void {
    const id = (this.#cues += 1);
    if (CLEARS_THE_TRAY.includes(event.type) || event.type === 'attacked')
      this.attack.value = this.defence.value = undefined;
    if (WORTH_A_BANNER.includes(event.type)) flash(this.banner, { event, id }, BANNER_MS);
    if (event.type === 'attacked') {
      this.attack.value = { event, id };
      this.banner.value = undefined;
    } else if (event.type === 'defended') this.defence.value = { event, id };
    else if (event.type === 'harmed' || event.type === 'drained') flash(this.toll, { event, id }, TOLL_MS);
  }

  async #perform(event: Event, scene: HallScene, haste: number): Promise<void> {
    const before = this.shown.peek();
    const after = advance(before, event, fieldOf(scene));
    const beat = beatOf(event, before, after);
    this.#sketch = {};
    batch(() => {
      this.#reach(after, [...this.told.peek(), event]);
      this.#note(event);
    });
    if (beat.sound && !document.hidden) playSound(beat.sound);
    if (beat.ms > 0)
      await this.stage.cast.change(this.#picture({}), { ...beat, ms: beat.unhurried ? beat.ms : beat.ms / haste });
  }
}
