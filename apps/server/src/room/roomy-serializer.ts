import { Protocol, SchemaSerializer } from '@colyseus/core';
import type { RoomState } from '@foolsgold/protocol/server';

/** Colyseus's serializer, with buffers that grow beforehand. Left to overflow, they corrupt a state that has views. */
export class RoomySerializer extends SchemaSerializer<RoomState> {
  /** Makes room for a state, or a patch to every client, of this many bytes. */
  reserve(bytes: number): void {
    if (bytes <= this.fullEncodeBuffer.length) return;
    this.fullEncodeBuffer = new Uint8Array(bytes * 2);
    this.fullEncodeBuffer[0] = Protocol.ROOM_STATE;
    this.needFullEncode = true;
    if (this.encoder.sharedBuffer.length < bytes * 2) this.encoder.sharedBuffer = new Uint8Array(bytes * 2);
  }
}
