import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { afterwards } from '../../apps/server/src/test/stage.ts';

interface Line {
  readonly near: Socket;
  readonly far: Socket;
  isSubscriber: boolean;
}

/** What becomes of a new connection. It is always accepted first, as a TCP proxy does. */
type Manner = 'carry' | 'close' | 'hang';

/** A TCP proxy on loopback to one of the test's own daemons, which a test can break. */
export class Cable {
  url = '';
  /** How many connections it has accepted. */
  accepted = 0;
  manner: Manner = 'carry';
  /** Where new connections lead. */
  port = 0;
  readonly #lines = new Set<Line>();
  readonly #sockets = new Set<Socket>();

  /** `url` becomes the same address, by way of the cable. */
  static async to(url: string): Promise<Cable> {
    const cable = new Cable();
    const address = new URL(url);
    cable.port = Number(address.port);
    const server = createServer({ noDelay: true }, (near) => cable.#accept(near));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    address.port = String((server.address() as AddressInfo).port);
    cable.url = address.href;
    afterwards(() => {
      server.close();
      cable.cut();
    });
    return cable;
  }

  /** Ends every open connection. */
  cut(): void {
    for (const socket of this.#sockets) socket.destroy();
  }

  /** These open connections carry nothing more, and neither end is told. */
  silence(which: 'all' | 'subscriber' | 'others' = 'all'): void {
    for (const { near, far, isSubscriber } of this.#lines) {
      if (which !== 'all' && isSubscriber !== (which === 'subscriber')) continue;
      near.unpipe(far).resume();
      far.unpipe(near).resume();
    }
  }

  #accept(near: Socket): void {
    this.accepted += 1;
    this.#keep(near);
    if (this.manner === 'close') return void setTimeout(() => near.destroy(), this.accepted % 2 ? 0 : 20);
    if (this.manner === 'hang') return void near.resume();
    const line = {
      near,
      far: this.#keep(connect({ port: this.port, host: '127.0.0.1', noDelay: true })),
      isSubscriber: false,
    };
    this.#lines.add(line);
    near.pipe(line.far).pipe(near);
    near.on('data', (bytes) => (line.isSubscriber ||= bytes.includes('\nsubscribe\r')));
  }

  #keep(socket: Socket): Socket {
    this.#sockets.add(socket);
    return socket.on('error', () => {}).on('close', () => this.#sockets.delete(socket));
  }
}
