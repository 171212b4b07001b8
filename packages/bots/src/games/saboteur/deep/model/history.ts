import { at, type Seat } from '@foolsgold/rules';
import type { Event, Saboteur } from '@foolsgold/rules/saboteur';
import { cardOfShape, pointOf } from '@foolsgold/rules/tunnels';
import type { Sight } from '../../../../bot.ts';
import { reportsOn } from '../../../../tunnels/hearsay.ts';
import { pieceOf } from '../../pieces.ts';
import { suspicionsIn } from '../../reading.ts';
import { claimsNow, eventsNow, goalsOf } from '../../roles.ts';
import { believe } from '../../sharp/belief.ts';
import { gainsOf } from '../../sharp/deeds.ts';
import { HINDRANCES, kindOf } from './kinds.ts';
import { Repute } from './repute.ts';

function oddsOf(chance: number): number {
  return (chance + 1e-9) / (1 - chance + 1e-9);
}

/** Accusations and vouchings tie the seats together. Each seat is given the change that they make to its own odds. */
function hearTalk(repute: Repute, sight: Sight<Saboteur>): void {
  const { view, events, claims } = sight;
  if (!claimsNow(sight).some(({ about }) => typeof about === 'number')) return;
  const heard = suspicionsIn({ ...view, events, claims });
  believe(sight).roles.forEach(({ saboteur = 0 }, seat) => {
    const sway = oddsOf(at(heard, seat)) / oddsOf(saboteur);
    repute.heard(seat, (role) => (role === 'saboteur' ? sway : 1));
  });
}

/** What the real round has shown so far. A claim does not say when it was made, so it is heard right after its look. */
export function reputeIn(sight: Sight<Saboteur>, meanings: Float64Array): Repute {
  const { shared } = sight.view;
  const repute = new Repute(shared, meanings);
  const [events, claims, goals] = [eventsNow(sight), claimsNow(sight), goalsOf(sight.view)];
  const gains = gainsOf(shared, events);
  const unheard = new Set(reportsOn(goals, claims));
  const fronts = shared.tools.map(() => 0);
  const canDig = (seat: Seat): boolean => (at(fronts, seat) & HINDRANCES) === 0;
  let mover: Seat = 0;

  function look(seat: Seat, cell: string): void {
    repute.show(seat, goals.cells.indexOf(cell));
    for (const report of unheard) {
      if (report.by !== seat || report.cell !== cell) continue;
      repute.reported(seat, goals.cells.indexOf(cell), report.isPrize);
      unheard.delete(report);
    }
  }

  function play({ seat, card, target }: Extract<Event, { type: 'played' }>): void {
    mover = seat;
    if (target.kind === 'cell') {
      if (card !== 'map') return;
      repute.mapped(seat, goals.cells.indexOf(target.cell));
      look(seat, target.cell);
      return;
    }
    const other = target.kind === 'self' ? seat : target.seat;
    repute.played(seat, kindOf(card), other, canDig(other));
    const verdict = card === 'inspect' && claims.find(({ by, about }) => by === seat && about === other);
    if (verdict) repute.named(seat, other, verdict.says);
  }

  for (const event of events) {
    if (event.type === 'laid') {
      const { seat, shape, cell } = event;
      repute.changed(seat, gains(event), kindOf(cardOfShape(shape)), pieceOf(shape), pointOf(cell).x);
    } else if (event.type === 'collapsed') repute.changed(mover, gains(event), kindOf('rockfall'), undefined, 0);
    else if (event.type === 'played') play(event);
    else if (event.type === 'discarded') repute.discarded(event.seat, event.count, canDig(event.seat));
    else if (event.type === 'goal-revealed') repute.revealed(goals.cells.indexOf(event.cell));
    else if (event.type === 'tool-added') fronts[event.seat] = at(fronts, event.seat) | kindOf(event.card).adds;
    else if (event.type === 'tool-removed') fronts[event.seat] = at(fronts, event.seat) & ~kindOf(event.card).adds;
  }
  // A scenario has looks and stones with no events that tell of them.
  for (const { by, at: cell } of shared.peeks) if (typeof cell === 'string') look(by, cell);
  goals.cells.forEach((cell, goal) => shared.goals[cell] === null || repute.revealed(goal));
  hearTalk(repute, sight);
  return repute;
}
