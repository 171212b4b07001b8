// The routes that are meant for programs. Their queries and bodies are the very schemas that the routes check with.
import { commandSchema, entranceSchema, movesSchema, newTableSchema, seatWishSchema } from '@foolsgold/protocol/server';
import * as z from 'zod';
import { memberSchema } from '../admin/door-routes.ts';
import { listPageSchema } from '../lobby/routes.ts';
import { historyPageSchema } from '../matches/routes.ts';
import { newPlayerSchema } from '../players/routes.ts';
import { boardSchema } from '../ratings/routes.ts';
import { lookSchema } from '../seat/routes.ts';
import { tablesPageSchema } from '../tables/player-routes.ts';
import * as tables from './answers.ts';
import { named } from './components.ts';
import { gameListSchema, versionSchema } from './games.ts';
import * as players from './player-answers.ts';

export interface Operation {
  readonly id: string;
  /** The method and the path, as in `GET /api/tables/{code}`. */
  readonly route: string;
  readonly summary: string;
  readonly description?: string;
  /** Whose token it takes. */
  readonly token?: 'ticket' | 'player' | 'player-if-any';
  readonly query?: z.ZodType;
  /** This and the answer are components. */
  readonly body?: z.ZodType;
  /** Unless it is 200. */
  readonly status?: 201;
  readonly answer: z.ZodType;
  /** What can be asked next with parts of the answer, in OpenAPI's form. */
  readonly links?: object;
}

const REFUSALS = 'What the table refuses has status 200 too, with `ok: false`.';

const playing: Operation[] = [
  {
    id: 'getSeat',
    route: 'GET /api/tables/{code}/seat',
    summary: 'See what a place knows, or wait for that to change',
    description:
      'With `after` it waits until something that the place may know has changed, or `wait` is up. Asking counts as being present.',
    token: 'ticket',
    query: lookSchema,
    answer: tables.seatViewSchema,
    links: {
      gameSchema: {
        operationId: 'getGameSchema',
        description: 'The JSON Schema of `shared`, `own` and `events`.',
        parameters: { game: '$response.body#/game', version: '$response.body#/version' },
      },
    },
  },
  {
    id: 'move',
    route: 'POST /api/tables/{code}/moves',
    summary: 'Play moves',
    description: `\`after\` is the seat's \`played\`, so moves that are sent twice are played once. If one is refused, those before it stand. ${REFUSALS}`,
    token: 'ticket',
    body: named('Moves', movesSchema),
    answer: tables.answerSchema,
  },
  {
    id: 'command',
    route: 'POST /api/tables/{code}/commands',
    summary: 'Deal, chat, claim, leave, or anything else but a move',
    description: REFUSALS,
    token: 'ticket',
    body: named('Command', commandSchema),
    answer: tables.answerSchema,
  },
];

const gettingIn: Operation[] = [
  {
    id: 'createTable',
    route: 'POST /api/tables',
    summary: 'Open a table, as its host',
    description:
      "`bot` declares the caller a bot, and `bots` seats that many of the server's. With `start` it deals at the host's first look.",
    token: 'player-if-any',
    body: named('NewTable', newTableSchema),
    status: 201,
    answer: tables.ticketSchema,
  },
  {
    id: 'listTables',
    route: 'GET /api/tables',
    summary: 'List the tables that their hosts have listed',
    query: listPageSchema,
    answer: tables.tableListSchema,
  },
  { id: 'getTable', route: 'GET /api/tables/{code}', summary: 'Look a table up', answer: tables.summarySchema },
  {
    id: 'enterTable',
    route: 'POST /api/tables/{code}/places',
    summary: 'Take a seat, or watch if none is free',
    token: 'player-if-any',
    body: named('Entrance', entranceSchema),
    status: 201,
    answer: tables.ticketSchema,
  },
  {
    id: 'findSeat',
    route: 'POST /api/seats',
    summary: 'Take a seat at a listed table of a game, or else open one',
    token: 'player-if-any',
    body: named('SeatWish', seatWishSchema),
    status: 201,
    answer: tables.ticketSchema,
  },
];

