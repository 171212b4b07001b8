import { describe, expect, test } from '@jest/globals';
import { viewOf } from '@foolsgold/rules';
import { type CaveView, darkCave } from '@foolsgold/rules/dark-cave';
import { choose, type Input } from '../play/choosing.ts';
import { keyAmong, objectionTo } from '../play/near-miss.ts';
import { forcedMove, NOTHING, type Offer, offerOf } from '../play/offer.ts';
import { textsOf } from '../play/plans.ts';
import { moments, played, viewAfter } from './games.ts';

/** A card's name picks it, a lit place's key or a deed taps it, and any other word is an input of that type. */
function session(view: CaveView, words: readonly string[], lesson: readonly string[] | null = null) {
  let offer = offerOf({ view, lesson }, NOTHING)!;
  const sent: string[] = [];
  for (const word of words) {
    const index = view.own.hand.indexOf(word);
    const tapped = word.includes(' ') || offer.deeds.some((deed) => deed === word);
    const input = (
      index >= 0 ? { type: 'card', index } : tapped ? { type: 'tap', key: word } : { type: word }
    ) as Input;
    const { selection, send = [] } = choose(offer, input);
    sent.push(...send);
    offer = offerOf({ view, lesson }, selection)!;
  }
  return { offer, sent, lit: offer.lit.map(({ key }) => key).sort() };
}

const hands = (...hand: string[]) => ({ hands: [hand, ['NS'], ['NS']] });
const walking = (given: object): CaveView => viewAfter({ ...hands('NS', 'NS'), ...given }, '0 discard NS');

describe('a card', () => {
  const view = viewAfter(hands('NW', 'NES', 'rat', 'swap'));

  test('lights its places, turned to fit', () => {
    expect(session(view, ['NW']).lit).toEqual(['cell -1,0', 'cell 0,-1', 'cell 0,1', 'cell 1,0']);
    expect(session(view, ['NW', 'cell 1,0', 'confirm']).sent).toEqual(['lay NW 1,0']);
  });

  test('is previewed by one tap, and played by a second on the same place', () => {
    expect(session(view, ['NW', 'cell 1,0', 'cell -1,0']).sent).toEqual([]);
    expect(session(view, ['NW', 'cell -1,0', 'cell -1,0']).sent).toEqual(['lay ES -1,0']);
  });

  test('can be turned where it fits either way up', () => {
    expect(session(view, ['NES', 'cell 0,1', 'confirm']).sent).toEqual(['lay NES 0,1']);
    expect(session(view, ['NES', 'cell 0,1', 'turn', 'confirm']).sent).toEqual(['lay NSW 0,1']);
  });

  test('is put back by a second tap, and forgets its preview when another is picked', () => {
    expect(session(view, ['NW', 'NW']).offer.step).toBe('pick');
    expect(session(view, ['NW', 'cell 0,1', 'NES', 'confirm']).sent).toEqual([]);
  });

  test('that has no use is marked so', () => {
    expect(session(view, []).offer.playable).toEqual([true, true, false, true]);
  });

  test('is discarded alone or with one more, and a third takes the place of the first', () => {
    expect(session(view, ['rat', 'discard', 'confirm']).sent).toEqual(['discard rat']);
    expect(session(view, ['discard', 'NW', 'rat', 'swap', 'confirm']).sent).toEqual(['discard rat swap']);
    expect(session(view, ['discard', 'confirm']).sent).toEqual([]);
  });

  test('says why a place is not lit', () => {
    const why = (card: string, ...places: Parameters<typeof objectionTo>[2]) =>
      objectionTo(view, session(view, [card]).offer, places)?.refused;
    expect(why('NW', { kind: 'cell', cell: '2,2' })).toBe('no-path-to-join');
    expect(why('rat', { kind: 'cell', cell: '0,0' }, { kind: 'space', space: '0,0' })).toBe('not-a-hole');
    expect(why('swap', { kind: 'seat', seat: 0 })).toBe('own-seat');
  });
});

describe('a web', () => {
  const view = viewAfter({ ...hands('web', 'NS'), tiles: { '1,0': 'EW', '2,0': 'NW' } });

  test('lights cards, and then the sides of the one that is tapped', () => {
    expect(session(view, ['web']).lit).toEqual(['cell 0,0', 'cell 1,0', 'cell 2,0']);
    expect(session(view, ['web', 'cell 1,0']).lit).toEqual(['edge 0,0 E', 'edge 1,0 E']);
    expect(session(view, ['web', 'cell 1,0', 'cell 1,0', 'confirm']).sent).toEqual([]);
  });

  test('is spun on a join from either of its cards', () => {
    for (const cell of ['cell 1,0', 'cell 2,0'])
      expect(session(view, ['web', cell, 'edge 1,0 E', 'confirm']).sent).toEqual(['web 1,0 E']);
  });

  test('goes back one step with each Cancel', () => {
    const words = ['web', 'cell 1,0', 'edge 1,0 E', 'cancel'];
    expect(session(view, words).lit).toHaveLength(2);
    expect(session(view, [...words, 'cancel']).lit).toHaveLength(3);
    expect(session(view, [...words, 'cancel', 'cancel']).offer.step).toBe('pick');
  });

  test('skips the choice of a card where there is none to make', () => {
    expect(session(viewAfter(hands('web', 'NS')), ['web']).lit.filter((key) => key.startsWith('edge'))).toHaveLength(4);
    expect(session(view, ['web'], ['web 2,0 N']).lit).toEqual(['edge 2,-1 S']);
  });
});

