import type { Act } from '@foolsgold/protocol/admin';
import * as z from 'zod';
import { parseChat } from '../players/text.ts';
import { parseMessage } from '../settings/parse-message.ts';

const id = z.string().regex(/^[0-9a-f]{32}$/, 'not an id of 32 hex digits');

/** One line of text, cleaned as a chat line is. */
function line(limit: number) {
  return z
    .string()
    .max(limit)
    .transform((text) => (text.trim() === '' ? '' : parseChat(text, limit)));
}

const actSchema: z.ZodType<Act> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('close-table'), table: z.string().regex(/^\w{1,32}$/, 'not a code or a handle') }),
  z.strictObject({ type: z.literal('delete-match'), match: id }),
  z.strictObject({ type: z.literal('delete-player'), player: id }),
  z.strictObject({ type: z.literal('ban'), player: id, reason: line(200).optional() }),
  z.strictObject({ type: z.literal('rename'), player: id, name: z.string() }),
  z.strictObject({
    type: z.literal(['unban', 'free-name', 'admit', 'name-moderator', 'unname-moderator']),
    player: id,
  }),
  z.strictObject({
    type: z.literal('announce'),
    text: line(200).refine((text) => text !== '', 'there is nothing to announce'),
    minutes: z.int().min(1).max(43_200),
  }),
  z.strictObject({ type: z.literal(['end-announcement', 'stop-deals', 'allow-deals', 'admit-all', 'admin-link']) }),
  z.strictObject({
    type: z.literal('invite'),
    label: line(60).optional(),
    uses: z.int().min(1).max(1000),
    days: z.int().min(1).max(365),
  }),
  z.strictObject({ type: z.literal('close-report'), report: z.string().regex(/^[\w-]{1,64}$/, 'not an id') }),
  z.strictObject({ type: z.literal(['start-season', 'rename-season']), name: z.string() }),
  z.strictObject({ type: z.literal('end-season') }),
  z.strictObject({ type: z.literal('revoke'), invitation: z.string().regex(/^[0-9a-f]{8}$/, 'not 8 hex digits') }),
]);

export function parseAct(input: unknown): Act {
  return parseMessage(actSchema, input);
}
