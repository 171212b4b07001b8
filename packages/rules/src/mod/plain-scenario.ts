import { isPlainObject } from '../canonical-json.ts';
import type { ScenarioForm } from '../game.ts';
import { InputError, isNearMiss, within } from '../input-error.ts';
import { omit, without } from '../list.ts';
import { REPLACE } from './edits.ts';

/** The name of a field, as against a seat or a cell that is the key of a map. */
const FIELD = /^[a-z]\w*$/i;

function demandNoSlip(strange: readonly string[], missing: readonly string[]): void {
  for (const key of strange) {
    const meant = missing.find((name) => name.length > 3 && FIELD.test(name) && isNearMiss(key, name.toLowerCase()));
    if (meant) throw new InputError([key], `there is no such key; is "${meant}" meant? If not, add "${REPLACE}": true`);
  }
}

/** Where the items of a list differ in their keys, as cards do, one that is left out is meant to be absent. */
function isUniform(list: readonly unknown[]): boolean {
  return new Set(list.map((item) => (isPlainObject(item) ? Object.keys(item).join() : ''))).size === 1;
}

/** An object that names some of the fields which are there changes those alone. Anything else takes its place whole. */
function overlaid(dealt: unknown, given: unknown): unknown {
  if (Array.isArray(given)) {
    const items = Array.isArray(dealt) && dealt.length === given.length && isUniform(dealt) ? dealt : [];
    return given.map((item: unknown, index) => within([index], () => overlaid(items[index], item)));
  }
  if (typeof dealt === 'number' && typeof given === 'string' && /^\s*-?\d+\s*$/.test(given)) return Number(given);
  if (!isPlainObject(given)) return given;
  if (given[REPLACE] === true) return omit(given, REPLACE);
  if (!isPlainObject(dealt)) return given;
  const [keys, known] = [Object.keys(given), Object.keys(dealt)];
  const strange = without(keys, known);
  demandNoSlip(strange, without(known, keys));
  const isPart = keys.length > 0 && strange.length === 0 && known.every((key) => FIELD.test(key));
  return { ...(isPart && dealt), ...eachOverlaid(dealt, given) };
}

function eachOverlaid(dealt: Record<string, unknown>, given: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(given).map(([key, value]) => [key, within([key], () => overlaid(dealt[key], value))]),
  );
}

/** A scenario's `given` overrides parts of the state, and its position is the state. */
export const PLAIN_SCENARIO: ScenarioForm = {
  arrange(state, given) {
    if (!isPlainObject(state) || !isPlainObject(given)) throw new InputError([], 'expected keys with values');
    const unknown = Object.keys(given).find((key) => !Object.hasOwn(state, key));
    if (unknown === undefined) return { ...state, ...eachOverlaid(state, given) };
    throw new InputError([unknown], `there is no such key; the state has ${Object.keys(state).join(', ')}`);
  },
  position: (state) => ({ ...(state as object) }),
  normalise: (_, position) => position,
  draw: (state) =>
    Object.entries(state as object)
      .map(([key, value]) => `${key}: ${JSON.stringify(value)}`)
      .join('\n'),
};
