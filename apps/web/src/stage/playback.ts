import { canonicalJson } from '@foolsgold/rules';

/** A match as far as it has been told. */
export interface Story<Event> {
  readonly id: string;
  readonly events: readonly Event[];
  /** Expected to follow. They are acted out at once, and not again when they come among `events`. */
  readonly early?: readonly Event[] | undefined;
}

/** Names how far a match has been told. No show settles at a moment with early events, so no move can be chosen in one. */
export function momentOf({ id, events, early }: Story<unknown>): string {
  return `${id} ${events.length}${early ? ' early' : ''}`;
}

export function isSameEvent(one: unknown, other: unknown): boolean {
  return canonicalJson(one) === canonicalJson(other);
}

/** Whether all of `expected` are among `told`, in order. Other players' events may lie between them. */
function areAmong<Event>(expected: readonly Event[], told: readonly Event[]): boolean {
  let found = 0;
  for (const event of told) if (found < expected.length && isSameEvent(event, expected[found])) found += 1;
  return found === expected.length;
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
  /** The early events that have been shown, and not yet met among the told ones. */
  #ahead: Event[] = [];
  /** Stands for the loop that is playing, if one is. */
  #run: object | undefined;

  constructor(performer: Performer<Event, Told>) {
    this.#performer = performer;
  }

  tell(story: Told): void {
    const last = this.#story;
    this.#story = story;
    const news = story.events.slice(this.#shown);
    if (last?.id !== story.id || story.events.length < last.events.length || news.length > MOST_BEHIND) {
      return this.#rest(story, true);
    }
    // What was shown early has not happened. The table goes back to where it was, and on from there.
    if (story.early !== last.early && !areAmong(this.#ahead, news)) this.#rest(last, true);
    if (this.#run) return;
    if (this.#backlogOf(story) > 0) void this.#play();
    else if (!story.early) this.#rest(story, false);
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
    this.#ahead = [];
    this.#performer.settle(story.early ? { ...story, early: undefined } : story, jump);
    if (wasBusy) this.#performer.onBusy(false);
  }

  #backlogOf({ events, early }: Told): number {
    return events.length - this.#shown + Math.max(0, (early?.length ?? 0) - this.#ahead.length);
  }

  /** Takes the next event that has not been shown: a told one, or else an early one. */
  #next({ events, early }: Told): Event | undefined {
    for (const event of events.slice(this.#shown)) {
      this.#shown += 1;
      if (this.#ahead.length === 0 || !isSameEvent(event, this.#ahead[0])) return event;
      this.#ahead.shift();
    }
    const event = early?.[this.#ahead.length];
    if (event !== undefined) this.#ahead.push(event);
    return event;
  }

  /** Leaves the early events on show until the story says what became of them. */
  #pause(): void {
    this.#run = undefined;
    this.#performer.onBusy(false);
  }

  async #play(): Promise<void> {
    const run = (this.#run = {});
    this.#performer.onBusy(true);
    while (this.#run === run && this.#story) {
      const story = this.#story;
      const event = this.#next(story);
      if (event === undefined) return story.early ? this.#pause() : this.#rest(story, false);
      const haste = Math.max(1, (this.#backlogOf(story) + 1) / EASY_BACKLOG);
      try {
        await this.#performer.perform(event, story, haste);
      } catch (error) {
        // A fault in an animation must not keep anyone from playing on.
        reportError(error);
      }
    }
  }
}
