import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { at } from '@foolsgold/rules';
import { WebSocket, WebSocketServer } from 'ws';
import { bySeat, type Contender, Echo, gradually, FAIR_FLAGS } from '../contender.ts';
import { GAMES } from '../recordings.ts';

let nextTable = 0;

/** Sends each message to every socket of its table, and does nothing else. */
export const floor: Contender = {
  name: 'floor',
  flags: FAIR_FLAGS,
  async serve() {
    const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
    const tables = new Map<string | undefined, Set<WebSocket>>();
    server.on('connection', (socket, { url }) => {
      const table = tables.get(url) ?? new Set();
      tables.set(url, table.add(socket));
      socket.on('message', (bytes: Buffer) => table.forEach((each) => each.send(bytes)));
      socket.on('close', () => table.delete(socket) && table.size === 0 && tables.delete(url));
    });
    await once(server, 'listening');
    return `ws://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  },

  seat: (url, tables, recordings) =>
    gradually(tables, async (table) => {
      const recording = at(recordings, table % GAMES);
      const address = url + String(nextTable++);
      const echo = new Echo();
      const sockets = bySeat((seat) => new WebSocket(address).on('message', () => echo.hear(seat)));
      await Promise.all(sockets.map((socket) => once(socket, 'open')));
      return {
        recording,
        play(seat, text) {
          at(sockets, seat).send(`${seat} ${text}`);
          return echo.next();
        },
        // It knows no rules, so there is nothing to check.
        outcome: () => recording.outcome,
        close: () => sockets.forEach((socket) => socket.close()),
      };
    }),
};
