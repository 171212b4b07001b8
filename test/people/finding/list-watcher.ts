import { EventEmitter, once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { createInterface } from 'node:readline';
import { afterwards } from '../../../apps/server/src/test/stage.ts';
import type { TableListPage } from '../../../packages/protocol/src/index.ts';

/** A page that follows `api/listing`. */
export class ListWatcher {
  readonly pages: TableListPage[] = [];
  readonly response: IncomingMessage;
  beats = 0;
  readonly #lines = new EventEmitter();

  private constructor(response: IncomingMessage) {
    this.response = response;
    afterwards(() => response.destroy());
    const lines = createInterface(response).on('error', () => {});
    lines.on('line', (line) => {
      if (line.startsWith('data: ')) this.pages.push(JSON.parse(line.slice('data: '.length)));
      if (line === ':') this.beats += 1;
      this.#lines.emit('line');
    });
  }

  /** Resolves once it has the list. */
  static async open(url: string): Promise<ListWatcher> {
    const [response] = await once(get(`${url}api/listing`, { agent: false }), 'response');
    const watcher = new ListWatcher(response);
    if (response.statusCode === 200) await watcher.until(() => watcher.pages.length > 0);
    return watcher;
  }

  get tables(): TableListPage['tables'] {
    return this.pages.at(-1)!.tables;
  }

  async until(isSo: () => unknown): Promise<void> {
    while (!isSo()) await once(this.#lines, 'line');
  }
}
