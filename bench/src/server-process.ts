// One contender's server, which answers the load's questions about what it has used.
import { subscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import { clustered } from './contenders/clustered.ts';
import { loggingPeer, snapshotPeer } from './contenders/durable-peer.ts';
import { floor } from './contenders/floor.ts';
import { guarded } from './contenders/guarded.ts';
import { ours } from './contenders/ours.ts';
import { patchingPeer, peer } from './contenders/peer.ts';
import { type Stalls, watchStalls } from './stalls.ts';

export interface Usage {
  /** Of every thread, in the kernel too. */
  readonly cpuMicros: number;
  /** Written to TCP sockets, so WebSocket framing is included. */
  readonly bytes: number;
}

const open = new Set<Socket>();
let bytesOfClosed = 0;
subscribe('net.server.socket', (message) => {
  const { socket } = message as { socket: Socket };
  open.add(socket);
  socket.once('close', () => {
    open.delete(socket);
    bytesOfClosed += socket.bytesWritten;
  });
});

function usage(): Usage {
  const { user, system } = process.cpuUsage();
  return {
    cpuMicros: user + system,
    bytes: [...open].reduce((sum, socket) => sum + socket.bytesWritten, bytesOfClosed),
  };
}

/** The buffers that objects hold outside the JavaScript heap count too. */
function liveBytes(): number {
  for (let pass = 0; pass < 3; pass++) gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

let endWatch: (() => Stalls) | undefined;

const ANSWERS = {
  usage,
  liveBytes,
  beginWatch() {
    endWatch = watchStalls();
    return 0;
  },
  endWatch: () => endWatch?.(),
};
export type Question = keyof typeof ANSWERS;

const [name, folder = ''] = process.argv.slice(2);
const contenders = [ours, guarded, clustered, peer, patchingPeer, loggingPeer, snapshotPeer, floor];
const contender = contenders.find((each) => each.name === name);
process.on('disconnect', () => process.exit(0));
process.on('message', (question: Question) => process.send?.(ANSWERS[question]()));
process.send?.(await contender?.serve(folder));
