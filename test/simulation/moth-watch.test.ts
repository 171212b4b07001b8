import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { loadMods } from '../../apps/server/src/mods/index.ts';
import { seededChance, viewOf } from '../../packages/rules/src/index.ts';

const FOLDER = fileURLToPath(new URL('../../examples/mods/moth-watch', import.meta.url));
const GAMES = 100;
const [game] = (await loadMods([FOLDER], [])).shelf.games;

test.each([5, 6, 7, 8, 9, 10])('either side of Moth Watch wins at least a quarter of the games of %i bots', (seats) => {
  const chance = seededChance(`moth-watch/${seats}`);
  const wins = { keeper: 0, mothkin: 0 };
  for (let played = 0; played < GAMES; played++) {
    let state = game.setup({ seats }, chance);
    while (!game.outcome(state)) {
      const seat = chance.pick(game.waiting(state));
      state = game.apply(state, seat, game.advise(viewOf(game, state, seat), chance), chance).state;
    }
    wins[state.open.winner]++;
  }
  expect(Math.min(wins.keeper, wins.mothkin)).toBeGreaterThanOrEqual(GAMES / 4);
});

test('Moth Watch is under 300 lines, as its guide says', () => {
  const texts = readdirSync(FOLDER).map((file) => readFileSync(join(FOLDER, file), 'utf8'));
  expect(texts.join('').match(/\n/g)!.length).toBeLessThan(300);
});
