// How often `deep` wins the Sabotage Mission as each side, and the CPU time that it takes, from copies of its sight.
// Arguments: the first and last game of each side, the opponent, and the options. docs/deep.md has the commands.
import { seededChance, seededHead, startMatch } from '@foolsgold/rules';
import { reactor, SIDES } from '@foolsgold/rules/reactor';
import { botsFor, playOut } from '../src/index.ts';

const [first, last, opponent = 'sharp', given = '{"sensors":"motion","scanRadius":2}'] = process.argv.slice(2);
const [deep, other] = ['deep', opponent].map((name) => botsFor(reactor).find((bot) => bot.name === name));
// The server makes all of a hidden Saboteur's moves in one go, up to the first that the table can notice.
const times = { move: [], 'hidden run': [] };

function wins(side, seed) {
  let run;
  const timed = {
    ...deep,
    move(sight, chance) {
      const copy = structuredClone(sight);
      const before = process.cpuUsage();
      const move = deep.move(copy, chance);
      const { user, system } = process.cpuUsage(before);
      const ms = (user + system) / 1000;
      times.move.push(ms);
      const { stage, units } = sight.view.shared;
      if (stage === 'play' && units[0].hidden) run = (run ?? 0) + ms;
      return move;
    },
  };
  let match = startMatch(reactor, seededHead(reactor, 2, seed, { ...JSON.parse(given), firstSeat: side }));
  for (const step of playOut(match, [timed, other], seededChance(`${seed}/bots`))) {
    ({ match } = step);
    if (run === undefined || !step.events.some(({ to }) => to === 'all')) continue;
    times['hidden run'].push(run);
    run = undefined;
  }
  return reactor.outcome(match.state).winners.includes(0);
}

for (const side of SIDES) {
  let won = 0;
  for (let game = Number(first); game <= Number(last); game++) won += Number(wins(side, `report/${side}/${game}`));
  console.log(`As the ${side}: ${won} of ${last - first + 1}`);
}
for (const [what, all] of Object.entries(times)) {
  const ms = (share) => all.sort((a, b) => a - b)[Math.ceil(share * all.length) - 1]?.toFixed(1);
  console.log(`${all.length} × ${what}: median ${ms(0.5)} ms, 99th percentile ${ms(0.99)}, longest ${ms(1)}`);
}
