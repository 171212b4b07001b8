import { once } from 'node:events';
import { expect, test } from '@jest/globals';
import { Receiver } from 'ws';
import { makeFrame } from './frame.ts';

test.each([
  [0, 2],
  [125, 2],
  [126, 4],
  [65_535, 4],
  [65_536, 10],
])('ws reads back a message of %i bytes, which has a header of %i and is a copy', async (length, header) => {
  const message = Buffer.alloc(length, 'abc');
  const frame = makeFrame(message);
  message.fill(0);
  const receiver = new Receiver();
  const heard = once(receiver, 'message');
  receiver.write(frame);
  const [bytes, isBinary] = await heard;
  expect([bytes.equals(Buffer.alloc(length, 'abc')), isBinary, frame.length]).toEqual([true, true, length + header]);
});
