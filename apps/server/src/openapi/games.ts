// What a program needs to know of the server's games.
import { distinct, type Game, type Players } from '@foolsgold/rules';
import { findGame } from '@foolsgold/rules/games';
import type { Shelf } from '@foolsgold/rules/mod-host';
import { viewSchemaOf } from '@foolsgold/rules/schemas';
import * as z from 'zod';
import { botKindsOf } from '../mods/bots.ts';
import { component, count, objectOf } from './components.ts';

interface GameListing {
  readonly id: string;
  readonly version: number;
  readonly players: Players;
  readonly bots: readonly string[];
  readonly options: Readonly<Record<string, unknown>>;
  readonly schema: string | null;
}

export interface GameList {
  readonly games: readonly GameListing[];
}

export const gameListSchema: z.ZodType<GameList> = component<GameList>('Games', {
  games: z.array(
    objectOf<GameListing>({
      id: z.string(),
      version: count.describe('What new matches are played by.'),
      players: objectOf<Players>({ min: count, max: count }),
      bots: z.array(z.string()).describe("The kinds of the server's bots, the default first."),
      options: z.record(z.string(), z.unknown()).describe("A JSON Schema of a new table's `options`."),
      schema: z
        .string()
        .nullable()
        .describe("The path, from the front page, of the JSON Schema of its views and events. A mod's game has none."),
    }),
  ),
});

export const versionSchema: z.ZodType<{ version?: number }> = z.object({
  version: z.coerce.number().int().min(1).optional().describe('By default, the newest.'),
});

function listingOf(shelf: Shelf, game: Game): GameListing {
  const { id, version, players } = game;
  return {
    id,
    version,
    players: { min: players.min, max: players.max },
    bots: botKindsOf(shelf, game, []),
    options: z.toJSONSchema(game.options, { io: 'input', unrepresentable: 'any' }),
    schema: viewSchemaOf(id, version) ? `api/games/${id}/schema?version=${version}` : null,
  };
}

export function listGames(games: readonly Game[], shelf: Shelf): GameList {
  const newest = distinct(games.map(({ id }) => id)).flatMap((id) => findGame(id, undefined, games) ?? []);
  return { games: newest.map((game) => listingOf(shelf, game)) };
}
