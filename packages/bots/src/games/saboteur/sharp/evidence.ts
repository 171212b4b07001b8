import { at, type Seat } from '@foolsgold/rules';
import { dealFor, type Event, type Role, type Saboteur } from '@foolsgold/rules/saboteur';
import type { Sight } from '../../../bot.ts';
import { reportsOn } from '../../../tunnels/hearsay.ts';
import { pieceOf } from '../pieces.ts';
import { claimsNow, eventsNow, expected, goalsOf } from '../roles.ts';
import { gainsOf } from './deeds.ts';
import { type Fit, fitOfAttack, fitOfChange, fitOfPass, fitOfRescue, LIED, TOLD_TRUTH } from './habits.ts';

/** How well all that each seat has openly done in this round fits each role, for each place of the gold. */
export class Evidence {
  readonly roles: readonly Role[];
  private readonly cells: readonly string[];
  /** The share of each role in the box. */
  private readonly shares: readonly number[];
  protected readonly fits: Float64Array;
  private readonly hindrances: number[];
  /** For each seat, the goals that it has looked at or seen turned over, as bits. */
  protected readonly seen: number[];
  protected maps = 0;
  /** Who played the last action card. */
  private mover: Seat = 0;

  constructor(sight: Sight<Saboteur>) {
    const { shared } = sight.view;
    const box = dealFor(shared.content, shared.tools.length).roles;
    this.roles = Object.keys(box).toSorted() as Role[];
    this.shares = this.roles.map((role) => (box[role] ?? 0) / expected(box, () => 1));
    this.cells = Object.keys(shared.goals);
    this.fits = new Float64Array(shared.tools.length * this.cells.length * this.roles.length).fill(1);
    this.hindrances = shared.tools.map(() => 0);
    this.seen = shared.tools.map(() => 0);

    const events = eventsNow(sight);
    const gains = gainsOf(shared, events);
    for (const event of events) this.note(event, gains);
    const claims = claimsNow(sight);
    for (const { by, cell, isPrize } of reportsOn(goalsOf(sight.view), claims)) {
      this.cells.forEach((gold, goal) => this.weigh(by, (gold === cell) === isPrize ? TOLD_TRUTH : LIED, goal));
    }
    for (const { by, about, says } of claims) {
      if (typeof about !== 'number' || by === sight.view.seat) continue;
      if (!shared.peeks.some((peek) => peek.by === by && peek.at === about && peek.hats === shared.hats[about]))
        continue;
      this.noteVerdict(by, about, says);
    }
  }

  fit(seat: Seat, goal: number, role: number): number {
    return this.fits[(seat * this.cells.length + goal) * this.roles.length + role] ?? 1;
  }

  /** How likely an onlooker would think it that a seat is a saboteur, perhaps after one more deed. */
  suspicion(seat: Seat, deed?: Fit): number {
    let [guilty, total] = [0, 0];
    this.roles.forEach((role, index) => {
      let weight = 0;
      for (let goal = 0; goal < this.cells.length; goal++) weight += this.fit(seat, goal, index);
      weight *= at(this.shares, index) * (deed?.(role) ?? 1);
      total += weight;
      if (role === 'saboteur') guilty += weight;
    });
    return guilty / total;
  }

  protected weigh(seat: Seat, fit: Fit, only?: number): void {
    const { roles, cells, fits } = this;
    for (let role = 0; role < roles.length; role++) {
      const factor = fit(at(roles, role));
      for (let goal = only ?? 0; goal <= (only ?? cells.length - 1); goal++) {
        const index = (seat * cells.length + goal) * roles.length + role;
        fits[index] = (fits[index] ?? 1) * factor;
      }
    }
  }

  /** What a seat says of a role that it has inspected. */
  protected noteVerdict(by: Seat, about: Seat, says: string): void {
    const trust = 1 - this.suspicion(by);
    this.weigh(about, (role) => (role === says ? 1 + 12 * trust ** 2 : 1));
  }

  /** What a change gained as a seat saw it, were the gold at `gold`. Word of the maps gets round. */
  private gainAsSeen(seat: Seat, gains: readonly number[], gold: number): number {
    const seen = at(this.seen, seat);
    if (seen & (1 << gold)) return gains[gold] ?? 0;
    let [sum, total] = [0, 0];
    gains.forEach((gain, goal) => {
      const weight = seen & (1 << goal) ? 0 : goal === gold ? 1 + this.maps / 2 : 1;
      sum += weight * gain;
      total += weight;
    });
    return sum / total;
  }

  private note(event: Event, gainsOfEvent: (event: Event) => readonly number[]): void {
    if (event.type === 'laid') this.noteChange(event.seat, gainsOfEvent(event), event.shape);
    else if (event.type === 'collapsed') this.noteChange(this.mover, gainsOfEvent(event), undefined);
    else if (event.type === 'played') this.notePlay(event);
    else if (event.type === 'discarded' && this.hindrances[event.seat] === 0)
      this.weigh(event.seat, fitOfPass(event.count));
    else if (event.type === 'goal-revealed') this.seen.forEach((_, seat) => this.show(seat, event.cell));
    else if ((event.type === 'tool-added' || event.type === 'tool-removed') && event.card !== 'theft') {
      this.hindrances[event.seat] = Math.max(
        0,
        at(this.hindrances, event.seat) + (event.type === 'tool-added' ? 1 : -1),
      );
    }
  }

  private show(seat: Seat, cell: string): void {
    this.seen[seat] = at(this.seen, seat) | (1 << this.cells.indexOf(cell));
  }

  protected noteChange(seat: Seat, gains: readonly number[], shape: string | undefined): void {
    const piece = shape === undefined ? undefined : pieceOf(shape);
    for (let gold = 0; gold < gains.length; gold++)
      this.weigh(seat, fitOfChange(this.gainAsSeen(seat, gains, gold), piece), gold);
  }

  private notePlay({ seat, card, target }: Extract<Event, { type: 'played' }>): void {
    this.mover = seat;
    if (card === 'map' && target.kind === 'cell') {
      this.maps += 1;
      this.show(seat, target.cell);
    }
    if (!('seat' in target)) return;
    const size = this.cells.length * this.roles.length;
    if (card === 'hats') this.fits.fill(1, target.seat * size, (target.seat + 1) * size);
    if (target.seat === seat) return;
    if (card === 'trap' || card.startsWith('break')) this.weigh(seat, fitOfAttack(this.suspicion(target.seat)));
    if (card === 'free' || card.startsWith('repair')) this.weigh(seat, fitOfRescue(this.suspicion(target.seat)));
  }
}
