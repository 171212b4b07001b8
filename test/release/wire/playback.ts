import { EventEmitter, once } from 'node:events';
import { listen, PING } from './listener.mjs';

/**
 * A server that says what a transcript's did, and in its order: each frame waits for all that the clients had sent
 * before it. `done` rejects as soon as a client sends other bytes than it did then.
 */
export async function playBack(transcript) {
  const arrivals = new EventEmitter();
  const [requests, opened, sockets] = [[], [], []];
  const add = (queue, item) => arrivals.emit('more', queue.push(item));
  const next = async (queue) => {
    while (queue.length === 0) await once(arrivals, 'more');
    return queue.shift();
  };
  const server = await listen({
    onRequest: (request) => new Promise((reply) => add(requests, { request, reply })),
    onSocket(socket, path) {
      const frames = [];
      socket.on('message', (frame) => (PING.equals(frame) ? socket.send(PING) : add(frames, frame)));
      add(opened, { socket, path, frames });
    },
  });

  function expectSent(sent: string, recorded: string) {
    if (sent !== recorded) throw new Error(`The client sent ${sent}, where the transcript has ${recorded}`);
  }

  async function run() {
    let pending;
    for (const entry of transcript) {
      const line = sockets[entry.socket];
      if ('method' in entry) {
        pending = await next(requests);
        expectSent(JSON.stringify(pending.request), JSON.stringify(entry));
      } else if ('status' in entry) pending.reply(entry);
      else if ('opened' in entry) {
        sockets.push(await next(opened));
        expectSent(sockets.at(-1).path, entry.opened);
      } else if ('client' in entry) expectSent((await next(line.frames)).toString('latin1'), atob(entry.client));
      else if ('server' in entry) line.socket.send(Buffer.from(entry.server, 'base64'));
      else if ('closed' in entry) line.socket.close(entry.closed);
      else line.socket.terminate();
    }
  }

  return { ...server, done: run() };
}
