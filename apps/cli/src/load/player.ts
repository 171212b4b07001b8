import { setTimeout as sleep } from 'node:timers/promises';
import type { Snapshot } from '@foolsgold/protocol';
import { connect, type Connection, type Ticket } from '@foolsgold/protocol/client';
import { type Chance, type Game, seededChance } from '@foolsgold/rules';
import type { Acknowledged } from './audit.ts';

const AFTER_REFUSAL_MS = 200;

/** What the players of a table have seen so far. */
export interface Tally {
  readonly acknowledged: Acknowledged[];
  /** Milliseconds from sending each move to its answer. */
  readonly delays: number[];
  rejoins: number;
}

/** One seat on its own socket, making random legal moves from its view. */
export class Player {
  readonly connection: Connection;
  readonly #tally: Tally;
  readonly #signal: AbortSignal;
  readonly #chance: Chance;
  #wake: (() => void) | undefined;

  constructor(url: string, ticket: Ticket, tally: Tally, signal: AbortSignal) {
    this.connection = connect({ url, ticket });
    this.#tally = tally;
    this.#signal = signal;
    this.#chance = seededChance(ticket.token);
    let wasCutOff = false;
    this.connection.subscribe(() => {
      const { status, snapshot } = this.connection;
      if (status === 'online' && wasCutOff) tally.rejoins += 1;
      wasCutOff = status !== 'online' && snapshot !== undefined;
      this.#wake?.();
    });
    signal.addEventListener('abort', () => {
      this.connection.close();
      this.#wake?.();
    });
  }

  async until(isSo: (snapshot: Snapshot) => boolean): Promise<Snapshot> {
    for (;;) {
      const { status, snapshot } = this.connection;
      this.#signal.throwIfAborted();
      if (status === 'gone') throw new Error('The server no longer knows the seat.');
      if (snapshot?.table.notice) throw new Error('The server set the match aside.');
      if (status === 'online' && snapshot && isSo(snapshot)) return snapshot;
      await new Promise<void>((resolve) => (this.#wake = resolve));
    }
  }

  /** Plays until the match is over, calling back after each move that is taken. Returns the match's id. */
  async play(game: Game, paceMs: number, onMove: () => void): Promise<string> {
    const isCalled = ({ match, you }: Snapshot): boolean =>
      match !== null && (match.result !== null || match.waiting.some((seat) => seat === you.seat));
    for (;;) {
      await this.until(isCalled);
      // Spread around the pace, or tables that start together would move together for ever.
      if (paceMs > 0) await sleep(paceMs / 2 + this.#chance.below(paceMs + 1));
      const {
        match,
        you: { seat },
      } = await this.until(isCalled);
      if (!match || seat === null) throw new Error('The player lost its seat.');
      if (match.result) return match.id;

      const text = game.makeMove(this.#chance.pick(game.moves({ seat, shared: match.shared, own: match.own })));
      const began = performance.now();
      if ((await this.connection.move([text])).ok) {
        this.#tally.delays.push(performance.now() - began);
        this.#tally.acknowledged.push({ seat, number: match.played ?? 0, text });
        onMove();
      } else await sleep(AFTER_REFUSAL_MS);
    }
  }
}
