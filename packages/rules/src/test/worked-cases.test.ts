import { describe, expect, test } from '@jest/globals';
import { readdirSync, readFileSync } from 'node:fs';
import { games } from '../games/index.ts';
import { differences, parseScenario, runScenario } from '../scenario/index.ts';

const folder = new URL('cases/', import.meta.url);

describe.each(readdirSync(folder))('%s', (file) => {
  const cases = JSON.parse(readFileSync(new URL(file, folder), 'utf8')).map(parseScenario);

  test.each(cases)('$name', (scenario) => {
    expect(differences(runScenario(scenario, games), scenario.expect)).toEqual([]);
  });
});
