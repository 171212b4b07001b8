// The cookie that holds a browser's device token.
import { parseCookie, stringifySetCookie } from 'cookie';
import type { Request, Response } from 'express';
import { DAY, SECOND } from '../settings/clock.ts';
import { refuse } from '../settings/failures.ts';
import { drawId } from './secrets.ts';
import type { PlayerServices } from './services.ts';

const PREFIX = 'foolsgold-';
/** Browsers keep none for longer. */
const LIFE_MS = 400 * DAY;
/** No `;`, which would end the cookie's path. */
const PAGE_ADDRESS = /^https?:\/\/[!-:<-~]{1,500}$/;

/** The front page as the browser sees it, if our page is asking. Behind a proxy that strips a path, nothing else tells it. */
export function pageOf(request: Request): URL | undefined {
  const address = request.get('Foolsgold-Page');
  if (address === undefined) return undefined;
  if (PAGE_ADDRESS.test(address) && URL.canParse(address)) return new URL(address);
  return refuse('bad-message', { reason: 'Foolsgold-Page is not the address of the front page' });
}

/** `SameSite=Lax` lets the cookie through with a link from another site, and with any request from another port or subdomain. */
function isFromElsewhere(request: Request): boolean {
  return ['cross-site', 'same-site'].includes(request.get('Sec-Fetch-Site') ?? '');
}

export class DeviceCookie {
  readonly #services: PlayerServices;
  #name: Promise<string> | undefined;

  constructor(services: PlayerServices) {
    this.#services = services;
  }

  async read(request: Request): Promise<string | undefined> {
    const { cookie = '' } = request.headers;
    if (!cookie.includes(PREFIX) || isFromElsewhere(request)) return undefined;
    return parseCookie(cookie)[await this.name()];
  }

  /** Unless the page is asking, this is right only for a route directly under `api/`. */
  set(request: Request, response: Response, token: string): Promise<void> {
    return this.#send(request, response, token, LIFE_MS);
  }

  clear(request: Request, response: Response): Promise<void> {
    return this.#send(request, response, '', 0);
  }

  /** Ports do not keep cookies apart, so each database draws a name of its own. */
  name(): Promise<string> {
    this.#name ??= this.#fetchName().catch((error: unknown) => {
      this.#name = undefined;
      throw error;
    });
    return this.#name;
  }

  async #fetchName(): Promise<string> {
    const { db } = this.#services;
    const stored = db.selectFrom('site').select('value').where('name', '=', 'cookie');
    const known = await stored.executeTakeFirst();
    if (known) return known.value;
    await db
      .insertInto('site')
      .values({ name: 'cookie', value: PREFIX + drawId().slice(0, 8) })
      .onConflict((row) => row.doNothing())
      .execute();
    return (await stored.executeTakeFirstOrThrow()).value;
  }

  async #send(request: Request, response: Response, value: string, lifeMs: number): Promise<void> {
    const page = pageOf(request);
    const from = page?.href ?? request.get('Origin') ?? this.#services.settings.PUBLIC_URL ?? '';
    const cookie = stringifySetCookie({
      name: await this.name(),
      value,
      // With no path a browser takes the folder of the request, which comes to the same.
      path: page && `${page.pathname.replace(/\/([^/]*\.html)?$/, '')}/api`,
      maxAge: lifeMs / SECOND,
      httpOnly: true,
      sameSite: 'lax',
      secure: request.secure || from.startsWith('https:'),
    });
    response.set('Set-Cookie', cookie);
  }
}
