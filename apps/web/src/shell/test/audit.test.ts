import { commitmentOf, eventsFor, logHashOf, type Receipt } from '@foolsgold/rules';
import { expect, test } from '@jest/globals';
import { audit, type Witnessed } from '../ending/audit.ts';
import { played, rules } from './played.ts';

const { record, steps } = played('honest');
const other = played('other').record;
const { state } = steps.at(-1)!.match;
const commitment = commitmentOf(record.seed);
const result = { outcome: rules.outcome(state)!, seed: record.seed, logHash: logHashOf(record) };
const receipt: Receipt = { format: 1, commitment, seat: 1, entropy: 'bb', logHash: result.logHash };
const events = steps.flatMap((step) => eventsFor(step.events, 1));
const witnessed: Witnessed = { viewer: 1, commitment, result, events, shared: rules.shared(state) };

test('an honest match is verified, but only with a receipt', () => {
  expect(audit(rules, record, { receipt, witnessed })).toBe('verified');
  expect(audit(rules, record, { receipt })).toBe('verified');
  expect(audit(rules, record, { witnessed })).toBe('unwitnessed');
});

test.each([
  ['seed-changed', other],
  ['entropy-missing', { ...record, entropy: ['aa', '', ''] }],
  ['log-changed', { ...record, log: [...record.log.slice(0, 5), 'stop'] }],
  ['illegal', { ...record, seed: 'not hex' }],
])('the receipt exposes %s', (fault, exported) => {
  expect(audit(rules, exported, { receipt })).toBe(fault);
});

test('a spectator, who has no receipt, still catches a changed seed or log', () => {
  expect(audit(rules, other, { witnessed })).toBe('seed-changed');
  expect(audit(rules, { ...record, log: [...record.log.slice(0, 5), 'stop'] }, { witnessed })).toBe('log-changed');
});

test('a record that stops short, or holds a refused move, is illegal', () => {
  expect(audit(rules, { ...record, log: record.log.slice(0, 5) }, {})).toBe('illegal');
  expect(audit(rules, { ...record, log: ['0 nonsense'] }, {})).toBe('illegal');
});

test.each<[string, Partial<Witnessed>]>([
  ["another seat's secrets", { events: steps.flatMap((step) => eventsFor(step.events, 0)) }],
  ['another board', { shared: rules.shared(steps[3]!.match.state) }],
  ['other winners', { result: { ...result, outcome: { ...result.outcome, winners: [7] } } }],
])('an honest record does not cover for a table that was shown %s', (_, shown) => {
  expect(audit(rules, record, { receipt, witnessed: { ...witnessed, ...shown } })).toBe('differs');
});

test('a device that missed the end still checks the deal, and claims no more', () => {
  const deal = { commitment, seat: 1, entropy: 'bb' };
  expect(audit(rules, record, { deal })).toBe('end-unseen');
  expect(audit(rules, record, { deal, receipt })).toBe('verified');
  expect(audit(rules, other, { deal })).toBe('seed-changed');
  expect(audit(rules, { ...record, entropy: ['aa', '', ''] }, { deal })).toBe('entropy-missing');
  expect(audit(rules, { ...record, log: record.log.slice(0, 5) }, { deal })).toBe('illegal');
});
