import type { Season } from '@foolsgold/protocol';
import type { Act } from '@foolsgold/protocol/admin';
import { InputError } from '@foolsgold/rules';
import type { GameBoard } from '@foolsgold/server/admin';
import { Argument, Command } from 'commander';
import { printable } from '../printable.ts';
import { columnsText, counted, operate } from './operate.ts';

const DONE = { start: 'has begun', end: 'has ended', rename: 'is now the name of the latest season' };

function boardsText(boards: readonly GameBoard[]): string {
  const rows = boards.flatMap(({ game, rows: its }) =>
    its.map(({ place, rating, provisional, played, won, name }) =>
      [game, place, `${rating}${provisional ? '?' : ''}`, played, won, name].map(String),
    ),
  );
  return rows.length > 0 ? columnsText(['GAME', 'PLACE', 'RATING', 'PLAYED', 'WON', 'NAME'], rows) : 'Nobody is rated.';
}

function seasonsText(seasons: readonly Season[]): string {
  const rows = seasons.map(({ name, beganAt, endedAt }) => [beganAt.slice(0, 10), endedAt?.slice(0, 10) ?? '', name]);
  return rows.length > 0 ? columnsText(['BEGAN', 'ENDED', 'NAME'], rows) : 'There are no seasons.';
}

async function printBoards(game: string | undefined, flags: { season?: string; json: boolean }): Promise<void> {
  const all = await operate(({ storedBoards }, storage) => storedBoards(storage, flags.season));
  const boards = all.filter((board) => game === undefined || board.game === game);
  console.log(flags.json ? JSON.stringify({ boards }) : boardsText(boards));
}

async function rebuild(): Promise<void> {
  const games = await operate(({ rebuildStoredRatings }, storage) => rebuildStoredRatings(storage));
  if (games.length === 0) console.log('No match has been rated.');
  for (const { game, matches, changed } of games) {
    const verdict = changed ? 'the ratings have changed' : 'the same ratings as before';
    console.log(printable(`${game}: ${counted(matches, 'match', 'matches')}, and ${verdict}.`));
  }
}

function changeOf(type: keyof typeof DONE, name: string | undefined): Act {
  if (type === 'end' && name === undefined) return { type: 'end-season' };
  if (type !== 'end' && name !== undefined) return { type: `${type}-season`, name };
  throw new InputError(
    [],
    type === 'end' ? 'It is the running season that ends: give no name.' : 'Give the season a name.',
  );
}

async function season(type?: keyof typeof DONE, name?: string, flags?: { json: boolean }): Promise<void> {
  if (type === undefined) {
    const seasons = await operate(({ storedSeasons }, storage) => storedSeasons(storage));
    return console.log(flags?.json ? JSON.stringify({ seasons }) : seasonsText(seasons));
  }
  const change = changeOf(type, name);
  const { season: changed } = await operate(({ act }, storage) => act(storage, change));
  console.log(flags?.json ? JSON.stringify(changed) : printable(`"${changed?.name}" ${DONE[type]}.`));
}

/** The standings of a server, running or stopped. */
export function ratingCommands(): Command[] {
  return [
    new Command('ratings')
      .description('print the leaderboards; a ? marks a provisional rating')
      .argument('[game]', "a game's id")
      .option('--season <name>', 'of this season, and not for all time')
      .option('--json', 'print JSON', false)
      .action(printBoards),
    new Command('rebuild-ratings').description('work out every rating again from the stored results').action(rebuild),
    new Command('season')
      .description('list the seasons, start the next, end the running one, or rename the latest')
      .addArgument(new Argument('[change]').choices(Object.keys(DONE)))
      .argument('[name]', 'up to 40 characters')
      .option('--json', 'print JSON', false)
      .action(season),
  ];
}
