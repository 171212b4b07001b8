import { botsFor } from '@foolsgold/bots';
import type { Answer, Pace } from '@foolsgold/protocol';
import { createTable } from '@foolsgold/protocol/api';
import { connect, type Connection } from '@foolsgold/protocol/client';
import { at, type Chance, seededChance } from '@foolsgold/rules';
import { darkCave, type DarkCave } from '@foolsgold/rules/dark-cave';
import { shown } from './contenders/ours.ts';
import { SEATS } from './recordings.ts';

/** How long the person takes over each move, at the pace that a table starts with. */
const THINK_MS = 1000;
const PERSON = at(
  botsFor(darkCave).filter(({ name }) => name === 'steady'),
  0,
);

function insist(answer: Answer): void {
  if (!answer.ok) throw new Error(`A person among bots was refused: ${answer.message}`);
}

/** One connected person and four of the server's bots. When a match ends, the person deals again. */
export class BotTable {
  /** As the person has seen them. */
  botMoves = 0;
  readonly #tab: Connection;
  readonly #chance: Chance;
  #pace: Pace = 'relaxed';
  #thinking: NodeJS.Timeout | undefined;
  #isClosed = false;

  static async open(url: string, botKind: string, index: number): Promise<BotTable> {
    const ticket = await createTable(url, { name: 'Seat 0', game: 'dark-cave', bots: SEATS - 1, botKind });
    const tab = connect({ url, ticket });
    await shown(tab);
    const table = new BotTable(tab, seededChance(`person ${index}`));
    insist(await tab.send({ type: 'start' }));
    return table;
  }

  constructor(tab: Connection, chance: Chance) {
    this.#tab = tab;
    this.#chance = chance;
    let before = tab.snapshot?.match;
    tab.subscribe(() => {
      const now = tab.snapshot?.match;
      if (now && before?.id === now.id && before.shared !== now.shared && before.played === now.played)
        this.botMoves += 1;
      before = now;
      this.#consider();
    });
  }

  /** Plays without waiting until the bots have made that many moves. */
  async hurry(botMoves: number): Promise<void> {
    await this.#setPace('instant');
    await shown(this.#tab, () => this.botMoves >= botMoves);
    await this.#setPace('relaxed');
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#thinking);
    this.#tab.close();
  }

  async #setPace(pace: Pace): Promise<void> {
    this.#pace = pace;
    insist(await this.#tab.send({ type: 'pace', pace }));
  }

  /** What the person has to do now, if anything. */
  #task(): (() => Promise<Answer>) | undefined {
    const { match, you } = this.#tab.snapshot ?? {};
    const seat = you?.seat ?? 0;
    if (match?.result) return () => this.#tab.send({ type: 'start' });
    if (!match?.waiting.includes(seat)) return undefined;
    const view = { seat, shared: match.shared as DarkCave['shared'], own: match.own as DarkCave['own'] };
    const sight = { view, events: match.events as DarkCave['event'][], claims: [] };
    return () => this.#tab.move([darkCave.makeMove(PERSON.move(sight, this.#chance))]);
  }

  #consider(): void {
    if (this.#thinking || !this.#task()) return;
    this.#thinking = setTimeout(() => void this.#act(), this.#pace === 'instant' ? 0 : THINK_MS);
  }

  async #act(): Promise<void> {
    const answer = await this.#task()?.();
    if (this.#isClosed) return;
    if (answer) insist(answer);
    this.#thinking = undefined;
    this.#consider();
  }
}
