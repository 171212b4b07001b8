import { at, type Seat } from '@foolsgold/rules';
import { countCrystals, GOLD, type MineView, type State } from '@foolsgold/rules/saboteur';
import { CARD, type Piece, piecesOf } from '../../pieces.ts';
import { wealthOf } from '../../roles.ts';
import { verdictOf } from '../../sharp/talk.ts';
import { type Act, placeIn } from './act.ts';
import type { Part } from './cast.ts';
import { HINDRANCES, type Kind, kindOf, SORT } from './kinds.ts';
import { GOALS } from './reading.ts';
import type { Repute } from './repute.ts';
import { Stock } from './stock.ts';
import { type SavedWorks, Works } from './works.ts';

/** All that is hidden in a round. The pile and the spare roles are drawn from their ends. */
export interface World {
  readonly hands: readonly (readonly Kind[])[];
  /** What each seat has discarded. */
  readonly lost: readonly (readonly Kind[])[];
  readonly pile: readonly Kind[];
  readonly parts: readonly Part[];
  readonly spare: readonly Part[];
  /** The shape of each goal, and the number of the one that is gold. */
  readonly shapes: readonly string[];
  readonly gold: number;
  /** It settles the choice between moves that are equally good. */
  readonly luck: number;
}

/** All that lies open at one point of a round. */
interface Moment extends Readonly<Pick<Round, 'fronts' | 'inspected' | 'crystals' | 'mover' | 'look'>> {
  readonly stock: Int16Array;
  readonly works: SavedWorks;
  readonly repute: Float64Array;
}

/** The rest of a round, in a light form of the rules that is changed in place. `enter` starts it over in some world. */
export class Round {
  readonly seats: number;
  readonly isSecondEdition: boolean;
  readonly cast: readonly Part[];
  readonly stock: Stock;
  readonly works: Works;
  readonly repute: Repute;
  /** Each seat's gold from earlier rounds. */
  readonly wealth: readonly number[];
  /** What lies in front of each seat, and whose roles it has inspected, as bits. */
  fronts: number[];
  inspected: number[];
  hands: Kind[][] = [];
  lost: (readonly Kind[])[] = [];
  pile: Kind[] = [];
  parts: Part[] = [];
  spare: Part[] = [];
  gold = 0;
  luck = 0;
  crystals: number;
  mover: Seat;
  /** The goal that the mover has looked at and must now speak of, or −1. */
  look = -1;
  isFound = false;
  isOver = false;
  #shapes: readonly string[] = [];
  readonly #real: Moment;

  constructor(view: MineView, repute: Repute, isSecondEdition: boolean) {
    const { shared } = view;
    this.seats = shared.tools.length;
    this.isSecondEdition = isSecondEdition;
    this.stock = new Stock(shared);
    this.works = new Works(shared);
    this.repute = repute;
    this.cast = repute.cast;
    this.wealth = shared.tools.map((_, seat) => wealthOf(view, seat));
    const inspected = (this.inspected = shared.tools.map(() => 0));
    for (const { by, at: other, hats } of shared.peeks) {
      if (typeof other === 'number' && hats === shared.hats[other]) inspected[by] = at(inspected, by) | (1 << other);
    }
    this.fronts = shared.tools.map((cards) => cards.reduce((bits, card) => bits | kindOf(card).adds, 0));
    this.crystals = countCrystals(shared.tiles);
    this.mover = view.seat;
    this.#real = this.moment();
  }

  worldOf({ board, hands, lost, pile, roles, spareRoles, goals }: State, luck = 0): World {
    const partOf = (role: string | undefined): Part =>
      at(
        this.cast,
        this.cast.findIndex((part) => part.role === role),
      );
    const names = Object.keys(board.goals).map((cell) => goals[cell] ?? '');
    return {
      hands: hands.map((hand) => hand.map(kindOf)),
      lost: lost.map((cards) => cards.map(kindOf)),
      pile: pile.map(kindOf).reverse(),
      parts: roles.map((cards) => partOf(cards.at(-1))),
      spare: spareRoles.map(partOf).reverse(),
      shapes: names.map((name) => board.content.goals[name] ?? ''),
      gold: names.indexOf(GOLD),
      luck,
    };
  }

  moment(): Moment {
    const { fronts, inspected, crystals, mover, look, stock, works, repute } = this;
    const kept = { stock: stock.counts.slice(), works: works.save(), repute: repute.store.slice() };
    return { fronts: fronts.slice(), inspected: inspected.slice(), crystals, mover, look, ...kept };
  }

  /** The world as it now is. */
  world(): World {
    const { hands, lost, pile, parts, spare, gold, luck } = this;
    return {
      hands: hands.map((hand) => hand.slice()),
      lost: lost.slice(),
      pile: pile.slice(),
      parts: parts.slice(),
      spare: spare.slice(),
      shapes: this.#shapes,
      gold,
      luck,
    };
  }

