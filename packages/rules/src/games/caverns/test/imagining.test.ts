import { expect, test } from '@jest/globals';
import { seededChance, without } from '../../../index.ts';
import { knownDiscards } from '../recollection.ts';
import { caverns } from '../told.ts';
import { fight } from './fight.ts';

test('a card that was seen to be discarded is imagined in no hand, nor in the pile', () => {
  const game = fight({ hands: [[], ['deathblow'], ['deathblow']], creatures: [200], deck: Array(20).fill('jab') });
  game.round('jab', 'deathblow', 'deathblow');
  const events = ['set', 'revealed', 'cleared'].flatMap((type) => game.told(0, type));
  const inPlay = (memory) =>
    Array.from({ length: 10 }, (_, seed) => caverns.imagine(game.view(0), seededChance(`${seed}`), memory)).filter(
      ({ hands, pile }) => [...hands.flat(), ...pile].includes('deathblow'),
    );
  expect(inPlay({ events, claims: [] })).toHaveLength(0);
  expect(inPlay(undefined).length).toBeGreaterThan(0);
});

test('through shuffles and deaths, what is remembered lies among the discards, and the box is the true one', () => {
  const chance = seededChance('recollection');
  const setup = { seats: 5, options: caverns.options.parse({}), content: caverns.content.standard };
  let state = caverns.setup(setup, chance);
  const [events, wrong] = [[], []];
  let [remembered, shuffles] = [0, 0];
  // The first event is drawn at the deal, of which nobody is told.
  const { events: eventsInBox } = state;
  while (!caverns.outcome(state)) {
    const seat = chance.pick(caverns.waiting(state));
    const moves = caverns.moves({ seat, shared: state.board, own: caverns.own(state, seat) });
    const applied = caverns.apply(state, seat, chance.pick(moves), chance);
    shuffles += Number(applied.state.pile.length > state.pile.length);
    ({ state } = applied);
    events.push(...applied.events.map(({ event }) => event));
    const known = knownDiscards(events, state.discards.length);
    wrong.push(...without(known, state.discards));
    remembered = Math.max(remembered, known.length);
  }
  expect(wrong).toEqual([]);
  expect(shuffles).toBeGreaterThan(0);
  expect(remembered).toBeGreaterThan(15);
  const view = { seat: 0, shared: state.board, own: caverns.own(state, 0) };
  const imagined = caverns.imagine(view, chance, { events, claims: [] });
  expect(imagined.events.filter((id) => eventsInBox.includes(id))).toEqual(state.events);
});
