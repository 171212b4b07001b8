import { makePlace, type Place } from '../input-error.ts';

/** The promises of the Game contract, by the names under which a fault is reported. */
export type Law =
  | 'ends'
  | 'waiting'
  | 'moves-agree'
  | 'move-text'
  | 'pure'
  | 'json'
  | 'replay'
  | 'census'
  | 'imagine'
  | 'stop'
  | 'scramble'
  | 'view-leak'
  | 'refusal-leak'
  | 'event-leak'
  | 'throws';

export class Breach extends Error {
  readonly law: Law;

  constructor(law: Law, detail: string) {
    super(detail);
    this.law = law;
  }
}

export function demand(law: Law, holds: boolean, detail: () => string): void {
  if (!holds) throw new Breach(law, detail());
}

const CONTEXT = 70;

function firstDifference(one: unknown, other: unknown): Place {
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return [];
  const key = Object.keys({ ...one, ...other }).find(
    (each) => !isSame(Reflect.get(one, each), Reflect.get(other, each)),
  );
  if (key === undefined) return [];
  return [Array.isArray(one) ? Number(key) : key, ...firstDifference(Reflect.get(one, key), Reflect.get(other, key))];
}

/** Demands the same bytes, since even the order of keys could tell a secret. */
export function demandSame(law: Law, what: string, one: unknown, other: unknown): void {
  const [a, b] = [JSON.stringify([one]), JSON.stringify([other])];
  if (a === b) return;
  let index = 0;
  while (a[index] === b[index]) index += 1;
  const around = (text: string): string =>
    text.slice(Math.max(1, index - CONTEXT), Math.min(text.length - 1, index + CONTEXT));
  const place = makePlace(firstDifference(one, other));
  throw new Breach(law, `${what}${place && `, at ${place}`}: ${around(a)} against ${around(b)}`);
}

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
