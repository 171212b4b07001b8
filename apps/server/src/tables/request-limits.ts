// The limits that a request to a table must pass. Each function throws the refusal of a limit that is used up.
import type { Request } from '@foolsgold/protocol/server';
import { LONG_LOG } from '../settings/limits/address-limits.ts';
import { chargeSlowListing } from './listing.ts';
import type { Services } from './services.ts';
import type { TableState } from './state.ts';

/** What an address that has stored its fill can no longer ask for. Its matches can still be played out, or ended. */
function addsToStore({ live }: TableState, { type }: Request): boolean {
  return type === 'move' ? (live?.log.length ?? 0) > LONG_LOG : ['start', 'chat', 'claim', 'rename'].includes(type);
}

/** Before the request is decided. */
export function checkStorage({ limits }: Services, address: string, request: Request, state: TableState): void {
  if (addsToStore(state, request)) limits.storage.check(address);
}

/** After the request is decided, and before its change is stored. */
export function chargeRequest(
  services: Services,
  address: string,
  { type }: Request,
  before: TableState,
  next: TableState,
): void {
  if (type === 'start') services.limits.deals.take(next.record.code);
  if (type === 'choose') chargeSlowListing(services, address, before.record, next.record);
}
