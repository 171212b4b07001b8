import { WebSocket } from 'ws';
import { listen, PING } from './listener.mjs';

/**
 * Stands between clients and the server at `target`, and writes down all that passes. Frames are in base64.
 * Two paths are its own: `/cut` breaks the newest socket as a network would, and `/end` ends the transcript.
 */
export async function tap(target) {
  const transcript = [];
  const lines = [];
  let isOver = false;
  const note = (entry) => isOver || transcript.push(entry);

  async function onRequest({ method, path, body }) {
    note({ method, path, body });
    if (path === '/cut') lines.at(-1).cut();
    const post = method === 'POST' && { method, body, headers: { 'content-type': 'application/json' } };
    const isOwn = ['/cut', '/end'].includes(path);
    const response = isOwn ? Response.json(true) : await fetch(new URL(path, target), { ...post });
    const reply = { status: response.status, answer: await response.text() };
    note({ to: `${method} ${path}`, ...reply });
    isOver ||= path === '/end';
    return reply;
  }

  function onSocket(near, path) {
    const socket = lines.length;
    const far = new WebSocket(new URL(path, target.replace('http', 'ws')));
    note({ socket, opened: path });
    lines.push({
      cut() {
        note({ socket, cut: true });
        near.terminate();
      },
    });
    for (const [from, to, side] of [
      [near, far, 'client'],
      [far, near, 'server'],
    ]) {
      from.on('error', () => to.terminate());
      from.on('message', (frame) => {
        if (to.readyState !== WebSocket.OPEN) return;
        if (!PING.equals(frame)) note({ socket, [side]: frame.toString('base64') });
        to.send(frame);
      });
    }
    near.on('close', () => far.terminate());
    far.on('close', (code) => {
      if (near.readyState !== WebSocket.OPEN || code === 1006) return near.terminate();
      note({ socket, closed: code });
      near.close(code);
    });
  }

  return { ...(await listen({ onRequest, onSocket })), transcript };
}
