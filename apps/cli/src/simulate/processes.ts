import { BotProcess, type Patience } from './bot-process.ts';
import type { Program } from './entrants.ts';

/**
 * The processes of a run. One that saw two seats of a deal, or one deal twice, could remember what its seat may not
 * know. So each is lent for one seat of one game, and again only for the next deal.
 */
export class Processes {
  readonly #patience: Patience;
  readonly #started = new Map<Program, BotProcess[]>();
  readonly #lent = new Set<BotProcess>();
  #deal: number | undefined;

  constructor(patience: Patience) {
    this.#patience = patience;
  }

  lend(program: Program, deal: number): BotProcess {
    if (deal !== this.#deal) this.#lent.clear();
    this.#deal = deal;
    const started = this.#started.get(program) ?? [];
    const bot = started.find((each) => !this.#lent.has(each)) ?? new BotProcess(program, this.#patience);
    if (!started.includes(bot)) this.#started.set(program, [...started, bot]);
    this.#lent.add(bot);
    return bot;
  }

  /** Lets each finish its work, and then ends it. */
  async dismiss(): Promise<void> {
    await Promise.all([...this.#started.values()].flat().map((bot) => bot.dismiss()));
  }
}
