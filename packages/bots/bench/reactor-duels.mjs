// How often `deep` wins the Sabotage Mission as each side, and the CPU time that it takes, from copies of its sight.
// Arguments: the first and last game of each side, the opponent, and the options. docs/developers/deep.md has the commands.
import { readFileSync } from 'node:fs';
import { seededChance, seededHead, startMatch } from '@foolsgold/rules';
import { reactor, SIDES } from '@foolsgold/rules/reactor';
import { botsFor, playOut } from '../src/index.ts';

const [first, last, opponent = 'sharp', given = '{"sensors":"motion","scanRadius":2}'] = process.argv.slice(2);
const [deep, other] = ['deep', opponent].map((name) => botsFor(reactor).find((bot) => bot.name === name));
// The server makes all of a hidden Saboteur's moves in one go, up to the first that the table can notice.
const times = { move: [], 'hidden run': [], 'hidden run, on its own thread': [] };

/** The process's time includes the compiler's and the collector's threads, which a move does not wait for. Linux only. */
function threadMs() {
  return Number(readFileSync('/proc/thread-self/schedstat', 'utf8').split(' ')[0]) / 1e6;
}

function wins(side, seed) {
  let run;
  const timed = {
    ...deep,
    move(sight, chance) {
      const copy = structuredClone(sight);
      const [began, before] = [threadMs(), process.cpuUsage()];
      const move = deep.move(copy, chance);
      const { user, system } = process.cpuUsage(before);
      const ms = (user + system) / 1000;
      times.move.push(ms);
      const { stage, units } = sight.view.shared;
      if (stage !== 'play' || !units[0].hidden) return move;
      run = { ms: (run?.ms ?? 0) + ms, thread: (run?.thread ?? 0) + threadMs() - began };
      return move;
    },
  };
  let match = startMatch(reactor, seededHead(reactor, 2, seed, { ...JSON.parse(given), firstSeat: side }));
  for (const step of playOut(match, [timed, other], seededChance(`${seed}/bots`))) {
    ({ match } = step);
    if (run === undefined || !step.events.some(({ to }) => to === 'all')) continue;
    times['hidden run'].push(run.ms);
    times['hidden run, on its own thread'].push(run.thread);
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
