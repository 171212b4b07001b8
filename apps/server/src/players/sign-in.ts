// How a device becomes the player of a link or a passkey, and what becomes of the player that it was.
import type { OwnPlayer, Player } from '@foolsgold/protocol';
import type { Request } from 'express';
import type { Step } from '../db/database.ts';
import { addressOf } from '../http/address.ts';
import { refuse } from '../settings/failures.ts';
import { isConflict } from '../settings/store-error.ts';
import type { Belongings } from './belongings.ts';
import { type Caller, newDevice, seenStep } from './callers.ts';
import { profileOf } from './profile.ts';
import type { Proof } from './proof.ts';
import { type PlayerServices, ROW_BYTES } from './services.ts';
import { devicesOf, signOut, type SignOutParts } from './sign-out.ts';

export interface SignInParts extends SignOutParts {
  readonly belongings: Belongings;
}

/** The player that a device is now, and what the request says is to become of them. */
export interface Current {
  readonly caller: Caller;
  readonly choice: 'merge' | 'leave' | undefined;
}

interface Change {
  readonly endedDevices: readonly string[];
  readonly steps: readonly Step[];
}

export async function ownPlayerOf({ services, belongings }: SignInParts, caller: Caller): Promise<OwnPlayer> {
  const { name, devices, passkeys, recovery } = await profileOf(services.db, caller);
  const otherDevices = devices.length - 1;
  const canReturn = otherDevices > 0 || passkeys.length > 0 || recovery !== null;
  return { name, ...(await belongings.count(caller.player.id)), otherDevices, canReturn };
}

/** Refuses if the player may have no more devices. */
export async function needRoomForDevice(services: PlayerServices, player: string): Promise<void> {
  const limit = services.settings.MAX_DEVICES;
  if ((await devicesOf(services, player)).length >= limit) refuse('too-many-devices', { limit });
}

/** Someone who has lost every device cannot sign one out, so for them those longest unused go. */
async function devicesInTheWay(services: PlayerServices, { kind, player }: Proof): Promise<string[]> {
  if (kind === 'device') await needRoomForDevice(services, player.id);
  return (await devicesOf(services, player.id)).slice(0, 1 - services.settings.MAX_DEVICES);
}

/**
 * The old player's other devices, passkeys and links end with them. Were they carried over, whoever had once talked this
 * browser into their own player would come along.
 */
async function merge({ services, belongings }: SignInParts, old: Caller, next: Caller): Promise<Change> {
  const { db } = services;
  return {
    endedDevices: (await devicesOf(services, old.player.id)).filter((id) => id !== old.device.id),
    steps: [
      db.updateTable('tickets').set({ device_id: next.device.id }).where('device_id', '=', old.device.id),
      ...belongings.moveSteps(old.player.id, next.player.id),
      db.deleteFrom('players').where('id', '=', old.player.id),
    ],
  };
}

async function askWhatBecomesOf(parts: SignInParts, caller: Caller, wanted: Player): Promise<never> {
  const { canReturn, ...own } = await ownPlayerOf(parts, caller);
  return refuse('has-player', { player: wanted.name, ...own, canReturn: Number(canReturn) });
}

/** Uses the proof up, and returns a new device of its player. A device that is another player's is never changed unasked. */
export async function signIn(parts: SignInParts, request: Request, proof: Proof, current?: Current): Promise<Caller> {
  const { services } = parts;
  const { limits } = services;
  const { player } = proof;
  if (current && !current.choice) return askWhatBecomesOf(parts, current.caller, player);
  if (current?.choice === 'merge' && current.caller.player.bot !== player.bot) refuse('bot-or-person');
  limits.signIns.take(addressOf(request));
  return limits.inTurn(player.id, async () => {
    const { caller, step } = newDevice(services, request, player);
    const inTheWay = await devicesInTheWay(services, proof);
    const { endedDevices, steps }: Change =
      current?.choice === 'merge'
        ? await merge(parts, current.caller, caller)
        : { endedDevices: current ? [current.caller.device.id] : [], steps: [] };
    try {
      await signOut(
        parts,
        [...inTheWay, ...endedDevices],
        [...proof.steps, seenStep(services, player.id), step, ...steps],
      );
    } catch (error) {
      if (isConflict(error)) refuse(proof.kind === 'passkey' ? 'bad-passkey' : 'bad-link');
      throw error;
    }
    limits.storage.of(addressOf(request)).charge(ROW_BYTES);
    return caller;
  });
}
