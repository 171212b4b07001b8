import type { Page } from 'playwright-core';
import type { Site } from '../../test/browser/support/site.ts';
import { button, press } from '../../test/browser/support/steps.ts';
import { percentile } from '../src/figures.ts';
import type { Title } from './games.ts';
import { timeMove } from './moving.ts';
import { aimAt, chooseGame, newPhone, slowDown } from './phone.ts';
import { lessWebGl, type Span } from './recorder.ts';
import { openSlowLine } from './slow-line.ts';

/** A card that can be played, or else the first thing that the game asks to choose. */
const FIRST_CHOICE = '.frame-board > :not([data-busy]) :is([data-usable="true"], [data-option]:enabled)';
const SETTLE_MS = 700;
const PAN_MS = 2500;

/** Runs in the page: a finger that circles on the board, and moves once in each frame. */
async function pan(ms: number): Promise<Span[]> {
  const board = document.querySelector('.viewport');
  const touch = (type: string, angle: number): void => {
    const at = { clientX: 180 + 90 * Math.cos(angle), clientY: 280 + 90 * Math.sin(angle) };
    board?.dispatchEvent(new PointerEvent(type, { ...at, isPrimary: true, bubbles: true }));
  };
  const frames: Span[] = [];
  touch('pointerdown', 0);
  await new Promise(requestAnimationFrame);
  for (const end = performance.now() + ms; performance.now() < end;) {
    const startTime = performance.now();
    touch('pointermove', (frames.length + 1) / 5);
    await new Promise(requestAnimationFrame);
    frames.push({ startTime, duration: performance.now() - startTime });
  }
  touch('pointerup', 0);
  return frames;
}

async function timePanning(page: Page): Promise<Record<string, number>> {
  const frames = await page.evaluate(pan, PAN_MS);
  const calls = await page.evaluate(() => recording.webGlCalls);
  const whole = frames.map(({ duration }) => duration);
  const own = frames.map((frame) => lessWebGl(frame, calls));
  return {
    frameMs: percentile(whole, 50),
    frameP95Ms: percentile(whole, 95),
    ownFrameMs: percentile(own, 50),
    ownFrameP95Ms: percentile(own, 95),
  };
}

async function timeTap(page: Page, tap: () => Promise<void>): Promise<Record<string, number>> {
  await page.evaluate(() => void (recording.taps.length = 0));
  await tap();
  await page.waitForTimeout(SETTLE_MS);
  // The browser reports a tap only once its frame has been shown.
  await page.waitForFunction(() => recording.taps.length > 0, null, { polling: 100 });
  const { taps, calls } = await page.evaluate(() => ({ taps: recording.taps, calls: recording.webGlCalls }));
  return {
    tapMs: Math.max(...taps.map(({ duration }) => duration)),
    ownTapMs: Math.max(...taps.map((each) => lessWebGl(each, calls))),
  };
}

/** A tap's response, the frames of a pan and, in a late position, how soon a move shows. */
export async function play(site: Site, { title, late, pans }: Title): Promise<Record<string, number>> {
  const line = await openSlowLine(site.server.url);
  site.onClear(() => line.close());
  const page = await newPhone(site, line.url);
  await chooseGame(page, line.url, title);
  if (late) await page.locator('.front-solo select').first().selectOption(String(late.hands.length));
  await press(button(page, 'Play against bots'));
  await page.evaluate(() => recording.board);
  await page.locator(FIRST_CHOICE).first().waitFor();
  await page.waitForTimeout(SETTLE_MS);
  const tap = await aimAt(page, FIRST_CHOICE);
  await slowDown(page);
  const panning = pans ? await timePanning(page) : {};
  await page.waitForTimeout(SETTLE_MS);
  return { ...(await timeTap(page, tap)), ...panning, ...(late && (await timeMove(page))) };
}
