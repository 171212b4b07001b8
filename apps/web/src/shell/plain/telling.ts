import type { Telling } from '@foolsgold/rules/mod';
import type { Scene } from '../game-page.ts';
import { language, listOf } from '../words.ts';
import { seatsIn } from './seat-numbers.ts';

export function tellingOf({ players }: Pick<Scene, 'players'>): Telling {
  return { names: players.map(({ name }) => name), language: language.value.tag };
}

/** What a mod's code gives. If it throws, the game goes on with the plain thing. */
export function orPlain<Value>(ask: () => Value, plain: Value): Value {
  try {
    return ask();
  } catch (error) {
    reportError(error);
    return plain;
  }
}

/** A mod's sentence, as text whatever it gave. */
export function saidOr(say: () => string | undefined, plain: string): string | undefined {
  return orPlain(() => say()?.toString(), plain);
}

/** `goldLeft` and `gold-left` read as "Gold left". */
export function labelOf(key: string): string {
  const words = key.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replace(/(?<=[a-z])[_-]/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** An event that its game has no sentence for: who, what, and the rest as it comes. */
export function plainSentence(event: unknown, { names }: Telling): string {
  if (typeof event !== 'object' || event === null) return String(event);
  const { seat, type, ...rest } = event as Record<string, unknown>;
  const facts = Object.entries(rest).map(([key, value]) => {
    const seats = seatsIn(key, value, names.length);
    if (seats) return `${key} ${listOf(seats.map((each) => names[each] ?? ''))}`;
    return `${key} ${typeof value === 'string' ? value : JSON.stringify(value)}`;
  });
  const lead = [typeof seat === 'number' && names[seat], typeof type === 'string' && type].filter(Boolean).join(' ');
  return [lead, facts.join(', ')].filter(Boolean).join(': ');
}
