// How often one side of an example mod's game wins against `random`, by which bot plays it, in the same deals.
// Run with: npx tsx --conditions=source test/simulation/mod-sides-report.ts GAME PLAYERS SIDE DEALS
import { fileURLToPath } from 'node:url';
import { loadMods } from '../../apps/server/src/mods/index.ts';
import { type Bot, botsFor, playOut } from '../../packages/bots/src/index.ts';
import { Ratios } from '../../packages/bots/src/simulation/estimate.ts';
import { seededChance, seededHead, startMatch, viewOf } from '../../packages/rules/src/index.ts';

const [id, players, side, deals] = process.argv.slice(2);
const folder = fileURLToPath(new URL(`../../examples/mods/${id}`, import.meta.url));
const [game] = (await loadMods([folder], [])).shelf.games;
const [steady, random, deep] = botsFor(game);

/** Nothing, if nobody was dealt that side. */
function winOf(bot: Bot, seed: string): number | undefined {
  let match = startMatch(game, seededHead(game, Number(players), seed));
  const isOnSide = Array.from({ length: Number(players) }, (_, seat) => {
    const { role, roles } = viewOf(game, match.state, seat).own as { role?: string; roles?: string[] };
    return (role ?? roles![seat]) === side;
  });
  if (!isOnSide.includes(true)) return undefined;
  const bots = isOnSide.map((is) => (is ? bot : random));
  for (const step of playOut(match, bots, seededChance(`${seed}/bots`))) ({ match } = step);
  return Number(game.outcome(match.state)!.winners.some((seat) => isOnSide[seat]));
}

const wins = new Ratios();
for (let deal = 0; deal < Number(deals); deal++) {
  const [byDeep, byOwn, byChance] = [deep, steady, random].map((bot) => winOf(bot, `report-sides/${deal}`));
  if (byDeep === undefined || byOwn === undefined || byChance === undefined) continue;
  wins.add('deep', deal, byDeep);
  wins.add("the mod's bot", deal, byOwn);
  wins.add('random', deal, byChance);
  wins.add('deep, less random', deal, byDeep - byChance);
}
for (const [name, { mean, margin }] of Object.entries(wins.estimates)) {
  console.log(`${name}: ${(100 * mean).toFixed(1)} ± ${(100 * margin!).toFixed(1)}`);
}
