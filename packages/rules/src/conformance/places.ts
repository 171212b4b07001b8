import { makePlace, type Place } from '../input-error.ts';

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;

export function valueAt(data: unknown, place: Place): unknown {
  return place.reduce<unknown>((part, key) => (isNested(part) ? Reflect.get(part, key) : undefined), data);
}

/** The innermost places at which two pieces of plain data differ. What only one of them has counts too. */
export function differingPlaces(one: unknown, other: unknown, above: Place = [], found: Place[] = []): Place[] {
  if (one === other) return found;
  const count = found.length;
  const [left, right] = [isNested(one) ? one : {}, isNested(other) ? other : {}];
  const isList = Array.isArray(one) || Array.isArray(other);
  for (const key of new Set([...Object.keys(left), ...Object.keys(right)])) {
    const [here, there] = [Reflect.get(left, key) as unknown, Reflect.get(right, key) as unknown];
    if (here !== there) differingPlaces(here, there, [...above, isList ? Number(key) : key], found);
  }
  if (found.length === count && !(isNested(one) && isNested(other))) found.push(above);
  return found;
}

/** The part of a state that a place is in, whatever the seat or the cell: `seats.role` for `seats[2].role`. */
export function partAt(place: Place): string {
  return makePlace(place.filter((key) => typeof key === 'string' && /^[a-z]\w*$/i.test(key)).slice(0, 2));
}
