import { at, type Chance, type Seat } from '@foolsgold/rules';
import type { MineGame, Saboteur } from '@foolsgold/rules/saboteur';
import type { Sight } from '../../../bot.ts';
import { possibleGoals } from '../../../tunnels/hearsay.ts';
import { promiseOf, worstFirst } from '../hand.ts';
import { goalsOf } from '../roles.ts';
import type { Part } from './model/cast.ts';
import { type Kind, kindOf } from './model/kinds.ts';
import type { Round, World } from './model/round.ts';

const GRAIN = 2 ** 30;
/** The exchanges of two role cards that are tried before the first world, and between two worlds. */
const STIRS = { first: 200, between: 30 };

/** Draws worlds for one sight: the cards as the game imagines them, and the roles and the gold as the seat believes. */
export class Worlds {
  readonly #game: MineGame;
  readonly #sight: Sight<Saboteur>;
  readonly #round: Round;
  readonly #chance: Chance;
  /** The seats whose role is unseen, and the goals where the gold can be. */
  readonly #hidden: readonly Seat[];
  readonly #possible: readonly number[];
  /** The role of each seat, and then the spare ones, in the latest world. */
  #parts: Part[] = [];

  constructor(game: MineGame, sight: Sight<Saboteur>, round: Round, chance: Chance) {
    const { seat, own } = sight.view;
    [this.#game, this.#sight, this.#round, this.#chance] = [game, sight, round, chance];
    this.#hidden = [...own.roles.keys()].filter((other) => other !== seat && !at(own.roles, other).at(-1));
    const goals = goalsOf(sight.view);
    this.#possible = possibleGoals(goals).map((cell) => goals.cells.indexOf(cell));
  }

  draw(): World {
    const { view, events, claims } = this.#sight;
    const round = this.#round;
    const state = this.#game.imagine(view, this.#chance, { events, claims });
    const world = round.worldOf(state);
    round.repute.rewind();
    const isFirst = this.#parts.length === 0;
    if (isFirst) this.#parts = [...world.parts, ...world.spare];
    this.#stir(isFirst ? STIRS.first : STIRS.between);
    const parts = this.#parts.slice(0, round.seats);
    const gold = this.#drawGold();
    return {
      hands: world.hands.map((hand, seat) =>
        seat === view.seat ? hand : keptOf(at(parts, seat), hand, at(state.lost, seat).map(kindOf)),
      ),
      pile: world.pile,
      parts,
      spare: this.#chance.shuffle(this.#parts.slice(round.seats)),
      shapes: world.shapes.with(gold, at(world.shapes, world.gold)).with(world.gold, at(world.shapes, gold)),
      gold,
    };
  }

  #fitAt(goal: number): number {
    const { seats, repute } = this.#round;
    let fit = 1;
    for (let seat = 0; seat < seats; seat++) {
      // What this seat did itself tells it nothing.
      if (seat !== this.#sight.view.seat) fit *= repute.fit(seat, goal, at(this.#parts, seat).index);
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

/** Of the cards that a seat has had and not played, it threw away those that its role has least use for. */
function keptOf({ role }: Part, hand: readonly Kind[], lost: readonly Kind[]): readonly Kind[] {
  if (lost.length === 0) return hand;
  return worstFirst(
    [...hand, ...lost].map(({ name }) => name),
    (card) => promiseOf(role, card, true),
  )
    .slice(lost.length)
    .map(kindOf);
}
