import { expect, test } from '@jest/globals';
import { keptDeal, keptReceipt, Receipts } from './receipts.ts';
import type { Known } from './snapshots.ts';

function told(phase: string, entropy: { next?: string; dealt?: string }, logHash?: string): Known {
  const match = phase === 'lobby' ? null : { id: 'm', commitment: 'c1', result: logHash ? { logHash } : null };
  const snapshot = { table: { phase, commitment: match ? 'c2' : 'c1' }, you: { id: 7, seat: 1 }, match };
  return { snapshot, mine: { played: 0, entropy: { next: '', dealt: '', ...entropy } } } as unknown as Known;
}

test('a server that took the input and then left it out, or changed its word, is still held to it', () => {
  const receipts = new Receipts(undefined);
  const { entropy } = receipts.follow(told('lobby', {}))!;
  receipts.follow(told('lobby', { next: entropy }));
  receipts.follow(told('over', { dealt: 'ff' }, 'first'));
  const changed = told('over', { dealt: 'ff' }, 'second');
  receipts.follow(changed);
  expect(receipts.receipt(changed)).toEqual({ format: 1, commitment: 'c1', seat: 1, entropy, logHash: 'first' });
});

test('input that came too late accuses nobody', () => {
  const receipts = new Receipts(undefined);
  receipts.follow(told('lobby', {}));
  const over = told('over', {}, 'hash');
  receipts.follow(over);
  expect(receipts.receipt(over)).toBeUndefined();
});

test('a keeper that is full, or holds rubbish, costs nothing while the page is open', () => {
  const full = (): never => {
    throw new Error('quota');
  };
  const receipts = new Receipts({ getItem: () => '[null, {', setItem: full, removeItem: full });
  const { entropy } = receipts.follow(told('lobby', {}))!;
  const over = told('over', { dealt: entropy }, 'hash');
  receipts.follow(over);
  expect(entropy).toMatch(/^[0-9a-f]{64}$/);
  expect(receipts.receipt(over)).toMatchObject({ entropy });
});

test('a player who never saw the end has no receipt, but keeps the deal', () => {
  let kept: string | null = null;
  const keeper = { getItem: () => kept, setItem: (_: string, text: string) => void (kept = text), removeItem() {} };
  const receipts = new Receipts(keeper);
  const { entropy } = receipts.follow(told('lobby', {}))!;
  receipts.follow(told('playing', { dealt: entropy }));
  expect([keptReceipt(keeper, 'm'), keptDeal(keeper, 'other')]).toEqual([undefined, undefined]);
  expect(keptDeal(keeper, 'm')).toEqual({ commitment: 'c1', seat: 1, entropy });
});
