import { describe, expect, test } from '@jest/globals';
import { isRefusal, replay, toAll, toSeat } from '../../index.ts';
import { defineGame } from '../../mod/index.ts';
import { checkConformance, findShortestFault } from '../index.ts';
import { ballotGame } from './ballot.ts';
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

describe('a secret choice', () => {
  const aloud = (seat, vote) => [toAll({ seat, vote })];
  const honest = ballotGame();
  const withLast = (state) => ({ ...honest.shared(state), last: state.last });
  const { appearance: _, ...unsaid } = highCard;

  /** Deals the ballots anew by passing them round, which keeps their tally. */
  function swapping(state, viewer, chance) {
    const isHidden = (ballot, seat) => ballot && seat !== viewer;
    const cast = chance.shuffle(state.ballots.filter(isHidden));
    const ballots = state.ballots.map((ballot, seat) => (isHidden(ballot, seat) ? cast.pop() : ballot));
    return { ...honest.scramble(state, viewer, chance), ballots };
  }

  test.each([
    ['in an event', 'event-leak', ballotGame({}, aloud)],
    ['though `appearance` calls it open', 'event-leak', ballotGame({ appearance: (_s, _t, { vote }) => vote }, aloud)],
    ['by an event that is missing', 'event-leak', ballotGame({}, (seat, vote) => (vote === 'no' ? [toAll(seat)] : []))],
    ['to one neighbour', 'event-leak', ballotGame({}, (seat, vote) => [toSeat((seat + 1) % 3, vote)])],
    ['where `scramble` only swaps the ballots', 'event-leak', ballotGame({ scramble: swapping }, aloud)],
    ['in the view', 'view-leak', ballotGame({ shared: withLast })],
    [
      'and is a buried card',
      'event-leak',
      defineGame({ ...unsaid, ...afterApply((_result, _before, move) => ({ events: [toAll(move)] })) }),
    ],
  ])('that is told %s is caught', (_how, law, game) => {
    for (const seed of ['a', 'b', 'c'])
      expect(checkConformance(game, { seed }).fault).toMatchObject({ law, suspect: 'apply' });
  });

  test('that is told is cut down to one ballot, and its place is named', () => {
    const { fault } = findShortestFault(ballotGame({}, aloud));
    expect(fault.record.log).toHaveLength(1);
    expect(fault.detail).toMatch(/can tell "\d vote \w+" from "\d vote \w+".*deals ballots\[\d\] anew/);
  });

  test.each([
    ['ballots', ballotGame()],
    ['swapped ballots', ballotGame({ scramble: swapping })],
    ['buried cards', defineGame(unsaid)],
  ])('that is kept passes with no `appearance`: %s', (_what, game) => {
    expect(checkConformance(game, { games: 6 }).fault).toBeNull();
  });

  test('that `scramble` forgets too is reported as assumed', () => {
    const forgetful = (state, viewer, chance) => ({
      ...honest.scramble(state, viewer, chance),
      ballots: state.ballots,
    });
    expect(checkConformance(ballotGame({ scramble: forgetful }, aloud))).toMatchObject({
      fault: null,
      scope: { secret: ['roles'], assumedPublic: ['ballots', 'last', 'tallies'], assumedOpen: ['vote'] },
    });
  });

  test.each([
    ['hides', [], (_state, seat, { vote }, viewer) => (viewer === seat ? vote : 'vote'), {}],
    ['leaves out', ['vote'], (_state, _seat, { vote }) => `vote ${vote}`, { shared: withLast }],
    ['only rewords', ['vote'], (_state, seat, { vote }, viewer) => `${viewer === seat} ${vote}`, { shared: withLast }],
  ])('that an `appearance` %s is listed as open: %j', (_how, assumedOpen, appearance, changes) => {
    expect(checkConformance(ballotGame({ appearance, ...changes })).scope).toMatchObject({ assumedOpen });
  });

  test('that nothing ever looks like is reported as never compared', () => {
    let excuses = 0;
    const appearance = (_state, _seat, { verb, card }) => (verb === 'bury' ? String(excuses++) : `show ${card}`);
    const { scope } = checkConformance({ ...highCard, appearance }, { games: 6 });
    expect(scope).toMatchObject({ assumedOpen: ['bury', 'show'], compared: ['show'], uncompared: ['bury'] });
  });
});

test.each([
  ['census', { census: () => undefined }],
  ['own', { own: ({ hands }, seat) => ({ hand: hands[seat].reverse() }) }],
  ['shared', { shared: (state) => ({ ...highCard.shared(state), gone: undefined }) }],
  ['timing', { timing: ({ pile }) => ({ stretch: String(pile[0]) }) }],
  ['apply', afterApply(({ state }) => ({ state: { ...state, seen: new Set() } }))],
  ['apply', afterApply(({ missing }) => missing.part)],
  ['setup', { setup: () => ({ seen: new Set() }) }],
])('a fault names the function %s', (suspect, changes) => {
  expect(faultIn(changes).suspect).toBe(suspect);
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
  [
    'imagine',
    'one that goes astray with a memory',
    { imagine: (v, c, memory) => ({ ...highCard.imagine(v, c), ...(memory?.events.length > 0 && { turn: 99 }) }) },
  ],
  ['payoff', 'a payoff in points', { payoff: () => 7 }],
  ['stop', 'a game that does not stop', { stop: (state) => state }],
  ['throws', 'a game that throws', { census: () => JSON.parse('{') }],
])('%s: the kit catches %s', (law, _, changes) => {
  expect(faultIn(changes)?.law).toBe(law);
});
