import type { Player, SignedIn } from '@foolsgold/protocol';
import type { Request, Response } from 'express';
import type { Step } from '../db/database.ts';
import { addressOf } from '../http/address.ts';
import { DAY, HOUR } from '../settings/clock.ts';
import { refuse, report } from '../settings/failures.ts';
import { DeviceCookie, pageOf } from './cookie.ts';
import { labelOf } from './label.ts';
import { drawId, drawSecret, keyOf } from './secrets.ts';
import { type PlayerServices, ROW_BYTES } from './services.ts';
import { parseName } from './text.ts';

/** How often use is written down, and the cookie renewed. */
const SEEN_MS = HOUR;
/** A proxy that guards the site may pass on a bearer token of its own. Only ours begin like this, and others are left alone. */
const PREFIX = 'fgd_';
const BEARER = new RegExp(`^Bearer +(${PREFIX}[\\w-]{0,64})$`, 'i');

export interface Caller {
  readonly player: Player;
  readonly device: { readonly id: string; readonly token: string };
}

export function playerIn({ id, name, bot }: { id: string; name: string; bot: number }): Player {
  return { id, name, ...(bot === 1 && { bot: true }) };
}

/** A device that exists once `step` is stored. */
export function newDevice(
  { db, clock }: PlayerServices,
  request: Request,
  player: Player,
): { caller: Caller; step: Step } {
  const [id, token, now] = [drawId(), PREFIX + drawSecret(), clock.date()];
  const row = { id, player_id: player.id, key: keyOf(token), label: labelOf(request), created_at: now, seen_at: now };
  return { caller: { player, device: { id, token } }, step: db.insertInto('devices').values(row) };
}

/** Puts off the player's expiry. One with no name is being deleted, which nothing may put off. */
export function seenStep({ db, clock, settings }: PlayerServices, playerId: string): Step {
  const seen = { seen_at: clock.date(), expires_at: clock.date() + settings.NEW_PLAYER_DAYS * DAY };
  return db.updateTable('players').set(seen).where('id', '=', playerId).where('name', '<>', '');
}

/** Tells which player and device a request is from, and makes new players. */
export class Callers {
  readonly #services: PlayerServices;
  readonly #cookie: DeviceCookie;

  constructor(services: PlayerServices) {
    this.#services = services;
    this.#cookie = new DeviceCookie(services);
  }

  /** The token that a request shows, which may be no device's. */
  async tokenOf(request: Request): Promise<string | undefined> {
    return BEARER.exec(request.headers.authorization ?? '')?.[1] ?? this.#cookie.read(request);
  }

  /** A wrong bearer token is refused. A cookie that has ended counts as none, since a page cannot stop sending it. */
  async find(request: Request, response: Response): Promise<Caller | undefined> {
    const bearer = BEARER.exec(request.headers.authorization ?? '')?.[1];
    const isPage = pageOf(request) !== undefined;
    const token = bearer ?? (await this.#cookie.read(request));
    if (token === undefined) return undefined;
    const found = await this.#services.db
      .selectFrom('devices')
      .innerJoin('players', 'players.id', 'devices.player_id')
      .select(['devices.id as device', 'devices.seen_at as seenAt', 'players.id', 'players.name', 'players.bot'])
      .where('devices.key', '=', keyOf(token))
      .executeTakeFirst();
    if (!found && bearer === undefined) return undefined;
    if (!found) {
      this.#services.limits.wrongTokens.take(addressOf(request));
      return refuse('no-player');
    }
    const caller = { player: playerIn(found), device: { id: found.device, token } };
    if (this.#services.clock.date() - found.seenAt >= SEEN_MS) {
      await this.#noteUse(caller);
      if (isPage && bearer === undefined) await this.#cookie.set(request, response, token);
    }
    return caller;
  }

  async need(request: Request, response: Response): Promise<Caller> {
    return (await this.find(request, response)) ?? refuse('no-player');
  }

  /** A new player, whose device is yet to be handed over. */
  async create(request: Request, typedName: string, isBot = false): Promise<Caller> {
    const { db, clock, settings, limits } = this.#services;
    const address = addressOf(request);
    const player = { id: drawId(), name: parseName(typedName, settings.MAX_NAME_LENGTH), bot: Number(isBot) };
    limits.storage.check(address);
    limits.players.take(address);
    await this.prepare();
    const { caller, step } = newDevice(this.#services, request, playerIn(player));
    const now = clock.date();
    const row = { ...player, created_at: now, seen_at: now, expires_at: now + settings.NEW_PLAYER_DAYS * DAY };
    await db.batch([db.insertInto('players').values(row), step]);
    limits.storage.of(address).charge(2 * ROW_BYTES);
    return caller;
  }

  /** Before a device is stored, so that handing it over cannot fail. */
  async prepare(): Promise<void> {
    await this.#cookie.name();
  }

  /** Gives a new device its cookie, and returns the answer. The page's script never gets the token. */
  async handOver(request: Request, response: Response, { player, device }: Caller): Promise<SignedIn> {
    await this.#cookie.set(request, response, device.token);
    return pageOf(request) ? player : { ...player, token: device.token };
  }

  /** For a device that has been signed out. */
  async takeBack(request: Request, response: Response): Promise<void> {
    if (pageOf(request)) await this.#cookie.clear(request, response);
  }

  /**
   * Does something as the caller. A page that has no player gets one silently, unless the work fails.
   * Past the limit on new players it goes on without: a ticket works alone.
   */
  async asPlayer<Result>(
    request: Request,
    response: Response,
    typedName: string,
    work: (caller: Caller | undefined) => Promise<Result>,
  ): Promise<Result> {
    const { db, limits } = this.#services;
    const address = addressOf(request);
    const known = await this.find(request, response);
    if (known || !pageOf(request) || limits.players.of(address).waitMs > 0) return work(known);
    const made = await this.create(request, typedName);
    try {
      const result = await work(made);
      await this.handOver(request, response, made);
      return result;
    } catch (error) {
      const undo = db.deleteFrom('players').where('id', '=', made.player.id).execute();
      await undo.catch((cause: unknown) => report(this.#services, 'server', cause));
      throw error;
    }
  }

  /** A full disk is no reason to turn a player away. */
  async #noteUse({ player, device }: Caller): Promise<void> {
    const { db, clock } = this.#services;
    const step = db.updateTable('devices').set({ seen_at: clock.date() }).where('id', '=', device.id);
    await db
      .batch([seenStep(this.#services, player.id), step])
      .catch((error: unknown) => report(this.#services, 'server', error));
  }
}
