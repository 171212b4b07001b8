import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { WebSocketServer } from 'ws';

/** Colyseus's ping and its answer, which a client sends whenever it feels a delay. */
export const PING = Buffer.of(18);

/** A server on loopback. `onRequest` is handed `{method, path, body}`, and resolves to `{status, answer}`. */
export async function listen({ onRequest, onSocket }) {
  async function respond(request, response) {
    const { status, answer } = await onRequest({
      method: request.method,
      path: request.url,
      body: await text(request),
    });
    response.writeHead(status, { 'content-type': 'application/json' }).end(answer);
  }
  const server = createServer((request, response) => void respond(request, response));
  const sockets = new WebSocketServer({ server }).on('connection', (socket, { url }) => onSocket(socket, url));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close() {
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
    },
  };
}
