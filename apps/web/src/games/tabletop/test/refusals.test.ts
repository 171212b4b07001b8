import { expect, test } from '@jest/globals';
import { REASONS as CAVERNS } from '@foolsgold/rules/caverns';
import { REASONS as DARK_CAVE } from '@foolsgold/rules/dark-cave';
import { REASONS as REACTOR } from '@foolsgold/rules/reactor';
import { REASONS as SABOTEUR } from '@foolsgold/rules/saboteur';
import { t as caverns } from '../../caverns/words/refusal-words.ts';
import { t as darkCave } from '../../dark-cave/words/refusal-words.ts';
import { t as reactor } from '../../reactor/words/refusal-words.ts';
import { t as saboteur } from '../../saboteur/words/refusal-words.ts';

/** Facts that mean nothing to a player who points at things. */
const NOTATION = ['card', 'cell', 'space', 'edge', 'tool', 'seat', 'waiting', 'target'];

test.each([
  ['The Dark Cave', DARK_CAVE, darkCave],
  ['Saboteur', SABOTEUR, saboteur],
  ['Caverns', CAVERNS, caverns],
  ['the Sabotage Mission', REACTOR, reactor],
])('every refusal of %s is a sentence with no notation in it, from the facts that the rules give', (_, reasons, t) => {
  for (const [code, reason] of Object.entries<string>(reasons)) {
    const facts = [...reason.matchAll(/\{(\w+)\}/g)].map(([, name]) => [name, NOTATION.includes(name) ? '§' : 3]);
    expect(t(code, { ...Object.fromEntries(facts), name: 'Bo' })).toMatch(/^[A-Z3"][^§{}]*\.$/);
  }
});

test('a place is pointed at, and a seat is named', () => {
  expect([darkCave('web-in-the-way'), darkCave('not-in-hand'), saboteur('no-theft', { name: 'Bo' })]).toEqual([
    'A web bars the way there.',
    'You do not hold that card.',
    'No theft lies in front of Bo.',
  ]);
});
