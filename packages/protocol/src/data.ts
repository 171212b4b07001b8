/** An object or an array, as JSON has them. */
export type Data = Readonly<Record<string, unknown>>;

/** Assigning is several times faster than defining, but would take this one name for the prototype. */
export const PROTOTYPE = '__proto__';

export function isData(value: unknown): value is Data {
  return typeof value === 'object' && value !== null;
}

export function objectOf(names: readonly string[], values: readonly unknown[]): Data {
  if (names.includes(PROTOTYPE)) return Object.fromEntries(names.map((name, index) => [name, values[index]]));
  const object: Record<string, unknown> = {};
  names.forEach((name, index) => (object[name] = values[index]));
  return object;
}

export function copyOf(data: Data): Record<string, unknown> {
  return Object.hasOwn(data, PROTOTYPE) ? { ...data } : Object.assign({}, data);
}
