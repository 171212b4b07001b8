// The one place that keeps out the banned, and on a members-only server all strangers. Every route under `/api` is behind
// it, and is closed to them unless it is named here. A socket needs a session, which is such a route.
import type { Ticket } from '@foolsgold/protocol/server';
import type { Request, RequestHandler, Response } from 'express';
import type { Callers } from '../players/callers.ts';
import type { Policy } from '../players/policy.ts';
import { refuse } from '../settings/failures.ts';
import { codeIn } from '../tables/code.ts';
import type { Services } from '../tables/services.ts';
import { accessOfDevice, accessOfTicket } from './access.ts';

/** Where one stands, and one's own data: to see it, take it, delete it, or sign out of it. */
const FOR_ANYONE = /^(GET (site|club|me|me\/export)|DELETE (me|me\/devices\/\w+))$/;
/** The ways to become a member, or to be one again on a new device. */
const FOR_STRANGERS = /^POST (invitations\/check|members|admin\/sessions|links|devices|passkeys\/options)$/;
/** What a ticket opens by itself: its own place, and no new one. The first two routes have its token in their body. */
const FOR_TICKETS = /^\w+ tables\/([^/]+)\/(?:(sessions|recap)|seat|moves|commands)\/?$/i;

function ticketIn({ body, headers }: Request, route: string): Ticket | undefined {
  const [, typed = '', hasBody] = FOR_TICKETS.exec(route) ?? [];
  const code = codeIn(typed);
  const token = hasBody
    ? (Object(body) as { token?: unknown }).token
    : /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
  return code !== undefined && typeof token === 'string' ? { code, token } : undefined;
}

export function gate({ db, settings, clock }: Services, policy: Policy, callers: Callers): RequestHandler {
  /** Whose each answer is that has not ended, such as a long poll or a stream. */
  const unfinished = new Map<Response, string>();
  policy.onBan((banned) => {
    for (const [response, player] of unfinished) if (player === banned) response.destroy();
  });

  return async (request, response, next) => {
    if (!settings.MEMBERS_ONLY && !policy.hasSanctions) return next();
    const route = `${request.method} ${(request.baseUrl + request.path).slice('/api/'.length)}`;
    if (FOR_ANYONE.test(route)) return next();
    const ticket = ticketIn(request, route);
    const token = await callers.tokenOf(request);
    const [caller, holder] = await Promise.all([
      accessOfDevice(db, token, clock.date()),
      ticket && accessOfTicket(db, ticket),
    ]);
    if ([caller, holder].some((access) => access && access.ban !== null)) refuse('banned');
    if (!settings.MEMBERS_ONLY || FOR_STRANGERS.test(route)) return next();
    const member = [caller, holder].find((access) => access?.isMember);
    // A client gives a ticket up only when it is told that its place is gone.
    if (!member) return refuse(ticket && holder === undefined ? 'bad-ticket' : 'members-only');
    if (!response.closed) unfinished.set(response, member.id);
    response.once('close', () => unfinished.delete(response));
    next();
  };
}
