import type { MatchInfo, Snapshot } from '@foolsgold/protocol';
import { isolate } from '../bidi.ts';
import type { Player, Scene } from '../game-page.ts';

export function sceneOf({ table, you }: Snapshot, match: MatchInfo): Scene {
  const players = match.names.map((dealt, seat): Player => {
    const info = table.seats[seat];
    // The match keeps the name of whoever was dealt a seat, also once it has changed hands.
    const name = table.handovers?.some(({ id }) => id === info?.id) && info ? info.name : dealt;
    const bot = typeof info?.bot === 'string';
    // At a slow table nearly everyone is nearly always away, which is nothing to show.
    const away = !bot && !table.turnHours && info?.present !== true;
    const { standIn = false, program = false } = info ?? {};
    return { name: isolate(name), bot, program, away, standIn, mark: you.marks[seat] ?? null };
  });
  const { id, shared, own, waiting, deadline, events, claims, result } = match;
  const seat = own === null ? null : you.seat;
  const outcome = result?.outcome ?? null;
  return { id, players, seat, shared, own, open: null, waiting, deadline, events, claims, outcome };
}
