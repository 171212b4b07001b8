import type { Page } from 'playwright-core';

declare global {
  var heldMoves: { socket: WebSocket; send: () => void }[];
}

/**
 * Runs in the page: each move waits until the test lets it through, and so does its answer. Everything else passes, so
 * the page never takes the line for dead. Playwright's `routeWebSocket` fails on the options that Colyseus passes.
 */
export function holdMoves(): void {
  globalThis.heldMoves = [];
  globalThis.WebSocket = class extends WebSocket {
    override send(frame: Uint8Array<ArrayBuffer>): void {
      // The sender uses its buffer again.
      const copy = frame.slice();
      if (!new TextDecoder().decode(copy).includes('"type":"move"')) return super.send(copy);
      heldMoves.push({ socket: this, send: () => super.send(copy) });
    }
  };
}

/** Waits for a move, and lets through all that are held. Returns how many there were. */
export async function releaseMoves(page: Page): Promise<number> {
  await page.waitForFunction(() => heldMoves.length > 0, null, { polling: 30 });
  return page.evaluate(() => heldMoves.splice(0).map(({ send }) => send()).length);
}

/** Loses the socket on which a move is held, and that move with it. */
export async function cutLine(page: Page): Promise<void> {
  await page.evaluate(() => heldMoves.splice(0)[0].socket.close());
}
