// The figures of docs/developers/talk.md. Run with: npx tsx --conditions=source test/simulation/talk-report.ts GAME PLAYERS GAMES
import { findGame } from '../../packages/rules/src/games/index.ts';
import { addedBySpeech, dealsOf, reportsFollowLooks, tellsIn, withOnly, withShySaboteurs } from './talk-tells.ts';

const [game, players, games] = process.argv.slice(2);
const deals = dealsOf(findGame(game)!, Number(players), Number(games), 'report');

const figures = {
  'all claims': tellsIn(deals),
  'remarks alone': tellsIn(withOnly(deals, 'remarks')),
  'looks alone, with no speech': tellsIn(deals, ['looks']),
  'added by speech': addedBySpeech(deals),
  'added by speech, in the control': addedBySpeech(withShySaboteurs(deals, 0.5)),
};
for (const [name, { mean, margin }] of Object.entries(figures)) {
  console.log(`${name}: ${(100 * mean).toFixed(1)} ± ${(100 * margin!).toFixed(1)}`);
}
const remarks = withOnly(deals, 'remarks').flatMap(({ said }) => said).length;
console.log(`remarks in a deal: ${(remarks / deals.length).toFixed(1)}`);
console.log(`deals whose reports came exactly with the looks: ${deals.filter(reportsFollowLooks).length}`);
