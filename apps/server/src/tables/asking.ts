// What a client's request to its table costs, whether it came on a socket or over HTTP.
import type { Request } from '@foolsgold/protocol/server';
import { weightOf } from '../settings/limits/address-limits.ts';
import type { Allowance } from '../settings/limits/allowance.ts';
import type { Asked } from './gateway.ts';
import type { Services } from './services.ts';
import type { Table } from './table.ts';

export interface Asker {
  readonly person: number;
  /** What it counts against in the limits. */
  readonly address: string;
}

function allowanceOfPlace({ limits }: Services, table: Table, person: number): Allowance {
  return limits.places.of(`${table.state.record.code} ${person}`);
}

/** Takes one message from the allowances of the place and of the address, and says whether they had one. */
export function mayAsk(services: Services, table: Table, { person, address }: Asker): boolean {
  return allowanceOfPlace(services, table, person).take() && services.limits.messages.of(address).take();
}

/** For a request that `mayAsk` has let through. */
export async function askAsClient(services: Services, table: Table, asker: Asker, request: Request): Promise<Asked> {
  const { person, address } = asker;
  const { messages } = services.limits;
  const before = table.state.live?.log.length;
  const answer = await table.ask(person, request, address);
  // A move that was played is free: the limits on storage bound those, and a fast player must not be slowed down.
  const isFree = request.type === 'move' && answer.ok && table.state.live?.log.length !== before;
  if (isFree) {
    allowanceOfPlace(services, table, person).giveBack();
    messages.of(address).giveBack();
  } else if (answer.ok) messages.of(address).charge(weightOf('audience', table.audience));
  return { answer, isFree };
}
