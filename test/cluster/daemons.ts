import { type ChildProcess, execFileSync, spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { withConnection } from '../../apps/server/src/db/postgres-pool.ts';
import { findProgram, freePort } from '../soak/machine.ts';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';
/** PostgreSQL will not run as root. */
const NOBODY = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;

/** A server on loopback with a folder of its own. Each start has the same port. */
abstract class Daemon {
  protected readonly folder = mkdtempSync(join(tmpdir(), 'foolsgold-daemon-'));
  protected port = 0;
  #child: ChildProcess | undefined;

  protected async run(program: string, words: string[], ready: string, options: SpawnOptions = {}): Promise<void> {
    const child = (this.#child = spawn(program, words, { cwd: this.folder, ...options }));
    let printed = '';
    await new Promise((resolve, reject) => {
      child.once('close', () => reject(new Error(`${program} did not start:\n${printed}`)));
      for (const stream of [child.stdout!, child.stderr!]) {
        stream.on('data', (text) => (printed += text).includes(ready) && resolve(undefined));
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
    const rule = `${tls === 'required' ? 'hostssl' : 'host'} all all 127.0.0.1/32 trust`;
    writeFileSync(join(this.folder, 'data', 'pg_hba.conf'), rule);
    const words = ['-D', 'data', '-h', '127.0.0.1', '-p', String(this.port), '-k', '', `--ssl=${tls !== 'off'}`];
    await this.run(postgresProgram('postgres'), words, 'ready to accept connections', options);
  }

  /** The address of a new, empty database. */
  async newDatabase(): Promise<string> {
    const name = `test_${this.#databases++}`;
    const server = `postgres://test@127.0.0.1:${this.port}/`;
    await withConnection(`${server}postgres`, (client) => client.query(`CREATE DATABASE ${name}`));
    return server + name;
  }

  /** The next start has to recover from the write-ahead log. */
  crash(): Promise<void> {
    return this.end('SIGQUIT');
  }
}

/** With every setting at its default but the mode, and those that say where it listens and who may come. */
export class PgBouncer extends Daemon {
  /** Returns the database's address by way of the pooler. */
  async start(database: string, mode: 'session' | 'transaction' | 'statement'): Promise<string> {
    const url = new URL(database);
    this.port = await freePort();
    if (NOBODY) chownSync(this.folder, NOBODY.uid, NOBODY.gid);
    const settings = `[databases]
* = host=127.0.0.1 port=${url.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${this.port}
unix_socket_dir =
auth_type = md5
auth_file = users.txt
pool_mode = ${mode}
`;
    writeFileSync(join(this.folder, 'pgbouncer.ini'), settings);
    writeFileSync(join(this.folder, 'users.txt'), `"${url.username}" "secret"\n`);
    await this.run(findProgram('pgbouncer', 'pgbouncer', ['/usr/sbin']), ['pgbouncer.ini'], 'process up', {
      ...NOBODY,
    });
    return Object.assign(url, { port: this.port, password: 'secret' }).href;
  }

  crash(): Promise<void> {
    return this.end('SIGKILL');
  }
}
