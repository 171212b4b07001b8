// What the routes to players, their matches and their ratings answer.
import type {
  BoardListing,
  BoardRow,
  ClaimCounts,
  CurvePoint,
  Device,
  HistoryPage,
  Leaderboard,
  MatchExport,
  MatchRatings,
  Me,
  OwnRating,
  Passkey,
  PlacedRating,
  PlayedMatch,
  Player,
  PlayerTable,
  PlayerTables,
  Rating,
  RatingChange,
  RatingRecord,
  Season,
  SeatResult,
  SignedIn,
  StandingsIndex,
} from '@foolsgold/protocol';
import * as z from 'zod';
import { claimFields, phase, scoresSchema, stampSchema } from './answers.ts';
import { component, count, type Fields, next, objectOf, time, yes } from './components.ts';

const text = z.string();

const player: Fields<Player> = { id: text, name: text, bot: yes };

export const signedInSchema: z.ZodType<SignedIn> = component<SignedIn>('SignedIn', {
  ...player,
  token: text.optional().describe('For `Authorization: Bearer`. It is told only this once.'),
});

export const meSchema: z.ZodType<Me> = component<Me>('Me', {
  ...player,
  createdAt: time,
  devices: z.array(objectOf<Device>({ id: text, label: text, createdAt: time, seenAt: time, current: z.boolean() })),
  passkeys: z.array(objectOf<Passkey>({ id: text, label: text, createdAt: time, usedAt: time.nullable() })),
  recovery: z.object({ createdAt: time }).nullable(),
});

const playerTable = component<PlayerTable>('PlayerTable', {
  code: text,
  game: text,
  phase,
  yourTurn: z.boolean(),
  dueAt: time.nullable().describe('When the turn of a slow table runs out.'),
  name: text,
  seat: count.nullable(),
  names: z.array(text),
  bots: count,
  joinedAt: time,
});

export const playerTablesSchema: z.ZodType<PlayerTables> = component<PlayerTables>('PlayerTables', {
  player: objectOf<Player>(player).nullable(),
  tables: z.array(playerTable),
  next,
});

const seatResult = component<SeatResult>('SeatResult', {
  name: text,
  takenBy: z
    .enum(['person', 'bot', 'program', 'unknown'])
    .describe("A `bot` is the server's own, and a `program` one from outside that declared itself."),
  bot: text.nullable(),
  role: text.nullable(),
  rounds: z.array(z.object({ role: text, won: z.boolean() })).nullable(),
  score: z.number().nullable(),
  won: z.boolean(),
  moves: count,
  standInMoves: count.nullable(),
  left: z.boolean(),
  handedOver: yes,
});

const playedMatch = component<PlayedMatch>('PlayedMatch', {
  id: text,
  game: text,
  version: count,
  mods: z.array(text),
  options: z.unknown(),
  variant: z.record(text, z.unknown()).describe('The options that change the game and were not at their defaults.'),
  startedAt: time.nullable(),
  endedAt: time,
  ended: z.enum(['played', 'stopped']),
  listed: yes,
  scores: scoresSchema,
  seats: z.array(seatResult),
  seat: count.describe("The player's, as are `won` and `claims`."),
  won: z.boolean(),
  claims: objectOf<ClaimCounts>({ made: count, lies: count, believed: count, doubted: count }),
});

export const historySchema: z.ZodType<HistoryPage> = component<HistoryPage>('History', {
  matches: z.array(playedMatch),
  next,
});

export const matchSchema: z.ZodType<MatchExport> = component<MatchExport>('Match', {
  format: z.literal(1),
  game: text,
  version: count,
  mods: z.array(stampSchema).optional(),
  seats: count,
  options: z.unknown(),
  content: z.unknown().describe('The card data that it was played with.'),
  seed: text,
  entropy: z.array(text),
  log: z.array(text).describe('Each move with its seat first, or `stop`.'),
  names: z.array(text),
  claims: z.array(z.object({ ...claimFields, by: count, after: count })),
});

const rating: Fields<Rating> = { rating: z.number(), deviation: z.number(), provisional: z.boolean() };
const record: Fields<RatingRecord> = { ...rating, played: count, won: count };
const placed: Fields<PlacedRating> = { ...record, place: count, of: count };

export const standingsSchema: z.ZodType<StandingsIndex> = component<StandingsIndex>('Standings', {
  boards: z.array(
    objectOf<BoardListing>({
      game: text,
      season: count.nullable(),
      players: count,
      sides: z.array(text),
      sizes: z.array(count),
    }),
  ),
  seasons: z.array(objectOf<Season>({ id: count, name: text, beganAt: time, endedAt: time.nullable() })),
});

const row = component<BoardRow>('BoardRow', {
  ...record,
  place: count,
  name: text,
  you: yes,
});

export const leaderboardSchema: z.ZodType<Leaderboard> = component<Leaderboard>('Leaderboard', {
  rows: z.array(row),
  next,
  own: row.nullable(),
});

const ownRating = objectOf<OwnRating>({
  ...placed,
  game: text,
  season: z.object({ ...placed, name: text }).nullable(),
  bySide: z.array(z.object({ ...record, side: text })),
  bySeats: z.array(z.object({ ...record, seats: count })),
  curve: z.array(objectOf<CurvePoint>({ ...rating, match: text, endedAt: time, change: z.number() })),
});

export const ownRatingsSchema: z.ZodType = component('OwnRatings', { ratings: z.array(ownRating) });

export const matchRatingsSchema: z.ZodType<MatchRatings> = component<MatchRatings>('MatchRatings', {
  seats: z
    .array(objectOf<RatingChange>({ ...rating, change: z.number(), forfeit: z.boolean() }).nullable())
    .describe('Empty for a match that was not rated.'),
});