const remembered: Operation[] = [
  {
    id: 'createPlayer',
    route: 'POST /api/players',
    summary: 'Make a player, whom the server remembers across tables',
    description: 'With `bot`, every place that it takes is marked as a bot. That cannot be taken back.',
    body: named('NewPlayer', newPlayerSchema),
    status: 201,
    answer: players.signedInSchema,
  },
  {
    id: 'acceptInvitation',
    route: 'POST /api/members',
    summary: 'Become a member of a server that admits no others',
    description: "`secret` is the end of an invitation's link. Without a token it makes a player, who needs a `name`.",
    token: 'player-if-any',
    body: named('NewMember', memberSchema),
    status: 201,
    answer: players.signedInSchema,
  },
  {
    id: 'getMe',
    route: 'GET /api/me',
    summary: 'See the player of a token',
    token: 'player',
    answer: players.meSchema,
  },
  {
    id: 'deleteMe',
    route: 'DELETE /api/me',
    summary: 'Delete the player',
    token: 'player',
    answer: named('Done', z.object({ ok: z.literal(true) })),
  },
  {
    id: 'listMyTables',
    route: 'GET /api/me/tables',
    summary: "List the player's tables, those that wait for it first",
    token: 'player',
    query: tablesPageSchema,
    answer: players.playerTablesSchema,
  },
  {
    id: 'getTicket',
    route: 'POST /api/tables/{code}/tickets',
    summary: "Get a ticket to the player's place at a table",
    token: 'player',
    status: 201,
    answer: tables.ticketSchema,
  },
];

const results: Operation[] = [
  { id: 'getMatch', route: 'GET /api/matches/{id}', summary: 'Download a finished match', answer: players.matchSchema },
  {
    id: 'listMatches',
    route: 'GET /api/players/{id}/matches',
    summary: "List a player's finished matches, newest first",
    description: "Without that player's token, it has only those of listed tables.",
    token: 'player-if-any',
    query: historyPageSchema,
    answer: players.historySchema,
  },
  {
    id: 'listBoards',
    route: 'GET /api/standings',
    summary: 'List the leaderboards and seasons',
    answer: players.standingsSchema,
  },
  {
    id: 'getBoard',
    route: 'GET /api/standings/{game}',
    summary: 'Read a leaderboard',
    description: 'Give `side` or `seats`, and not both.',
    token: 'player-if-any',
    query: boardSchema,
    answer: players.leaderboardSchema,
  },
  {
    id: 'getMyRatings',
    route: 'GET /api/me/ratings',
    summary: "See the player's rating in each game",
    token: 'player',
    answer: players.ownRatingsSchema,
  },
  {
    id: 'getMatchRatings',
    route: 'GET /api/matches/{id}/ratings',
    summary: "See what a finished match did to its players' ratings",
    answer: players.matchRatingsSchema,
  },
];

const about: Operation[] = [
  { id: 'getSite', route: 'GET /api/site', summary: 'See which parts of the site are on', answer: tables.siteSchema },
  { id: 'listGames', route: 'GET /api/games', summary: "List the server's games", answer: gameListSchema },
  {
    id: 'getGameSchema',
    route: 'GET /api/games/{game}/schema',
    summary: "Get the JSON Schema of a built-in game's views and events",
    description: "It is of draft 7. A seat's answer in a match fits it as it is.",
    query: versionSchema,
    answer: named('JsonSchema', z.record(z.string(), z.unknown())),
  },
];

/** By tag. */
export const OPERATIONS: Readonly<Record<string, readonly Operation[]>> = {
  Playing: playing,
  Tables: gettingIn,
  Players: remembered,
  Results: results,
  Server: about,
};
