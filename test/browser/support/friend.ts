import type { Page } from 'playwright-core';
import { botsFor } from '../../../packages/bots/src/index.ts';
import { createTable, enterTable } from '../../../packages/protocol/src/client/api.ts';
import { connect, type Connection, type Ticket } from '../../../packages/protocol/src/client/index.ts';
import type { MatchInfo, Snapshot } from '../../../packages/protocol/src/index.ts';
import { findGame } from '../../../packages/rules/src/games/index.ts';
import { type Claim, seededChance } from '../../../packages/rules/src/index.ts';
import type { Site } from './site.ts';
import { codeOf } from './steps.ts';

/** Someone at the table who needs no browser: a real client, which is far cheaper than a page. */
export class Friend {
  readonly connection: Connection;

  private constructor(site: Site, ticket: Ticket) {
    this.connection = connect({ url: site.server.url, ticket });
    site.onClear(() => this.connection.close());
  }

  static async join(site: Site, code: string, name: string): Promise<Friend> {
    const friend = new Friend(site, await enterTable(site.server.url, code, { name }));
    await friend.until(() => true);
    return friend;
  }

  /** The same person on a later visit. */
  static async open(site: Site, ticket: Ticket): Promise<Friend> {
    const friend = new Friend(site, ticket);
    await friend.until(() => true);
    return friend;
  }

  /** Opens a table, with this many bots at it. */
  static async host(site: Site, name: string, game: string, bots: number): Promise<Friend> {
    const friend = new Friend(site, await createTable(site.server.url, { name, game, bots }));
    await friend.until(() => true);
    return friend;
  }

  /** Takes over a page's seat, as another device would. */
  static async borrowSeat(site: Site, page: Page): Promise<Friend> {
    const places: Ticket[] = JSON.parse(await page.evaluate(() => localStorage['foolsgold/1/places']));
    const friend = new Friend(
      site,
      places.find(({ code }) => code === codeOf(page))!,
    );
    await friend.until(() => true);
    return friend;
  }

  get match(): MatchInfo {
    return this.connection.snapshot!.match!;
  }

  get possibleClaims(): Claim[] {
    return findGame(this.match.game)!.claims(this.match.shared);
  }

  until(holds: (snapshot: Snapshot) => unknown): Promise<Snapshot> {
    return new Promise((resolve) => {
      const check = (): void => {
        const { snapshot } = this.connection;
        if (!snapshot || !holds(snapshot)) return;
        stop();
        resolve(snapshot);
      };
      const stop = this.connection.subscribe(check);
      check();
    });
  }

  /** Plays as the best bot would, until `done` holds. */
  async playUntil(done: (match: MatchInfo) => unknown): Promise<void> {
    const chance = seededChance('friend');
    for (;;) {
      const { you } = await this.until(({ match, you }) => match && (done(match) || match.waiting.includes(you.seat!)));
      if (done(this.match)) return;
      const { game: id, shared, own, events } = this.match;
      const game = findGame(id)!;
      const move = botsFor(game)[0].move({ view: { seat: you.seat!, shared, own }, events, claims: [] }, chance);
      const answer = await this.connection.move([game.makeMove(move)]);
      if (!answer.ok) throw new Error(answer.message);
    }
  }
}
