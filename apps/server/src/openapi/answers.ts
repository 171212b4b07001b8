// What the routes to tables answer. The types in @foolsgold/protocol say what each field means.
import type {
  Answer,
  ChatLine,
  Failure,
  ListedTable,
  MadeClaim,
  ReadMark,
  Screen,
  SeatInfo,
  SeatView,
  SiteInfo,
  StandInMoves,
  TableInfo,
  TableListPage,
  Watcher,
  You,
} from '@foolsgold/protocol';
import { markSchema, paceSchema, type TableSummary, type Ticket } from '@foolsgold/protocol/server';
import type { Claim, ClaimReason, ModStamp, Outcome } from '@foolsgold/rules';
import * as z from 'zod';
import { component, count, type Fields, named, next, objectOf, time, yes } from './components.ts';

const text = z.string();
const seats = z.array(count);

export const phase: z.ZodType<TableInfo['phase']> = z.enum(['lobby', 'playing', 'over']);

const failureFields: Fields<Failure> = {
  code: text.describe("One of the server's codes, or for a move one of the game's."),
  facts: z.record(text, z.union([text, z.number()])),
  message: text.describe('In English.'),
};

export const failureSchema: z.ZodType<Failure> = component<Failure>('Failure', failureFields);

export const answerSchema: z.ZodType<Answer> = named(
  'Answer',
  z.union([z.object({ ok: z.literal(true) }), z.object({ ok: z.literal(false), ...failureFields })]),
);

export const ticketSchema: z.ZodType<Ticket> = component<Ticket>('Ticket', {
  code: text,
  token: text.describe('Whoever holds it holds the place.'),
});

export const siteSchema: z.ZodType<SiteInfo> = component<SiteInfo>('Site', {
  tableList: z.boolean(),
  ratings: z.boolean(),
  standings: z.boolean(),
  reports: z.boolean(),
  voiceLinks: z.boolean(),
});

export const summarySchema: z.ZodType<TableSummary> = component<TableSummary>('TableSummary', {
  code: text,
  game: text,
  phase,
  locked: z.boolean(),
  turnHours: count.nullish(),
  names: z.array(text),
  seatFree: z.boolean(),
});

const listedTable = component<ListedTable>('ListedTable', {
  code: text,
  game: text,
  phase,
  seats: count,
  free: count.describe('How many seats a newcomer could take now.'),
  bots: count,
  host: text,
  turnHours: count.optional(),
  mods: z.array(text).optional(),
  rated: yes,
});

export const tableListSchema: z.ZodType<TableListPage> = component<TableListPage>('TableList', {
  tables: z.array(listedTable),
  next,
});

export const stampSchema: z.ZodType<ModStamp> = component<ModStamp>('ModStamp', {
  id: text,
  kind: z.enum(['data', 'code', 'game']),
  hash: text,
});

export const scoresSchema: z.ZodType<Outcome['scores']> = z
  .union([z.record(text, z.number()), z.array(z.number())])
  .describe('By side, or one number for each seat.');

export const claimFields: Fields<Claim & Pick<MadeClaim, 'reason'>> = {
  about: z.union([count, text]).describe('A seat, or a place on the board.'),
  says: text,
  round: count.optional(),
  reason: objectOf<ClaimReason>({
    kind: text.describe('More kinds may come.'),
    event: count.optional().describe('The index of an event among those that were told to all.'),
    claim: count.optional().describe('The index of an earlier claim of the match.'),
  })
    .optional()
    .describe('Why a built-in bot says so. It points only at what is public.'),
};

const seatInfo = component<SeatInfo>('SeatInfo', {
  id: count.describe('Names the person in commands. The index in the list is their seat.'),
  name: text,
  bot: text.nullable().describe("The kind, for one of the server's bots."),
  program: yes.describe('A bot from outside that has declared itself.'),
  present: z.boolean(),
  standIn: z.boolean().describe('A bot is playing for this person until they are back.'),
  wins: count,
  vacant: yes,
  left: yes,
});

