import { type Game, replay, seededChance, seededHead, startMatch } from '@foolsgold/rules';
import { caverns } from '@foolsgold/rules/caverns';
import { darkCave } from '@foolsgold/rules/dark-cave';
import { reactor } from '@foolsgold/rules/reactor';
import { roleOf, saboteur } from '@foolsgold/rules/saboteur';
import { describe, expect, test } from '@jest/globals';
import { killsOf } from '../games/caverns/review/kills.ts';
import { momentsOf } from '../games/dark-cave/review/moments.ts';
import { huntOf } from '../games/reactor/review/hunt.ts';
import { Playout } from '../playout.ts';
import { seekBetterMoves } from '../review/better-moves.ts';
import { Course } from '../review/course.ts';
import { type DatedClaim, type Findings, type Question, review, type ReviewedRecord } from '../review/index.ts';
import { temper } from '../review/tempering.ts';
import { turningPointsAmong } from '../review/turning-points.ts';
import { botsFor } from '../roster.ts';
import { botMatch } from './bot-match.ts';

function answer(record: ReviewedRecord, question: Question = { about: 'match' }): Required<Findings> {
  return Object.assign({}, ...review(record, question));
}

const mine = botMatch(saboteur, 5, ['steady'], 'review', { rounds: 2 });
const { start } = replay(saboteur, mine);
const seatsOf = (role: string): number[] => [0, 1, 2, 3, 4].filter((seat) => roleOf(start.state, seat) === role);
const [traitor, [digger, friend]] = [seatsOf('saboteur')[0]!, seatsOf('digger') as [number, number]];

describe('better moves', () => {
  test('the planner is given what a bot in that seat was given, the move that was made, and no luck from the deal', () => {
    function questionsIn(seed: string): { asked: unknown[][]; given: unknown[][] } {
      const head = seededHead(darkCave, 4, seed);
      const [playout, chance] = [new Playout(startMatch(darkCave, head)), seededChance(seed)];
      const bot = botsFor(darkCave as Game).find(({ name }) => name === 'steady')!;
      const [log, given, asked]: [string[], unknown[][], unknown[][]] = [[], [], []];
      while (log.length < 40) {
        const seat = playout.nextSeat(chance)!;
        const sight = JSON.parse(JSON.stringify(playout.sightOf(seat)));
        const { entry } = playout.letMove(seat, bot, chance);
        const luck = seededChance(`review ${log.length}`).below(1e9);
        if (seat === 1) given.push([sight, darkCave.parseMove(entry.slice(2)), luck]);
        log.push(entry);
        playout.hear(seat, [{ about: 2, says: log.length % 2 ? 'loyal' : 'saboteur' }]);
      }
      const course = new Course(darkCave as Game, { ...head, log, claims: playout.said });
      const improve = (...[sight, made, luck, ...more]: Parameters<Parameters<typeof seekBetterMoves>[1]['improve']>) =>
        void asked.push([sight, made, luck.below(1e9), ...more]);
      Array.from(seekBetterMoves(course, { improve }, 1));
      return { asked, given };
    }
    for (const { asked, given } of ['one', 'another'].map(questionsIn)) {
      expect(given.length).toBeGreaterThan(3);
      expect(asked).toEqual(given);
    }
  });

  test('each is reported as it is found, at the move that it would replace', () => {
    const course = new Course(saboteur as Game, mine);
    const reports = [...seekBetterMoves(course, { improve: (_, made) => ({ moves: [made], gain: 0.2 }) }, 0)];
    expect(reports.map(({ betterMoves }) => betterMoves!.length).slice(0, 3)).toEqual([1, 2, 3]);
    for (const { position, made } of reports.at(-1)!.betterMoves!) {
      expect(made.map((move) => `0 ${course.game.makeMove(move)}`)).toEqual([mine.log[position - 1]]);
    }
  });
});

describe('curves', () => {
  test('each round starts afresh, from the count of the cards', () => {
    const { curves } = answer(mine);
    expect(curves.map(({ round, from, to }) => [round, from, to])).toEqual([
      [1, 0, curves[0]!.to],
      [2, curves[0]!.to, mine.log.length],
    ]);
    for (const { samples } of curves) for (const chance of samples[0]!.suspicions) expect(chance).toBeCloseTo(2 / 6);
    const last = curves[0]!.samples.at(-1)!;
    expect(last.saboteurs[traitor]).toBe(true);
    expect(last.suspicions[traitor]).toBeGreaterThan(last.suspicions[digger]!);
  });

  test('a seat knows its own card, and so has other odds for the rest', () => {
    const { suspicions } = answer(mine, { about: 'curves', eyes: traitor }).curves[0]!.samples[0]!;
    expect(suspicions[traitor]).toBe(1);
    expect(suspicions[digger]).toBeCloseTo(1 / 5);
  });

  test('tempering draws a reading toward the count of the cards, and leaves proof alone', () => {
    const tempering = { trust: 0.5, most: 2 };
    expect(temper(0.3, 0.3, tempering)).toBeCloseTo(0.3);
    expect(temper(0.9, 0.5, tempering)).toBeCloseTo(0.731, 2);
    expect(temper(1, 0.5, tempering)).toBeLessThan(0.89);
    expect([temper(0, 0, tempering), temper(1, 1, tempering)]).toEqual([0, 1]);
  });
});

