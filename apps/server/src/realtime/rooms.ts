import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
// Never `colyseus`, which loads .env files over the real environment and prints lines that are not JSON.
import {
  type IRoomCache,
  LocalDriver,
  LocalPresence,
  matchMaker,
  type MatchMakerDriver,
  type Presence,
} from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { isOwnOrigin } from '../http/origin.ts';
import type { Services } from '../tables/services.ts';
import type { Table } from '../tables/table.ts';
import type { Admission } from './client-session.ts';
import { EndedTickets } from '../tables/ended-tickets.ts';
import { ASK_HEADER, GuardedSocket } from './guarded-socket.ts';
import { Heartbeat } from './heartbeat.ts';
import { TableRoom } from './table-room.ts';

const ROOM_NAME = 'table';
/**
 * All that a socket's address may be. The table's code is there for a proxy to route by. It leaves out Colyseus's own reconnection.
 * A client that has the state's class adds `skipHandshake`, and is not sent a description of it.
 */
const SOCKET_PATH = /^\/api\/rooms\/\w{1,16}\/([\w-]{1,32})\?sessionId=([\w-]{1,32})(?:&skipHandshake=1)?$/;

/** What Colyseus shares with other processes. */
export interface ClusterLinks {
  readonly presence: Presence;
  readonly driver: MatchMakerDriver;
  /** Where the others reach this process. */
  readonly address?: string;
  /** Hands a socket to the process that has its room. Resolves to false if none has. */
  relay(roomId: string, request: IncomingMessage): Promise<boolean>;
}

function alone(): ClusterLinks {
  return { presence: new LocalPresence(), driver: new LocalDriver(), relay: () => Promise.resolve(false) };
}

let matchMakerReady: Promise<void> | undefined;

/** The matchmaker is one per process. Colyseus's `Server` is left out, and with it `/matchmake` and its CORS. */
function startMatchMaker({ presence, driver, address }: ClusterLinks): Promise<void> {
  matchMakerReady ??= matchMaker.setup(presence, driver, address).then(() => {
    matchMaker.defineRoomType(ROOM_NAME, TableRoom);
    return matchMaker.accept(true);
  });
  return matchMakerReady;
}

class Transport extends WebSocketTransport {
  readonly #heartbeat: Heartbeat;

  constructor(maxPayload: number, heartbeat: Heartbeat) {
    super({ noServer: true, WebSocket: GuardedSocket, maxPayload, pingInterval: 0 });
    this.#heartbeat = heartbeat;
    this.wss.on('connection', (socket: GuardedSocket) => socket.once('close', this.#heartbeat.add(socket)));
  }

  /** Ends every socket without waiting for its other end. */
  cut(): void {
    this.#heartbeat.stop();
    for (const socket of this.wss.clients) socket.terminate();
    this.shutdown();
  }
}

/** The sockets of one server, and a room for each table that someone has asked to join. */
export class Rooms {
  readonly #services: Services;
  readonly #links: ClusterLinks;
  readonly #rooms = new WeakMap<Table, Promise<IRoomCache>>();
  readonly #transport: Transport;
  readonly #ended: EndedTickets;

  static async open(services: Services, links: ClusterLinks = alone()): Promise<Rooms> {
    await startMatchMaker(links);
    return new Rooms(services, links);
  }

  private constructor(services: Services, links: ClusterLinks) {
    this.#services = services;
    this.#links = links;
    this.#ended = new EndedTickets(services.clock);
    // In a cluster no table rests: the sooner its people notice a dead machine, the sooner another has the table.
    const heartbeat = new Heartbeat(links.address === undefined);
    this.#transport = new Transport(services.settings.MAX_MESSAGE_BYTES + ASK_HEADER.length, heartbeat);
  }

  attach(server: Server): void {
    this.#transport.attachToServer(server, { filter: (request) => this.#admits(request) });
  }

  /** The only way to a socket. Returns its address under `api/`, which works once. */
  async reserve(table: Table, admission: Admission): Promise<string> {
    const room = this.#rooms.get(table) ?? this.#create(table);
    this.#rooms.set(table, room);
    const { roomId, sessionId } = await matchMaker.reserveSeatFor(await room, admission);
    return `rooms/${table.state.record.code}/${roomId}?sessionId=${sessionId}`;
  }

  /** Closes the sockets that these tickets have opened, and any that they have reserved. */
  endTickets(keys: readonly string[]): void {
    this.#ended.add(keys);
  }

  close(): void {
    this.#transport.cut();
  }

  async #create(table: Table): Promise<IRoomCache> {
    // Not `createRoom`, which would choose a process: the room belongs where its table is held.
    const listing = await matchMaker.handleCreateRoom(ROOM_NAME, {});
    const room = matchMaker.getLocalRoomById(listing.roomId) as TableRoom;
    if (table.closing) await room.disconnect();
    else room.serve(this.#services, table, this.#ended);
    return listing;
  }

  #admits(request: IncomingMessage): boolean {
    if (!isOwnOrigin(this.#services.settings, request)) return turnAway(request.socket, '403 Forbidden');
    const [, roomId = '', sessionId = ''] = SOCKET_PATH.exec(request.url ?? '') ?? [];
    const room: unknown = matchMaker.getLocalRoomById(roomId);
    if (room instanceof TableRoom) return room.hasReservedSeat(sessionId) || turnAway(request.socket, '404 Not Found');
    request.socket.on('error', () => request.socket.destroy());
    void this.#links.relay(roomId, request).then((isTaken) => isTaken || turnAway(request.socket, '404 Not Found'));
    return false;
  }
}

function turnAway(socket: Duplex, status: string): false {
  socket.on('error', () => socket.destroy());
  socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`, () => socket.destroy());
  return false;
}
