/** A match as far as it has been told. */
export interface Story<Event> {
  readonly id: string;
  readonly events: readonly Event[];
}

/** Names how far a match has been told. */
export function momentOf({ id, events }: Story<unknown>): string {
  return `${id} ${events.length}`;
}

export interface Performer<Event, Told extends Story<Event>> {
  /** Shows one event, `haste` times as fast as usual. */
  perform(event: Event, story: Told, haste: number): Promise<void>;
  /** Shows the story as it now stands. After a `jump`, what was shown before has nothing to do with it. */
  settle(story: Told, jump: boolean): void;
  onBusy(busy: boolean): void;
}

/** With more events than this to catch up on, nobody wants to watch them. */
const MOST_BEHIND = 60;
/** A turn's worth of events plays at its own pace. Each as many again add that speed once more. */
const EASY_BACKLOG = 7;

/** Plays a story's new events in order, the faster the more are waiting. */
export class Playback<Event, Told extends Story<Event>> {
  readonly #performer: Performer<Event, Told>;
  #story: Told | undefined;
  #shown = 0;
  /** Stands for the loop that is playing, if one is. */
  #run: object | undefined;

  constructor(performer: Performer<Event, Told>) {
    this.#performer = performer;
  }

  tell(story: Told): void {
    const last = this.#story;
    this.#story = story;
    const behind = story.events.length - this.#shown;
    if (last?.id !== story.id || story.events.length < last.events.length || behind > MOST_BEHIND) {
      this.#rest(story, true);
    } else if (!this.#run) {
      if (behind > 0) void this.#play();
      else this.#rest(story, false);
    }
  }

  stop(): void {
    if (this.#run) this.#performer.onBusy(false);
    this.#run = undefined;
    this.#story = undefined;
  }

  #rest(story: Told, jump: boolean): void {
    const wasBusy = this.#run !== undefined;
    this.#run = undefined;
    this.#shown = story.events.length;
    this.#performer.settle(story, jump);
    if (wasBusy) this.#performer.onBusy(false);
  }

  async #play(): Promise<void> {
    const run = (this.#run = {});
    this.#performer.onBusy(true);
    while (this.#run === run && this.#story) {
      const story = this.#story;
      const event = story.events[this.#shown];
      if (event === undefined) return this.#rest(story, false);
      const haste = Math.max(1, (story.events.length - this.#shown) / EASY_BACKLOG);
      this.#shown += 1;
      try {
        await this.#performer.perform(event, story, haste);
      } catch (error) {
        // A fault in an animation must not keep anyone from playing on.
        reportError(error);
      }
    }
  }
}
