import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { foolsgold } from './run.ts';

const example = readFileSync(new URL('../../../../examples/mods/wrong-cellar/mod.yaml', import.meta.url), 'utf8');

test('mod check finds a dead end, an unreachable passage and an unknown creature, each by its line', () => {
  const broken = example
    .replace('        ending: life\n', '')
    .replace('{ if: garlic, to: for-good }', '{ if: garlic, to: for-now }')
    .replace('creatures: [landlord]', 'creatures: [landlady]');
  const lineOf = (text) => broken.split('\n').findIndex((line) => line.includes(text)) + 1;
  const { status, stdout, stderr } = foolsgold('mod check cellar.yaml', { 'cellar.yaml': broken });

  expect(status).not.toBe(0);
  for (const [place, fault] of [
    ['[landlady]', 'unknown creature "landlady"'],
    ['for-good:', 'unreachable passage'],
    ['for-now:', 'dead end'],
  ]) {
    expect(stdout + stderr).toMatch(new RegExp(`cellar\\.yaml:${lineOf(place)}\\b.*${fault}`));
  }
});
