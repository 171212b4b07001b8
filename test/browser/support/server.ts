import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bundled, COMPILED_ONCE } from '../../bundled.ts';

const SERVE = fileURLToPath(bundled('serve'));
const BUILT_PAGE = fileURLToPath(new URL('../../../apps/web/dist', import.meta.url));

/** The real server on loopback, with a temporary `DATA_DIR` and its own copy of the built page. */
export class TestServer {
  url = '';
  /** A test may change what is in here, as an upgrade would. */
  readonly pageDir: string;
  readonly dataDir: string;
  readonly #folder: string;
  readonly #settings: Record<string, string>;
  #process: ChildProcess | undefined;
  #starts = 0;

  constructor(settings: Record<string, string> = {}) {
    if (!existsSync(BUILT_PAGE))
      throw new Error('The page is not built. Run `pnpm test:browser`, or `pnpm build` first.');
    this.#folder = mkdtempSync(join(tmpdir(), 'foolsgold-browser-'));
    this.#settings = settings;
    this.dataDir = join(this.#folder, 'data');
    this.pageDir = join(this.#folder, 'page');
    cpSync(BUILT_PAGE, this.pageDir, { recursive: true });
  }

  /** After `kill`, it comes back on the same port with the same tables. */
  async start(): Promise<void> {
    if (this.#process) return;
    const env = {
      ...COMPILED_ONCE,
      HOST: '127.0.0.1',
      PORT: this.url === '' ? '0' : new URL(this.url).port,
      DATA_DIR: this.dataDir,
      SEED: `${process.env.SEED ?? ''} ${this.#starts++}`,
      LOG_LEVEL: 'error',
      // A test taps faster than a person.
      MESSAGES_PER_SECOND: '1000',
      ...this.#settings,
    };
    const child = fork(SERVE, [this.pageDir], { env, execArgv: [] });
    this.url = await new Promise<string>((resolve, reject) => {
      child.once('message', resolve);
      child.once('exit', (code) => reject(new Error(`The server ended with code ${code} before it listened.`)));
    });
    this.#process = child;
  }

  /** As `kill -9` does: with no goodbye to anyone. */
  async kill(): Promise<void> {
    const child = this.#process;
    this.#process = undefined;
    if (child?.kill('SIGKILL')) await once(child, 'exit');
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