const table = component<TableInfo>('Table', {
  code: text,
  link: text.nullable(),
  phase,
  game: text,
  mods: z.array(text).optional(),
  content: z.unknown().optional(),
  options: z.unknown(),
  clock: count.nullable().describe('Seconds a turn.'),
  turnHours: count.nullish().describe('Hours a turn, at a table that plays over days.'),
  dealAt: count.nullish(),
  locked: z.boolean(),
  listed: z.boolean().optional(),
  rated: z.boolean().optional(),
  ratingObstacles: z.array(z.enum(['mods', 'options', 'bots', 'programs', 'guests', 'alone'])).optional(),
  ratedMatch: yes,
  hearSpectators: z.boolean().optional(),
  voice: text.nullish(),
  host: count.describe("The host's `id`."),
  seats: z.array(seatInfo),
  watchers: z.array(objectOf<Watcher>({ id: count, name: text, program: yes })),
  screens: z.array(objectOf<Screen>({ id: count, owner: count.nullable(), present: z.boolean() })).optional(),
  keptOut: z.array(z.object({ id: count, name: text })).optional(),
  handovers: z.array(z.object({ seat: count, id: count })).optional(),
  seatAsks: z.array(z.object({ id: count, name: text, seat: count })).optional(),
  botKinds: z.array(text),
  pace: paceSchema,
  pausedBy: count.nullable(),
  stopVotes: seats,
  stopVotesNeeded: count,
  playOnVotes: seats.optional(),
  lastMatch: text.optional(),
  commitment: text.describe("The hash of the next deal's seed."),
  notice: z.literal('match-set-aside').optional(),
  liveOnly: yes,
  slowAgain: count.optional(),
  questions: z.array(z.object({ name: text, answers: z.array(text) })).optional(),
});

const you = component<You>('You', {
  id: count,
  seat: count.nullable(),
  marks: z.array(markSchema.nullable()),
  standInMoves: z
    .array(objectOf<StandInMoves>({ after: count, moves: z.array(text), events: z.object({ from: count, to: count }) }))
    .optional(),
  standing: z.record(text, text).optional(),
  read: objectOf<ReadMark>({ chat: count, claims: count, events: count }).optional(),
  muted: z.array(count).optional(),
  blocked: z.array(count).optional(),
});

const BY_GAME = 'GET /api/games/{game}/schema describes it for each game.';

export const seatViewSchema: z.ZodType<SeatView> = component<SeatView>('SeatView', {
  cursor: text.describe('The `after` of the next request.'),
  phase,
  match: text
    .nullable()
    .describe("The match's id. In the lobby it is null, and the match's other fields are null or empty."),
  game: text,
  version: count.nullable(),
  seat: count.nullable().describe('Null for a spectator.'),
  played: count.nullable().describe('How many moves this seat has made, which is the `after` of its next.'),
  waiting: seats.describe('The seats that may move.'),
  moves: z.array(text).describe('Every move that this seat can make now.'),
  shared: z.unknown().describe(`What everyone knows. ${BY_GAME}`),
  own: z.unknown().describe(`What this seat knows besides. ${BY_GAME}`),
  events: z.array(z.unknown()).describe(`What has happened since \`after\`, or else since the deal. ${BY_GAME}`),
  eventsFrom: count.describe('How many events came before those.'),
  claims: z.array(
    component<MadeClaim>('Claim', {
      ...claimFields,
      by: count,
      truth: z.boolean().nullable().describe('Null until the end.'),
    }),
  ),
  result: z
    .object({ outcome: objectOf<Outcome>({ winners: seats, scores: scoresSchema }), seed: text, logHash: text })
    .nullable(),
  stretch: text.nullable().describe('Names the turn or window. Moves that give it are refused once it is over.'),
  dueAt: time.nullable().describe('When the running clock or window ends.'),
  names: z.array(text),
  mods: z.array(stampSchema),
  commitment: text.nullable().describe("The hash of this match's seed."),
  table,
  you,
  chat: z.array(component<ChatLine>('ChatLine', { id: count, by: count, name: text, text, watching: yes })),
});
