import type { Server } from 'node:http';
import { createRequire } from 'node:module';
import type { Outcome } from '@foolsgold/rules';

// boardgame.io is installed in bench/peer, out of the workspace's sight, so the little that we call is typed here.

export interface PeerClient {
  readonly moves: { play(text: string): void };
  start(): void;
  stop(): void;
  subscribe(listener: (state: { _stateID: number } | null) => void): void;
  getState(): { ctx: { gameover?: Outcome } } | null;
}

export interface PeerState<G> {
  readonly G: G;
  readonly ctx: { readonly gameover?: Outcome };
}

export interface PeerLogEntry {
  readonly action: { readonly type: string };
}

export interface PeerMetadata {
  readonly setupData: number;
  readonly players: Readonly<Record<string, { readonly credentials?: string; readonly isConnected?: boolean }>>;
  readonly gameover?: Outcome;
}

interface Lobby {
  createMatch(game: string, body: object): Promise<{ matchID: string }>;
  joinMatch(game: string, match: string, body: object): Promise<{ playerCredentials: string }>;
}

interface Entries {
  client: { Client: (options: object) => PeerClient; LobbyClient: new (options: object) => Lobby };
  core: { INVALID_MOVE: string; ActivePlayers: { ALL: unknown } };
  internal: {
    Async: new () => { type(): unknown };
    InitializeGame: <G>(options: object) => PeerState<G>;
    CreateGameReducer: <G>(options: object) => (state: PeerState<G>, action: object) => PeerState<G>;
    ProcessGameConfig: (game: object) => object;
  };
  multiplayer: { SocketIO: (options: object) => unknown };
  server: {
    Server: (options: object) => { run(config: object): Promise<{ appServer: Server }> };
    SocketIO: new (options: object) => unknown;
  };
}

const fromPeer = createRequire(new URL('../../peer/package.json', import.meta.url));

export function boardgame<Entry extends keyof Entries>(entry: Entry): Entries[Entry] {
  return fromPeer(`boardgame.io/${entry}`) as Entries[Entry];
}

/** The very copy of Immer that wraps its moves. */
export function immer(): { setAutoFreeze: (isOn: boolean) => void } {
  return createRequire(fromPeer.resolve('boardgame.io/package.json'))('immer') as ReturnType<typeof immer>;
}
