// The CPU time of a bot's remark at a full table, from copies that no cache has seen.
// Run with: npx tsx --conditions=source packages/bots/bench/remarks.mjs
import { seededChance, seededHead, seatsFrom, startMatch } from '@foolsgold/rules';
import { games } from '@foolsgold/rules/games';
import { floorIn, remarkOf, talkerFor } from '../src/host.ts';
import { botsFor } from '../src/index.ts';
import { Playout } from '../src/playout.ts';

const REMARKS = 200;

function timesOf(game) {
  const [talker, players] = [talkerFor(game), game.players.max];
  const bot = botsFor(game).find(({ name }) => name === 'steady');
  const times = [];
  for (let number = 0; times.length < REMARKS; number++) {
    const playout = new Playout(startMatch(game, seededHead(game, players, `remarks/${number}`)));
    const chance = seededChance(`remarks/${number}/bots`);
    for (let seat = playout.nextSeat(chance); seat !== undefined; seat = playout.nextSeat(chance)) {
      const floor = floorIn(talker, playout.minutes, { talkers: seatsFrom(0, players), people: [] });
      if (floor) {
        const [minutes, sight] = structuredClone([{ ...playout.minutes, game: null }, playout.sightOf(floor.seat)]);
        const before = process.cpuUsage();
        const remark = remarkOf(talker, { ...minutes, game }, floor, sight, chance);
        const { user, system } = process.cpuUsage(before);
        times.push((user + system) / 1000);
        if (remark) playout.hear(floor.seat, [remark]);
      }
      playout.letMove(seat, bot, chance);
    }
  }
  return times.sort((a, b) => a - b);
}

const rows = games.filter(talkerFor).map((game) => {
  const times = timesOf(game);
  const ms = (share) => Number(times[Math.ceil(share * times.length) - 1].toFixed(1));
  return { game: game.id, median: ms(0.5), p99: ms(0.99), most: ms(1) };
});
console.table(rows);
