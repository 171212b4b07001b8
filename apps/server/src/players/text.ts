import { ApiError, failure } from '@foolsgold/protocol';
import unhomoglyph from 'unhomoglyph';
import { refuse } from '../settings/failures.ts';

/** Room for the longest emoji, and none for a tower of accents. */
const UNITS_PER_CHARACTER = 16;
/** What a text may weigh in UTF-8, for each character that it may have. A name can be all of the longest emoji. */
const BYTES_PER_CHARACTER = { name: 32, chat: 8 };
/** So that a very short limit still takes any one character. */
const LEAST_BYTES = 64;

/** How many UTF-16 units of two names are compared, so that heavy ones cost little. They are the last, where the number goes. */
const COMPARED = 40;

const segmenter = new Intl.Segmenter();
/** Controls, halves of a pair, and the marks that would turn the text around them. Joiners stay: scripts need them. */
const UNWANTED = /[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]/gu;
const INVISIBLE = /^[\s\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\u2800]*$/u;
/** Normalising sorts a run of marks, in time that grows with the square of its length. */
const TOWER = new RegExp(`\\p{M}{${2 * UNITS_PER_CHARACTER}}`, 'u');

function charactersOf(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/**
 * One line of text in any script, or nothing if nothing in it can be seen. Markup is left as the text that it is.
 * Its size is checked first, so that no text costs more work than the longest one that is allowed.
 */
function parseLine(kind: 'name' | 'chat', text: string, limit: number): string {
  const code = `${kind}-too-long` as const;
  const bytes = Math.max(LEAST_BYTES, limit * BYTES_PER_CHARACTER[kind]);
  if (Buffer.byteLength(text) > bytes) {
    const why = failure(code, { limit, bytes });
    throw new ApiError({ ...why, message: `${why.message} In UTF-8 it has at most ${bytes} bytes.` });
  }
  const plain = text.replace(/\s/g, ' ').replace(UNWANTED, '').replace(/ +/g, ' ').trim();
  if (INVISIBLE.test(plain)) return '';
  if (TOWER.test(plain)) refuse(code, { limit });
  const line = plain.normalize('NFC');
  const characters = charactersOf(line);
  const fits = characters.length <= limit && characters.every(({ length }) => length <= UNITS_PER_CHARACTER);
  return fits ? line : refuse(code, { limit });
}

export function parseName(text: string, limit: number): string {
  return parseLine('name', text, limit) || refuse('name-missing');
}

export function parseChat(text: string, limit: number): string {
  return parseLine('chat', text, limit) || refuse('chat-empty');
}

/**
 * Two names can pass for each other if they share one of these. Both are skeletons in the sense of Unicode's UTS 39.
 * Case is dropped before one and after the other: "Ian" can pass for "ian", and also for "lan".
 */
function looksOf(name: string): string[] {
  const seen = name
    .replace(/[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu, '')
    .replace(/[\s\u2800]+/g, ' ')
    .trim()
    .slice(-2 * COMPARED)
    .normalize('NFKD')
    .slice(-COMPARED);
  return [unhomoglyph(seen.toLowerCase()), unhomoglyph(seen)].map((look) => look.toLowerCase().normalize('NFD'));
}

/** The name, numbered if it could pass for one that is taken. */
export function uniqueName(name: string, taken: readonly string[], limit: number): string {
  const used = new Set(taken.flatMap(looksOf));
  const characters = charactersOf(name);
  let unique = name;
  for (let number = 2; looksOf(unique).some((look) => used.has(look)); number++) {
    const suffix = ` ${number}`;
    unique =
      characters
        .slice(0, limit - suffix.length)
        .join('')
        .trimEnd() + suffix;
  }
  return unique;
}
