import { at, type Seat } from '@foolsgold/rules';
import { dealFor, type Role, type Shared } from '@foolsgold/rules/saboteur';
import type { Piece } from '../../pieces.ts';
import type { Fit } from '../../sharp/habits.ts';
import { AIMS, castOf, type Part } from './cast.ts';
import { Fits } from './fits.ts';
import { HINDRANCES, type Kind, SORT } from './kinds.ts';
import { GOALS, Reading } from './reading.ts';
import { columnOfTime, FAMILY, rowOfGain, rowOfName, tellOf } from './tells.ts';

/** The places of what is counted for the whole table, and then of what is counted for each seat. */
const [MOVES, MAPS, FRONTIER, REPORTS] = [0, 1, 2, 3];
const [SEEN, IDLED, WAITED, FOR_A_SEAT] = [0, 1, 2, 3];
const SEATS = REPORTS + 2 * GOALS;

/** What the table makes of each seat's deeds, real and imagined. So a deed in an imagined round costs cover too. */
export class Repute {
  readonly cast: readonly Part[];
  readonly fits: Fits;
  /** As `sharp` reads the table. */
  readonly plain: Reading;
  /** The same, put right by what each tell was learned to mean. */
  readonly keen: Reading;
  /** All that changes, so that one copy restores it. */
  readonly store: Float64Array;
  /** Without the claims. `sharp` judges an attack or a rescue by this. */
  readonly #silent: Reading;
  readonly #counts: Float64Array;
  readonly #meanings: Float64Array;
  readonly #deed: Float64Array;
  readonly #seats: number;

