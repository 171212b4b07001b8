import type { Catalogue, Values } from '../../../shell/words.ts';

/** One game's words on top of those that all tunnel games use. */
export function joined<Common extends string, Own extends string>(
  common: Catalogue<Common>,
  own: Catalogue<Own>,
): Catalogue<Common | Own> {
  const say = (key: Common | Own, values?: Values): string =>
    own.has(key) ? own(key, values) : common(key as Common, values);
  return Object.assign(say, { has: (key: string): key is Common | Own => own.has(key) || common.has(key) });
}
