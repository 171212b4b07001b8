import { type Client, ClientState, Protocol, SchemaSerializer } from '@colyseus/core';
import { Encoder } from '@colyseus/schema';
import type { RoomState } from '@foolsgold/protocol/server';

let patchBuffer = new Uint8Array();
let stateBuffer = new Uint8Array();

/**
 * Colyseus's serializer, with buffers that grow beforehand. Left to overflow, they corrupt a state that has views.
 * All rooms share them, which is safe because a `GuardedSocket` copies what it is given to send.
 */
export class RoomySerializer extends SchemaSerializer<RoomState> {
  /** Makes room for a state, or a patch to any one client, of this many bytes. */
  reserve(bytes: number): void {
    // The encoder replaces a buffer that has less than its `BUFFER_SIZE` to spare.
    if (bytes + Encoder.BUFFER_SIZE > patchBuffer.length) {
      patchBuffer = new Uint8Array((bytes + Encoder.BUFFER_SIZE) * 2);
      patchBuffer[0] = Protocol.ROOM_STATE_PATCH;
      stateBuffer = new Uint8Array(patchBuffer.length);
      stateBuffer[0] = Protocol.ROOM_STATE;
    }
    this.encoder.sharedBuffer = patchBuffer;
    this.fullEncodeBuffer = stateBuffer;
  }

  /** Keeps what has changed since the last patch out of the next. */
  discardChanges(): void {
    this.encoder.discardChanges();
  }

  override getFullState(client?: Client): Uint8Array {
    if (!client?.view) throw new Error('A client has no view.');
    // Another room has used the buffer since.
    this.needFullEncode = true;
    return super.getFullState(client);
  }

  /** Like Colyseus's own, but it copies nothing for each client, and sends no empty patch: that would betray a hidden move. */
  override applyPatches(clients: Client[]): boolean {
    const { encoder } = this;
    const { hasChanges } = encoder;
    const cursor = { offset: 1 };
    encoder.encode(cursor);
    const endOfShared = cursor.offset;
    for (let index = 0; index < clients.length; index++) {
      const client = clients[index];
      if (client?.state !== ClientState.JOINED || !client.view) continue;
      const { view } = client;
      cursor.offset = endOfShared;
      const patch =
        view.changes.size > 0 ? encoder.encodeView(view, endOfShared, cursor) : encoder.encode(cursor, view);
      if (cursor.offset > 1) client.raw(patch);
    }
    encoder.discardChanges();
    return hasChanges;
  }
}
