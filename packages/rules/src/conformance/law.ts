import type { Game } from '../game.ts';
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
  | 'payoff'
  | 'scramble'
  | 'view-leak'
  | 'refusal-leak'
  | 'event-leak'
  | 'throws';

/** The function of a game in which to look first. For the other laws it is the one that was called last. */
const SUSPECTS: Partial<Record<Law, keyof Game>> = {
  ends: 'outcome',
  waiting: 'waiting',
  'moves-agree': 'moves',
  'move-text': 'parseMove',
  pure: 'apply',
  replay: 'setup',
  census: 'census',
  imagine: 'imagine',
  stop: 'stop',
  payoff: 'payoff',
  scramble: 'scramble',
  'refusal-leak': 'apply',
  'event-leak': 'apply',
};

export class Breach extends Error {
  readonly law: Law;
  readonly suspect: string | undefined;

  constructor(law: Law, detail: string, suspect: string | undefined = SUSPECTS[law]) {
    super(detail);
    this.law = law;
    this.suspect = suspect;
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
  const place = firstDifference(one, other);
  const detail = `${what}${place.length > 0 ? `, at ${makePlace(place)}` : ''}: ${around(a)} against ${around(b)}`;
  // What a viewer sees is keyed by the functions that give it.
  throw new Breach(law, detail, law === 'view-leak' ? place[0]?.toString() : undefined);
}

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
