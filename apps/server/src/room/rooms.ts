import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
// Never `colyseus`, which loads .env files over the real environment and prints lines that are not JSON.
import { type IRoomCache, LocalDriver, LocalPresence, matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { SECOND } from '../clock.ts';
import { isOwnOrigin } from '../http/origin.ts';
import type { Services } from '../services.ts';
import type { Table } from '../table/table.ts';
import { ASK_HEADER, GuardedSocket } from './guarded-socket.ts';
import type { Pass } from './guest.ts';
import { TableRoom } from './table-room.ts';

const ROOM_NAME = 'table';
/** All that a socket's address may be. It leaves out Colyseus's own reconnection, which we do not use. */
const SOCKET_PATH = /^\/api\/rooms\/([\w-]{1,32})\?sessionId=([\w-]{1,32})$/;
const PING_MS = 5 * SECOND;
const MISSED_PINGS = 3;

let matchMakerReady: Promise<void> | undefined;

/** The matchmaker is one per process. Colyseus's `Server` is left out, and with it `/matchmake` and its CORS. */
function startMatchMaker(): Promise<void> {
  matchMakerReady ??= matchMaker.setup(new LocalPresence(), new LocalDriver()).then(() => {
    matchMaker.defineRoomType(ROOM_NAME, TableRoom);
    return matchMaker.accept(true);
  });
  return matchMakerReady;
}

class Transport extends WebSocketTransport {
  /** Ends every socket without waiting for its other end. */
  cut(): void {
    clearInterval(this.pingInterval);
    for (const socket of this.wss.clients) socket.terminate();
    this.shutdown();
  }
}

/** The sockets of one server, and a room for each table that someone has asked to join. */
export class Rooms {
  readonly #services: Services;
  readonly #rooms = new WeakMap<Table, Promise<IRoomCache>>();
  readonly #transport: Transport;

  constructor(services: Services) {
    this.#services = services;
    this.#transport = new Transport({
      noServer: true,
      WebSocket: GuardedSocket,
      maxPayload: services.settings.MAX_MESSAGE_BYTES + ASK_HEADER.length,
      pingInterval: PING_MS,
      pingMaxRetries: MISSED_PINGS,
    });
  }

  attach(server: Server): void {
    this.#transport.attachToServer(server, { filter: (request) => this.#admits(request) });
  }

  /** The only way to a socket. Returns its address under `api/`, which works once. */
  async reserve(table: Table, pass: Pass): Promise<string> {
    const room = this.#rooms.get(table) ?? this.#create(table);
    this.#rooms.set(table, room);
    const { roomId, sessionId } = await matchMaker.reserveSeatFor(await room, pass);
    return `rooms/${roomId}?sessionId=${sessionId}`;
  }

  close(): void {
    this.#transport.cut();
  }

  async #create(table: Table): Promise<IRoomCache> {
    await startMatchMaker();
    const listing = await matchMaker.createRoom(ROOM_NAME, {});
    const room = matchMaker.getLocalRoomById(listing.roomId) as TableRoom;
    if (table.closing) await room.disconnect();
    else room.serve(this.#services, table);
    return listing;
  }

  #admits(request: IncomingMessage): boolean {
    if (!isOwnOrigin(this.#services.settings, request)) return turnAway(request.socket, '403 Forbidden');
    const [, roomId = '', sessionId = ''] = SOCKET_PATH.exec(request.url ?? '') ?? [];
    const room: unknown = matchMaker.getLocalRoomById(roomId);
    const isReserved = room instanceof TableRoom && room.hasReservedSeat(sessionId);
    return isReserved || turnAway(request.socket, '404 Not Found');
  }
}

function turnAway(socket: Duplex, status: string): false {
  socket.on('error', () => socket.destroy());
  socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`, () => socket.destroy());
  return false;
}
