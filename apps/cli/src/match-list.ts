// Prints the operator's list of matches as it is read, so that a million of them need no more memory than a few.
import type { MatchLine } from '@foolsgold/server/admin';
import { printable } from './printable.ts';

const COLUMNS = { ID: 32, ENDED: 16, GAME: 10, RESULT: 11, 'SEATS (* won)': 0 };
const WIDTHS = Object.values(COLUMNS);

function rowText(cells: readonly string[]): string {
  const padded = cells.map((cell, column) => cell.padEnd(WIDTHS[column] ?? 0));
  return `${printable(padded.join('  ').trimEnd())}\n`;
}

function lineText({ id, endedAt, game, ended, problem, seats }: MatchLine): string {
  const names = seats.map(
    (seat) =>
      `${'won' in seat && seat.won ? '*' : ''}${seat.name}${'takenBy' in seat && ['bot', 'program'].includes(seat.takenBy) ? ' (bot)' : ''}`,
  );
  return rowText([id, endedAt?.slice(0, 16).replace('T', ' ') ?? '?', game ?? '?', ended ?? problem, names.join(', ')]);
}

/** Waits until the reader has taken the text, and says whether it is still there. */
function write(text: string): Promise<boolean> {
  return new Promise((resolve) => process.stdout.write(text, (error) => resolve(!error)));
}

export async function printMatches(pages: AsyncIterable<readonly MatchLine[]>, isJson: boolean): Promise<void> {
  let isEmpty = true;
  for await (const page of pages) {
    if (page.length === 0) continue;
    const text = isJson
      ? (isEmpty ? '{"matches":[' : ',') + page.map((line) => JSON.stringify(line)).join()
      : (isEmpty ? rowText(Object.keys(COLUMNS)) : '') + page.map(lineText).join('');
    isEmpty = false;
    if (!(await write(text))) return;
  }
  if (isEmpty) await write(isJson ? '{"matches":[]}\n' : 'There are no matches.\n');
  else if (isJson) await write(']}\n');
}
