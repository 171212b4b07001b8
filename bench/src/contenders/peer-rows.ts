import { setImmediate as endOfTurn } from 'node:timers/promises';
import pg from 'pg';

/** The target keeps PostgreSQL from compressing a state, or moving it to a second table. */
const CREATE = `CREATE TABLE IF NOT EXISTS parts (
  match text COLLATE "C", part text COLLATE "C", json text NOT NULL, PRIMARY KEY (match, part)
) WITH (toast_tuple_target = 8160)`;

/** Each column comes as lines of one text, which spares both sides the escaping that an array would need. */
const WRITE = `INSERT INTO parts
  SELECT * FROM unnest(string_to_array($1, E'\\n'), string_to_array($2, E'\\n'), string_to_array($3, E'\\n'))
  ON CONFLICT (match, part) DO UPDATE SET json = excluded.json`;

/** The parts of boardgame.io's matches in PostgreSQL. The writes of all matches share a prepared statement and a commit. */
export class PeerRows {
  readonly #client: pg.Client;
  readonly #waiting = new Map<string, readonly [match: string, part: string, json: string]>();
  #nextWrite: Promise<void> | undefined;
  #lastWrite = Promise.resolve();

  constructor(url: string) {
    this.#client = new pg.Client(url);
  }

  async open(): Promise<void> {
    await this.#client.connect();
    await this.#client.query(CREATE);
  }

  /** Resolves once it is committed. Parts that are put in one go are committed together. */
  put(match: string, part: string, value: object): Promise<void> {
    this.#waiting.set(`${match} ${part}`, [match, part, JSON.stringify(value)]);
    this.#nextWrite ??= this.#lastWrite = this.#lastWrite.then(() => this.#write());
    return this.#nextWrite;
  }

  async partsOf(match: string): Promise<Map<string, unknown>> {
    const query = 'SELECT part, json FROM parts WHERE match = $1';
    const { rows } = await this.#client.query<{ part: string; json: string }>(query, [match]);
    return new Map(rows.map(({ part, json }) => [part, JSON.parse(json) as unknown]));
  }

  async unfinished(): Promise<string[]> {
    const query = "SELECT match FROM parts WHERE part = 'metadata' AND json::json -> 'gameover' IS NULL";
    const { rows } = await this.#client.query<{ match: string }>(query);
    return rows.map(({ match }) => match);
  }

  close(): Promise<void> {
    return this.#client.end();
  }

  async #write(): Promise<void> {
    // The moves that have arrived together join this group.
    await endOfTurn();
    const rows = [...this.#waiting.values()];
    this.#waiting.clear();
    this.#nextWrite = undefined;
    const values = [0, 1, 2].map((column) => rows.map((row) => row[column]).join('\n'));
    await this.#client.query({ name: 'write', text: WRITE, values });
  }
}
