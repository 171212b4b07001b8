// We override, copy or reach into parts of Colyseus and ws that neither promises to keep. When an upgrade fails here,
// read what changed in that function, mend the file of ours that is named beside it, and only then enter its new digest.
import { createHash } from 'node:crypto';
import { getMessageBytes, matchMaker, Protocol, Room, SchemaSerializer, Server } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Encoder, getRawChangesCallback, StateView } from '@colyseus/schema';
import { Room as ClientRoom, SchemaSerializer as ClientSerializer } from '@colyseus/sdk';
import { WebSocketClient, WebSocketTransport } from '@colyseus/ws-transport';
import { expect, test } from '@jest/globals';
import { WebSocket, WebSocketServer } from 'ws';

/** The owner, the function, its digest, and what of ours leans on it. `constructor` stands for a whole class. */
const INTERNALS = [
  [SchemaSerializer, 'constructor', '59db29ae', 'roomy-serializer.ts copies applyPatches, and sets its buffers'],
  [Encoder, 'encode', '07a01dd0', 'roomy-serializer.ts grows the buffer before this would'],
  [Encoder, 'encodeView', '094c4f28', 'roomy-serializer.ts calls it only for a view that has changes'],
  [Encoder, 'encodeAllView', '2cca588d', 'roomy-serializer.ts shares one buffer among rooms'],
  [Encoder, 'discardChanges', '088ba242', 'roomy-serializer.ts ends each patch with it'],
  [StateView, 'add', 'eb921aa1', "roomy-serializer.ts reads the view's changes"],
  [Room, '__init', '52ea63a0', 'table-room.ts swaps the serializer, and stops the patch timer'],
  [Room, 'setSerializer', '78df6bcb', 'table-room.ts overrides it'],
  [Room, 'setTimestep', '986032c5', 'table-room.ts stops the 60 Hz clock with it'],
  [Room, 'broadcastPatch', '77fa7cad', 'table-room.ts sends each update with it'],
  [Room, 'hasReservedSeat', 'c058ea10', 'rooms.ts admits sockets by it'],
  [Room, '_onJoin', '7877d309', 'guest.ts sets its guard before any frame is read'],
  [Room, '_onMessage', '306c3a18', 'guarded-socket.ts lets only three signals reach it'],
  [Server, 'bootRuntime', '2b22f4a1', 'colyseus-log.ts overrides it, so that nothing is bound'],
  [matchMaker, 'handleCreateRoom', '69e385b4', 'rooms.ts makes a room in this process with it'],
  [matchMaker, 'reserveSeatFor', 'ed2c93e6', 'rooms.ts hands a room its pass with it'],
  [getMessageBytes, 'raw', '5f68bba5', 'guarded-socket.ts knows a request by this header'],
  [WebSocketTransport, 'constructor', 'b00f1503', 'rooms.ts reads its wss, and hands it a socket class and a filter'],
  [WebSocketClient, 'constructor', 'ad714189', 'guarded-socket.ts takes whatever it sends for bytes'],
  [RedisPresence, 'constructor', 'db633c2c', 'cluster/redis.ts reaches its two connections, and catches for it'],
  [RedisDriver, 'constructor', '869a0137', 'cluster/redis.ts catches for it'],
  [WebSocket, 'setSocket', '1bec7226', 'guarded-socket.ts writes to _socket, and sees each frame in emit'],
  [WebSocket, 'close', 'e1854dca', 'guarded-socket.ts writes what it holds before this does'],
  [WebSocketServer, 'completeUpgrade', '879878fd', 'rooms.ts has it make our own sockets'],
  [ClientRoom, 'connect', '1b8f5a99', "the client's link.ts wraps connection.events"],
  [ClientRoom, 'onMessageCallback', 'f874ee38', "the client's link.ts counts on it to pass over a beat"],
  [ClientSerializer, 'constructor', '9b4a9d2f', "the client's updates.ts takes its decoder"],
  [
    { getRawChangesCallback },
    'getRawChangesCallback',
    'bcf93d31',
    "the client's updates.ts learns from it what a patch set",
  ],
] as const;

function digestOf(owner, name: string): string {
  const found = (owner.prototype ?? owner)[name];
  return typeof found === 'function' ? createHash('sha256').update(String(found)).digest('hex').slice(0, 8) : 'gone';
}

test('each internal that we lean on is the code that we read', () => {
  const lines = (digestFor) =>
    INTERNALS.map(([owner, name, digest, why]) => `${name} ${digestFor(owner, name, digest)}: ${why}`);
  expect(lines(digestOf)).toEqual(lines((_owner, _name, digest) => digest));
});

test('an internal that is rewritten or renamed is noticed', () => {
  class Upgraded extends Encoder {
    override discardChanges() {}
  }
  expect(digestOf(Upgraded, 'discardChanges')).not.toBe(digestOf(Encoder, 'discardChanges'));
  expect(digestOf(Encoder, 'forgetChanges')).toBe('gone');
});

test("Colyseus's numbers for its frames are those that released clients know, and leave 0 to our beat", () => {
  const numbers = {
    JOIN_ROOM: 10,
    LEAVE_ROOM: 12,
    ROOM_STATE: 14,
    ROOM_STATE_PATCH: 15,
    ROOM_DATA_BYTES: 17,
    PING: 18,
  };
  expect(Protocol).toMatchObject(numbers);
  expect(Object.values(Protocol)).not.toContain(0);
});
