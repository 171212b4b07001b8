import { at, type Seat } from '@foolsgold/rules';
import type { Role, Saboteur } from '@foolsgold/rules/saboteur';
import type { Sight } from '../../../../bot.ts';
import { reportsOn } from '../../../../tunnels/hearsay.ts';
import type { Piece } from '../../pieces.ts';
import { claimsNow, goalsOf } from '../../roles.ts';
import { Evidence } from '../../sharp/evidence.ts';
import { type Fit, LIED, TOLD_TRUTH } from '../../sharp/habits.ts';

export const GOALS = 3;

/** The evidence of the real round, carried on through imagined moves. So a deed there costs cover as it would here. */
export class Repute extends Evidence {
  /** Each seat's `suspicion`. */
  readonly suspicions: Float64Array;
  /** How many have called each goal a stone, at twice its number, and gold, at the next place. */
  readonly reports: Uint8Array = new Uint8Array(2 * GOALS);
  readonly #atFirst;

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
    this.suspicions = Float64Array.from(shared.tools, (_, seat) => this.suspicion(seat));
    const { fits, suspicions, reports, seen, maps } = this;
    this.#atFirst = {
      fits: fits.slice(),
      suspicions: suspicions.slice(),
      reports: reports.slice(),
      seen: [...seen],
      maps,
    };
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

  rewind(): void {
    const { fits, suspicions, reports, seen, maps } = this.#atFirst;
    this.fits.set(fits);
    this.suspicions.set(suspicions);
    this.reports.set(reports);
    seen.forEach((goals, seat) => (this.seen[seat] = goals));
    this.maps = maps;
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
