import { refuse } from '../services.ts';

/** Room for the longest emoji, and none for a tower of accents. */
const UNITS_PER_CHARACTER = 16;

const segmenter = new Intl.Segmenter();
/** Controls, halves of a pair, and the marks that would turn the text around them. Joiners stay: scripts need them. */
const UNWANTED = /[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]/gu;
const INVISIBLE = /^[\s\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\u2800]*$/u;

function charactersOf(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** One line of text in any script, or nothing if nothing in it can be seen. Markup is left as the text that it is. */
function tidy(text: string): string {
  const line = text.replace(/\s/g, ' ').replace(UNWANTED, '').replace(/ +/g, ' ').trim().normalize('NFC');
  return INVISIBLE.test(line) ? '' : line;
}

function fits(text: string, limit: number): boolean {
  if (text.length > limit * UNITS_PER_CHARACTER) return false;
  const characters = charactersOf(text);
  return characters.length <= limit && characters.every(({ length }) => length <= UNITS_PER_CHARACTER);
}

export function parseName(text: string, limit: number): string {
  const name = tidy(text) || refuse('name-missing');
  return fits(name, limit) ? name : refuse('name-too-long', { limit });
}

export function parseChat(text: string, limit: number): string {
  const line = tidy(text) || refuse('chat-empty');
  return fits(line, limit) ? line : refuse('chat-too-long', { limit });
}

function likeness(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .toLowerCase();
}

/** The name, numbered if it could pass for one that is taken. */
export function uniqueName(name: string, taken: readonly string[], limit: number): string {
  const used = new Set(taken.map(likeness));
  let unique = name;
  for (let number = 2; used.has(likeness(unique)); number++) {
    const suffix = ` ${number}`;
    unique =
      charactersOf(name)
        .slice(0, limit - suffix.length)
        .join('')
        .trimEnd() + suffix;
  }
  return unique;
}
