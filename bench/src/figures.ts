/** By nearest rank. */
export function percentile(values: readonly number[], percent: number): number {
  return Float64Array.from(values).sort()[Math.ceil((values.length * percent) / 100) - 1] ?? Number.NaN;
}

/** Each figure's median over several runs. */
export function medians<Key extends string>(runs: readonly Readonly<Record<Key, number>>[]): Record<Key, number> {
  const keys = Object.keys(runs[0] ?? {}) as Key[];
  const entries = keys.map((key) => [
    key,
    percentile(
      runs.map((run) => run[key]),
      50,
    ),
  ]);
  return Object.fromEntries(entries) as Record<Key, number>;
}

export function progress(text: string): void {
  console.error(text);
}
