// Plays one match at a real table, marked there as a bot. CODE is that of a table in its lobby.
//   npx tsx table-bot.ts http://localhost:2567/ CODE
import { setTimeout as sleep } from 'node:timers/promises';
import { botsFor, sightOf } from '@foolsgold/bots';
import { enterTable } from '@foolsgold/protocol/api';
import { connect } from '@foolsgold/protocol/client';
import { seededChance } from '@foolsgold/rules';
import { findGame } from '@foolsgold/rules/games';

const [url, code] = process.argv.slice(2);
if (!url || !code) throw new Error("Give the server's address and a table's code.");
const ticket = await enterTable(url, code, { name: 'Tinker', bot: true });

const table = connect({ url, ticket }); // It rejoins by itself.
let wake = () => {};
table.subscribe(() => wake());
const chance = seededChance(crypto.randomUUID());

while (!table.snapshot?.match?.result) {
  if (table.status === 'gone' || table.status === 'replaced') throw new Error('The seat is lost.');
  const [match, seat] = [table.snapshot?.match, table.snapshot?.you.seat ?? -1];
  if (!match?.waiting.includes(seat)) {
    await new Promise<void>((resolve) => (wake = resolve));
    continue;
  }
  const game = findGame(match.game, match.version);
  if (!game || match.mods?.some(({ kind }) => kind !== 'data')) throw new Error("This table needs a mod's code.");

  // Your own choice goes here: any of game.moves(sight.view). This one asks the game's default bot.
  const sight = sightOf({ ...match, seat });
  const move = botsFor(game)[0].move(sight, chance);

  const answer = await table.move([game.makeMove(move)]);
  if (!answer.ok) await sleep(500); // Someone else was quicker, or the table is paused.
}
console.log(`The winners: ${JSON.stringify(table.snapshot.match.result.outcome.winners)}`);
table.close();
