import { at, type Chance, type Seat } from '@foolsgold/rules';
import type { MineGame, Saboteur } from '@foolsgold/rules/saboteur';
import type { Sight } from '../../../bot.ts';
import { luckFrom } from '../../../search/luck.ts';
import { possibleGoals } from '../../../tunnels/hearsay.ts';
import { eventsNow, goalsOf } from '../roles.ts';
import { type Clues, withLikelyCards } from './hands.ts';
import type { Part } from './model/cast.ts';
import { type Kind, kindOf } from './model/kinds.ts';
import type { Round, World } from './model/round.ts';

const GRAIN = 2 ** 30;
/** The exchanges of two role cards that are tried before the first world, and between two worlds. */
const STIRS = { first: 200, between: 30 };

/** This seat, and those with which it has swapped hands. */
function seatsKnownIn(sight: Sight<Saboteur>): Set<Seat> {
  const { seat } = sight.view;
  const pairs = eventsNow(sight).map((event) =>
    event.type === 'played' && event.card === 'swap' && 'seat' in event.target ? [event.seat, event.target.seat] : [],
  );
  return new Set([seat, ...pairs.filter((pair) => pair.includes(seat)).flat()]);
}

/** Draws worlds for one sight, with the roles, the gold and the cards as the seat believes them to be. */
export class Worlds {
  readonly #game: MineGame;
  readonly #sight: Sight<Saboteur>;
  readonly #round: Round;
  readonly #chance: Chance;
  readonly #clues: Clues;
  /** The seats whose role is unseen, and the goals where the gold can be. */
  readonly #hidden: readonly Seat[];
  readonly #possible: readonly number[];
  /** The role of each seat, and then the spare ones, in the latest world. */
  #parts: Part[] = [];

  /** `wanted` are the cards that would carry the tunnel on. */
  constructor(game: MineGame, sight: Sight<Saboteur>, round: Round, wanted: ReadonlySet<Kind>, chance: Chance) {
    const { seat, own } = sight.view;
    [this.#game, this.#sight, this.#round, this.#chance] = [game, sight, round, chance];
    this.#clues = { round, wanted, known: seatsKnownIn(sight) };
    this.#hidden = [...own.roles.keys()].filter((other) => other !== seat && !at(own.roles, other).at(-1));
    const goals = goalsOf(sight.view);
    this.#possible = possibleGoals(goals).map((cell) => goals.cells.indexOf(cell));
  }

  draw(): World {
    const { view, events, claims } = this.#sight;
    const round = this.#round;
    const state = this.#game.imagine(view, this.#chance, { events, claims });
    const world = round.worldOf(state, luckFrom(this.#chance) | 0);
    round.enter(world);
    const isFirst = this.#parts.length === 0;
    if (isFirst) this.#parts = [...world.parts, ...world.spare];
    this.#stir(isFirst ? STIRS.first : STIRS.between);
    const parts = this.#parts.slice(0, round.seats);
    const gold = this.#drawGold();
    const spare = this.#chance.shuffle(this.#parts.slice(round.seats));
    const shapes = world.shapes.with(gold, at(world.shapes, world.gold)).with(world.gold, at(world.shapes, gold));
    return withLikelyCards(
      { ...world, parts, spare, shapes, gold },
      state.removed.map(kindOf),
      this.#clues,
      this.#chance,
    );
  }

  #fitAt(goal: number): number {
    const { seats, repute } = this.#round;
    let fit = 1;
    for (let seat = 0; seat < seats; seat++) {
      // What this seat did itself tells it nothing.
      if (seat !== this.#sight.view.seat) fit *= repute.keen.fit(seat, goal, at(this.#parts, seat).index);
    }
    return fit;
  }

  #fit(): number {
    return this.#possible.reduce((sum, goal) => sum + this.#fitAt(goal), 0);
  }

  /** Metropolis's walk: an exchange is kept as often as it fits the evidence better, so deals come up as often as they fit. */
  #stir(times: number): void {
    const [parts, hidden, chance, { seats }] = [this.#parts, this.#hidden, this.#chance, this.#round];
    let fit = this.#fit();
    for (let time = 0; time < times && hidden.length > 0; time++) {
      const one = chance.pick(hidden);
      const place = chance.below(hidden.length + parts.length - seats);
      const other = hidden[place] ?? seats + place - hidden.length;
      const [first, second] = [at(parts, one), at(parts, other)];
      if (first === second) continue;
      [parts[one], parts[other]] = [second, first];
      const tried = this.#fit();
      if (tried * GRAIN > fit * chance.below(GRAIN)) fit = tried;
      else [parts[one], parts[other]] = [first, second];
    }
  }

  #drawGold(): number {
    let left = (this.#fit() * this.#chance.below(GRAIN)) / GRAIN;
    return this.#possible.find((goal) => (left -= this.#fitAt(goal)) < 0) ?? at(this.#possible, 0);
  }
}
