import { at, type Chance } from '@foolsgold/rules';
import { type CaveGame, type DarkCave, isExitGoal, type State, worksFor } from '@foolsgold/rules/dark-cave';
import type { Sight } from '../../../bot.ts';
import { affinitiesIn, type Belief } from '../sharp/belief.ts';
import { placeGoals } from './loading.ts';
import { UNSURE } from './miner.ts';
import { leakAmong, Model } from './model.ts';

/** A goal that is less likely than this to be the exit is left out. */
const UNLIKELY = 0.04;
/** How many deals of the cards the rules are asked for. They are slow, so later worlds reuse those in turn. A prime, so that each meets every exit. */
const IMAGINED = 13;
/** Stepping round a circle by this share spreads any number of points evenly. */
const GOLDEN = 0.618_033_988_75;

/** One way in which the secrets may lie, and the weight that it has among those dealt with it. */
export interface World {
  readonly model: Model;
  readonly exit: number;
  readonly weight: number;
}

/** Fills in the secrets of a model by one seat's beliefs. That seat works for clan 0. */
export class Dealer {
  /** The model with what the seat knows and thinks, and nothing else. */
  readonly known: Model;
  private readonly rules: CaveGame;
  private readonly sight: Sight<DarkCave>;
  private readonly belief: Belief;
  private readonly chance: Chance;
  private readonly worlds: readonly World[];
  private readonly imagined: { goals: string[]; hands: number[][]; pile: number[] }[] = [];
  private dealt = 0;
  private point: number;

  constructor(rules: CaveGame, sight: Sight<DarkCave>, belief: Belief, known: Model, chance: Chance) {
    [this.rules, this.sight, this.belief, this.known, this.chance] = [rules, sight, belief, known, chance];
    this.point = chance.below(1000) / 1000;
    const exits = Object.keys(sight.view.shared.goals).map((cell) => belief.exits.get(cell) ?? 0);
    const total = exits.reduce((sum, each) => sum + (each > UNLIKELY ? each : 0), 0);
    this.worlds = exits.flatMap((each, exit) =>
      each > UNLIKELY ? [{ model: new Model(known.setting), exit, weight: each / total }] : [],
    );
    this.seatMiners(exits);
  }

  /**
   * A world for each place of the exit, which matters too much to be left to luck. They hold until the next call.
   * The clan cards are drawn as often as they are likely.
   */
  deal(): readonly World[] {
    for (const world of this.worlds) this.fill(world);
    return this.worlds;
  }

  private seatMiners(exits: readonly number[]): void {
    const { seat, shared, own } = this.sight.view;
    const { known } = this;
    const affinities = affinitiesIn(this.belief);
    const leak = leakAmong(known.miners.length);
    const guessed = Object.entries(shared.goals).map(([cell, goal], index) => {
      const seen = goal ?? own.goals[cell];
      if (seen === undefined) return at(exits, index) || 0.25;
      const isExit = isExitGoal(shared.content, seen);
      return goal === null ? 0.25 * (isExit ? leak : 1 / leak) : Number(isExit);
    });
    const isFound = Object.values(shared.goals).some((goal) => goal !== null && isExitGoal(shared.content, goal));
    for (const miner of known.miners) {
      miner.repute = at(affinities, miner.seat);
      miner.hopes.splice(0, exits.length, ...(miner.seat === seat || isFound ? exits : guessed));
      miner.weigh(0, 1);
    }
    const me = known.miner(seat);
    const { clan, role } = at(shared.dwarfs, seat);
    const isTelling = shared.dwarfs.some((dwarf) => dwarf.clan !== clan);
    if (!role) me.repute = !isTelling ? 0 : clan === worksFor(own.role) ? 0.5 : -0.5;
    for (const card of own.hand) me.take(known.setting.deck.numberOf(card));
  }

  private fill({ model, exit }: World): void {
    const { seat, shared } = this.sight.view;
    const { chance } = this;
    const { goals, hands, pile } = (this.imagined[this.dealt++ % IMAGINED] ??= this.imagine());
    model.copy(this.known);
    placeGoals(
      model,
      goals.map((name, goal) => (goal === exit ? 'exit' : name === 'exit' ? at(goals, exit) : name)),
    );
    model.pile = pile;
    model.pileSize = pile.length;
    model.luck = chance.below(720);
    const allies = this.nextAllies();
    for (const miner of model.miners) {
      miner.clan = allies[miner.seat] ? 0 : 1;
      miner.aim = UNSURE;
      if (miner.seat !== seat) for (const card of at(hands, miner.seat)) miner.take(card);
    }
    const [first] = shared.escaped;
    if (first !== undefined) model.firstOut = model.miner(first).clan;
    for (const { by, at: cell } of shared.peeks) {
      const goal = typeof cell === 'string' ? Object.keys(shared.goals).indexOf(cell) : -1;
      if (goal >= 0) model.miner(by).see(goal, goal === exit);
    }
  }

  private imagine(): { goals: string[]; hands: number[][]; pile: number[] } {
    const { view, events, claims } = this.sight;
    const { deck } = this.known.setting;
    const { goals, hands, pile }: State = this.rules.imagine(view, this.chance, { events, claims });
    const numbered = (cards: readonly string[]): number[] => cards.map((card) => deck.numberOf(card));
    return {
      goals: Object.keys(view.shared.goals).map((cell) => goals[cell] ?? ''),
      hands: hands.map(numbered),
      pile: numbered(pile).reverse(),
    };
  }

  private nextAllies(): readonly boolean[] {
    const { worlds } = this.belief;
    let left = (this.point = (this.point + GOLDEN) % 1);
    return (worlds.find(({ chance }) => (left -= chance) < 0) ?? at(worlds, 0)).allies;
  }
}
