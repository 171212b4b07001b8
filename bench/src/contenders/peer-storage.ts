import type { DarkCave } from '@foolsgold/rules/dark-cave';
import { SEATS } from '../recordings.ts';
import { boardgame, type PeerLogEntry, type PeerMetadata, type PeerState } from './peer-library.ts';
import type { PeerRows } from './peer-rows.ts';
import { gameOf, Position } from './peer.ts';

type State = PeerState<{ readonly position: Position }>;
/** A state without what the deal gives anew: the card data, the rules and the seed. */
type Snapshot = PeerState<{ readonly state: DarkCave['state']; readonly length: number }>;

interface Held {
  state: State;
  metadata: PeerMetadata;
  readonly initialState: State;
  readonly log: PeerLogEntry[];
}

function snapshotOf({ G, ...rest }: State): object {
  const { state, length } = G.position.match;
  return { ...rest, G: { state: { ...state, board: { ...state.board, content: undefined } }, length } };
}

function stateOf({ G: { state, length }, ...rest }: Snapshot, initialState: State): State {
  const { match } = initialState.G.position;
  const board = { ...state.board, content: match.state.board.content };
  return { ...rest, G: { position: new Position({ ...match, state: { ...state, board }, length }, []) } };
}

/** Makes a match from its stored parts: from its snapshot if it has one, and otherwise by playing its log again. */
function restore(parts: ReadonlyMap<string, unknown>): Held | undefined {
  const metadata = parts.get('metadata') as PeerMetadata | undefined;
  if (!metadata) return undefined;
  const { CreateGameReducer, InitializeGame, ProcessGameConfig } = boardgame('internal');
  const game = ProcessGameConfig(gameOf(false));
  const initialState: State = InitializeGame({ game, numPlayers: SEATS, setupData: metadata.setupData });
  const log: PeerLogEntry[] = [];
  while (parts.has(String(log.length))) log.push(parts.get(String(log.length)) as PeerLogEntry);
  const snapshot = parts.get('state') as Snapshot | undefined;
  if (snapshot) return { state: stateOf(snapshot, initialState), metadata, initialState, log };
  const reducer = CreateGameReducer<State['G']>({ game });
  const moves = log.filter(({ action }) => action.type === 'MAKE_MOVE');
  return {
    state: moves.reduce((state, { action }) => reducer(state, action), initialState),
    metadata,
    initialState,
    log,
  };
}

/** As much of boardgame.io's `Async` storage as playing needs. A match in play is read from memory. */
export class PeerStorage {
  readonly #rows: PeerRows;
  readonly #keepsSnapshots: boolean;
  readonly #held = new Map<string, Held>();

  constructor(rows: PeerRows, keepsSnapshots: boolean) {
    this.#rows = rows;
    this.#keepsSnapshots = keepsSnapshots;
  }

  type(): unknown {
    return new (boardgame('internal').Async)().type();
  }

  connect(): Promise<void> {
    return this.#rows.open();
  }

  createMatch(id: string, { initialState, metadata }: Pick<Held, 'initialState' | 'metadata'>): Promise<void> {
    this.#held.set(id, { state: initialState, metadata, initialState, log: [] });
    return this.#rows.put(id, 'metadata', metadata);
  }

  async fetch(id: string): Promise<Partial<Held>> {
    if (!this.#held.has(id)) {
      const restored = restore(await this.#rows.partsOf(id));
      if (restored && !this.#held.has(id)) this.#held.set(id, restored);
    }
    return this.#held.get(id) ?? {};
  }

  async setState(id: string, state: State, entries: readonly PeerLogEntry[]): Promise<void> {
    const held = this.#inMemory(id);
    held.state = state;
    const writes = entries.map((entry) => this.#rows.put(id, String(held.log.push(entry) - 1), entry));
    if (this.#keepsSnapshots) writes.push(this.#rows.put(id, 'state', snapshotOf(state)));
    await Promise.all(writes);
  }

  async setMetadata(id: string, metadata: PeerMetadata): Promise<void> {
    const held = this.#inMemory(id);
    // Each move brings a copy in which only the date is new, unless it ends the game. Other changes are made in place.
    const isOnlyRedated = metadata !== held.metadata && !metadata.gameover;
    held.metadata = metadata;
    if (isOnlyRedated) return;
    await this.#rows.put(id, 'metadata', metadata);
    if (metadata.gameover && !Object.values(metadata.players).some(({ isConnected }) => isConnected))
      this.#held.delete(id);
  }

  /** boardgame.io fetches a match before each change. */
  #inMemory(id: string): Held {
    const held = this.#held.get(id);
    if (!held) throw new Error(`The match ${id} was changed without being fetched.`);
    return held;
  }
}
