import { type RawBuilder, sql } from 'kysely';

/** Whether a column of names has this text in it. SQLite knows the case of ASCII letters only, so three spellings are tried. */
export function hasText(column: 'players.name' | 'places.name', text: string): RawBuilder<boolean> {
  const lower = text.normalize('NFC').toLowerCase();
  const spellings = new Set([lower, lower.toUpperCase(), lower.charAt(0).toUpperCase() + lower.slice(1)]);
  const tests = [...spellings].map((spelling) => {
    const pattern = `%${spelling.replace(/[!%_]/g, '!$&')}%`;
    return sql`lower(${sql.ref(column)}) like lower(${pattern}) escape '!'`;
  });
  return sql<boolean>`(${sql.join(tests, sql` or `)})`;
}
