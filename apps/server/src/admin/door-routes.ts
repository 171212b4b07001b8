import type { ClubStatus, SignedIn } from '@foolsgold/protocol';
import { type Request, type Response, Router } from 'express';
import * as z from 'zod';
import type { Step } from '../db/database.ts';
import { addressOf } from '../http/address.ts';
import type { Caller, Callers } from '../players/callers.ts';
import type { Policy } from '../players/policy.ts';
import { asGuess } from '../players/proof.ts';
import { refuse, report } from '../settings/failures.ts';
import { parseMessage } from '../settings/parse-message.ts';
import { isConflict } from '../settings/store-error.ts';
import type { Services } from '../tables/services.ts';
import { accessOfDevice, accessOfPlayer } from './access.ts';
import { joinSteps, openInvitation } from './invitations.ts';
import { becomeOperatorSteps, checkOperatorLink } from './operator-links.ts';

const secretSchema = z.strictObject({ secret: z.string().max(256) });
const entrySchema = secretSchema.extend({ name: z.string().default('') });
export const memberSchema: z.ZodType<{ secret: string; name: string; bot?: boolean }> = entrySchema.extend({
  bot: z.boolean().optional(),
});

/** The routes by which someone learns where they stand, and becomes a member or the operator. They are under `/api`. */
export function doorRoutes(services: Services, policy: Policy, callers: Callers): Router {
  const { db, clock, settings } = services;

  /** Uses a link up for the caller. One who has no player gets one, which stays only if that works. */
  async function enter(
    request: Request,
    response: Response,
    { known, name, bot }: { readonly known: Caller | undefined; readonly name: string; readonly bot?: boolean },
    stepsFor: (caller: Caller) => Step[],
  ): Promise<SignedIn> {
    const caller = known ?? (await callers.create(request, name, bot));
    try {
      await db.batch(stepsFor(caller));
    } catch (error) {
      const undo = db.deleteFrom('players').where('id', '=', caller.player.id);
      if (!known) await undo.execute().catch((cause: unknown) => report(services, 'server', cause));
      if (isConflict(error)) refuse('bad-link');
      throw error;
    }
    return known ? known.player : callers.handOver(request, response, caller);
  }

  function invitationOf(request: Request, secret: string): Promise<string> {
    return asGuess(services, addressOf(request), () => openInvitation(db, secret, clock.date()));
  }

  const router = Router();

  router.get('/club', async (request, response) => {
    const caller = await accessOfDevice(db, await callers.tokenOf(request), clock.date());
    const isBanned = caller !== undefined && caller.ban !== null;
    const access = isBanned ? 'banned' : settings.MEMBERS_ONLY && !caller?.isMember ? 'stranger' : 'open';
    response.json({
      membersOnly: settings.MEMBERS_ONLY,
      access,
      reason: caller?.ban || undefined,
      staff: (settings.ADMIN_PAGE && caller?.staff) || null,
      announcement: access === 'open' ? policy.announcement : null,
      dealsStopped: access === 'open' && policy.areDealsStopped,
    } satisfies ClubStatus);
  });

  router.post('/invitations/check', async (request, response) => {
    await invitationOf(request, parseMessage(secretSchema, request.body).secret);
    response.json({ ok: true });
  });

  router.post('/members', async (request, response) => {
    const { secret, name, bot } = parseMessage(memberSchema, request.body);
    const known = await callers.find(request, response);
    // A member who opens the link again does not use it up.
    if (known && (await accessOfPlayer(db, known.player.id))?.isMember)
      return void response.status(201).json(known.player);
    const invitation = await invitationOf(request, secret);
    const steps = ({ player }: Caller): Step[] => joinSteps(db, invitation, player.id, clock.date());
    response.status(201).json(await enter(request, response, { known, name, bot }, steps));
  });

  router.post('/admin/sessions', async (request, response) => {
    if (!settings.ADMIN_PAGE) refuse('admin-off');
    const { secret, name } = parseMessage(entrySchema, request.body);
    await asGuess(services, addressOf(request), () => checkOperatorLink(db, secret, clock.date()));
    const known = await callers.find(request, response);
    const steps = (caller: Caller): Step[] => becomeOperatorSteps(db, secret, caller, clock.date());
    response.status(201).json(await enter(request, response, { known, name }, steps));
  });

  return router;
}
