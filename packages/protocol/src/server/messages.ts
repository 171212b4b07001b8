import { MAX_MODS, MAX_MOVE_LENGTH, MAX_SEATS } from '@foolsgold/rules';
import * as z from 'zod';
import type { Entrance, NewTable } from '../client/api.ts';
import { LIMITS } from '../limits.ts';
import type { SeatWish } from '../listing.ts';
import type { Ask, MoveRequest, Request, SessionRequest } from '../wire.ts';

const MAX_BOTS = 63;

const count = z.int().nonnegative();
const word = z.string().max(64);
const token = z.string().max(256);
/** The table counts people's text in characters. Here it is bounded by the size of the message alone. */
const text = z.string();

export const paceSchema = z.enum(['relaxed', 'brisk', 'instant']);
export const markSchema = z.enum(['friend', 'unsure', 'foe']);
export const claimSchema = z.object({ about: z.union([count, word]), says: word, round: count.optional() });

/** One that is too long is refused by its beginning: a message could hold thousands of items, each with a fault to describe. */
function list<Item>(item: z.ZodType<Item>, min: number, max: number): z.ZodType<Item[]> {
  const cut = (input: unknown): unknown => (Array.isArray(input) ? input.slice(0, max + 1) : input);
  return z.preprocess(cut, z.array(item).min(min).max(max));
}

const mods = list(word, 0, MAX_MODS).optional();

const turnHours = z.int().min(1).max(LIMITS.turnHours).nullable().optional();

const choices = z.strictObject({
  game: word.optional(),
  mods,
  options: z.unknown().optional(),
  clock: z.literal(LIMITS.clocks).nullable().optional(),
  turnHours,
  hearSpectators: z.boolean().optional(),
  voice: text.nullable().optional(),
  dealAt: z.int().min(2).max(MAX_SEATS).nullable().optional(),
  locked: z.boolean().optional(),
  listed: z.boolean().optional(),
  rated: z.boolean().optional(),
});

function message<const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.strictObject({ type: z.literal(type), ...shape });
}

const moves = {
  match: word,
  after: count,
  stretch: text.optional(),
  moves: list(z.string().max(MAX_MOVE_LENGTH), 1, LIMITS.moves),
};

const commands = z.discriminatedUnion('type', [
  message('entropy', {
    commitment: word,
    entropy: z.string().regex(/^[0-9a-f]{1,64}$/),
    extra: z.literal(true).optional(),
  }),
  message('choose', { choices }),
  message('add-bot', { bot: word.optional() }),
  message('remove', { id: count }),
  message('let-in', { id: count }),
  message('arrange', { order: list(count, 1, MAX_SEATS) }),
  message('hand-over', { seat: count, to: count }),
  message('ask-seat', { seat: count.nullable() }),
  message('mute', { id: count, muted: z.boolean() }),
  message('block', { id: count, blocked: z.boolean() }),
  message('report', { id: count, line: count.optional() }),
  message('rename', { name: text }),
  message('chat', { text }),
  message('attention', { hidden: z.boolean() }),
  message('claim', { claim: claimSchema }),
  message('mark', { seat: count, mark: markSchema.nullable() }),
  message('read', { chat: count, claims: count, events: count }),
  message('standing', { question: word, answer: word.nullable() }),
  message('pace', { pace: paceSchema }),
  message('pause', { paused: z.boolean() }),
  message('vote-stop', { stop: z.boolean() }),
  z.strictObject({ type: z.enum(['start', 'lobby', 'sit', 'watch', 'leave', 'back']) }),
]);

const request: z.ZodType<Request> = z.discriminatedUnion('type', [message('move', moves), ...commands.options]);

/** Over plain HTTP, moves and all other requests have a route each. */
export const movesSchema: z.ZodType<Omit<MoveRequest, 'type'>> = z.strictObject(moves);
export const commandSchema: z.ZodType<Exclude<Request, MoveRequest>> = commands;

export const askIdSchema: z.ZodType<Pick<Ask, 'id'>> = z.object({ id: count });
export const askSchema: z.ZodType<Ask> = z.strictObject({ id: count, request });

export const newTableSchema: z.ZodType<NewTable> = z.strictObject({
  name: text,
  game: word,
  mods,
  options: z.unknown().optional(),
  bots: count.max(MAX_BOTS).optional(),
  botKind: word.optional(),
  bot: z.boolean().optional(),
  start: z.boolean().optional(),
  listed: z.boolean().optional(),
  rated: z.boolean().optional(),
  turnHours,
  password: text.optional(),
});

export const seatWishSchema: z.ZodType<SeatWish> = z.strictObject({
  name: text,
  game: word,
  bot: z.boolean().optional(),
  options: z.unknown().optional(),
  password: text.optional(),
});

export const entranceSchema: z.ZodType<Entrance> = z.strictObject({
  name: text,
  watch: z.boolean().optional(),
  bot: z.boolean().optional(),
  token: token.optional(),
});

export const recapSchema: z.ZodType<{ token: string }> = z.strictObject({ token });

export const protocolSchema: z.ZodType<Pick<SessionRequest, 'protocol'>> = z.object({ protocol: count });
export const sessionSchema: z.ZodType<SessionRequest> = z.strictObject({
  protocol: count,
  token,
  holder: word,
  takeOver: z.boolean(),
});
