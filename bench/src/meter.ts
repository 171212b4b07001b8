export interface Metered<Name extends string, Result> {
  readonly result: Result;
  readonly seconds: number;
  /** How far each counter rose. */
  readonly used: Readonly<Record<Name, number>>;
}

/** Reads some counters before and after `work`. */
export async function metered<Name extends string, Result>(
  read: () => Record<Name, number> | Promise<Record<Name, number>>,
  work: () => Promise<Result>,
): Promise<Metered<Name, Result>> {
  const before = await read();
  const began = performance.now();
  const result = await work();
  const seconds = (performance.now() - began) / 1000;
  const used = { ...(await read()) };
  for (const name of Object.keys(used) as Name[]) used[name] -= before[name];
  return { result, seconds, used };
}

export function percentOfCore(cpuMicros: number, seconds: number): number {
  return cpuMicros / seconds / 10_000;
}
