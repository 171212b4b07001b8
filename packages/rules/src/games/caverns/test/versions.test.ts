import { describe, expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { parseRecord, replay } from '../../../index.ts';
import { tableAt } from '../../../test/table.ts';
import { findGame } from '../../index.ts';
import { caverns } from '../index.ts';

const version = (number) => findGame('caverns', number);

describe('a hero who falls', () => {
  const prestigeAfterFall = (number, relic) =>
    tableAt(version(number), {
      players: 3,
      given: {
        encounter: 'ogre',
        hands: [['jab'], ['jab'], ['jab']],
        items: [[relic], ['fire-flask'], []],
        life: [10, 100, 100],
        prestige: [9, 0, 0],
      },
    }).play('0 set jab', '1 set jab', '2 set jab', '1 use fire-flask').position;

  test.each([
    ['tyrants-crown', 5],
    ['warding-eye', 8],
    ['golden-egg', 8],
    ['whetstone', 9],
  ])('loses %s and its prestige, but kept the prestige in version 1', (relic, left) => {
    expect(prestigeAfterFall(2, relic)).toMatchObject({ prestige: [left, 0, 0] });
    expect(prestigeAfterFall(1, relic)).toMatchObject({ items: [[], [], []], prestige: [9, 0, 0] });
  });
});

test.each(['last-lantern', 'brass-maze'])(
  'the first page of %s is told once, and was not in version 1',
  (adventure) => {
    const timesTold = (number) => {
      const table = tableAt(version(number), { players: 3, options: { adventure } });
      const { page } = table.board.story;
      table.play(...[2, 0, 1].map((seat) => `${seat} ${table.legal(seat)[0]}`));
      return table.told(null, 'page').filter((event) => event.page.text.en === page.text.en).length;
    };
    expect([timesTold(2), timesTold(1)]).toEqual([1, 0]);
  },
);

test('the newest rules replay a match of version 1 by version 1', () => {
  const file = new URL('../../../test/frozen/caverns-1.json', import.meta.url);
  const { record, outcome } = JSON.parse(readFileSync(file, 'utf8'));
  const { game, state } = replay(caverns, parseRecord(record)).end;
  expect([caverns.version, game.version, game.outcome(state)]).toEqual([2, 1, outcome]);
});
