import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import type { Site } from './site.ts';

/** A proxy on loopback that serves the site under `/cave/` and nowhere else, for one test. Returns that front page. */
export async function underSubPath(site: Site): Promise<string> {
  const { hostname, port } = new URL(site.server.url);
  const inner = (url = ''): string => (url.startsWith('/cave/') ? url.slice('/cave'.length) : '/outside-the-sub-path');
  const proxy = createServer((incoming, outgoing) => {
    const { method, headers, url } = incoming;
    const passed = request({ hostname, port, method, headers, path: inner(url) }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode!, answer.headers)),
    );
    incoming.pipe(passed.on('error', () => outgoing.destroy()));
  });
  proxy.on('upgrade', ({ url, headers }, socket) => {
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${String(value)}\r\n`);
    const passed = connect(Number(port), hostname).on('error', () => socket.destroy());
    passed.write(`GET ${inner(url)} HTTP/1.1\r\n${lines.join('')}\r\n`);
    socket.on('error', () => passed.destroy());
    socket.pipe(passed).pipe(socket);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  site.onClear(() => proxy.close().closeAllConnections());
  return `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/cave/`;
}
