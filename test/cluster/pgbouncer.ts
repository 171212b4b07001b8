import { chownSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Daemon, NOBODY } from '../../bench/src/daemons.ts';
import { findProgram, freePort } from '../../bench/src/machine.ts';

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
