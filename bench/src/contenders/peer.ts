import type { AddressInfo } from 'node:net';
import { type Addressed, at, eventsFor, isRefusal, type Match, playText, startMatch } from '@foolsgold/rules';
import { darkCave, type DarkCave } from '@foolsgold/rules/dark-cave';
import { bySeat, type Contender, Echo, gradually, FAIR_FLAGS } from '../contender.ts';
import { GAMES, headOf, SEATS } from '../recordings.ts';
import { boardgame, immer } from './peer-library.ts';

export const NAME = 'dark-cave';
const SOCKETS = { transports: ['websocket'], perMessageDeflate: false };

/** boardgame.io's `G`. As an instance of a class it is opaque to Immer, which would otherwise walk all of it after each move. */
export class Position {
  readonly match: Match<DarkCave>;
  readonly events: readonly Addressed<DarkCave['event']>[];
  /** Made once for all players. It leaves out the card data, which a page would have built in. */
  readonly shared: object;

  constructor(match: Match<DarkCave>, events: Position['events']) {
    this.match = match;
    this.events = events;
    this.shared = { ...darkCave.shared(match.state), content: undefined };
  }
}

interface Context {
  readonly G: { readonly position?: Position };
  readonly playerID: string | null;
}

/** Our rules as a game of boardgame.io's, with all that it can do without switched off. */
export function gameOf(deltaState: boolean): object {
  const { INVALID_MOVE, ActivePlayers } = boardgame('core');
  function move({ G: { position }, playerID }: Context, text: string): Context['G'] | string {
    const step = position && playText(position.match, Number(playerID), text);
    return !step || isRefusal(step) ? INVALID_MOVE : { position: new Position(step.match, step.events) };
  }
  return {
    name: NAME,
    deltaState,
    disableUndo: true,
    setup: (_: unknown, game = 0) => ({ position: new Position(startMatch(darkCave, headOf(game)), []) }),
    // Our rules know whose turn it is, also when a question is asked out of turn.
    turn: { activePlayers: ActivePlayers.ALL },
    // A client lacks the secrets to work a move out, and must not read what another discards.
    moves: { play: { move, client: false, redact: true } },
    endIf: ({ G: { position } }: Context) => position && darkCave.outcome(position.match.state),
    playerView({ G, playerID }: Context) {
      if (!G.position) return G;
      const { shared, match, events } = G.position;
      if (playerID === null) return { shared, events: eventsFor(events, 'spectator') };
      return { shared, own: darkCave.own(match.state, Number(playerID)), events: eventsFor(events, Number(playerID)) };
    },
  };
}

/** Without `storage`, boardgame.io keeps its matches in memory. */
export function peerWith(name: string, deltaState: boolean, storage?: () => object): Contender {
  return {
    name,
    flags: FAIR_FLAGS,
    async serve() {
      const { Server, SocketIO } = boardgame('server');
      immer().setAutoFreeze(false);
      const server = Server({
        games: [gameOf(deltaState)],
        db: storage?.(),
        origins: [],
        transport: new SocketIO({ socketOpts: SOCKETS }),
      });
      // It hands `port` to Node's `listen`, which is the only way to keep it on loopback.
      const { appServer } = await server.run({ port: { host: '127.0.0.1', port: 0 } });
      return `http://127.0.0.1:${(appServer.address() as AddressInfo).port}`;
    },

    seat(server, tables, recordings) {
      const { Client, LobbyClient } = boardgame('client');
      const lobby = new LobbyClient({ server });
      const game = gameOf(deltaState);
      const multiplayer = boardgame('multiplayer').SocketIO({ server, socketOpts: { ...SOCKETS, forceNew: true } });
      return gradually(tables, async (table) => {
        const { matchID } = await lobby.createMatch(NAME, { numPlayers: SEATS, setupData: table });
        const credentials: string[] = [];
        for (const playerID of bySeat(String)) {
          credentials.push(
            (await lobby.joinMatch(NAME, matchID, { playerID, playerName: playerID })).playerCredentials,
          );
        }
        const echo = new Echo();
        const synced = echo.next();
        let played = 0;
        const clients = bySeat((seat) => {
          const place = { matchID, playerID: String(seat), credentials: credentials[seat] };
          const client = Client({ game, multiplayer, numPlayers: SEATS, debug: false, ...place });
          client.subscribe((state) => (state?._stateID === played ? echo.hear(seat) : undefined));
          client.start();
          return client;
        });
        await synced;
        return {
          recording: at(recordings, table % GAMES),
          play(seat, text) {
            played += 1;
            const everyone = echo.next();
            at(clients, seat).moves.play(text);
            return everyone;
          },
          outcome: () => at(clients, 0).getState()?.ctx.gameover,
          close: () => clients.forEach((client) => client.stop()),
        };
      });
    },
  };
}

export const peer: Contender = peerWith('boardgame.io', false);
/** Sends JSON patches in place of whole states: fewer bytes, for more CPU. */
export const patchingPeer: Contender = peerWith('boardgame.io, deltaState', true);
