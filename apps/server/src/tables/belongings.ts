import type { ChatLine, Mark, PlayedMatch } from '@foolsgold/protocol';
import type { Database, Step } from '../db/database.ts';
import { countHistory, historyOf, LONGEST_PAGE } from '../matches/history.ts';
import { moveSeatsStep } from '../matches/seats.ts';
import type { Belongings } from '../players/belongings.ts';
import { isoOf } from '../players/services.ts';
import { erasePlayer } from './erasure.ts';
import type { TableGateway } from './gateway.ts';
import { parseBodyUnlessDamaged } from './record.ts';
import type { Services } from './services.ts';
import { personOf, seatOf } from './state.ts';
import { linesBy } from './stored-chat.ts';

/** What counts as one more request in a download, besides each table. */
const MATCHES_PER_REQUEST = 25;

/** A place of a player's, or one that they have given up, with what they said there. */
interface DownloadedPlace {
  readonly code: string;
  readonly game: string | null;
  /** These four are null for a place that has been given up. */
  readonly name: string | null;
  readonly seat: number | null;
  readonly joinedAt: string | null;
  readonly wins: number | null;
  /** Their own notes on each seat of the match on show. */
  readonly marks: readonly (Mark | null)[];
  readonly chat: readonly Pick<ChatLine, 'name' | 'text'>[];
  /** The ids at that table of those whom they have muted there. */
  readonly muted?: readonly number[];
  /** The host has removed them. */
  readonly keptOut?: true;
}

/** Where both players have a place at one table, the second keeps theirs. The other still opens with its ticket. */
function movePlacesSteps(db: Database, from: string, to: string): Step[] {
  const taken = db.selectFrom('places').select('code').where('player_id', '=', to);
  const columns = ['code', 'person', 'player_id'] as const;
  return [
    db.updateTable('places').set({ player_id: to }).where('player_id', '=', from).where('code', 'not in', taken),
    db
      .insertInto('former_places')
      .columns(columns)
      .expression(db.selectFrom('places').select(columns).where('player_id', '=', from)),
    db.updateTable('former_places').set({ player_id: to }).where('player_id', '=', from),
  ];
}

async function ownPartOf(
  db: Database,
  code: string,
  person: number,
): Promise<Pick<DownloadedPlace, 'wins' | 'marks' | 'chat' | 'muted' | 'keptOut'>> {
  const stored = await db.selectFrom('tables').select('record').where('code', '=', code).executeTakeFirst();
  const record = stored && parseBodyUnlessDamaged(stored.record)?.record;
  return {
    wins: (record && personOf(record, person)?.wins) ?? null,
    marks: record?.currentMatch?.marks[seatOf(record, person) ?? -1] ?? [],
    chat: (await linesBy(db, code, [person])).map(({ name, text }) => ({ name, text })),
    muted: record && personOf(record, person)?.muted,
    keptOut: record?.keptOut?.some(({ id }) => id === person) || undefined,
  };
}

/** Of a match in play there is only the seat: its seed and moves would tell every hand. */
async function download({ db, limits }: Services, player: string, address: string): Promise<object> {
  limits.requests.checkDebt(address);
  const places = await db
    .selectFrom('places')
    .innerJoin('tables', 'tables.code', 'places.code')
    .select(['places.code', 'game', 'person', 'name', 'seat', 'joined_at'])
    .where('player_id', '=', player)
    .orderBy('places.code')
    .execute();
  const former = await db
    .selectFrom('former_places')
    .innerJoin('tables', 'tables.code', 'former_places.code')
    .select(['former_places.code', 'game', 'person'])
    .where('player_id', '=', player)
    .orderBy('former_places.code')
    .execute();
  const tables: DownloadedPlace[] = [];
  for (const { person, ...place } of [
    ...places.map(({ joined_at, ...place }) => ({ ...place, joinedAt: isoOf(joined_at) })),
    ...former.map((place) => ({ ...place, name: null, seat: null, joinedAt: null })),
  ]) {
    tables.push({ ...place, ...(await ownPartOf(db, place.code, person)) });
  }
  const matches: PlayedMatch[] = [];
  for (let after: string | null | undefined; after !== null;) {
    const page = await historyOf(db, player, { after, limit: LONGEST_PAGE });
    matches.push(...page.matches);
    after = page.next;
  }
  const seatsWithoutResult = await db
    .selectFrom('match_seats')
    .select(['match_id as match', 'seat', 'name'])
    .where('player_id', '=', player)
    .where('ended_at', 'is', null)
    .execute();
  limits.requests.of(address).charge(tables.length + matches.length / MATCHES_PER_REQUEST);
  return { tables, matches, seatsWithoutResult };
}

export function belongingsIn(services: Services, gateway: TableGateway): Belongings {
  const { db, limits } = services;
  return {
    async count(player) {
      const places = db.selectFrom('places').where('player_id', '=', player);
      const { count } = await places.select((it) => it.fn.countAll<number>().as('count')).executeTakeFirstOrThrow();
      return { tables: count, matches: await countHistory(db, player) };
    },
    moveSteps: (from, to) => [...movePlacesSteps(db, from, to), moveSeatsStep(db, from, to)],
    download: (player, address) => limits.inTurn(address, () => download(services, player, address)),
    erase: (player) => erasePlayer(db, player, (code) => gateway.erase(code, player)),
  };
}