  /** `meanings` has a row for each tell: by what logarithm it makes each aim likelier. */
  constructor({ content, tools }: Shared, meanings: Float64Array) {
    const seats = (this.#seats = tools.length);
    const cast = (this.cast = castOf(dealFor(content, seats).roles));
    const size = Reading.sizeFor(cast, seats);
    const store = (this.store = new Float64Array(3 * size + SEATS + FOR_A_SEAT * seats));
    const reading = (place: number): Reading =>
      new Reading(cast, seats, store.subarray(place * size, (place + 1) * size));
    [this.plain, this.keen, this.#silent] = [reading(0), reading(1), reading(2)];
    this.#counts = store.subarray(3 * size);
    this.#meanings = meanings;
    this.#deed = new Float64Array(cast.length);
    this.fits = new Fits(cast.map(({ role }) => role));
  }

  get moves(): number {
    return this.#counts[MOVES] ?? 0;
  }

  hasSeen(seat: Seat, goal: number): boolean {
    return (this.#of(seat, SEEN) & (1 << goal)) !== 0;
  }

  /** How often a seat has been free to dig and has passed or laid a useless card, since it last dug or had to wait. */
  idled(seat: Seat): number {
    return this.#of(seat, IDLED);
  }

  /** How often it has discarded while it could not dig, since it last could. */
  waited(seat: Seat): number {
    return this.#of(seat, WAITED);
  }

  /** How many have called a goal gold, or a stone. */
  reports(goal: number, saysGold: boolean): number {
    return this.#counts[REPORTS + 2 * goal + Number(saysGold)] ?? 0;
  }

  discarded(seat: Seat, count: number, canDig: boolean): void {
    const time = this.#takeTurn();
    const idled = this.idled(seat);
    if (canDig) {
      const again = tellOf(FAMILY.passAgain, Math.min(2, idled));
      this.#did(seat, this.fits.pass(count), -1, tellOf(FAMILY.pass, count - 1, time), again);
    } else this.#did(seat, this.fits.neutral, -1, tellOf(FAMILY.wait, count - 1, time));
    this.#set(seat, IDLED, canDig ? idled + 1 : 0);
    this.#set(seat, WAITED, canDig ? 0 : this.waited(seat) + 1);
    this.#review(seat);
  }

  /** A lay of this kind so far east of the start, or a rockfall. `gains` is by how many cards it neared each goal. */
  changed(seat: Seat, gains: readonly number[], { sort }: Kind, piece: Piece | undefined, east: number): void {
    const time = this.#takeTurn();
    const frontier = this.#counts[FRONTIER] ?? 0;
    const back = Math.max(0, Math.min(3, frontier - east + 1));
    let most = -Infinity;
    for (let gold = 0; gold < GOALS; gold++) {
      const gain = this.#gainAsSeen(seat, gains, gold);
      const [fit, row] = [this.fits.change(gain, piece), rowOfGain(gain)];
      most = Math.max(most, gain);
      if (piece) {
        const when = tellOf(piece.hasCrystal ? FAMILY.crystal : FAMILY.layAt, row, time);
        this.#did(seat, fit, gold, tellOf(FAMILY.lay, row, sort), when, tellOf(FAMILY.layBack, row, back));
      } else this.#did(seat, fit, gold, tellOf(FAMILY.rockfall, row));
    }
    this.#review(seat);
    if (!piece) return;
    this.#counts[FRONTIER] = Math.max(frontier, east);
    this.#set(seat, IDLED, most > 0.3 ? 0 : this.idled(seat) + 1);
    this.#set(seat, WAITED, 0);
  }

  /** Any action card but a rockfall or a map. `couldDig` is said of its target. */
  played(seat: Seat, { sort, adds, removes }: Kind, target: Seat, couldDig: boolean): void {
    const time = this.#takeTurn();
    const play = tellOf(FAMILY.play, sort, Number(target === seat));
    const suspicion = this.#silent.suspicion(target);
    const [name, keenName] = [rowOfName(this.plain.suspicion(target)), rowOfName(this.keen.suspicion(target))];
    if (target !== seat && adds & HINDRANCES) {
      const attack = tellOf(FAMILY.attack, name, Number(couldDig));
      this.#did(seat, this.fits.attack(suspicion), -1, play, attack, tellOf(FAMILY.attackOn, keenName, time));
    } else if (target !== seat && removes & HINDRANCES) {
      const rescue = tellOf(FAMILY.rescue, name);
      this.#did(seat, this.fits.rescue(suspicion), -1, play, rescue, tellOf(FAMILY.rescueOf, keenName));
    } else this.#did(seat, this.fits.neutral, -1, play);
    this.#review(seat);
    if (sort === SORT.hats) this.forget(target);
    if (sort !== SORT.swap) return;
    for (const each of [seat, target]) for (const count of [IDLED, WAITED]) this.#set(each, count, 0);
  }

  mapped(seat: Seat, goal: number): void {
    const maps = this.#counts[MAPS] ?? 0;
    this.#takeTurn();
    this.#did(seat, this.fits.neutral, -1, tellOf(FAMILY.mapAfter, Math.min(3, maps)));
    this.#review(seat);
    this.#counts[MAPS] = maps + 1;
    this.show(seat, goal);
  }

  show(seat: Seat, goal: number): void {
    this.#set(seat, SEEN, this.#of(seat, SEEN) | (1 << goal));
  }

  revealed(goal: number): void {
    for (let seat = 0; seat < this.#seats; seat++) this.show(seat, goal);
  }

  reported(seat: Seat, goal: number, saysGold: boolean): void {
    for (let gold = 0; gold < GOALS; gold++) {
      const isLie = (gold === goal) !== saysGold;
      const tell = tellOf(FAMILY.report, Number(isLie), Number(saysGold));
      this.weigh(seat, isLie ? this.fits.lie : this.fits.truth, gold, tell, 0, 0);
    }
    this.#counts[REPORTS + 2 * goal + Number(saysGold)] = this.reports(goal, saysGold) + 1;
    this.#review(seat);
  }

  /** What a seat says of a role that it has inspected. */
  named(by: Seat, about: Seat, says: string): void {
    const trust = 1 - this.plain.suspicion(by);
    this.heard(about, (role: Role) => (role === says ? 1 + 12 * trust ** 2 : 1));
  }

  /** Something that others have said of a seat. */
  heard(seat: Seat, fit: Fit): void {
    this.weigh(seat, this.fits.of(fit), -1, 0, 0, 0);
    this.#review(seat);
  }

  /** Takes in a deed or a word with up to three tells, as it looks if the gold is at `goal`, or anywhere if that is −1. */
  protected weigh(seat: Seat, fit: Float64Array, goal: number, first: number, second: number, third: number): void {
    const meanings = this.#meanings;
    const { length } = AIMS;
    for (let part = 0; part < fit.length; part++) {
      const { aim } = at(this.cast, part);
      const meaning =
        (meanings[first * length + aim] ?? 0) +
        (meanings[second * length + aim] ?? 0) +
        (meanings[third * length + aim] ?? 0);
      this.#deed[part] = (fit[part] ?? 1) * Math.exp(meaning);
    }
    this.plain.weigh(seat, fit, goal);
    this.keen.weigh(seat, this.#deed, goal);
  }

  /** A seat has a new role, of which its old deeds say nothing. */
  protected forget(seat: Seat): void {
    for (const reading of [this.plain, this.keen, this.#silent]) reading.forget(seat);
  }

  #did(seat: Seat, fit: Float64Array, goal: number, first: number, second = 0, third = 0): void {
    this.#silent.weigh(seat, fit, goal);
    this.weigh(seat, fit, goal, first, second, third);
  }

  #review(seat: Seat): void {
    this.plain.review(seat);
    this.keen.review(seat);
    this.#silent.review(seat);
  }

  /** Counts a move, and gives the column of its time. */
  #takeTurn(): number {
    const { moves } = this;
    this.#counts[MOVES] = moves + 1;
    return columnOfTime(moves / this.#seats);
  }

  /** What a change gained as a seat saw it, were the gold at `gold`. Word of the maps gets round. */
  #gainAsSeen(seat: Seat, gains: readonly number[], gold: number): number {
    if (this.hasSeen(seat, gold)) return gains[gold] ?? 0;
    let sum = 0;
    let total = 0;
    for (let goal = 0; goal < GOALS; goal++) {
      const weight = this.hasSeen(seat, goal) ? 0 : goal === gold ? 1 + (this.#counts[MAPS] ?? 0) / 2 : 1;
      sum += weight * (gains[goal] ?? 0);
      total += weight;
    }
    return sum / total;
  }

  #of(seat: Seat, count: number): number {
    return this.#counts[SEATS + FOR_A_SEAT * seat + count] ?? 0;
  }

  #set(seat: Seat, count: number, value: number): void {
    this.#counts[SEATS + FOR_A_SEAT * seat + count] = value;
  }
}
