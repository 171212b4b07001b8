import type { IncomingMessage } from 'node:http';
import { connect, type Socket } from 'node:net';
import type { MatchMakerDriver } from '@colyseus/core';
import { SECOND } from '../settings/clock.ts';

/** Marks a request that has been passed on once, so that a stale listing cannot send it round in a circle. */
const RELAYED = 'x-foolsgold-relayed';
/** A room's process speaks on every socket far more often than this. */
const SILENCE_MS = 30 * SECOND;

function headOf({ method, url, rawHeaders }: IncomingMessage): string {
  const headers = rawHeaders.map((text, index) => (index % 2 === 0 ? `${text}: ` : `${text}\r\n`)).join('');
  return `${method} ${url} HTTP/1.1\r\n${headers}${RELAYED}: 1\r\n\r\n`;
}

/** Carries sockets that a proxy brought here, byte for byte, to the process that has their room. */
export class Relay {
  readonly #driver: MatchMakerDriver;
  readonly #sockets = new Set<Socket>();

  constructor(driver: MatchMakerDriver) {
    this.#driver = driver;
  }

  /** Says whether it has taken the request's socket. */
  async carry(roomId: string, request: IncomingMessage): Promise<boolean> {
    if (roomId === '' || RELAYED in request.headers) return false;
    const listing = await this.#driver.findOne({ roomId }).catch(() => undefined);
    const near = request.socket;
    if (!listing?.publicAddress || near.destroyed) return false;

    const { hostname, port } = new URL(`tcp://${listing.publicAddress}`);
    const far = connect({ host: hostname.replace(/^\[|\]$/g, ''), port: Number(port), noDelay: true });
    far.setTimeout(SILENCE_MS, () => far.destroy()).on('error', () => far.destroy());
    far.write(headOf(request), 'latin1');
    near.pipe(far).pipe(near);
    // What is already on its way, such as a close code, still goes out.
    far.once('close', () => near.setTimeout(SILENCE_MS, () => near.destroy()).destroySoon());
    near.once('close', () => {
      far.destroySoon();
      this.#sockets.delete(near);
    });
    this.#sockets.add(near);
    return true;
  }

  close(): void {
    for (const socket of this.#sockets) socket.destroy();
  }
}
