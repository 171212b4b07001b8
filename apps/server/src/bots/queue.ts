interface Waiter<Thread> {
  readonly mods: readonly string[];
  admit(thread: Thread): void;
}

/** Hands out threads, first come first served, except that no mod has all of them at once. */
export class ThreadQueue<Thread> {
  readonly #size: number;
  /** The one that was used last is used next, so that the others can go idle. */
  readonly #free: Thread[];
  readonly #busy = new Set<Waiter<Thread>>();
  readonly #waiting = new Set<Waiter<Thread>>();

  constructor(threads: readonly Thread[]) {
    this.#size = threads.length;
    this.#free = [...threads];
  }

  /** `mods` names those whose code the work may run. */
  async lend<Value>(mods: readonly string[], work: (thread: Thread) => Promise<Value>): Promise<Value> {
    let waiter!: Waiter<Thread>;
    const thread = await new Promise<Thread>((admit) => {
      waiter = { mods, admit };
      if (!this.#admit(waiter)) this.#waiting.add(waiter);
    });
    try {
      return await work(thread);
    } finally {
      this.#busy.delete(waiter);
      this.#free.push(thread);
      for (const next of this.#waiting) {
        if (this.#free.length === 0) break;
        if (this.#admit(next)) this.#waiting.delete(next);
      }
    }
  }

  #admit(waiter: Waiter<Thread>): boolean {
    const heldBy = (mod: string): number => [...this.#busy].filter(({ mods }) => mods.includes(mod)).length;
    const thread = waiter.mods.every((mod) => heldBy(mod) < this.#size - 1) ? this.#free.pop() : undefined;
    if (thread === undefined) return false;
    this.#busy.add(waiter);
    waiter.admit(thread);
    return true;
  }
}
