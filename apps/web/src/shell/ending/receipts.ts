import { parseReceipt, type Receipt } from '@foolsgold/rules';
import { recall, remember } from '../storage.ts';

const KEY = 'receipts';
const MOST_RECEIPTS = 100;

function stored(): unknown[][] {
  const list = recall(KEY);
  return Array.isArray(list) ? list.filter((entry): entry is unknown[] => Array.isArray(entry)) : [];
}

/** This browser's receipt for a match, also long after its table has gone. */
export function receiptFor(match: string): Receipt | undefined {
  try {
    return parseReceipt(stored().find(([id]) => id === match)?.[1]);
  } catch {
    return undefined;
  }
}

/** The first receipt stands: a server must not be able to replace it by announcing another ending. */
export function keepReceipt(match: string, receipt: Receipt): void {
  if (!receiptFor(match)) remember(KEY, [[match, receipt], ...stored()].slice(0, MOST_RECEIPTS));
}
