// Two tables that differ in one secret must send an outsider the same bytes, live, on rejoining and over HTTP.
import { enterTable, fetchMatch } from '@foolsgold/protocol/api';
import { findGame } from '@foolsgold/rules/games';
import { expect, test } from '@jest/globals';

import { HttpTap } from '../test/http-tap.ts';
import { site } from '../test/site.ts';
import { seededBytes } from '../test/stage.ts';
import { dealTo, tapAll, Wiretap } from '../test/wiretap.ts';

const caverns = findGame('caverns')!;
const WATCHER = 3;
const HAND = ['jab', 'slash', 'hew'];

interface World {
  readonly given?: object;
  readonly content?: object;
  readonly options?: object;
  readonly moves?: string[];
}

async function played({ given, content, options, moves = [] }: World) {
  const position = { encounter: 'ogre', deck: Array(30).fill('jab'), hands: [HAND, HAND, HAND], ...given };
  const game = {
    ...caverns,
    content: { ...caverns.content, standard: { ...caverns.content.standard, ...content } },
    setup: (table, chance) => caverns.scenario.arrange(caverns.setup(table, chance), position),
  };
  const home = await site({
    environment: { MESSAGES_PER_SECOND: 1e6 },
    server: { games: [game], random: seededBytes('wire') },
  });
  const tickets = await home.tickets({ game: game.id, people: 3 });
  const taps = await tapAll(home, tickets);
  await dealTo(taps, options);
  tickets.push(await enterTable(home.url, tickets[0].code, { name: 'Watcher' }));
  taps.push(await Wiretap.join(home, tickets[WATCHER]));
  const programs = tickets.map((ticket) => new HttpTap(home, ticket));
  const overheard = programs.map(() => '');
  const overhear = async () => {
    for (const [index, program] of programs.entries()) overheard[index] += await program.overhear();
  };
  await overhear();
  for (const entry of moves) expect(await taps[Number(entry[0])].move(entry.slice(2))).toBe('ok');
  await overhear();
  await Promise.all(taps.map((tap) => tap.drain()));
  return { home, tickets, taps, overheard };
}

async function framesIn(world: World): Promise<{ socket: string; http: string }[]> {
  const { home, tickets, taps, overheard } = await played(world);
  const live = taps.map(({ heard }) => heard);
  return (await tapAll(home, tickets)).map(({ heard }, index) => ({
    socket: live[index] + heard,
    http: overheard[index],
  }));
}

/** The clients that can tell the two worlds apart. */
async function toldApartBy(one: World, other: World): Promise<number[]> {
  const [ours, theirs] = [await framesIn(one), await framesIn(other)];
  const by = (way: 'socket' | 'http') => [...ours.keys()].filter((index) => ours[index][way] !== theirs[index][way]);
  expect(by('http')).toEqual(by('socket'));
  return by('socket');
}

const passes = ['0 pass', '1 pass', '2 pass'];

test('a face-down card is known to its owner alone, also when the fight ends before it turns', async () => {
  const world = (card) => ({
    given: { creatures: [10] },
    moves: ['0 set jab', `1 set ${card}`, '2 set jab', ...passes, ...passes],
  });
  expect(await toldApartBy(world('slash'), world('hew'))).toEqual([1]);
});

test('a card that turns is known to all, so the comparison can fail', async () => {
  const world = (card) => ({ moves: ['0 set jab', `1 set ${card}`, '2 set jab', ...passes] });
  expect(await toldApartBy(world('slash'), world('hew'))).toEqual([0, 1, 2, WATCHER]);
});

test("a round's windows look the same whether or not a seat holds an answer", async () => {
  const world = (...cards) => ({
    given: { hands: [HAND, ['hew', ...cards], HAND] },
    moves: ['0 set jab', '1 set hew', '2 set jab', ...passes, ...passes, '1 pass'],
  });
  expect(await toldApartBy(world('jab', 'jab', 'jab'), world('jostle', 'trip', 'dodge'))).toEqual([1]);
});

test('in the fog a lie looks like the truth, for an attack and for an action', async () => {
  const world = (attack, action) => ({
    given: { event: 'fog-of-war', hands: [HAND, ['cleave', 'trip', 'jab', 'slash'], HAND] },
    moves: [
      '0 set jab',
      `1 set ${attack}`,
      '2 set jab',
      ...passes,
      `1 play ${action} b0`,
      '0 pass',
      '2 pass',
      ...passes,
    ],
  });
  expect(await toldApartBy(world('cleave', 'trip'), world('jab as cleave', 'slash as trip'))).toEqual([1]);
});

test("across Thantigist's exchange a hand is known to its new owner, and its old one learns no more of it", async () => {
  // Seat 0's character goes to seat 2, who then draws for it.
  const world = (drawn) => ({
    given: { encounter: 'thantigist', initiative: [2, 0, 1], deals: [[0, 1, 2]], deck: ['jab', 'jab', drawn] },
    moves: ['0 set jab', '1 set jab', '2 set jab', ...passes, ...passes, '0 pass'],
  });
  expect(await toldApartBy(world('trip'), world('cleave'))).toEqual([2]);

  const dealt = (card) => ({ given: { encounter: 'thantigist', initiative: [2, 0, 1], hands: [[card], HAND, HAND] } });
  expect(await toldApartBy(dealt('trip'), dealt('cleave'))).toEqual([2]);
});

test('unread story reaches nobody, and a vote only the voter', async () => {
  const page = (text, more) => ({ title: 'A room', text, ...more });
  const world = (unread, vote) => {
    const choices = ['b', unread].map((to, index) => ({ to, text: `Door ${index}` }));
    const passages = {
      a: page('Two doors.', { choices }),
      b: page('A registry.', { next: unread }),
      [unread]: page(`The ${unread} did it.`, { ending: 'prestige' }),
    };
    const content = { adventure: { format: 1, title: 'A tale', start: 'a', passages } };
    return { content, moves: vote.map((option, seat) => `${seat} choose ${option}`) };
  };
  expect(await toldApartBy(world('butler', [1, 1, 1]), world('gardener', [1, 1, 1]))).toEqual([]);
  expect(await toldApartBy(world('butler', [1, 1]), world('butler', [1, 2]))).toEqual([1]);
});

test("a match's export holds no story but the one that it told", async () => {
  const { home, taps } = await played({ options: { adventure: 'brass-maze' } });
  for (const tap of taps.slice(0, WATCHER)) await tap.ask({ type: 'vote-stop', stop: true });
  await taps[0].until(() => taps[0].shown.table.phase !== 'playing');
  const { content } = await fetchMatch(home.url, taps[0].shown.match.id);
  expect(Object.keys(content.adventures)).toEqual(['brass-maze']);
});