test('a false claim is a lie, a framing or a mistake, by what its speaker knew', () => {
  const stone = Object.keys(start.state.goals).find((cell) => start.state.goals[cell] !== 'gold')!;
  const claim = (by: number, about: number | string, says: string): DatedClaim => ({
    by,
    about,
    says,
    round: 1,
    after: 0,
  });
  const claims = [
    claim(traitor, traitor, 'digger'),
    claim(traitor, traitor, 'digger'),
    claim(traitor, digger, 'saboteur'),
    claim(digger, friend, 'saboteur'),
    claim(digger, traitor, 'saboteur'),
    claim(friend, stone, 'gold'),
  ];
  expect(answer({ ...mine, log: ['stop'], claims }).untruths).toEqual([
    { claim: claims[0], kind: 'lie' },
    { claim: claims[2], kind: 'framing' },
    { claim: claims[3], kind: 'mistake' },
    { claim: claims[5], kind: 'mistake' },
  ]);
});

test('turning points are at different moves, of several kinds, and slight ones only make up three', () => {
  const pick = (...moments: [number, string, number][]): number[] =>
    turningPointsAmong(moments.map(([position, kind, weight]) => ({ position, kind, weight }))).map(
      ({ position }) => position,
    );
  expect(pick([9, 'a', 1], [9, 'b', 0.9], [2, 'c', 0.1], [3, 'd', 0.12], [4, 'e', 0.11])).toEqual([3, 4, 9]);
  expect(pick([1, 'a', 1], [2, 'a', 1], [3, 'a', 1], [4, 'b', 0.3], [5, 'c', 0.3], [6, 'd', 0.3])).toEqual([
    1, 2, 4, 5, 6,
  ]);
});

test('a bite or a theft names the rival who sent the creature, and nobody for a dwarf who walked into it', () => {
  const harms = ['a', 'b', 'c', 'd'].flatMap((seed) => {
    const course = new Course(darkCave, botMatch(darkCave, 6, ['random'], seed));
    return momentsOf(course)
      .filter(({ kind }) => kind === 'bitten' || kind === 'lost-gold')
      .map(({ position, seat, other, figures }) => {
        const { turn } = course.stateAt(position - 1).board;
        const senders = course
          .happenings()
          .flatMap(({ position: at, event }) =>
            at <= position && (event.type === 'summoned' || event.type === 'taken-over') ? [event.seat] : [],
          );
        return {
          sender: senders.at(-1),
          sent: figures!.sent,
          other,
          rival: turn.seat === seat ? undefined : turn.seat,
        };
      });
  });
  expect(new Set(harms.map(({ sent }) => sent))).toEqual(new Set(['true', 'false']));
  for (const { sent, other, rival } of harms) expect([other, sent]).toEqual([rival, String(rival !== undefined)]);
  for (const { other, sender } of harms.filter(({ sent }) => sent === 'true')) expect(other).toBe(sender);
});

test('a match with changed data is reviewed by that data, and one that is not over is refused', () => {
  const content = { ...saboteur.content.standard, goalDistance: 4 };
  const short: Game = { ...saboteur, content: { ...saboteur.content, standard: content } };
  const record = botMatch(short, 4, ['steady'], 'short', { rounds: 1 });
  expect(record.content).toMatchObject({ goalDistance: 4 });
  expect(answer({ ...record, mods: [{ id: 'near', kind: 'data', hash: '0' }] }).points).not.toEqual([]);
  expect(() => answer({ ...mine, log: mine.log.slice(0, 5) })).toThrow('the match is not over');
});

test('the hunt has every round, and the search never rules out the hex of someone who hides', () => {
  const course = new Course(reactor, botMatch(reactor, 2, ['sharp'], 'f'));
  const { seeker, rounds } = huntOf(course);
  const { caskets, round: last } = course.stateAt(course.last - 1);
  const { trail, revealed } = caskets[1 - seeker]!;
  expect(rounds).toHaveLength(last);
  expect(revealed!.round).toBe(2);
  expect(rounds.flatMap((round) => round.revealed.map((seat) => [round.round, seat]))).toEqual([[2, 1 - seeker]]);
  const [{ expected, walked }] = rounds as [(typeof rounds)[number]];
  expect(expected.map(([hex]) => hex)).toContain(trail[walked[1 - seeker]! - 1]!.hex);
  expect(rounds.slice(2).flatMap((round) => round.expected)).toEqual([]);
});

test('a kill is taken from whoever dealt more, or whose blow was about to kill', () => {
  const course = new Course(caverns, botMatch(caverns, 5, ['steady', 'sharp'], 'a'));
  const kills = killsOf(course);
  const slain = course.happenings().filter(({ event }) => event.type === 'slain' && event.creature.prestige > 0);
  expect(kills.map(({ position }) => position)).toEqual(slain.map(({ position }) => position));
  expect(new Set(kills.map(({ how }) => how)).size).toBe(3);
  for (const { how, dealt, killer, loser, creature } of kills) {
    expect(dealt.reduce((sum, damage) => sum + damage)).toBeGreaterThanOrEqual(creature.most);
    expect(loser).not.toBe(killer);
    expect(how === 'snatched' || dealt[loser ?? killer] === Math.max(...dealt)).toBe(true);
  }
});
