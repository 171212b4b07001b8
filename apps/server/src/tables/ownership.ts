/**
 * Which process holds a table in memory. It only brings a table's people to one process. What stops a
 * match from forking is the store, which takes a write only on top of the latest one.
 */
export interface Ownership {
  /** Throws `HeldElsewhere`, or an `ApiError` if it cannot tell. */
  claim(code: string): Promise<void>;
  /** Takes effect before any later claim. */
  release(code: string): void;
}

export class HeldElsewhere extends Error {
  override readonly name = 'HeldElsewhere';
  readonly holder: string;

  constructor(holder: string) {
    super('Another process holds the table.');
    this.holder = holder;
  }
}

/** For a process that has no peers. */
export const SOLE_OWNERSHIP: Ownership = { claim: () => Promise.resolve(), release() {} };
