/**
 * `conflict`: the code is taken, or somebody else has written first. `failed`: the disk or the database refused, and
 * nothing was written. `unsure`: the answer was lost, so a write may have been made or not.
 */
export class StoreError extends Error {
  override readonly name = 'StoreError';
  readonly kind: 'conflict' | 'failed' | 'unsure';

  constructor(kind: StoreError['kind'], message: string) {
    super(message);
    this.kind = kind;
  }
}

export function isConflict(error: unknown): boolean {
  return error instanceof StoreError && error.kind === 'conflict';
}
