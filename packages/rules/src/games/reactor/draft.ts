import { type Addressed, at, type Chance, type Seat, toAll } from '../../index.ts';
import { MISSIONS } from './options.ts';
import type { Body, Casket, Deed, Event, State } from './types.ts';

/** A move being worked out: the state so far, which is replaced and never changed, and what there is to tell. */
export class Draft {
  state: State;
  readonly events: Addressed<Event>[] = [];
  readonly chance: Chance;

  constructor(state: State, chance: Chance) {
    this.state = { ...state, aired: [] };
    this.chance = chance;
  }

  casket(seat: Seat): Casket {
    return at(this.state.caskets, seat);
  }

  body(seat: Seat): Body {
    const { body } = this.casket(seat);
    if (!body) throw new RangeError(`Casket ${seat} is not on the map.`);
    return body;
  }

  /** The Caskets that are still standing. */
  get standing(): Seat[] {
    return this.state.caskets.flatMap(({ fallen }, seat) => (fallen ? [] : [seat]));
  }

  set(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
  }

  setCasket(seat: Seat, change: Partial<Casket>): void {
    this.set({ caskets: this.state.caskets.with(seat, { ...this.casket(seat), ...change }) });
  }

  setBody(seat: Seat, change: Partial<Body>): void {
    this.setCasket(seat, { body: { ...this.body(seat), ...change } });
  }

  /** Tells of a Casket: everyone, or only its own side while it is hidden. Every deed passes through here. */
  tell(seat: Seat, deed: Deed): void {
    const { hidden, side } = this.casket(seat);
    const seated = this.state.caskets.slice(0, MISSIONS[this.state.mission]);
    const to = hidden ? seated.flatMap((casket, other) => (casket.side === side ? [other] : [])) : 'all';
    this.events.push({ to, event: { ...deed, seat } });
  }

  announce(event: Event): void {
    this.events.push(toAll(event));
  }

  air(what: string): void {
    this.set({ aired: [...this.state.aired, what] });
  }

  /** Throws a die in the open: 0 to `faces` − 1. */
  roll(faces: number): number {
    const face = this.chance.below(faces);
    this.air(String(face));
    return face;
  }
}
