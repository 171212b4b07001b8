// The figures of docs/developers/talk.md. Run with: npx tsx --conditions=source test/simulation/talk-report.ts GAME PLAYERS GAMES
import { findGame } from '../../packages/rules/src/games/index.ts';
import { dealsOf, tellsIn, withOnly, withShySaboteurs } from './talk-tells.ts';

const [game, players, games] = process.argv.slice(2);
const deals = dealsOf(findGame(game)!, Number(players), Number(games), 'report');

const samples = {
  'all claims': deals,
  remarks: withOnly(deals, 'remarks'),
  reports: withOnly(deals, 'reports'),
  control: withShySaboteurs(deals, 0.5),
};
for (const [name, sample] of Object.entries(samples)) {
  const { mean, margin } = tellsIn(sample);
  const claims = sample.reduce((sum, { said }) => sum + said.length, 0) / sample.length;
  console.log(`${name}: ${(100 * mean).toFixed(1)}% ± ${(100 * margin!).toFixed(1)}, ${claims.toFixed(1)} a deal`);
}
