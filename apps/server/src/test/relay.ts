import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { afterwards } from './stage.ts';

/** A player's network: a relay on loopback to the test's own server, which a test can break. */
export class Relay {
  url = '';
  #isDown = false;
  readonly #pairs = new Set<[near: Socket, far: Socket]>();

  readonly #upgraded = new Set<[near: Socket, far: Socket]>();

  static async to(port: number): Promise<Relay> {
    const relay = new Relay();
    const server = createServer({ noDelay: true }, (near) => relay.#carry(near, port));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    relay.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    afterwards(() => {
      relay.cut();
      server.close();
    });
    return relay;
  }

  /** Ends every connection, and refuses new ones until `mend`. */
  cut(): void {
    this.#isDown = true;
    for (const pair of this.#pairs) for (const socket of pair) socket.destroy();
  }

  mend(): void {
    this.#isDown = false;
  }

  /** The open WebSockets carry nothing more from the server, and neither end is told. */
  loseAnswers(): void {
    for (const [near, far] of this.#upgraded) far.unpipe(near).resume();
  }

  /** The open WebSockets carry nothing more either way, and neither end is told. */
  freeze(): void {
    this.loseAnswers();
    for (const [near, far] of this.#upgraded) near.unpipe(far).resume();
  }

  #carry(near: Socket, port: number): void {
    if (this.#isDown) return void near.destroy();
    const far = connect({ port, host: '127.0.0.1', noDelay: true });
    this.#pairs.add([near, far]);
    for (const socket of [near, far]) socket.on('error', () => {});
    near.pipe(far).pipe(near);
    near.on('data', (bytes) => bytes.includes('/api/rooms/') && this.#upgraded.add([near, far]));
  }
}
