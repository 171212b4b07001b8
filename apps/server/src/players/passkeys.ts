// Loaded on first use, since its library is large. Challenges are stored, so that any process can check the answer.
import { isIP } from 'node:net';
import type { Passkey } from '@foolsgold/protocol';
import {
  generateAuthenticationOptions,
  generateRegistrationOptions,
  type PublicKeyCredentialCreationOptionsJSON,
  type PublicKeyCredentialRequestOptionsJSON,
  verifyAuthenticationResponse,
  verifyRegistrationResponse,
} from '@simplewebauthn/server';
import { decodeAttestationObject, decodeClientDataJSON, isoBase64URL } from '@simplewebauthn/server/helpers';
import type { Request } from 'express';
import * as z from 'zod';
import { mustChange, type Step } from '../db/database.ts';
import { addressOf } from '../http/address.ts';
import { MINUTE } from '../settings/clock.ts';
import { refuse } from '../settings/failures.ts';
import { parseMessage } from '../settings/parse-message.ts';
import { isConflict } from '../settings/store-error.ts';
import { type Caller, playerIn } from './callers.ts';
import { labelOf } from './label.ts';
import type { Proof } from './proof.ts';
import { drawId, keyOf } from './secrets.ts';
import { isoOf, type PlayerServices, ROW_BYTES } from './services.ts';

const CHALLENGE_MS = 5 * MINUTE;
const SIGN_IN = 'sign-in';

const bytes = z.base64url().max(4000);
const credential = z.object({ id: bytes.max(1364), rawId: bytes, type: z.literal('public-key') });
const registrationSchema = credential.extend({
  response: z.object({ clientDataJSON: bytes, attestationObject: bytes }),
});
const assertionSchema = credential.extend({
  response: z.object({ clientDataJSON: bytes, authenticatorData: bytes, signature: bytes }),
});

/** The page's origin, which the API's guard has found to be ours. */
function originOf(request: Request): URL {
  const origin = URL.parse(request.get('Origin') ?? '');
  const isNamed = origin !== null && !isIP(origin.hostname) && !origin.hostname.startsWith('[');
  const isSecure = origin?.protocol === 'https:' || /(^|\.)localhost$/.test(origin?.hostname ?? '');
  return isNamed && isSecure ? origin : refuse('needs-https');
}

/** The library throws for all that it does not like. */
async function checked<Value>(check: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await check();
  } catch {
    return refuse('bad-passkey');
  }
}

async function storeChallenge({ db, clock }: PlayerServices, challenge: string, purpose: string): Promise<void> {
  await db.batch([
    db.deleteFrom('challenges').where('expires_at', '<=', clock.date()),
    db.insertInto('challenges').values({ key: keyOf(challenge), purpose, expires_at: clock.date() + CHALLENGE_MS }),
  ]);
}

/** The stored challenge that a response answers, and the step that uses it up. */
async function challengeIn(
  { db, clock }: PlayerServices,
  clientData: string,
  purpose: string,
): Promise<{ challenge: string; step: Step }> {
  const challenge = await checked(() => z.string().parse(decodeClientDataJSON(clientData).challenge));
  const key = keyOf(challenge);
  const row = await db.selectFrom('challenges').selectAll().where('key', '=', key).executeTakeFirst();
  if (row?.purpose !== purpose || row.expires_at <= clock.date()) refuse('bad-passkey');
  return { challenge, step: mustChange(db.deleteFrom('challenges').where('key', '=', key)) };
}

/** Refuses if the player may have no more. */
async function credentialsOf({ db, settings }: PlayerServices, player: string): Promise<{ id: string }[]> {
  const rows = await db.selectFrom('passkeys').select('credential as id').where('player_id', '=', player).execute();
  return rows.length < settings.MAX_PASSKEYS ? rows : refuse('too-many-passkeys', { limit: settings.MAX_PASSKEYS });
}

/** We ask for no certificates. To check one, the library would fetch whatever address it names. */
function hasCertificates(attestationObject: string): boolean {
  const attestation = decodeAttestationObject(isoBase64URL.toBuffer(attestationObject));
  return !['none', 'packed'].includes(attestation.get('fmt')) || attestation.get('attStmt').get('x5c') !== undefined;
}

