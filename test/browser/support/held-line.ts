import type { Page, WebSocketRoute } from 'playwright-core';

/**
 * A page's line to the server, on which each move waits until the test lets it through, and so does its answer.
 * Everything else passes, so the page never takes the line for dead, however long a test takes.
 */
export class HeldLine {
  #socket: WebSocketRoute | undefined;
  #held: (() => void)[] = [];
  #onHeld = (): void => {};

  /** Call it before the page opens its table. */
  static async of(page: Page): Promise<HeldLine> {
    const line = new HeldLine();
    await page.routeWebSocket(/./, (socket) => line.#take(socket));
    return line;
  }

  /** Waits for a move, and lets through all that wait. Returns how many did. */
  async release(): Promise<number> {
    if (this.#held.length === 0) await new Promise<void>((resolve) => (this.#onHeld = resolve));
    const held = this.#held.splice(0);
    for (const send of held) send();
    return held.length;
  }

  /** Loses the socket, with the moves that wait on it. */
  async cut(): Promise<void> {
    this.#held = [];
    await this.#socket!.close();
  }

  #take(socket: WebSocketRoute): void {
    const server = socket.connectToServer();
    this.#socket = socket;
    socket.onMessage((frame) => {
      if (!frame.includes('"type":"move"')) return server.send(frame);
      this.#held.push(() => server.send(frame));
      this.#onHeld();
    });
  }
}
