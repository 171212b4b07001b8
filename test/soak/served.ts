import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { bundled, COMPILED_ONCE } from '../bundled.ts';

export const MAIN = fileURLToPath(bundled('main'));

/** The bundled `foolsgold serve`, as a process of its own on loopback. Each start has the same port and folder. */
export class Served {
  readonly folder = mkdtempSync(join(tmpdir(), 'foolsgold-'));
  /** Every line that it has printed, on either stream. */
  readonly lines: string[] = [];
  url = '';
  readonly #command: readonly string[];
  #child: ChildProcess | undefined;

  constructor(command: readonly string[] = [process.execPath, MAIN]) {
    this.#command = command;
  }

  /** `launcher` is a command that runs the words after it. */
  async start(environment: Record<string, string> = {}, launcher: string[] = []): Promise<void> {
    const env = {
      ...COMPILED_ONCE,
      PATH: process.env.PATH,
      HOST: '127.0.0.1',
      PORT: this.url ? new URL(this.url).port : '0',
      DATA_DIR: this.folder,
      ...environment,
    };
    const printed = this.lines.length;
    const [command, ...words] = [...launcher, ...this.#command, 'serve'];
    const child = (this.#child = spawn(command, words, { env, cwd: this.folder }));
    this.url = await new Promise((resolve, reject) => {
      child.once('close', () =>
        reject(new Error(`The server did not start:\n${this.lines.slice(printed).join('\n')}`)),
      );
      for (const input of [child.stdout, child.stderr]) {
        createInterface({ input }).on('line', (line) => {
          this.lines.push(line);
          if (line.includes('"msg":"listening"')) resolve(JSON.parse(line).url);
        });
      }
    });
  }

  /** Of the process that says it is listening. */
  get commandLine(): string[] {
    const { pid } = JSON.parse(this.lines.findLast((line) => line.includes('"msg":"listening"'))!);
    return readFileSync(`/proc/${pid}/cmdline`, 'utf8').split('\0');
  }

  signal(signal: 'SIGSTOP' | 'SIGCONT'): void {
    this.#child?.kill(signal);
  }

  /** Returns its exit code. */
  async stop(signal: NodeJS.Signals): Promise<number | null> {
    const child = this.#child;
    if (!child || child.exitCode !== null || child.signalCode !== null) return child?.exitCode ?? null;
    child.kill(signal);
    return (await once(child, 'close'))[0];
  }

  async discard(): Promise<void> {
    await this.stop('SIGKILL');
    rmSync(this.folder, { recursive: true, force: true });
  }
}
