// What the page knows about the other people at a table.
import type { SeatInfo, Snapshot } from '@foolsgold/protocol';
import type { Seat } from '@foolsgold/rules';
import { t } from './words.ts';

export interface Other {
  readonly id: number;
  readonly name: string;
}

/** The people at the table, and those who have gone and left lines in its chat. */
export function othersAt({ table, chat, you }: Snapshot): Other[] {
  const here = [...table.seats.filter(({ bot }) => bot === null), ...table.watchers];
  const all = [...chat.map(({ by, name }) => ({ id: by, name })), ...(table.seatAsks ?? []), ...here];
  return [...new Map(all.map(({ id, name }) => [id, { id, name }])).values()].filter(({ id }) => id !== you.id);
}

/** For this reader's eyes alone. */
export function silenceOf({ you }: Snapshot, id: number): string | undefined {
  if (you.blocked?.includes(id)) return t('blocked');
  return you.muted?.includes(id) ? t('muted') : undefined;
}

/** Whether a seat may change hands, as far as the page can tell. The server also waits a little for whoever drops out. */
export function isMissing({ table }: Snapshot, seat: Seat): boolean {
  const info: SeatInfo | undefined = table.seats[seat];
  if (!info || table.phase !== 'playing' || table.ratedMatch) return false;
  return info.left === true || info.standIn || (info.bot === null && !info.present);
}

/** The name of whoever was dealt a seat that has since gone to someone of another name. */
export function dealtName({ table, match }: Snapshot, seat: Seat): string | undefined {
  const name = match?.names[seat];
  const isHandedOn = table.handovers?.some((handover) => handover.seat === seat);
  return isHandedOn && name !== table.seats[seat]?.name ? name : undefined;
}
