import type { LinkPreview, PlayerLink } from '@foolsgold/protocol';
import { type Request, Router } from 'express';
import * as z from 'zod';
import { addressOf } from '../http/address.ts';
import { isLocal } from '../http/local.ts';
import { refuse } from '../settings/failures.ts';
import { parseMessage } from '../settings/parse-message.ts';
import type { Caller, Callers } from './callers.ts';
import { dropRecoveryLink, makeLink, proveByLink } from './links.ts';
import { asGuess, type Proof } from './proof.ts';
import { isId } from './secrets.ts';
import { needRoomForDevice, ownPlayerOf, signIn, type SignInParts } from './sign-in.ts';
import { devicesOf, signOut } from './sign-out.ts';

export interface DeviceRouteParts extends SignInParts {
  readonly callers: Callers;
  /** The front page on the local network, as of now. */
  readonly network: () => readonly string[];
}

const secret = z.string().max(256);
const linkSchema = z.strictObject({ secret });
const passkeySchema = z.strictObject({ response: z.unknown() });
const signInSchema = z
  .strictObject({
    secret: secret.optional(),
    passkey: z.unknown().optional(),
    own: z.enum(['merge', 'leave']).optional(),
  })
  .refine((body) => (body.secret === undefined) !== (body.passkey === undefined), 'give either a secret or a passkey');

/** The routes by which devices are signed in and out, under `/api`, as docs/modders/player-api.md has them. */
export function deviceRoutes(parts: DeviceRouteParts): Router {
  const { services, callers, network } = parts;
  const { db, settings, limits } = services;
  const passkeys = () => import('./passkeys.ts');

  async function linkFor(request: Request, caller: Caller, kind: 'device' | 'recovery'): Promise<PlayerLink> {
    limits.signIns.take(addressOf(request));
    // No phone can open `localhost`.
    const base = settings.PUBLIC_URL ?? (isLocal(request) ? network()[0] : undefined) ?? null;
    return { ...(await makeLink(services, caller, kind)), base };
  }

  function prove(request: Request, { secret, passkey }: z.infer<typeof signInSchema>): Promise<Proof> {
    return asGuess(services, addressOf(request), async () =>
      secret === undefined
        ? (await passkeys()).proveByPasskey(services, request, passkey)
        : proveByLink(services, secret),
    );
  }

  const router = Router();

  router.post('/me/links', async (request, response) => {
    const caller = await callers.need(request, response);
    await needRoomForDevice(services, caller.player.id);
    response.status(201).json(await linkFor(request, caller, 'device'));
  });

  router.post('/me/recovery', async (request, response) => {
    response.status(201).json(await linkFor(request, await callers.need(request, response), 'recovery'));
  });

  router.delete('/me/recovery', async (request, response) => {
    await dropRecoveryLink(services, (await callers.need(request, response)).player.id);
    response.json({ ok: true });
  });

  router.post('/links', async (request, response) => {
    const { kind, player } = await prove(request, parseMessage(linkSchema, request.body));
    const caller = await callers.find(request, response);
    const isYou = caller?.player.id === player.id;
    const own = caller && !isYou ? await ownPlayerOf(parts, caller) : null;
    response.json({ kind: kind === 'recovery' ? kind : 'device', player, isYou, own } satisfies LinkPreview);
  });

  router.post('/devices', async (request, response) => {
    const body = parseMessage(signInSchema, request.body);
    const proof = await prove(request, body);
    const caller = await callers.find(request, response);
    if (caller?.player.id === proof.player.id) return void response.json(caller.player);
    await callers.prepare();
    const device = await signIn(parts, request, proof, caller && { caller, choice: body.own });
    response.status(201).json(await callers.handOver(request, response, device));
  });

  router.delete('/me/devices/:id', async (request, response) => {
    const { player, device } = await callers.need(request, response);
    const { id } = request.params;
    if (!(await devicesOf(services, player.id)).includes(id)) refuse('no-such-device');
    await signOut(parts, [id]);
    if (id === device.id) await callers.takeBack(request, response);
    response.json({ ok: true });
  });

  router.post('/me/passkeys/options', async (request, response) => {
    const caller = await callers.need(request, response);
    limits.signIns.take(addressOf(request));
    response.json(await (await passkeys()).optionsToAdd(services, request, caller));
  });

  router.post('/me/passkeys', async (request, response) => {
    const caller = await callers.need(request, response);
    const given = parseMessage(passkeySchema, request.body).response;
    limits.storage.check(addressOf(request));
    response.status(201).json(await (await passkeys()).addPasskey(services, request, caller, given));
  });

  router.delete('/me/passkeys/:id', async (request, response) => {
    const { player } = await callers.need(request, response);
    const id = isId(request.params.id) ? request.params.id : refuse('no-such-passkey');
    const deleting = db.deleteFrom('passkeys').where('id', '=', id).where('player_id', '=', player.id);
    if ((await deleting.executeTakeFirst()).numDeletedRows === 0n) refuse('no-such-passkey');
    response.json({ ok: true });
  });

  router.post('/passkeys/options', async (request, response) => {
    limits.signIns.take(addressOf(request));
    response.json(await (await passkeys()).optionsToSignIn(services, request));
  });

  return router;
}
