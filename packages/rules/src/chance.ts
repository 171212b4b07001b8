import { chacha20 } from '@noble/ciphers/chacha.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { at } from './list.ts';

/** A stream of unbiased random choices. The same key gives the same choices everywhere. */
export interface Chance {
  /** A whole number from 0 to `bound` − 1. */
  below(bound: number): number;
  pick<Item>(items: readonly Item[]): Item;
  /** A shuffled copy. */
  shuffle<Item>(items: readonly Item[]): Item[];
}

const BLOCK_BYTES = 64;
const BLOCKS_PER_REFILL = 4;
const WORD_VALUES = 2 ** 32;

/** ChaCha20 under a 256-bit key. Each `stream` number gives choices independent of every other. */
export function keyedChance(key: Uint8Array, stream: number): Chance {
  let block = 0;
  let words: DataView | undefined;
  let offset = 0;

  // Filled on first use, since most moves leave nothing to chance.
  function word(): number {
    if (!words || offset === words.byteLength) {
      const nonce = new Uint8Array(12);
      new DataView(nonce.buffer).setUint32(0, stream, true);
      const bytes = chacha20(key, nonce, new Uint8Array(BLOCK_BYTES * BLOCKS_PER_REFILL), undefined, block);
      words = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
      block += BLOCKS_PER_REFILL;
      offset = 0;
    }
    offset += 4;
    return words.getUint32(offset - 4, true);
  }

  function below(bound: number): number {
    if (!Number.isInteger(bound) || bound < 1 || bound > WORD_VALUES) {
      throw new RangeError(`Cannot choose among ${bound} things.`);
    }
    // Words past the last whole multiple of the bound would favour the low numbers.
    const limit = WORD_VALUES - (WORD_VALUES % bound);
    let value = word();
    while (value >= limit) value = word();
    return value % bound;
  }

  return {
    below,
    pick: (items) => at(items, below(items.length)),
    shuffle(items) {
      const left = [...items];
      return items.flatMap(() => left.splice(below(left.length), 1));
    },
  };
}

/** Chance from any text, for tests, bots and simulations. */
export function seededChance(seed: string): Chance {
  return keyedChance(sha256(utf8ToBytes(seed)), 0);
}
