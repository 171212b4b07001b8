import { type Addressed, at, type Chance, type Seat, toAll } from '../../index.ts';
import { heroAt, inForce } from './board.ts';
import type { Event } from './event-types.ts';
import type { Hooks, Parts, Run } from './parts.ts';
import type { State } from './game-types.ts';
import type { Aim, Blow, Creature, Encounter, Hero, Prompt, Shared, Task } from './types.ts';

/** One move being carried out. Each change replaces `state` with a copy, so no earlier state is altered. */
export class CavernRun implements Run {
  state: State;
  readonly events: Addressed<Event>[] = [];
  readonly parts: Parts;
  readonly chance: Chance;

  constructor(parts: Parts, state: State, chance: Chance) {
    this.parts = parts;
    this.chance = chance;
    this.state = { ...state, shown: [], drawn: [] };
  }

  get board(): Shared {
    return this.state.board;
  }

  get encounter(): Encounter {
    if (!this.board.encounter) throw new RangeError('The party is between encounters.');
    return this.board.encounter;
  }

  hero(seat: Seat): Hero {
    return heroAt(this.board, seat);
  }

  creature(id: number): Creature {
    return at(this.board.creatures, id - 1);
  }

  change(changes: Partial<State>): void {
    this.state = { ...this.state, ...changes };
  }

  changeBoard(changes: Partial<Shared>): void {
    this.change({ board: { ...this.board, ...changes } });
  }

  changeEncounter(changes: Partial<Encounter>): void {
    this.changeBoard({ encounter: { ...this.encounter, ...changes } });
  }

  changeHero(seat: Seat, changes: Partial<Hero>): void {
    this.changeBoard({ heroes: this.board.heroes.with(seat, { ...this.hero(seat), ...changes }) });
  }

  changeCreature(id: number, changes: Partial<Creature>): void {
    this.changeBoard({ creatures: this.board.creatures.with(id - 1, { ...this.creature(id), ...changes }) });
  }

  changeBlow(id: number, changes: Partial<Blow>): void {
    this.changeBoard({ stack: this.board.stack.map((blow) => (blow.id === id ? { ...blow, ...changes } : blow)) });
  }

  tell(event: Event): void {
    this.events.push(toAll(event));
  }

  stir(cause: string, seat: Seat | null = null): void {
    this.tell({ type: 'stirred', cause, seat });
  }

  show<Value>(value: Value): Value {
    this.change({ shown: [...this.state.shown, JSON.stringify(value)] });
    return value;
  }

  next(...tasks: (Task | string)[]): void {
    const first = tasks.map((task) => (typeof task === 'string' ? { do: task } : task));
    this.changeBoard({ agenda: [...first, ...this.board.agenda] });
  }

  each(call: (hooks: Hooks, holder: Seat | null) => void): void {
    for (const [hooks, holder] of inForce(this.parts, this.board)) call(hooks, holder);
  }

  through<Value>(first: Value, bend: (value: Value, hooks: Hooks, holder: Seat | null) => Value | undefined): Value {
    let value = first;
    this.each((hooks, holder) => {
      value = bend(value, hooks, holder) ?? value;
    });
    return value;
  }
}

/** A task that waits for players. Without `seats`, who is asked is worked out when the task is reached. */
export function ask(prompt: Prompt, seats: readonly Seat[] | null = null): Task {
  return { prompt, seats };
}

export function question(id: string, options: readonly string[], seats?: readonly Seat[], about: Aim = {}): Task {
  return ask({ type: 'choose', question: id, options, about }, seats);
}
