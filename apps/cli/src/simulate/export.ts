import { appendFileSync, closeSync, mkdirSync, openSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { MatchExport } from '@foolsgold/protocol';
import { InputError, type Match, type Seat, type Step } from '@foolsgold/rules';
import rules from '@foolsgold/rules/package.json' with { type: 'json' };
import { viewSchemaOf } from '@foolsgold/rules/schemas';
import type { SeatLine } from './lines.ts';
import type { Plan } from './plan.ts';

const EXPORT_FORMAT = 1;

export interface EndedMatch extends Pick<MatchExport, 'log' | 'names' | 'claims'> {
  readonly id: string;
  readonly match: Match;
}

/** The folder of `--export`, as docs/modders/own-bots.md describes it. Each line is written at once, so memory does not grow. */
export class Export {
  readonly #folder: string;
  readonly #moves: number;
  readonly #matches: number;
  /** For each seat of this match, how many of its events have been written. */
  readonly #written = new Map<Seat, number>();

  /** Throws an `InputError`, as every method does. */
  constructor(folder: string, { game, players, games, seed, options = {}, bots, side }: Plan) {
    this.#folder = folder;
    const { id, version, mods } = game;
    const run = { game: id, version, mods, players, games, seed, options, bots: bots.map(({ name }) => name), side };
    const about = { format: EXPORT_FORMAT, foolsgold: rules.version, ...run };
    [this.#moves, this.#matches] = this.#writing(() => {
      mkdirSync(folder, { recursive: true });
      const taken = readdirSync(folder).find((name) => !name.startsWith('.'));
      if (taken !== undefined) throw new InputError([], `--export: ${folder} is not empty: it has ${taken}`);
      for (const [name, data] of Object.entries({ 'export.json': about, 'schema.json': viewSchemaOf(id, version) })) {
        if (data) writeFileSync(join(folder, name), `${JSON.stringify(data, null, 2)}\n`, { flag: 'wx' });
      }
      return [openSync(join(folder, 'moves.jsonl'), 'wx'), openSync(join(folder, 'matches.jsonl'), 'wx')] as const;
    });
  }

  /** `seen` is the line of the seat before its move. Only the events that are new to the seat are kept of it. */
  addMove({ seed: _, ...seen }: SeatLine, bot: string, { entry }: Step): void {
    const eventsFrom = this.#written.get(seen.seat) ?? 0;
    const events = seen.events.slice(eventsFrom);
    this.#written.set(seen.seat, seen.events.length);
    this.#append(this.#moves, { ...seen, events, eventsFrom, bot, move: entry.slice(entry.indexOf(' ') + 1) });
  }

  addMatch({ id, match: { game, head, state }, log, names, claims }: EndedMatch): void {
    this.#written.clear();
    this.#append(this.#matches, { match: id, ...head, log, names, claims, outcome: game.outcome(state) ?? null });
  }

  close(): void {
    this.#writing(() => [this.#moves, this.#matches].forEach((file) => closeSync(file)));
  }

  #append(file: number, data: object): void {
    const line = `${JSON.stringify(data)}\n`;
    this.#writing(() => appendFileSync(file, line));
  }

  #writing<Value>(write: () => Value): Value {
    try {
      return write();
    } catch (error) {
      if (error instanceof InputError) throw error;
      const { code } = error as NodeJS.ErrnoException;
      throw new InputError([], `--export: ${this.#folder} cannot be written as a folder (${code})`);
    }
  }
}
