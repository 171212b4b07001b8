import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findProgram, freePort } from '../../bench/src/machine.ts';

const MANUAL = readFileSync(new URL('../../docs/operators/proxy.md', import.meta.url), 'utf8');
const CLUSTER = readFileSync(new URL('../../cluster-nginx.conf', import.meta.url), 'utf8');
const [SITE, SUB_PATH, HTTPS] = [...MANUAL.matchAll(/^```nginx\n(.*?)^```/gms)].map(([, block]) => block);

function swap(text: string, part: string | RegExp, replacement: string): string {
  const swapped = text.replace(part, () => replacement);
  if (swapped === text) throw new Error(`The configuration no longer has ${part}`);
  return swapped;
}

/** A real nginx on loopback, configured from the manual or the cluster's file. */
export class Nginx {
  readonly #folder = mkdtempSync(join(tmpdir(), 'foolsgold-nginx-'));
  readonly certificate = join(this.#folder, 'fullchain.pem');
  #child: ChildProcess | undefined;

  /** Returns the front page's address, without its last slash. */
  async start(upstream: string, { subPath = false, https = false } = {}): Promise<string> {
    let site = subPath ? swap(SITE, /location \/ \{[^}]*\}/, SUB_PATH) : SITE;
    if (https) site = swap(site, 'listen 80;', this.#certified());
    const port = await this.#run(swap(site, '127.0.0.1:2567', new URL(upstream).host));
    return `${https ? 'https' : 'http'}://127.0.0.1:${port}${subPath ? '/cave' : ''}`;
  }

  async startCluster(upstreams: readonly string[], edit = (site: string) => site): Promise<string> {
    const site = upstreams.reduce(
      (text, url, index) => swap(text, `server-${index + 1}:2567`, new URL(url).host),
      edit(CLUSTER),
    );
    return `http://127.0.0.1:${await this.#run(site)}/`;
  }

  async #run(configuration: string): Promise<number> {
    const port = await freePort();
    const site = swap(configuration, /listen \d+/, `listen 127.0.0.1:${port}`);
    const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
    writeFileSync(
      join(this.#folder, 'nginx.conf'),
      `daemon off; master_process off; pid nginx.pid; events { worker_connections 4096; } http { access_log off; ${scratch.join(' ')} ${site} }`,
    );

    const program = findProgram('nginx', 'nginx-light', ['/usr/sbin']);
    const child = (this.#child = spawn(program, ['-p', this.#folder, '-c', 'nginx.conf', '-e', 'stderr']));
    let complaints = '';
    child.stderr.on('data', (text) => (complaints += text));
    // It writes this file once it listens.
    while (!existsSync(join(this.#folder, 'nginx.pid'))) {
      await sleep(10);
      if (child.exitCode !== null) throw new Error(`nginx did not start: ${complaints}`);
    }
    return port;
  }

  async discard(): Promise<void> {
    if (this.#child?.kill('SIGKILL')) await once(this.#child, 'close');
    rmSync(this.#folder, { recursive: true, force: true });
  }

  #certified(): string {
    const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
    const files = ['-keyout', 'privkey.pem', '-out', this.certificate];
    execFileSync('openssl', [...request.split(' '), ...files], { cwd: this.#folder, stdio: 'pipe' });
    return swap(HTTPS, /\/etc\/ssl\/foolsgold/g, this.#folder);
  }
}
