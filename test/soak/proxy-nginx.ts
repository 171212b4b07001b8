import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const MANUAL = readFileSync(new URL('../../docs/proxy.md', import.meta.url), 'utf8');
const [SITE, SUB_PATH, HTTPS] = [...MANUAL.matchAll(/^```nginx\n(.*?)^```/gms)].map(([, block]) => block);

function findNginx(): string {
  // Debian keeps it in /usr/sbin, which is on root's PATH alone.
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  const found = folders.map((folder) => join(folder, 'nginx')).find((path) => existsSync(path));
  if (!found) throw new Error('This test needs nginx on PATH. On Debian or Ubuntu: apt install nginx-light');
  return found;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

function swap(text: string, part: string | RegExp, replacement: string): string {
  const swapped = text.replace(part, () => replacement);
  if (swapped === text) throw new Error(`docs/proxy.md no longer has ${part}`);
  return swapped;
}

/** A real nginx on loopback, configured from the manual. */
export class Nginx {
  readonly #folder = mkdtempSync(join(tmpdir(), 'foolsgold-nginx-'));
  readonly certificate = join(this.#folder, 'fullchain.pem');
  #child: ChildProcess | undefined;

  /** Returns the front page's address, without its last slash. */
  async start(upstream: string, { subPath = false, https = false } = {}): Promise<string> {
    const port = await freePort();
    let site = subPath ? swap(SITE, /location \/ \{[^}]*\}/, SUB_PATH) : SITE;
    if (https) site = swap(site, 'listen 80;', this.#certified());
    site = swap(site, /listen \d+/, `listen 127.0.0.1:${port}`);
    site = swap(site, '127.0.0.1:2567', new URL(upstream).host);
    const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
    writeFileSync(
      join(this.#folder, 'nginx.conf'),
      `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${scratch.join(' ')} ${site} }`,
    );

    const child = (this.#child = spawn(findNginx(), ['-p', this.#folder, '-c', 'nginx.conf', '-e', 'stderr']));
    let complaints = '';
    child.stderr.on('data', (text) => (complaints += text));
    // It writes this file once it listens.
    while (!existsSync(join(this.#folder, 'nginx.pid'))) {
      await sleep(10);
      if (child.exitCode !== null) throw new Error(`nginx did not start: ${complaints}`);
    }
    return `${https ? 'https' : 'http'}://127.0.0.1:${port}${subPath ? '/cave' : ''}`;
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
