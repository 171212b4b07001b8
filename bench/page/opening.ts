import type { Page } from 'playwright-core';
import { aimAt, slowDown } from './phone.ts';
import { lessWebGl } from './recorder.ts';
import { DOWN_BYTES_PER_MS, type SlowLine } from './slow-line.ts';

/** Long tasks that follow the first picture count too, such as those that sharpen its art. */
const AFTERMATH_MS = 700;

export type Opening = Record<'boardMs' | 'kilobytes' | 'ratio' | 'webGlMs' | 'longestTaskMs' | 'ownTaskMs', number>;

/** From a tap on "Play against bots" to the board. */
export async function openBoard(page: Page, line: SlowLine): Promise<Opening> {
  const tap = await aimAt(page, '.front-play');
  await slowDown(page);
  await tap();
  const { origin, clickedAt, boardAt, tasks, webGlCalls } = await page.evaluate(async (aftermath) => {
    const boardAt = await recording.board;
    await new Promise((resolve) => setTimeout(resolve, aftermath));
    const { clickedAt, tasks, webGlCalls } = recording;
    return { origin: performance.timeOrigin, clickedAt, boardAt, tasks, webGlCalls };
  }, AFTERMATH_MS);
  const boardMs = boardAt - clickedAt;
  const bytes = line.bytesDown(origin + clickedAt, origin + boardAt);
  const since = tasks.filter(({ startTime, duration }) => startTime + duration > clickedAt);
  return {
    boardMs,
    kilobytes: bytes / 1000,
    ratio: boardMs / (bytes / DOWN_BYTES_PER_MS),
    webGlMs: boardMs - lessWebGl({ startTime: clickedAt, duration: boardMs }, webGlCalls),
    longestTaskMs: Math.max(0, ...since.map(({ duration }) => duration)),
    ownTaskMs: Math.max(0, ...since.map((task) => lessWebGl(task, webGlCalls))),
  };
}
