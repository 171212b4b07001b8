/** An object or an array, as JSON has them. */
export type Data = Readonly<Record<string, unknown>>;

export function isData(value: unknown): value is Data {
  return typeof value === 'object' && value !== null;
}

export function objectOf(names: readonly string[], values: readonly unknown[]): Data {
  // Assigning is several times faster, but would take this one name for the prototype.
  if (names.includes('__proto__')) return Object.fromEntries(names.map((name, index) => [name, values[index]]));
  const object: Record<string, unknown> = {};
  names.forEach((name, index) => (object[name] = values[index]));
  return object;
}
