import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { canonicalJson } from '../canonical-json.ts';
import type { MatchHead, MatchRecord } from './record.ts';

// Plain JavaScript, because browsers withhold `crypto.subtle` on a local network's plain HTTP.
// The purpose keeps a published hash from ever being a secret key.
function hash(purpose: string, data: unknown): Uint8Array {
  return sha256(utf8ToBytes(`foolsgold/1/${purpose}\n${canonicalJson(data)}`));
}

/** Published before the players give their random input, so the server cannot choose the deal. */
export function commitmentOf(seed: string): string {
  return bytesToHex(hash('commitment', seed));
}

export function dealKey({ seed, entropy }: MatchHead): Uint8Array {
  return hash('deal', { seed, entropy });
}

/** Covers all that decides a match. Published when it ends. */
export function logHashOf(record: MatchRecord): string {
  const { format, game, version, mods, seats, options, content, seed, entropy, log } = record;
  return bytesToHex(hash('log', { format, game, version, mods, seats, options, content, seed, entropy, log }));
}

/** The head of a match with the standard cards, dealt from any text: for tests, tutorials and simulations. */
export function seededHead(
  game: { id: string; version: number; mods?: MatchHead['mods']; content: { standard: unknown } },
  seats: number,
  seed: string,
  options: unknown = {},
): MatchHead {
  const { id, version, mods, content } = game;
  const bits = bytesToHex(hash('seed', seed));
  return {
    format: 1,
    game: id,
    version,
    ...(mods && { mods }),
    seats,
    options,
    content: content.standard,
    seed: bits,
    entropy: [],
  };
}
