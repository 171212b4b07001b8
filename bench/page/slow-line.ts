// A proxy on loopback that is as slow as a poor mobile line. It delays bytes and knows no protocol, so it slows the page's
// requests, a service worker's and a WebSocket alike.
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

export const DOWN_BYTES_PER_MS = 1600 / 8;
const UP_BYTES_PER_MS = 750 / 8;
const ROUND_TRIP_MS = 150;
const PACKET_BYTES = 1460;
const REQUEST_LINE = /^[A-Z]+ (\S+) HTTP\/1\.1\r$/gm;

/** On the clock that a page has too. */
export const now = (): number => performance.timeOrigin + performance.now();

/** One direction of the line. The connections that have something to send take turns, a packet each. */
class Direction {
  readonly arrivals: { readonly at: number; readonly bytes: number }[] = [];
  /** An empty packet closes its connection. */
  readonly #waiting = new Map<Socket, Buffer[]>();
  /** A queue, since timers that are set close together may fire in any order. */
  readonly #onTheWay: { readonly to: Socket; readonly packet: Buffer }[] = [];
  readonly #bytesPerMs: number;
  #freeAt = 0;
  #isSending = false;

  constructor(bytesPerMs: number) {
    this.#bytesPerMs = bytesPerMs;
  }

  send(to: Socket, data: Buffer): void {
    const packets = this.#waiting.get(to) ?? [];
    for (let at = 0; at === 0 || at < data.length; at += PACKET_BYTES)
      packets.push(data.subarray(at, at + PACKET_BYTES));
    this.#waiting.set(to, packets);
    if (this.#isSending) return;
    this.#freeAt = now();
    this.#sendNext();
  }

  #sendNext(): void {
    const [[to, packets] = []] = this.#waiting;
    const packet = packets?.shift();
    this.#isSending = packet !== undefined;
    if (!to || !packets || !packet) return;
    this.#waiting.delete(to);
    if (packets.length > 0) this.#waiting.set(to, packets);
    // Counted from when the line was free, so that a late timer takes nothing from its rate.
    this.#freeAt += packet.length / this.#bytesPerMs;
    setTimeout(() => this.#sendNext(), Math.max(0, this.#freeAt - now()));
    this.#onTheWay.push({ to, packet });
    setTimeout(() => this.#deliverNext(), ROUND_TRIP_MS / 2 + Math.max(0, this.#freeAt - now()));
  }

  #deliverNext(): void {
    const { to, packet } = this.#onTheWay.shift() ?? {};
    if (!to || !packet) return;
    this.arrivals.push({ at: now(), bytes: packet.length });
    if (packet.length === 0) to.end();
    else if (to.writable) to.write(packet);
  }
}

export interface SlowLine {
  /** The front page, as it is reached through this line. */
  readonly url: string;
  /** The path of every request so far. */
  readonly requests: readonly string[];
  /** How many bytes reached the browser between two moments, headers and all. */
  bytesDown(from: number, until: number): number;
  close(): void;
}

export async function openSlowLine(serverUrl: string): Promise<SlowLine> {
  const [down, up] = [new Direction(DOWN_BYTES_PER_MS), new Direction(UP_BYTES_PER_MS)];
  const requests: string[] = [];
  const sockets: Socket[] = [];

  function carry(from: Socket, direction: Direction, to: Socket): void {
    sockets.push(from);
    from.on('data', (data: Buffer) => direction.send(to, data));
    from.on('close', () => direction.send(to, Buffer.alloc(0)));
    from.on('error', () => from.destroy());
  }

  const proxy = createServer({ noDelay: true, pauseOnConnect: true }, (browser) => {
    const server = connect({ host: '127.0.0.1', port: Number(new URL(serverUrl).port), noDelay: true });
    carry(browser, up, server);
    carry(server, down, browser);
    browser.on('data', (data: Buffer) => {
      for (const [, path = ''] of data.toString('latin1').matchAll(REQUEST_LINE)) requests.push(path);
    });
    // TCP's handshake takes a round trip.
    setTimeout(() => browser.resume(), ROUND_TRIP_MS);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/`,
    requests,
    bytesDown: (from, until) =>
      down.arrivals.reduce((sum, { at, bytes }) => sum + (at >= from && at <= until ? bytes : 0), 0),
    close() {
      proxy.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
