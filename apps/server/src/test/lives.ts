// Throws random commands, arrivals, departures, restarts and time at a table, and holds it to three promises.
import { playersOf, seededChance } from '@foolsgold/rules';
import { findGame } from '@foolsgold/rules/games';
import { expect } from '@jest/globals';
import { DAY } from '../settings/clock.ts';
import { DESERTED_MS } from '../tables/clocks/attendance.ts';
import { personOf } from '../tables/state.ts';
import { AWAY_MS, Life, thinker } from './life.ts';
import { lobby } from './party.ts';
import { SLOW_MS, SlowLife } from './slow-life.ts';

const STEPS = 120;

/** What one person can do toward the end of a match, by what their page shows. */
async function pushForEnd(life: Life, who: number): Promise<unknown> {
  const { party } = life;
  const { info } = party;
  const seat = life.seatOf(who);
  const other = info.seats.find(({ bot, id }) => bot === null && id !== party.ids[who]);
  if (seat === null && info.host !== party.ids[who]) return life.wait(info.turnHours ? DAY : DESERTED_MS / 6);
  if (seat === null && other) return life.ask(who, { type: 'remove', id: other.id });
  if (info.pausedBy !== null) await life.ask(who, { type: 'pause', paused: false });
  if (!info.stopVotes.includes(seat!)) await life.ask(who, { type: 'vote-stop', stop: true });
  await party.stage.pass(0);
  await life.move(who);
  return life.wait(party.match.waiting.includes(seat!) ? 0 : info.turnHours ? SLOW_MS / 2 : AWAY_MS);
}

async function pushForDeal(life: Life, who: number): Promise<void> {
  const { party } = life;
  const { info } = party;
  const game = findGame(info.game, undefined, party.services.games)!;
  const { min, max } = playersOf(game, info.options);
  const others = info.seats.filter(({ id, vacant }) => !vacant && id !== party.ids[who]);
  if (info.host !== party.ids[who]) await life.wait(info.turnHours ? DAY : AWAY_MS);
  else if (others.length >= max) await life.ask(who, { type: 'remove', id: others[0].id });
  else if (life.seatOf(who) === null) await life.ask(who, { type: 'sit' });
  else if (others.length + 1 < min) await life.ask(who, { type: 'add-bot' });
  else await life.start(who);
}

async function until(isSo: () => boolean, push: () => Promise<unknown>): Promise<void> {
  for (let tries = 0; tries < 400 && !isSo(); tries++) await push();
  expect(isSo()).toBe(true);
}

/** Any one person gets to a new deal with a seat in it. To end the match, a player needs no other page to be closed. */
async function checkWayOut(life: Life): Promise<void> {
  const { party, chance } = life;
  const named = life.people.filter((who) => personOf(party.table.state.record, party.ids[who])!.name !== '');
  const who = named.length > 0 ? chance.pick(named) : await party.enter('Last');
  await life.arrive(who);
  const sendOthersAway = () => life.connected.forEach((other) => other === who || life.depart(other));
  if (life.seatOf(who) === null || chance.below(2) === 0) sendOthersAway();
  await until(
    () => party.info.phase !== 'playing',
    () => pushForEnd(life, who),
  );
  sendOthersAway();
  await until(
    () => party.info.phase === 'playing',
    () => pushForDeal(life, who),
  );
  expect(party.mine(who).own).not.toBeNull();
}

async function live(life: Life, seed: number): Promise<void> {
  try {
    for (let step = 0; step < STEPS; step++) await life.step();
    await checkWayOut(life);
  } catch (error) {
    throw new Error(`Life ${seed}:\n${life.story.slice(-60).join('\n')}`, { cause: error });
  }
}

/** Lives a table of the game, once for each seed. `LIVES=200` searches further. */
export async function expectSoundLives(game: string, usually: number): Promise<void> {
  const lives = Number(process.env.LIVES ?? usually);
  const met = new Set<string>();
  for (let seed = 0; seed < lives; seed++) {
    const chance = seededChance(`${game} ${seed}`);
    const options = game === 'vault' ? { rounds: 6, together: seed % 2 === 0, windowMs: [4000][seed % 4] } : {};
    const party = await lobby({ game, options, people: game === 'reactor' ? 2 : 3, services: { thinker } });
    const life = new Life(party, chance, met);
    await live(life, seed);
  }
  // The lives went where the faults would be.
  const wanted = [
    'stopped',
    'pause playing',
    'leave playing',
    'rename playing',
    'sit over',
    'remove over',
    'start over',
  ];
  expect([...met]).toEqual(expect.arrayContaining(wanted));
}

/** The same for a slow table, with days for seconds, outages, standing answers, and going live and back. */
export async function expectSoundSlowLives(game: string, usually: number): Promise<Set<string>> {
  const met = new Set<string>();
  for (let seed = 0; seed < Number(process.env.LIVES ?? usually); seed++) {
    const options = game === 'vault' ? { rounds: 20, together: seed % 3 === 0, asks: seed % 2 === 0 } : {};
    const plan = { game, options, people: game === 'reactor' ? 2 : 3, turnHours: 2, services: { thinker } };
    const life = new SlowLife(await lobby(plan), seededChance(`slow ${game} ${seed}`), met);
    const unfollow = life.follow();
    await live(life, seed).finally(unfollow);
    await life.party.kill();
  }
  expect([...met]).toEqual(expect.arrayContaining(['stopped', 'ran out']));
  return met;
}