describe('a walk', () => {
  const goTo = (view: CaveView, space: string): string[] => session(view, [`space ${space}`, 'confirm']).sent;

  test('that leaves nothing to do ends the turn, unless the player asks only to walk', () => {
    const view = walking({ tiles: { '1,0': 'EW', '2,0': 'EW' } });
    expect(goTo(view, '2,0')).toEqual(['step 1,0', 'step 2,0', 'end']);
    expect(session(view, ['space 1,0', 'pause']).sent).toEqual(['step 1,0']);
  });

  test('to gold, or to a web with an axe in hand, leaves the turn open', () => {
    expect(goTo(walking({ tiles: { '1,0': 'EW+vein' } }), '1,0')).toEqual(['step 1,0']);
    const given = { ...hands('web', 'NS'), tiles: { '1,0': 'EW' } };
    expect(goTo(viewAfter({ ...given, tools: [['axe'], [], []] }, '0 web 1,0 E'), '1,0')).toEqual(['step 1,0']);
    expect(goTo(viewAfter(given, '0 web 1,0 E'), '1,0')).toEqual(['step 1,0', 'end']);
  });

  test('into a face-down goal or a creature is sent without an end', () => {
    expect(goTo(walking({ goals: { '1,0': 'exit' } }), '1,0')).toEqual(['step 1,0']);
    const lair = viewAfter({ ...hands('rat', 'NS'), tiles: { '1,0': 'EW+hole' } }, '0 rat 1,0', '0 halt');
    expect(goTo(lair, '1,0')).toEqual(['step 1,0']);
  });

  test('of a creature halts where it stops short', () => {
    const view = viewAfter({ ...hands('rat', 'NS'), tiles: { '1,0': 'EW+hole', '2,0': 'EW' } }, '0 rat 1,0');
    expect(goTo(view, '2,0')).toEqual(['step 2,0', 'halt']);
    expect(goTo(view, '0,0')).toEqual(['step 0,0']);
  });

  test('is given up only by a second tap', () => {
    const view = walking({ tiles: { '1,0': 'EW' } });
    expect(session(view, ['end']).sent).toEqual([]);
    expect(session(view, ['end', 'end']).sent).toEqual(['end']);
  });

  test('is aimed at by a tap on its card, and given up by a tap on the walker', () => {
    const { offer } = session(walking({ tiles: { '1,0': 'EW' } }), []);
    const tapOn = (cell: string) =>
      keyAmong(
        offer,
        [
          { kind: 'cell', cell },
          { kind: 'space', space: cell },
        ],
        '0,0',
      );
    expect(['1,0', '0,0', '5,5'].map(tapOn)).toEqual(['space 1,0', 'end', undefined]);
  });

  test('with nowhere to go is ended for the player', () => {
    expect(forcedMove({ view: walking({}), lesson: null })).toBe('end');
    expect(forcedMove({ view: walking({ tiles: { '1,0': 'EW' } }), lesson: null })).toBeUndefined();
  });
});

test('a last card is never discarded for the player, since that would tell the table of it', () => {
  expect(forcedMove({ view: viewAfter(hands('rat')), lesson: null })).toBeUndefined();
});

test('a lesson offers only its own moves', () => {
  const view = walking({ tiles: { '1,0': 'EW', '2,0': 'EW', '3,0': 'EW' } });
  const { lit, offer } = session(view, [], ['step 1,0', 'step 2,0', 'end']);
  expect([lit, offer.deeds]).toEqual([['space 2,0'], []]);
  expect(offerOf({ view, lesson: [] }, NOTHING)).toBeUndefined();
});

/** Every plan that some selection leads to. */
function plansOn(view: CaveView): string[][] {
  const offerWith = (selection: Partial<Offer['selection']>): Offer =>
    offerOf({ view, lesson: null }, { ...NOTHING, ...selection })!;
  const { step, deeds } = offerWith({});
  const indexes = step === 'pick' ? [...view.own.hand.keys()] : [];
  const discards = indexes.flatMap((a) => indexes.map((b) => offerWith({ picked: [a, b], discarding: true }).plan!));
  const lit = [offerWith({}), ...indexes.map((index) => offerWith({ picked: [index] }))].flatMap((offer) =>
    offer.hosts.length > 0
      ? offer.hosts.flatMap(({ key }) => offerWith({ ...offer.selection, host: key }).lit)
      : offer.lit,
  );
  return [...lit.flatMap(({ plans }) => plans), ...discards, ...deeds.map((aim) => offerWith({ aim }).plan!)].map(
    textsOf,
  );
}

test('in whole games, every legal move is on offer, and the rules accept every plan', () => {
  const kinds = new Set<string>();
  for (const { before, step } of moments(4)) {
    const seat = step.seat!;
    const view = viewOf(darkCave, before.state, seat);
    const plans = plansOn(view);
    const offered = new Set(plans.flat());
    const legal = darkCave.moves(view).map((move) => darkCave.makeMove(move));
    expect(legal.filter((move) => !offered.has(move))).toEqual([]);
    for (const plan of plans.filter(({ length }) => length > 1))
      played(
        before,
        plan.map((move) => `${seat} ${move}`),
      );
    for (const move of offered) kinds.add(move.split(' ')[0]!);
  }
  expect([...kinds]).toEqual(expect.arrayContaining(['lay', 'peek', 'web', 'rat', 'step', 'halt', 'end']));
});
