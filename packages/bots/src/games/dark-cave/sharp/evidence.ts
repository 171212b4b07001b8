import { at, type Seat } from '@foolsgold/rules';
import {
  clanOf,
  type DarkCave,
  darkCave,
  dealFor,
  type Event,
  isSaboteur,
  type Role,
  type Shared,
  worksFor,
} from '@foolsgold/rules/dark-cave';
import { type Cell, cellOf, pointOf } from '@foolsgold/rules/tunnels';
import type { Sight } from '../../../bot.ts';

/** How sharply a seat is taken to tell friend from foe when it harms or helps. */
const INTENT = 3;
/** What one card's walk or digging toward a goal that a seat has seen, or away from it, says of the exit's being there. */
const TOWARD = 0.45;
const AWAY = -1.2;
const MOST_BY_HEADING = 3;

/** What the open play has told, as logarithms of likelihood ratios. */
export interface Evidence {
  /** For each seat: that it is a saboteur. */
  readonly guilt: readonly number[];
  /** For each goal: that it is the exit. */
  readonly headings: ReadonlyMap<Cell, number>;
}

function blocksApart(a: Cell, b: Cell): number {
  const [from, to] = [pointOf(a), pointOf(b)];
  return Math.abs(from.x - to.x) + Math.abs(from.y - to.y);
}

/** How a victim looked to a seat with this role, from 1 for a sure foe to −1, by the cards that were face up. */
function hostility(
  { dwarfs, content }: Shared,
  shown: readonly (Role | undefined)[],
  actor: Seat,
  role: Role,
  victim: Seat,
): number {
  const { clan } = at(dwarfs, victim);
  const known = shown[victim];
  if (known) return worksFor(known) === worksFor(role) ? -1 : 1;
  const left = dealFor(content, dwarfs.length).roles.filter((card) => clanOf(card) === clan);
  for (const card of [role, ...shown.filter((_, seat) => seat !== actor)]) {
    if (card && left.includes(card)) left.splice(left.indexOf(card), 1);
  }
  return left.reduce((sum, card) => sum + (worksFor(card) === worksFor(role) ? -1 : 1), 0) / Math.max(1, left.length);
}

/** Follows the open play, one event at a time. */
export class Witness {
  readonly guilt: number[];
  readonly looks: { readonly by: Seat; readonly cell: Cell; heading: number }[] = [];
  private readonly shared: Shared;
  private readonly shown: (Role | undefined)[];
  private readonly cells: (Cell | undefined)[];
  private mover: Seat = 0;
  private hunting: string | undefined;

  constructor(shared: Shared) {
    this.shared = shared;
    this.guilt = shared.dwarfs.map(() => 0);
    this.shown = shared.dwarfs.map(() => undefined);
    this.cells = shared.dwarfs.map(() => '0,0');
  }

  note(event: Event): void {
    if (event.type === 'stepped') {
      const [from, to] = [cellOf(event.from), cellOf(event.to)];
      this.hunting = undefined;
      this.cells[event.seat] = to;
      if (!event.ladder && from !== to) this.head(event.seat, from, to);
    } else if (event.type === 'played') this.notePlay(event);
    else if (event.type === 'role-shown') this.shown[event.seat] = event.role;
    else if (event.type === 'escaped') this.cells[event.seat] = undefined;
    else if (event.type === 'turn-began') this.hunting = undefined;
    else if (event.type === 'attacked' && event.creature === this.hunting) this.judge(event.victims, 1);
  }

  private head(seat: Seat, from: Cell, to: Cell): void {
    for (const look of this.looks) {
      if (look.by !== seat) continue;
      const heading = look.heading + (blocksApart(to, look.cell) < blocksApart(from, look.cell) ? TOWARD : AWAY);
      look.heading = Math.max(-MOST_BY_HEADING, Math.min(MOST_BY_HEADING, heading));
    }
  }

  private notePlay({ seat, card, target }: Extract<Event, { type: 'played' }>): void {
    this.mover = seat;
    // Whether a mod's card is meant kindly cannot be told from its target.
    if (!darkCave.parts.actions.has(card) && !(card in this.shared.content.steps)) return;
    if (target.kind === 'space') this.hunting = card;
    else if (card === 'peek') {
      if (target.kind === 'cell') this.looks.push({ by: seat, cell: target.cell, heading: 0 });
    } else if (target.kind === 'seat') this.judge([target.seat], card === 'swap' ? 0.3 : -1);
    else {
      // A web or a rockfall is meant for whoever stands near, though less surely than an attack.
      const near = [...this.cells.keys()].filter((other) => {
        const cell = this.cells[other];
        return cell !== undefined && blocksApart(cell, target.cell) <= 2;
      });
      this.judge(near, 0.5);
    }
  }

  /** `malice` is 1 for harm and −1 for help. */
  private judge(seats: readonly Seat[], malice: number): void {
    const { shared, shown, mover } = this;
    const others = seats.filter((seat) => seat !== mover);
    if (shown[mover] || others.length === 0) return;
    const { clan } = at(shared.dwarfs, mover);
    const roles: Role[] = [clan, `${clan}-saboteur`];
    for (const role of roles) {
      const sense = others.reduce((sum, victim) => sum + hostility(shared, shown, mover, role, victim), 0);
      const fit = Math.log(0.04 + 1 / (1 + Math.exp(-INTENT * malice * sense)));
      this.guilt[mover] = at(this.guilt, mover) + (isSaboteur(role) ? fit : -fit);
    }
  }
}

export function evidenceOf({ view: { seat, shared }, events }: Sight<DarkCave>): Evidence {
  const witness = new Witness(shared);
  shared.dwarfs.forEach(({ role }, other) => {
    if (role && dealFor(shared.content, shared.dwarfs.length).rolesShown)
      witness.note({ type: 'role-shown', seat: other, role });
  });
  for (const event of events) witness.note(event);
  const headings = new Map<Cell, number>();
  for (const { by, cell, heading } of witness.looks) {
    if (by !== seat) headings.set(cell, (headings.get(cell) ?? 0) + heading);
  }
  return { guilt: witness.guilt, headings };
}
