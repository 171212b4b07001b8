import type { Answer, ChatLine } from '@foolsgold/protocol';
import type { Connection, Keeper } from '@foolsgold/protocol/client';
import { effect, signal, type Signal } from '@preact/signals';

export const MOST_WAITING = 10;
const RETRY_MS = 1000;

/** A line that the table has not taken yet. */
export interface WaitingLine {
  readonly text: string;
  /** Once it has been sent: the `id` of the chat's last line at that moment. */
  readonly after?: number;
}

function isWaitingLine(value: unknown): value is WaitingLine {
  return typeof (Object(value) as WaitingLine).text === 'string';
}

type Line = Pick<Connection, 'status' | 'snapshot' | 'send'>;

/** What someone has typed at one table and the table does not have: a half-written line, and lines that wait. */
export class Unsent {
  readonly draft: Signal<string> = signal('');
  readonly waiting: Signal<readonly WaitingLine[]> = signal([]);
  readonly #connection: Line;
  readonly #onRefusal: (answer: Answer & { ok: false }) => void;
  #sending = false;

  constructor(connection: Line, onRefusal: (answer: Answer & { ok: false }) => void) {
    this.#connection = connection;
    this.#onRefusal = onRefusal;
  }

  /** Takes up what was kept under this key, and keeps every change there. Returns the undo. */
  keepIn(keeper: Keeper, key: string): () => void {
    try {
      const { draft, waiting } = JSON.parse(keeper.getItem(key) ?? '') as { draft: unknown; waiting: unknown[] };
      this.waiting.value = waiting.filter(isWaitingLine).slice(0, MOST_WAITING);
      if (typeof draft === 'string') this.draft.value = draft;
    } catch {
      // Nothing was kept, or it is damaged.
    }
    return effect(() => {
      const [draft, waiting] = [this.draft.value, this.waiting.value];
      if (draft === '' && waiting.length === 0) keeper.removeItem(key);
      else keeper.setItem(key, JSON.stringify({ draft, waiting }));
    });
  }

  /** Puts the draft in line to be sent. Says whether there was room for it. */
  submit(): boolean {
    const text = this.draft.value.trim();
    if (text === '') return true;
    if (this.waiting.value.length >= MOST_WAITING) return false;
    this.waiting.value = [...this.waiting.value, { text }];
    this.draft.value = '';
    void this.flush();
    return true;
  }

  /** The waiting lines, but for one that this chat already shows. */
  missingFrom(chat: readonly ChatLine[], you: number): readonly WaitingLine[] {
    return this.waiting.value.filter(({ after = Infinity }) => !chat.some(({ id, by }) => by === you && id > after));
  }

  /** Sends the waiting lines in order. One at a time, so that the chat tells whether a lost answer was a yes. */
  async flush(): Promise<void> {
    const { status, snapshot } = this.#connection;
    if (this.#sending || status !== 'online' || !snapshot || this.waiting.value.length === 0) return;
    const [first, ...rest] = this.missingFrom(snapshot.chat, snapshot.you.id);
    this.waiting.value = first ? [{ text: first.text, after: snapshot.chat.at(-1)?.id ?? 0 }, ...rest] : [];
    if (!first) return;

    this.#sending = true;
    const answer = await this.#connection.send({ type: 'chat', text: first.text });
    if (!answer.ok && answer.code === 'too-fast') await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    this.#sending = false;
    if (!answer.ok && answer.code === 'offline') return;
    if (answer.ok || answer.code !== 'too-fast') this.waiting.value = this.waiting.value.slice(1);
    if (!answer.ok && answer.code !== 'too-fast') {
      this.draft.value = `${first.text} ${this.draft.value}`.trim();
      this.#onRefusal(answer);
    }
    return this.flush();
  }
}
