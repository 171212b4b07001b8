import { at, type Seat } from '@foolsgold/rules';
import type { Role, Saboteur } from '@foolsgold/rules/saboteur';
import type { Sight } from '../../../../bot.ts';
import { reportsOn } from '../../../../tunnels/hearsay.ts';
import type { Piece } from '../../pieces.ts';
import { suspicionsIn } from '../../reading.ts';
import { claimsNow, goalsOf } from '../../roles.ts';
import { believe } from '../../sharp/belief.ts';
import { Evidence } from '../../sharp/evidence.ts';
import { type Fit, LIED, TOLD_TRUTH } from '../../sharp/habits.ts';

export const GOALS = 3;

function oddsOf(chance: number): number {
  return (chance + 1e-9) / (1 - chance + 1e-9);
}

interface Copy extends Pick<Repute, 'suspicions' | 'reports'> {
  readonly fits: Float64Array;
  readonly seen: readonly number[];
  readonly maps: number;
}

/** The evidence of the real round, carried on through imagined moves. So a deed there costs cover as it would here. */
export class Repute extends Evidence {
  /** Each seat's `suspicion`. */
  readonly suspicions: Float64Array;
  /** How many have called each goal a stone, at twice its number, and gold, at the next place. */
  readonly reports: Uint8Array = new Uint8Array(2 * GOALS);
  #marked: Copy;

  constructor(sight: Sight<Saboteur>) {
    super(sight);
    const goals = goalsOf(sight.view);
    const { shared } = sight.view;
    // A scenario has looks and stones with no events that tell of them.
    goals.cells.forEach((cell, goal) => {
      for (const peek of shared.peeks) if (peek.at === cell) this.#show(peek.by, goal);
      if (shared.goals[cell] !== null) this.revealed(goal);
    });
    for (const { cell, isPrize } of reportsOn(goals, claimsNow(sight))) this.#count(goals.cells.indexOf(cell), isPrize);
    this.#hear(sight);
    this.suspicions = Float64Array.from(shared.tools, (_, seat) => this.suspicion(seat));
    this.#marked = this.#copy();
  }

  hasSeen(seat: Seat, goal: number): boolean {
    return ((this.seen[seat] ?? 0) & (1 << goal)) !== 0;
  }

  did(seat: Seat, deed: Fit): void {
    this.weigh(seat, deed);
    this.#review(seat);
  }

  changed(seat: Seat, gains: readonly number[], piece: Piece | undefined): void {
    this.noteChange(seat, gains, piece?.text);
    this.#review(seat);
  }

  looked(seat: Seat, goal: number): void {
    this.maps += 1;
    this.#show(seat, goal);
  }

  revealed(goal: number): void {
    for (let seat = 0; seat < this.seen.length; seat++) this.#show(seat, goal);
  }

  reported(seat: Seat, goal: number, saysGold: boolean): void {
    for (let gold = 0; gold < GOALS; gold++) this.weigh(seat, (gold === goal) === saysGold ? TOLD_TRUTH : LIED, gold);
    this.#count(goal, saysGold);
    this.#review(seat);
  }

  named(by: Seat, about: Seat, says: Role): void {
    this.noteVerdict(by, about, says);
    this.#review(about);
  }

  changedHats(seat: Seat): void {
    const size = GOALS * this.roles.length;
    this.fits.fill(1, seat * size, (seat + 1) * size);
    this.#review(seat);
  }

  mark(): void {
    this.#marked = this.#copy();
  }

  rewind(): void {
    const { fits, suspicions, reports, seen, maps } = this.#marked;
    this.fits.set(fits);
    this.suspicions.set(suspicions);
    this.reports.set(reports);
    seen.forEach((goals, seat) => (this.seen[seat] = goals));
    this.maps = maps;
  }

  /** Accusations and vouchings tie the seats together. Each seat is given the change that they make to its own odds. */
  #hear(sight: Sight<Saboteur>): void {
    const { view, events, claims } = sight;
    if (!claimsNow(sight).some(({ about }) => typeof about === 'number')) return;
    const heard = suspicionsIn({ ...view, events, claims });
    believe(sight).roles.forEach(({ saboteur = 0 }, seat) => {
      const sway = oddsOf(at(heard, seat)) / oddsOf(saboteur);
      this.weigh(seat, (role) => (role === 'saboteur' ? sway : 1));
    });
  }

  #copy(): Copy {
    const { fits, suspicions, reports, seen, maps } = this;
    return { fits: fits.slice(), suspicions: suspicions.slice(), reports: reports.slice(), seen: [...seen], maps };
  }

  #show(seat: Seat, goal: number): void {
    this.seen[seat] = at(this.seen, seat) | (1 << goal);
  }

  #count(goal: number, saysGold: boolean): void {
    const place = 2 * goal + Number(saysGold);
    this.reports[place] = (this.reports[place] ?? 0) + 1;
  }

  #review(seat: Seat): void {
    this.suspicions[seat] = this.suspicion(seat);
  }
}
