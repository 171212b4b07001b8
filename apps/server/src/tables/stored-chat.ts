import type { ChatLine } from '@foolsgold/protocol';
import * as z from 'zod';
import type { Queries } from '../db/database.ts';

const lineSchema = z.object({
  id: z.int(),
  by: z.int(),
  name: z.string(),
  text: z.string(),
  watching: z.literal(true).optional(),
  heldFor: z.string().optional(),
});

export interface StoredLine extends ChatLine {
  /** The id of the match from whose players this spectator's line is kept, until it ends. */
  readonly heldFor?: string;
}

/** Throws if the line is damaged. */
export function parseChatLine(text: string): StoredLine {
  return lineSchema.parse(JSON.parse(text));
}

/** What some people have said at a table, oldest first. */
export async function linesBy(db: Queries, code: string, people: readonly number[]): Promise<StoredLine[]> {
  const rows = await db.selectFrom('chat').select('text').where('code', '=', code).orderBy('number').execute();
  return rows.flatMap(({ text }) => {
    try {
      const line = parseChatLine(text);
      return people.includes(line.by) ? [line] : [];
    } catch {
      // Damage is for the table to report as it loads.
      return [];
    }
  });
}
