import { Protocol, Room } from '@colyseus/sdk';
import type { Ticket } from '@foolsgold/protocol/client';
import { MESSAGE, PROTOCOL, type Reply, type Request, RESTING_BEAT, type Session } from '@foolsgold/protocol/server';
import type { WebSocket } from 'ws';
import { EntryReader } from '../../../../packages/protocol/src/client/entry-reader.ts';
import { Snapshots } from '../../../../packages/protocol/src/client/snapshots.ts';
import { onUpdate } from '../../../../packages/protocol/src/client/updates.ts';
import { codeOf } from './party.ts';
import type { Site } from './site.ts';
import { afterwards } from './stage.ts';

export async function socketUrl(site: Site, { code, token }: Ticket): Promise<string> {
  const response = await site.post(`api/tables/${code}/sessions`, {
    protocol: PROTOCOL,
    token,
    holder: 'tap',
    takeOver: true,
  });
  return `${site.url.replace('http', 'ws')}api/${((await response.json()) as Session).socket}`;
}

/** A bare SDK client that keeps every frame that it is sent, and can send any bytes. */
export class Wiretap {
  /** All but the handshake, which holds a random id, the beats and the answers to pings. */
  readonly frames: Buffer[] = [];
  readonly replies: Reply[] = [];
  readonly #snapshots = new Snapshots();
  readonly room = new Room('table');
  closeCode: number | undefined;
  #wake: (() => void)[] = [];
  #updates = 0;
  #asked = 0;

  static async join(site: Site, ticket: Ticket): Promise<Wiretap> {
    const tap = new Wiretap(await socketUrl(site, ticket));
    await tap.until(() => tap.#updates > 0);
    return tap;
  }

  constructor(url: string) {
    const { room } = this;
    room.reconnection.enabled = false;
    onUpdate(room, (update) => {
      this.#updates += 1;
      this.#snapshots.take(update);
    });
    room.onMessage(MESSAGE.answer, (bytes) => this.replies.push(JSON.parse(Buffer.from(bytes).toString())));
    room.onLeave((code) => {
      this.closeCode = code;
      this.#stir();
    });
    room.connect(url, {});
    const decode = room.connection.events.onmessage!;
    room.connection.events.onmessage = (event) => {
      const frame = Buffer.from(new Uint8Array(event.data));
      if (frame.length > 0 && ![RESTING_BEAT, Protocol.JOIN_ROOM, Protocol.PING].includes(frame[0]))
        this.frames.push(frame);
      decode(event);
      this.#stir();
    };
    afterwards(() => room.connection.close());
  }

  get socket(): WebSocket {
    return this.room.connection.transport.ws;
  }

  /** Every event of the match that it has been sent. */
  get told() {
    return this.#snapshots.known!.snapshot.match!.events;
  }

  get shown() {
    return new EntryReader().read(this.room.state.entries);
  }

  get mine() {
    const [pocket] = this.room.state.pockets.values();
    return new EntryReader().read(pocket.entries);
  }

  /** All its frames, as text that keeps every byte. */
  get heard(): string {
    return Buffer.concat(this.frames).toString('latin1');
  }

  async until(isSo: () => boolean): Promise<void> {
    while (!isSo()) await new Promise<void>((resolve) => this.#wake.push(resolve));
  }

  /** Resolves once all that the server had sent before has arrived. */
  drain(): Promise<unknown> {
    return new Promise((resolve) => this.room.ping(resolve));
  }

  send(text: string): void {
    this.room.sendBytes(MESSAGE.ask, Buffer.from(text));
  }

  async ask(request: Request): Promise<string> {
    const id = this.#asked++;
    this.send(JSON.stringify({ id, request }));
    await this.until(() => this.replies.some((reply) => reply.id === id));
    return codeOf(this.replies.find((reply) => reply.id === id)!.answer);
  }

  async move(...moves: string[]): Promise<string> {
    await this.drain();
    return this.ask({ type: 'move', match: this.shown.match.id, after: this.mine.played, moves });
  }

  #stir(): void {
    for (const wake of this.#wake.splice(0)) wake();
  }
}

/** Deals to tapped players, with fixed random input, so that two runs send the same bytes. */
export async function dealTo(taps: readonly Wiretap[], options: object = {}): Promise<void> {
  for (const tap of taps) await tap.ask({ type: 'entropy', commitment: tap.shown.table.commitment, entropy: 'ab' });
  await taps[0].ask({ type: 'choose', choices: { options } });
  await taps[0].ask({ type: 'start' });
  await Promise.all(taps.map((tap) => tap.drain()));
}

export async function tapAll(site: Site, tickets: readonly Ticket[]): Promise<Wiretap[]> {
  const taps = [];
  for (const ticket of tickets) taps.push(await Wiretap.join(site, ticket));
  return taps;
}