export async function optionsToAdd(
  services: PlayerServices,
  request: Request,
  { player, device }: Caller,
): Promise<PublicKeyCredentialCreationOptionsJSON> {
  const options = await generateRegistrationOptions({
    rpName: "Fool's Gold",
    rpID: originOf(request).hostname,
    userID: new TextEncoder().encode(player.id),
    userName: player.name,
    userDisplayName: player.name,
    timeout: CHALLENGE_MS,
    excludeCredentials: await credentialsOf(services, player.id),
    // Only a passkey that the authenticator can find by itself helps someone who has lost every device.
    authenticatorSelection: { residentKey: 'required', userVerification: 'preferred' },
  });
  await storeChallenge(services, options.challenge, device.id);
  return options;
}

export async function addPasskey(
  services: PlayerServices,
  request: Request,
  { player, device }: Caller,
  given: unknown,
): Promise<Passkey> {
  const { db, clock, limits } = services;
  const { origin, hostname } = originOf(request);
  const response = { ...parseMessage(registrationSchema, given), clientExtensionResults: {} };
  const { challenge, step } = await challengeIn(services, response.response.clientDataJSON, device.id);
  if (await checked(() => hasCertificates(response.response.attestationObject))) refuse('bad-passkey');
  const { registrationInfo } = await checked(() =>
    verifyRegistrationResponse({
      response,
      expectedChallenge: challenge,
      expectedOrigin: origin,
      expectedRPID: hostname,
      requireUserVerification: false,
    }),
  );
  const made = registrationInfo?.credential.id === response.id ? registrationInfo.credential : refuse('bad-passkey');
  const row = {
    id: drawId(),
    player_id: player.id,
    credential: made.id,
    public_key: isoBase64URL.fromBuffer(made.publicKey),
    counter: made.counter,
    host: hostname,
    label: labelOf(request),
    created_at: clock.date(),
  };
  await limits.inTurn(player.id, async () => {
    await credentialsOf(services, player.id);
    await db.batch([step, db.insertInto('passkeys').values(row)]).catch((error: unknown) => {
      if (isConflict(error)) refuse('bad-passkey');
      throw error;
    });
  });
  limits.storage.of(addressOf(request)).charge(ROW_BYTES + 2 * row.credential.length + row.public_key.length);
  return { id: row.id, label: row.label, createdAt: isoOf(row.created_at), usedAt: null };
}

export async function optionsToSignIn(
  services: PlayerServices,
  request: Request,
): Promise<PublicKeyCredentialRequestOptionsJSON> {
  const options = await generateAuthenticationOptions({ rpID: originOf(request).hostname, timeout: CHALLENGE_MS });
  await storeChallenge(services, options.challenge, SIGN_IN);
  return options;
}

export async function proveByPasskey(services: PlayerServices, request: Request, given: unknown): Promise<Proof> {
  const { db, clock } = services;
  const { origin, hostname } = originOf(request);
  const response = { ...parseMessage(assertionSchema, given), clientExtensionResults: {} };
  const { challenge, step } = await challengeIn(services, response.response.clientDataJSON, SIGN_IN);
  const stored = await db
    .selectFrom('passkeys')
    .innerJoin('players', 'players.id', 'passkeys.player_id')
    .select(['passkeys.id', 'public_key', 'counter', 'player_id', 'players.name', 'players.bot'])
    .where('credential', '=', response.id)
    .where('host', '=', hostname)
    .where('players.name', '<>', '')
    .executeTakeFirst();
  if (!stored) return refuse('bad-passkey');
  const { verified, authenticationInfo } = await checked(() =>
    verifyAuthenticationResponse({
      response,
      expectedChallenge: challenge,
      expectedOrigin: origin,
      expectedRPID: hostname,
      credential: { id: response.id, publicKey: isoBase64URL.toBuffer(stored.public_key), counter: stored.counter },
      requireUserVerification: false,
    }),
  );
  if (!verified) refuse('bad-passkey');
  const use = db.updateTable('passkeys').set({ counter: authenticationInfo.newCounter, used_at: clock.date() });
  return {
    kind: 'passkey',
    player: playerIn({ ...stored, id: stored.player_id }),
    steps: [step, mustChange(use.where('id', '=', stored.id))],
  };
}
