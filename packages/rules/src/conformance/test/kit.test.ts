import { describe, expect, test } from '@jest/globals';
import { isRefusal, replay, toAll } from '../../index.ts';
import { checkConformance } from '../index.ts';
import { highCard } from './high-card.ts';

const faultIn = (changes) => checkConformance({ ...highCard, ...changes }, { games: 4, mostMoves: 50 }).fault;

/** The honest game, with what an accepted move did passed through `spoil`. */
const afterApply = (spoil) => ({
  apply(state, seat, move) {
    const result = highCard.apply(state, seat, move);
    return isRefusal(result) ? result : { ...result, ...spoil(result, state, move) };
  },
});

test('an honest game passes, and every law was put to the test', () => {
  const { fault, coverage } = checkConformance(highCard);
  expect(fault).toBeNull();
  expect(coverage.games).toBe(4);
  expect(Math.min(...Object.values(coverage))).toBeGreaterThan(0);
});

test('a fault comes with the match that led to it', () => {
  const changes = { shared: (state) => ({ ...highCard.shared(state), top: state.turn === 3 ? state.pile[0] : -1 }) };
  const { record } = faultIn({ ...changes, imagine: (view, chance) => withTop(highCard.imagine(view, chance), view) });
  expect(replay(highCard, record).end.state.turn).toBeGreaterThanOrEqual(2);
  expect(record.log.length).toBeLessThanOrEqual(4);
});

function withTop(state, { shared }) {
  return { ...state, pile: state.pile.with(0, shared.top) };
}

describe('the kit catches a leak', () => {
  test('through a view, even when imagine copies it', () => {
    const fault = faultIn({
      shared: (state) => ({ ...highCard.shared(state), top: state.pile[0] ?? -1 }),
      imagine: (view, chance) => withTop(highCard.imagine(view, chance), view),
    });
    expect(fault).toMatchObject({ law: 'view-leak', detail: expect.stringContaining('"top"') });
  });

  test('through a view that imagine then fails to fit, and says where', () => {
    const fault = faultIn({ shared: (state) => ({ ...highCard.shared(state), order: state.pile }) });
    expect(fault).toMatchObject({ law: 'view-leak', detail: expect.stringContaining('at shared.order[') });
  });

  test("through the order of a view's keys", () => {
    const own = ({ hands, pile }, seat) => (pile[0] > 6 ? { hand: hands[seat], n: 1 } : { n: 1, hand: hands[seat] });
    expect(faultIn({ own }).law).toBe('view-leak');
  });

  test('through a secret that a move copies into the open part of the state', () => {
    const fault = faultIn({
      ...afterApply((result, before) => ({ state: { ...result.state, last: before.pile[0] } })),
      shared: (state) => ({ ...highCard.shared(state), last: state.last ?? -1 }),
      imagine: (view, chance) => ({ ...highCard.imagine(view, chance), last: view.shared.last }),
    });
    expect(fault).toMatchObject({ law: 'view-leak', detail: expect.stringContaining('"last"') });
  });

  test('through the clock', () => {
    expect(faultIn({ timing: ({ pile }) => ({ stretch: String(pile[0]) }) }).law).toBe('view-leak');
  });

  test('through an event with too wide an audience', () => {
    const fault = faultIn(afterApply(({ events }) => ({ events: events.map(({ event }) => toAll(event)) })));
    expect(fault).toMatchObject({ law: 'event-leak', detail: expect.stringContaining('"drawn"') });
  });

  test('through an event that names a face-down card', () => {
    expect(faultIn(afterApply((_, __, { card }) => ({ events: [toAll({ card })] }))).law).toBe('event-leak');
  });

  test('through a refusal', () => {
    const apply = (state, seat, move) => {
      const result = highCard.apply(state, seat, move);
      return isRefusal(result) && state.pile.includes(move.card) ? { ...result, refused: 'still-in-pile' } : result;
    };
    expect(faultIn({ apply })).toMatchObject({ law: 'refusal-leak', detail: expect.stringContaining('still-in-pile') });
  });
});

let calls = 0;

test.each([
  ['scramble', 'a scramble that changes nothing', { scramble: (state) => state }],
  ['scramble', "a scramble of the viewer's own hand", { scramble: (s, _, c) => highCard.scramble(s, -1, c) }],
  ['scramble', 'an appearance that excuses every move', { appearance: () => String(calls++) }],
  ['ends', 'a game without end', afterApply((_, before) => ({ state: before, events: [] }))],
  ['waiting', 'a game that waits for nobody', { waiting: () => [] }],
  ['waiting', 'a seat that is waited for in vain', { moves: () => [] }],
  ['moves-agree', 'a listed move that is refused', { apply: () => highCard.parseMove('') }],
  ['moves-agree', 'a legal move that is not listed', { moves: (v) => highCard.moves(v).slice(v.shared.turn ? 1 : 0) }],
  ['moves-agree', 'a move that is listed twice', { moves: (view) => highCard.moves(view).flatMap((m) => [m, m]) }],
  ['move-text', 'text that is read as another move', { parseMove: () => ({ verb: 'show', card: 0 }) }],
  ['pure', 'a move that changes its input', afterApply((_, before) => ({ taken: before.pile.pop() }))],
  ['pure', 'a move with a memory', afterApply(({ events }) => ({ events: [...events, toAll(calls++)] }))],
  ['json', 'a Set in the state', afterApply(({ state }) => ({ state: { ...state, seen: new Set() } }))],
  ['json', 'undefined in the state', afterApply(({ state }) => ({ state: { ...state, seen: undefined } }))],
  ['json', 'an instance in an event', afterApply(() => ({ events: [toAll(new (class Event {})())] }))],
  ['census', 'a card that vanishes', afterApply(({ state }) => ({ state: { ...state, buried: [] } }))],
  ['replay', 'a deal with a memory', { setup: (t, c) => ({ ...highCard.setup(t, c), n: calls++ }) }],
  ['imagine', 'an imagined state that does not fit', { imagine: (v, c) => ({ ...highCard.imagine(v, c), turn: 99 }) }],
  ['stop', 'a game that does not stop', { stop: (state) => state }],
  ['throws', 'a game that throws', { census: () => JSON.parse('{') }],
])('%s: the kit catches %s', (law, _, changes) => {
  expect(faultIn(changes)?.law).toBe(law);
});
