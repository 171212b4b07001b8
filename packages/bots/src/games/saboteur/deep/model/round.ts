import { at, type Seat } from '@foolsgold/rules';
import { countCrystals, dealFor, GOLD, type Saboteur, type State } from '@foolsgold/rules/saboteur';
import type { Sight } from '../../../../bot.ts';
import { CARD, type Piece, piecesOf } from '../../pieces.ts';
import { wealthOf } from '../../roles.ts';
import { fitOfAttack, fitOfPass, fitOfRescue } from '../../sharp/habits.ts';
import { verdictOf } from '../../sharp/talk.ts';
import { type Act, placeIn } from './act.ts';
import { castOf, type Part } from './cast.ts';
import { HINDRANCES, type Kind, kindOf, SORT } from './kinds.ts';
import { ANYONE } from './links.ts';
import { GOALS, Repute } from './repute.ts';
import { Stock } from './stock.ts';
import { Works } from './works.ts';

/** All that is hidden in a round. The pile and the spare roles are drawn from their ends. */
export interface World {
  readonly hands: readonly (readonly Kind[])[];
  readonly pile: readonly Kind[];
  readonly parts: readonly Part[];
  readonly spare: readonly Part[];
  /** The shape of each goal, and the number of the one that is gold. */
  readonly shapes: readonly string[];
  readonly gold: number;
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
  pile: Kind[] = [];
  parts: Part[] = [];
  spare: Part[] = [];
  gold = 0;
  crystals: number;
  mover: Seat;
  /** The goal that the mover has looked at and must now speak of, or −1. */
  look = -1;
  isFound = false;
  isOver = false;
  #shapes: readonly string[] = [];
  readonly #gains = [0, 0, 0];
  #marked: Pick<Round, 'fronts' | 'inspected' | 'crystals' | 'mover' | 'look'> = this;

  constructor(sight: Sight<Saboteur>, isSecondEdition: boolean) {
    const { view } = sight;
    const { shared } = view;
    this.seats = shared.tools.length;
    this.isSecondEdition = isSecondEdition;
    this.stock = new Stock(shared);
    this.works = new Works(shared, this.stock.dig);
    this.repute = new Repute(sight);
    this.cast = castOf(this.repute.roles, dealFor(shared.content, this.seats).roles);
    this.wealth = shared.tools.map((_, seat) => wealthOf(view, seat));
    const inspected = (this.inspected = shared.tools.map(() => 0));
    for (const { by, at: other, hats } of shared.peeks) {
      if (typeof other === 'number' && hats === shared.hats[other]) inspected[by] = at(inspected, by) | (1 << other);
    }
    this.fronts = shared.tools.map((cards) => cards.reduce((bits, card) => bits | kindOf(card).adds, 0));
    this.crystals = countCrystals(shared.tiles);
    this.mover = view.seat;
    this.mark();
  }

  worldOf({ board, hands, pile, roles, spareRoles, goals }: State): World {
    const partOf = (role: string | undefined): Part =>
      at(
        this.cast,
        this.cast.findIndex((part) => part.role === role),
      );
    const names = Object.keys(board.goals).map((cell) => goals[cell] ?? '');
    return {
      hands: hands.map((hand) => hand.map(kindOf)),
      pile: pile.map(kindOf).reverse(),
      parts: roles.map((cards) => partOf(cards.at(-1))),
      spare: spareRoles.map(partOf).reverse(),
      shapes: names.map((name) => board.content.goals[name] ?? ''),
      gold: names.indexOf(GOLD),
    };
  }

  /** Makes this the position that `enter` goes back to, and gives the world as it now is. At first, that is the real position. */
  mark(): World {
    const { fronts, inspected, crystals, mover, look, hands, pile, parts, spare, gold } = this;
    this.stock.mark();
    this.works.mark();
    this.repute.mark();
    this.#marked = { fronts: [...fronts], inspected: [...inspected], crystals, mover, look };
    return {
      hands: hands.map((hand) => [...hand]),
      pile: [...pile],
      parts: [...parts],
      spare: [...spare],
      shapes: this.#shapes,
      gold,
    };
  }

  enter(world: World): void {
    const { fronts, inspected, crystals, mover, look } = this.#marked;
    this.stock.rewind();
    this.works.rewind();
    this.repute.rewind();
    this.fronts = [...fronts];
    this.inspected = [...inspected];
    this.hands = world.hands.map((hand) => [...hand]);
    this.pile = [...world.pile];
    this.parts = [...world.parts];
    this.spare = [...world.spare];
    this.#shapes = world.shapes;
    this.gold = world.gold;
    this.crystals = crystals;
    this.mover = mover;
    this.look = look;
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
      let count = 0;
      for (let left = cards; left !== 0; left ^= 1 << placeIn(left), count++) this.#take(left);
      if (this.canDig(mover)) repute.did(mover, fitOfPass(count));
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
      repute.looked(mover, target);
      // A digger has no reason to lie.
      if (at(parts, mover).zeal > 0) repute.reported(mover, target, target === this.gold);
      else this.look = target;
    } else if (kind.sort === SORT.swap) {
      [hands[mover], hands[target]] = [at(hands, target), at(hands, mover)];
    } else if (kind.sort === SORT.inspect) {
      inspected[mover] = at(inspected, mover) | (1 << target);
      repute.named(mover, target, verdictOf(at(parts, mover).role, at(parts, target).role));
    } else if (kind.sort === SORT.hats) {
      parts[target] = this.spare.pop() ?? at(parts, target);
      this.inspected = inspected.map((bits) => bits & ~(1 << target));
      repute.changedHats(target);
    } else {
      fronts[target] = (at(fronts, target) | kind.adds) & ~removes;
      if (target === mover || ((kind.adds | removes) & HINDRANCES) === 0) return;
      repute.did(mover, (kind.adds ? fitOfAttack : fitOfRescue)(repute.suspicions[target] ?? 0));
    }
  }

  #dig(cell: number, piece: Piece | undefined, kind: Kind): void {
    const { works } = this;
    const gains = this.#gains;
    const links = piece ? works.links : works.linksWithout(cell);
    for (let goal = 0; goal < GOALS; goal++) {
      gains[goal] = 0;
      if (!works.isFaceDown(goal)) continue;
      const after = piece ? works.afterLay(goal, ANYONE, cell, piece) : works.afterRockfall(goal, ANYONE, cell, links);
      gains[goal] = (works.endsFor(goal, ANYONE).first - after.first) / CARD;
    }
    this.repute.changed(this.mover, gains, piece);
    this.crystals += Number(piece?.hasCrystal ?? false) - Number(works.mine.pieces[cell]?.hasCrystal ?? false);
    this.stock.spend(kind);
    works.change(cell, piece);
    while (!this.isOver && this.#reveal());
    for (let goal = 0; goal < GOALS && !this.isOver; goal++) {
      if (works.isFaceDown(goal)) works.survey(goal, cell, Math.round(at(gains, goal) * CARD));
    }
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
      this.repute.revealed(goal);
      return true;
    }
    return false;
  }
}