  /** Starts over in a world, from the real position or from another moment. */
  enter(world: World, moment: Moment = this.#real): void {
    this.stock.counts.set(moment.stock);
    this.works.restore(moment.works);
    this.repute.store.set(moment.repute);
    this.fronts = moment.fronts.slice();
    this.inspected = moment.inspected.slice();
    this.crystals = moment.crystals;
    this.mover = moment.mover;
    this.look = moment.look;
    this.hands = world.hands.map((hand) => hand.slice());
    this.lost = world.lost.slice();
    this.pile = world.pile.slice();
    this.parts = world.parts.slice();
    this.spare = world.spare.slice();
    this.#shapes = world.shapes;
    this.gold = world.gold;
    this.luck = world.luck;
    this.isFound = this.isOver = false;
  }

  canDig(seat: Seat): boolean {
    return ((this.fronts[seat] ?? 0) & HINDRANCES) === 0;
  }

  /** The act must be legal. */
  play(act: Act): void {
    const { verb, cards, target } = act;
    const { mover, repute } = this;
    if (verb === 'tell' || verb === 'lie') {
      repute.reported(mover, this.look, (this.look === this.gold) === (verb === 'tell'));
      this.look = -1;
    } else if (verb === 'discard' || verb === 'shed') {
      const lost = (this.lost[mover] = at(this.lost, mover).slice());
      let count = 0;
      for (let left = cards; left !== 0; left ^= 1 << placeIn(left), count++) lost.push(this.#take(left));
      repute.discarded(mover, count, this.canDig(mover));
      this.fronts[mover] = at(this.fronts, mover) & ~act.removes;
      this.#draw(mover, verb === 'shed' ? 1 : count);
    } else {
      const kind = this.#take(cards);
      if (verb === 'lay' || kind.sort === SORT.rockfall) this.#dig(target, act.piece, kind);
      else this.#act(kind, act);
      this.#draw(kind.sort === SORT.swap ? target : mover, 1);
    }
    if (this.look < 0 && !this.isOver) this.#passTurn();
  }

  #take(cards: number): Kind {
    const hand = at(this.hands, this.mover);
    const kind = at(hand, placeIn(cards));
    for (let place = placeIn(cards) + 1; place < hand.length; place++) hand[place - 1] = at(hand, place);
    hand.pop();
    return kind;
  }

  #draw(seat: Seat, count: number): void {
    for (let drawn = 0; drawn < count; drawn++) {
      const kind = this.pile.pop();
      if (kind) at(this.hands, seat).push(kind);
    }
  }

  #passTurn(): void {
    for (let step = 1; step <= this.seats; step++) {
      const seat = (this.mover + step) % this.seats;
      if (at(this.hands, seat).length === 0) continue;
      this.mover = seat;
      return;
    }
    this.isOver = true;
  }

  #act(kind: Kind, { target, removes }: Act): void {
    const { mover, repute, fronts, hands, parts, inspected } = this;
    this.stock.spend(kind);
    if (kind.sort === SORT.map) {
      repute.mapped(mover, target);
      // A digger has no reason to lie.
      if (at(parts, mover).zeal > 0) repute.reported(mover, target, target === this.gold);
      else this.look = target;
      return;
    }
    repute.played(mover, kind, target, this.canDig(target));
    if (kind.sort === SORT.swap) {
      [hands[mover], hands[target]] = [at(hands, target), at(hands, mover)];
    } else if (kind.sort === SORT.inspect) {
      inspected[mover] = at(inspected, mover) | (1 << target);
      repute.named(mover, target, verdictOf(at(parts, mover).role, at(parts, target).role));
    } else if (kind.sort === SORT.hats) {
      parts[target] = this.spare.pop() ?? at(parts, target);
      this.inspected = inspected.map((bits) => bits & ~(1 << target));
    } else {
      fronts[target] = (at(fronts, target) | kind.adds) & ~removes;
    }
  }

  #dig(cell: number, piece: Piece | undefined, kind: Kind): void {
    const { works, repute } = this;
    const before = works.distances;
    this.crystals += Number(piece?.hasCrystal ?? false) - Number(works.board.pieces[cell]?.hasCrystal ?? false);
    this.stock.spend(kind);
    works.change(cell, piece);
    while (!this.isOver && this.#reveal());
    if (this.isOver) return;
    works.measure();
    const gains = works.distances.map((distance, goal) => (at(before, goal) - distance) / CARD);
    repute.changed(this.mover, gains, kind, piece, works.board.eastOf(cell));
    for (let goal = 0; goal < GOALS; goal++) if (!works.isFaceDown(goal)) repute.revealed(goal);
  }

  /** Turns over a goal that a tunnel has reached, if there is one. */
  #reveal(): boolean {
    const { works } = this;
    for (let goal = 0; goal < GOALS; goal++) {
      const cell = at(works.mine.goals, goal);
      if (!works.isFaceDown(goal) || works.links.into(cell) === 0) continue;
      if (goal === this.gold) return (this.isFound = this.isOver = true);
      const side = [0, 1, 2, 3].findIndex((each) => works.links.passes[4 * cell + each] !== 0);
      const ways = piecesOf(at(this.#shapes, goal));
      works.change(cell, ways.find(({ openings }) => openings & (1 << side)) ?? at(ways, 0));
      return true;
    }
    return false;
  }
}
