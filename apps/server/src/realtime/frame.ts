const FINAL_BINARY = 0x82;
const LONGEST_SHORT = 125;
const TWO_BYTES_FOLLOW = 126;
const EIGHT_BYTES_FOLLOW = 127;

/**
 * A copy of a message as a server's WebSocket frame (RFC 6455, 5.2). ws would keep the header apart and the message
 * uncopied, so that a socket which is slow to read could be sent what the encoder's buffer holds later.
 */
export function makeFrame(message: Uint8Array): Buffer {
  const { length } = message;
  const header = length <= LONGEST_SHORT ? 2 : length <= 0xffff ? 4 : 10;
  const frame = Buffer.allocUnsafe(header + length);
  frame[0] = FINAL_BINARY;
  frame[1] = header === 2 ? length : header === 4 ? TWO_BYTES_FOLLOW : EIGHT_BYTES_FOLLOW;
  if (header === 4) frame.writeUInt16BE(length, 2);
  if (header === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.set(message, header);
  return frame;
}
