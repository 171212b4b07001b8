import { expect, test } from '@jest/globals';
import { botsFor, playOut } from '@foolsgold/bots';
import { commitmentOf, logHashOf, seededChance, seededHead, startMatch } from '@foolsgold/rules';
import { darkCave } from '@foolsgold/rules/dark-cave';
import { foolsgold } from './run.ts';

const [steady] = botsFor(darkCave);
const head = { ...seededHead(darkCave, 2, 'export'), entropy: ['ab', 'cd'] };
const steps = [...playOut(startMatch(darkCave, head), [steady, steady], seededChance('export'))];
const record = { ...head, log: steps.map(({ entry }) => entry), names: ['A', 'B'], claims: [] };
const receipt = { format: 1, commitment: commitmentOf(head.seed), seat: 0, entropy: 'ab', logHash: logHashOf(record) };

function verdict(change, flags = '--expect r.json --json') {
  const { status, stdout } = foolsgold(`replay m.json ${flags}`, {
    'm.json': { ...record, ...change },
    'r.json': receipt,
  });
  return { status, ...JSON.parse(stdout) };
}

test('the match that was played is verified', () => {
  const outcome = darkCave.outcome(steps.at(-1).match.state);
  expect(verdict({})).toMatchObject({ status: 0, verified: true, receiptChecked: true, outcome });
  expect(foolsgold('replay m.json --expect r.json').stdout).toMatch(/Winning seats: \d.*\nVerified/);
});

test.each([
  ['seed', { seed: '0'.repeat(64) }, 'seed-changed'],
  ["player's random input", { entropy: ['', 'cd'] }, 'entropy-missing'],
  ['ending, though legal,', { log: [...record.log.slice(0, 5), 'stop'] }, 'log-changed'],
])('an export whose %s was changed is rejected', (_, change, code) => {
  expect(verdict(change)).toMatchObject({ status: 1, verified: false, fault: { code } });
});

test('without a receipt, the log must still be legal and whole', () => {
  expect(verdict({}, '--json')).toMatchObject({ status: 0, verified: true, receiptChecked: false });
  expect(verdict({ log: record.log.slice(1) }, '--json')).toMatchObject({ status: 1, fault: { code: 'illegal-move' } });
  expect(verdict({ log: record.log.slice(0, 9) }, '--json')).toMatchObject({
    status: 1,
    fault: { code: 'unfinished' },
  });
});

test('an export from a later build says so', () => {
  const result = foolsgold('replay m.json', { 'm.json': { ...record, version: 99 } });
  expect(result).toMatchObject({ status: 2, stderr: 'm.json: game: this build has no dark-cave of version 99\n' });
});
