import { Breach } from './law.ts';

function isJsonLeaf(value: unknown): boolean {
  return value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
}

function isInstance(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype !== null && Object.getPrototypeOf(prototype) !== null;
}

const sealed = new WeakSet<object>();

/** Freezes data all the way down, so that changing it throws, and demands that JSON can carry every part of it. */
export function seal<Value>(value: Value, path: string): Value {
  if (isJsonLeaf(value) || sealed.has(value as object)) return value;
  // Told by its tag, since a test runner gives each file its own `Object`.
  const kind = Object.prototype.toString.call(value).slice(8, -1);
  if (kind === 'Object' && isInstance(value as object)) throw new Breach('json', `${path} is an instance of a class`);
  if (kind !== 'Object' && kind !== 'Array') throw new Breach('json', `${path} is ${kind}, which JSON cannot carry`);
  sealed.add(value as object);
  for (const [key, part] of Object.entries(value as object)) seal(part, `${path}.${key}`);
  return Object.freeze(value);
}

export function throughJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}
