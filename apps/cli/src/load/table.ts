import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError, createTable, enterTable, fetchMatch } from '@foolsgold/protocol/api';
import { at, type Game } from '@foolsgold/rules';
import { type Audit, audit } from './audit.ts';
import { Player, type Tally } from './player.ts';

const RETRY_MS = 250;
/** Failures that a restart or a busy moment explains. */
const PASSING = new Set(['offline', 'cluster-down', 'storage-failed', 'too-fast']);

export interface TablePlan {
  readonly url: string;
  readonly game: Game;
  readonly players: number;
  /** The mean wait before a move, in milliseconds. */
  readonly pace: number;
  /** How long a table may stand still before it is given up. */
  readonly patienceMs: number;
  readonly password?: string;
  readonly onMove?: () => void;
}

export interface TableResult extends Tally, Audit {
  /** Why it did not finish. */
  readonly fault?: string;
}

async function persist<Value>(signal: AbortSignal, call: () => Promise<Value>): Promise<Value> {
  for (;;) {
    try {
      return await call();
    } catch (error) {
      if (signal.aborted || !(error instanceof ApiError && PASSING.has(error.code))) throw error;
      await sleep(RETRY_MS);
    }
  }
}

async function seatPlayers(
  { url, game, players, password }: TablePlan,
  tally: Tally,
  signal: AbortSignal,
): Promise<Player[]> {
  const ticket = await persist(signal, () => createTable(url, { name: 'Load', game: game.id, password }));
  const tickets = [ticket];
  while (tickets.length < players)
    tickets.push(await persist(signal, () => enterTable(url, ticket.code, { name: 'Load' })));
  signal.throwIfAborted();
  return tickets.map((each) => new Player(url, each, tally, signal));
}

/** An entry whose answer was lost in a restart leaves a seat that nobody holds, so the host clears those first. */
async function deal(players: readonly Player[]): Promise<void> {
  const ids = await Promise.all(players.map(async (player) => (await player.until(() => true)).you.id));
  const host = at(players, 0);
  for (;;) {
    const { table } = await host.until(() => true);
    if (table.phase !== 'lobby') return;
    const ghost = table.seats.find(({ id }) => !ids.includes(id));
    const standing = players[ids.findIndex((id) => table.seats.every((seat) => seat.id !== id))];
    const answer = await (ghost
      ? host.connection.send({ type: 'remove', id: ghost.id })
      : (standing?.connection.send({ type: 'sit' }) ?? host.connection.send({ type: 'start' })));
    if (answer.ok) continue;
    if (answer.code === 'too-much-stored') throw new ApiError(answer);
    await sleep(RETRY_MS);
  }
}

/** Plays one whole game. Never rejects. */
export async function playTable(plan: TablePlan): Promise<TableResult> {
  const tally: Tally = { acknowledged: [], delays: [], rejoins: 0 };
  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  const watchdog = setTimeout(() => stop.abort(new Error('The table stood still.')), plan.patienceMs + plan.pace * 2);
  const onMove = (): void => {
    watchdog.refresh();
    plan.onMove?.();
  };
  let players: Player[] = [];
  try {
    players = await seatPlayers(plan, tally, stop.signal);
    await deal(players);
    const ids = await Promise.all(players.map((player) => player.play(plan.game, plan.pace, onMove)));
    const { log } = await persist(stop.signal, () => fetchMatch(plan.url, at(ids, 0)));
    return { ...tally, ...audit(log, tally.acknowledged) };
  } catch (error) {
    const isWiped = players.some(({ connection }) => connection.status === 'gone' || connection.snapshot?.table.notice);
    const fault = error instanceof Error ? error.message : String(error);
    return { ...tally, lost: isWiped ? tally.acknowledged.length : 0, doubled: 0, fault };
  } finally {
    clearTimeout(watchdog);
    stop.abort();
  }
}
