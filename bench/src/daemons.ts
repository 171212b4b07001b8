// Throw-away PostgreSQL and Redis servers, for the benchmarks and for the tests of a cluster.
import { type ChildProcess, execFileSync, spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { findProgram, freePort } from './machine.ts';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';
/** PostgreSQL will not run as root. */
export const NOBODY: { uid: number; gid: number } | undefined =
  process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;

/** A server on loopback with a folder of its own. Each start has the same port. */
export abstract class Daemon {
  protected readonly folder: string;
  protected port = 0;
  #child: ChildProcess | undefined;

  constructor(parentFolder: string = tmpdir()) {
    this.folder = mkdtempSync(join(parentFolder, 'foolsgold-daemon-'));
  }

  get pid(): number {
    if (this.#child?.pid === undefined) throw new Error('The daemon is not running.');
    return this.#child.pid;
  }

  protected async run(program: string, words: string[], ready: string, options: SpawnOptions = {}): Promise<void> {
    const child = (this.#child = spawn(program, words, { cwd: this.folder, ...options }));
    let printed = '';
    await new Promise((resolve, reject) => {
      child.once('close', () => reject(new Error(`${program} did not start:\n${printed}`)));
      for (const stream of [child.stdout, child.stderr]) {
        stream?.on('data', (text: Buffer) => (printed += text.toString()).includes(ready) && resolve(undefined));
      }
    });
  }

  protected async end(signal: NodeJS.Signals): Promise<void> {
    if (this.#child?.kill(signal)) await once(this.#child, 'close');
    this.#child = undefined;
  }

  /** With no goodbye and no time to save anything. */
  abstract crash(): Promise<void>;

  async discard(): Promise<void> {
    await this.crash();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

export class RedisServer extends Daemon {
  get url(): string {
    return `redis://127.0.0.1:${this.port}`;
  }

  async start(): Promise<void> {
    this.port ||= await freePort();
    const words = ['--bind', '127.0.0.1', '--port', String(this.port), '--save', ''];
    await this.run(findProgram('redis-server', 'redis-server'), words, 'Ready to accept connections');
  }

  crash(): Promise<void> {
    return this.end('SIGKILL');
  }
}

export function postgresProgram(name: string): string {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  return findProgram(
    name,
    'postgresql',
    versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin')),
  );
}

export class PostgresServer extends Daemon {
  #databases = 0;
  #ssl: pg.ClientConfig['ssl'] = false;

  /** The file of the certificate that it shows with TLS. It is signed by itself, for the name `localhost`. */
  get certificate(): string {
    return join(this.folder, 'data', 'server.crt');
  }

  async start(tls: 'off' | 'offered' | 'required' = 'off'): Promise<void> {
    const options = { ...NOBODY, cwd: this.folder, env: { LC_ALL: 'C' } };
    if (this.port === 0) {
      if (NOBODY) chownSync(this.folder, NOBODY.uid, NOBODY.gid);
      const setup = ['-D', 'data', '--username=test', '--auth=trust', '--encoding=UTF8', '--no-sync'];
      execFileSync(postgresProgram('initdb'), setup, { ...options, stdio: 'pipe' });
      this.port = await freePort();
    }
    if (tls !== 'off' && !existsSync(this.certificate)) {
      const request =
        'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout data/server.key -out data/server.crt';
      execFileSync(findProgram('openssl', 'openssl'), request.split(' '), { cwd: this.folder, stdio: 'pipe' });
      // Made as ourselves, since the first openssl on the path may lie where only we can reach it.
      if (NOBODY) chownSync(join(this.folder, 'data', 'server.key'), NOBODY.uid, NOBODY.gid);
    }
    this.#ssl = tls === 'required' && { rejectUnauthorized: false };
    const rule = `${tls === 'required' ? 'hostssl' : 'host'} all all 127.0.0.1/32 trust`;
    writeFileSync(join(this.folder, 'data', 'pg_hba.conf'), rule);
    const words = ['-D', 'data', '-h', '127.0.0.1', '-p', String(this.port), '-k', '', `--ssl=${tls !== 'off'}`];
    await this.run(postgresProgram('postgres'), words, 'ready to accept connections', options);
  }

  /** The address of a new, empty database. */
  async newDatabase(): Promise<string> {
    const name = `test_${this.#databases++}`;
    await this.query(`CREATE DATABASE ${name}`);
    return this.#addressOf(name);
  }

  /** Runs a statement about the server as a whole, on a connection of its own. */
  async query<Row extends object>(statement: string): Promise<Row[]> {
    const client = new pg.Client({ connectionString: this.#addressOf('postgres'), ssl: this.#ssl });
    await client.connect();
    return (await client.query<Row>(statement).finally(() => client.end())).rows;
  }

  #addressOf(database: string): string {
    return `postgres://test@127.0.0.1:${this.port}/${database}`;
  }

  /** The next start has to recover from the write-ahead log. */
  crash(): Promise<void> {
    return this.end('SIGQUIT');
  }
}
