import * as z from 'zod';
import { type Cell, parseCell } from './grid.ts';

const MOST_CELLS = 1000;

/** Reads a record whose keys are cells as people type them. Two spellings of one cell are a mistake. */
export function byCell<Value>(value: z.ZodType<Value>): z.ZodType<Record<Cell, Value>> {
  return z
    .record(z.string(), value)
    .refine((record) => Object.keys(record).length <= MOST_CELLS, `at most ${MOST_CELLS} cells`)
    .transform((record, context) => {
      const cells: Record<Cell, Value> = {};
      for (const [text, item] of Object.entries(record)) {
        const cell = parseCell(text);
        const fault = cell === undefined ? 'expected a cell such as "1,-2"' : `the cell ${cell} is given twice`;
        if (cell === undefined || cell in cells) context.addIssue({ code: 'custom', path: [text], message: fault });
        else cells[cell] = item;
      }
      return cells;
    });
}
