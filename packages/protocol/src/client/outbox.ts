import { failure } from '../failure.ts';
import type { Answer, Failure } from '../table.ts';
import type { MoveRequest, Reply, Request } from '../wire.ts';

/** How long a command waits for a connection before it fails. */
const PATIENCE_MS = 8000;

interface Letter {
  readonly request: Request;
  readonly resolve: (answer: Answer) => void;
  readonly patience: ReturnType<typeof setTimeout> | undefined;
  sent: boolean;
}

/** Where messages go while there is a connection. */
export interface Post {
  readonly maxBytes: number;
  send(bytes: Uint8Array): void;
}

const encoder = new TextEncoder();

/**
 * Requests that await their answers. Moves are numbered, so they are sent again on each new socket.
 * Commands are not, so one whose socket is lost fails instead of perhaps happening twice.
 */
export class Outbox {
  readonly #letters = new Map<number, Letter>();
  #nextId = 0;
  #post: Post | undefined;

  /** The latest moves that are still unanswered. */
  get lastMove(): MoveRequest | undefined {
    return [...this.#letters.values()].map(({ request }) => request).findLast((request) => request.type === 'move');
  }

  ask(request: Request): Promise<Answer> {
    return new Promise((resolve) => {
      const id = this.#nextId++;
      const mayWait = request.type === 'move' || this.#post !== undefined;
      const patience = mayWait ? undefined : setTimeout(() => this.#fail(id, failure('offline')), PATIENCE_MS);
      this.#letters.set(id, { request, resolve, patience, sent: false });
      this.#flush();
    });
  }

  answer({ id, answer }: Reply): void {
    const letter = id === null ? undefined : this.#letters.get(id);
    if (id === null || !letter) return;
    this.#letters.delete(id);
    clearTimeout(letter.patience);
    letter.resolve(answer);
  }

  open(post: Post): void {
    this.#post = post;
    this.#flush();
  }

  /** The socket is lost, and another will follow. */
  interrupt(): void {
    this.#post = undefined;
    for (const [id, letter] of this.#letters) {
      if (letter.request.type === 'move') letter.sent = false;
      else if (letter.sent) this.#fail(id, failure('offline'));
    }
  }

  /** No socket will follow. */
  abandon(why: Failure): void {
    this.#post = undefined;
    for (const id of this.#letters.keys()) this.#fail(id, why);
  }

  #fail(id: number, why: Failure): void {
    this.answer({ id, answer: { ok: false, ...why } });
  }

  #flush(): void {
    const post = this.#post;
    for (const [id, letter] of this.#letters) {
      if (!post || letter.sent) continue;
      letter.sent = true;
      clearTimeout(letter.patience);
      const bytes = encoder.encode(JSON.stringify({ id, request: letter.request }));
      // The server would close the socket, and a move would then be sent again for ever.
      if (bytes.length > post.maxBytes) this.#fail(id, failure('too-large', { limit: post.maxBytes }));
      else post.send(bytes);
    }
  }
}
