import { expect, test } from '@jest/globals';
import { botsFor, simulate } from '../../packages/bots/src/index.ts';
import { plannerFor } from '../../packages/bots/src/roster.ts';
import { seededChance } from '../../packages/rules/src/index.ts';
import { caverns } from '../../packages/rules/src/games/caverns/told.ts';

const seed = 'soak';
const [sharp] = botsFor(caverns);
const deep = plannerFor(caverns);

test('deep earns more prestige than sharp, and finds fault with few of its moves', () => {
  let [choices, faults] = [0, 0];
  const reviewed = {
    ...sharp,
    move(sight, chance) {
      const move = sharp.move(sight, chance);
      if (move.type !== 'set' || sight.view.seat !== 0) return move;
      choices += 1;
      faults += Number(deep.improve(sight, move, seededChance(`${choices}`)) !== undefined);
      return move;
    },
  };
  const { goldByRole } = simulate({ game: caverns, players: 4, games: 4, seed, bots: [deep, reviewed, sharp, sharp] });
  expect(goldByRole['hero/deep'].mean).toBeGreaterThan(goldByRole['hero/sharp'].mean);
  expect(choices).toBeGreaterThan(10);
  expect(faults).toBeLessThan(0.2 * choices);
});

const withCoin = caverns.withPart({
  kind: 'relic',
  name: 'lucky-coin',
  title: 'Lucky Coin',
  does: 'Worth 1 prestige.',
  svg: '<svg/>',
  prestige: 1,
});
const onlyModRelics = {
  ...withCoin,
  mods: [],
  content: { ...withCoin.content, standard: { ...withCoin.content.standard, relics: ['lucky-coin'] } },
};

// A refused move throws.
test.each([
  ['an adventure', caverns, 3, { adventure: 'last-lantern' }],
  ['a deadly quest', caverns, 6, { quest: true, deadly: true }],
  ['the first version', caverns.previous, 3, {}],
  ["a mod's relic", onlyModRelics, 3, {}],
])('deep plays %s to its end', (_, game, players, options) => {
  const bots = [plannerFor(game), ...Array(players - 1).fill(botsFor(game)[1])];
  expect(simulate({ game, players, games: 1, seed, options, bots }).finished).toBe(1);
});
