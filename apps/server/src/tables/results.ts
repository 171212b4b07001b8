// What a change of a table means for its match's seats and result. An ordinary move means nothing for them.
import { at } from '@foolsgold/rules';
import type { Step } from '../db/database.ts';
import { scoringSteps, type TableNotes } from '../matches/scoring.ts';
import { dealSeatsStep, handSeatStep, leaveSeatStep, listSeatsStep, renameSeatStep } from '../matches/seats.ts';
import type { CurrentMatch } from './record.ts';
import type { Services } from './services.ts';
import { standInCountsOf } from './stand-ins.ts';
import type { TableState } from './state.ts';

/** Who has changed their name in a match that was stored before, has left it, or has lost their seat to another. */
function changeSteps({ db }: Services, before: TableState, { record, live }: TableState): Step[] {
  return (live?.names ?? []).flatMap((name, seat) => {
    if (!live || !before.live) return [];
    const where = { match: live.id, seat };
    const [was, is] = [before.record.seats[seat], record.seats[seat]];
    const hasLeft = !before.live.result && is?.heir && !was?.heir;
    const isHandedOn = !before.live.result && is?.bot === null && is.id !== was?.id;
    return [
      ...(isHandedOn ? [handSeatStep(db, where, at(before.live.played, seat))] : []),
      ...(name === before.live.names[seat] ? [] : [renameSeatStep(db, where, name)]),
      ...(hasLeft ? [leaveSeatStep(db, where, at(before.live.played, seat))] : []),
    ];
  });
}

function notesOf(currentMatch: CurrentMatch): TableNotes {
  return { marks: currentMatch.marks, standInMoves: standInCountsOf(currentMatch) };
}

/** These follow the steps for the table's places and its match's head. */
export function resultSteps(services: Services, before: TableState | undefined, after: TableState): Step[] {
  const { live, record } = after;
  if (!live || !record.currentMatch) return [];
  const isStored = before?.live?.id === live.id;
  const seats = isStored
    ? changeSteps(services, before, after)
    : [dealSeatsStep(services.db, record.code, live.id, record.seats)];
  if (!isStored && record.currentMatch.listed) seats.push(listSeatsStep(services.db, live.id));
  if (!live.result || (isStored && before.live?.result)) return seats;
  return [...seats, ...scoringSteps(services, live, notesOf(record.currentMatch), services.clock.date())];
}
