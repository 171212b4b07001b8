import type { Game, GameTypes } from '../game.ts';
import { differingPlaces, partAt } from './places.ts';

/** What the leak test put to the test, and what it took on trust. A move is named by its first word. */
export interface Scope {
  /** The parts of the state that `scramble` dealt anew. Only these were looked for. */
  readonly secret: readonly string[];
  /** The parts that it never touched, and which were therefore taken to be no secret. */
  readonly assumedPublic: readonly string[];
  /** The moves that were taken to be made openly, since `appearance` never let an onlooker mistake one for another. */
  readonly assumedOpen: readonly string[];
  /** The moves that an onlooker watched in both worlds. */
  readonly compared: readonly string[];
  /** The other moves that were made: `shown` excused them every time, or none in the twin looked alike. */
  readonly uncompared: readonly string[];
}

export function verbOf<T extends GameTypes>(game: Game<T>, move: T['move']): string {
  return game.makeMove(move).split(' ')[0] ?? '';
}

const topOf = (part: string): string => part.split('.')[0] ?? '';

/** Names a whole key of the state where the others have no share in it. */
function inShort(parts: readonly string[], others: readonly string[]): string[] {
  const mixed = new Set(others.map(topOf));
  return [...new Set(parts.map((part) => (mixed.has(topOf(part)) ? part : topOf(part))))].filter(Boolean).sort();
}

/** Gathers a `Scope` as the games are played. */
export class ScopeNotes {
  readonly #parts = new Set<string>();
  readonly #secret = new Set<string>();
  /** Whether each move that was made has been compared. */
  readonly #verbs = new Map<string, boolean>();
  readonly #hiddenVerbs = new Set<string>();

  sawState(state: unknown): void {
    for (const place of differingPlaces(state, undefined)) this.#parts.add(partAt(place));
  }

  sawTwin(state: unknown, twin: unknown): void {
    for (const place of differingPlaces(state, twin)) this.#secret.add(partAt(place));
  }

  sawMove(verb: string, isCompared: boolean): void {
    this.#verbs.set(verb, isCompared || this.#verbs.get(verb) === true);
  }

  sawLookalike(verb: string): void {
    this.#hiddenVerbs.add(verb);
  }

  get scope(): Scope {
    const secret = [...this.#secret];
    // A list that is empty, or a null that is yet to be filled, has the name of what comes to lie inside it.
    const open = [...this.#parts].filter((part) => !secret.some((each) => each === part || topOf(each) === part));
    const verbs = [...this.#verbs.keys()].sort();
    return {
      secret: inShort(secret, open),
      assumedPublic: inShort(open, secret),
      assumedOpen: verbs.filter((verb) => !this.#hiddenVerbs.has(verb)),
      compared: verbs.filter((verb) => this.#verbs.get(verb)),
      uncompared: verbs.filter((verb) => !this.#verbs.get(verb)),
    };
  }
}
