import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { differences, parseScenario, runScenario } from '../../../scenario/index.ts';
import { darkCave } from '../index.ts';

const cases = JSON.parse(readFileSync(new URL('cases/worked.json', import.meta.url), 'utf8')).map(parseScenario);

test.each(cases)('$name', (scenario) => {
  expect(differences(runScenario(scenario, [darkCave]), scenario.expect)).toEqual([]);
});
