import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { createTable, fetchMatch } from '../../packages/protocol/src/client/api.ts';
import { TestServer } from '../browser/support/server.ts';
import { coloursIn, type Display, startDisplay } from './display.ts';
import { expectText, findControl, has, pressUntil, type Tab, until } from './tab.ts';

const TITLES = ['The Dark Cave', 'Saboteur 2', 'Caverns', 'Sabotage Mission', 'Saboteur'];
/** WebGL is slow without a graphics card, so the other titles are drawn on the plain canvas. */
const WITH_WEBGL = 'Saboteur';
const TYPED_MOVES = 4;
const TYPED_LINE = 'input[list]';
/** What a hint leaves to click on any board, from the last step of a move back to its first. */
const LIT = [
  '[data-confirms]',
  '[data-lit]',
  '.rx-muster button:enabled',
  '.rx-spots button',
  '[data-usable="true"][aria-pressed="false"]',
  '[data-tool][aria-disabled="false"][aria-pressed="false"]',
  '[data-command][aria-disabled="false"]',
].map((selector) => `.frame-board:not(:has([data-busy])) ${selector}`);

declare global {
  /** What the page has done since `listen`. */
  var heard: { faults: string[]; match: string; moves: string[]; locks: WakeLockSentinel[] };
}

/** Runs in the page. It notes errors, wake locks and the moves that are sent, and fixes its share in the deal. */
function listen(): void {
  globalThis.heard = { faults: [], match: '', moves: [], locks: [] };
  addEventListener('error', ({ message }) => heard.faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => heard.faults.push(`rejected: ${reason}`));
  addEventListener('securitypolicyviolation', ({ blockedURI }) => heard.faults.push(`blocked: ${blockedURI}`));
  console.error = (...parts) => heard.faults.push(parts.join(' '));
  const draw = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (bytes) => (bytes instanceof Uint8Array && bytes.length === 32 ? bytes : draw(bytes));
  const request = navigator.wakeLock.request.bind(navigator.wakeLock);
  navigator.wakeLock.request = (type) => request(type).then((lock) => (heard.locks.push(lock), lock));
  const send = Reflect.get(WebSocket.prototype, 'send');
  WebSocket.prototype.send = function (bytes: Uint8Array<ArrayBuffer>) {
    const asked = /\{"type":"move".*\}(?=\})/.exec(new TextDecoder().decode(bytes));
    if (asked) {
      const { match, moves } = JSON.parse(asked[0]);
      heard.match = match;
      heard.moves.push(...moves);
    }
    send.call(this, bytes);
  };
}

/** Runs in the page. */
function refuseWebGl(): void {
  const getContext = Reflect.get(HTMLCanvasElement.prototype, 'getContext');
  HTMLCanvasElement.prototype.getContext = function (this: HTMLCanvasElement, kind: string, options: object) {
    return kind === '2d' ? getContext.call(this, kind, options) : null;
  } as typeof getContext;
}

const movesSent = (tab: Tab): Promise<string[]> => tab.evaluate(() => heard.moves);

/** Asks for a hint and clicks what it lights up, until a click makes a move. Returns that move. */
async function moveByPointer(tab: Tab): Promise<string> {
  const hint = { selectors: ['[aria-label="Hint"][aria-pressed="false"]:enabled'] };
  return until('a move by pointer', async () => {
    const hinted = await tab.evaluate(() => document.body.innerText.includes('a bot would play what is lit'));
    const before = (await movesSent(tab)).length;
    const point = await tab.evaluate(findControl, hinted ? { selectors: LIT } : hint);
    if (!point) return undefined;
    await tab.click(point.x, point.y);
    return hinted ? (await movesSent(tab))[before] : undefined;
  });
}

/** Runs in the page: a legal move that the line for typed moves suggests, once that line is empty and has the focus. */
function suggestedMove(line: string): string | undefined {
  const field = document.querySelector<HTMLInputElement>(line);
  if (!field) return undefined;
  field.focus();
  const legal = [...field.list!.options].map(({ value }) => value);
  if (field.value === '') return legal.find((each) => /^(end|pass)$/.test(each)) ?? legal[0];
  // A move that came too late for its window was handed back.
  Object.assign(field, { value: '' }).dispatchEvent(new Event('input'));
  return undefined;
}

/** Types a move and Enter, as soon as there is a move to make. Returns it, or `none` once the match is over. */
function moveByTyping(tab: Tab): Promise<string> {
  return until('a typed move', async () => {
    const before = (await movesSent(tab)).length;
    const move = await tab.evaluate(suggestedMove, TYPED_LINE);
    if (!move) return (await has(tab, TYPED_LINE)) ? undefined : 'none';
    await tab.type(`${move}\n`);
    return (await movesSent(tab)).slice(before).find((sent) => sent === move);
  });
}

/** The canvas, shown by itself, must add many colours to the screen. One that lacks its pictures adds few. */
async function expectDrawn(tab: Tab, display: Display): Promise<void> {
  const show = ([page, canvas]: readonly string[]): void => {
    document.getElementById('page')!.style.visibility = page!;
    document.querySelector('canvas')!.style.visibility = canvas!;
  };
  const colours = (): number => coloursIn(display.dump());
  const whole = colours();
  await tab.evaluate(show, ['hidden', 'hidden']);
  const blank = await until('the screen to go blank', async () =>
    [colours()].find((count) => count < Math.max(200, whole / 2)),
  );
  await tab.evaluate(show, ['hidden', 'visible']);
  await until('the canvas to show a board', async () => colours() > blank + 50);
  await tab.evaluate(show, ['', '']);
}

/** Declares the tests of one browser. With `SCREENSHOTS` set to a folder, they leave X window dumps there. */
export function playShortGames(browser: string, open: (env: NodeJS.ProcessEnv, webGl: boolean) => Promise<Tab>): void {
  const server = new TestServer();
  const home = mkdtempSync(join(tmpdir(), 'foolsgold-home-'));
  let display: Display;
  let opened: { tab: Tab; webGl: boolean } | undefined;

  function photograph(name: string): void {
    const folder = process.env.SCREENSHOTS;
    if (!folder) return;
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${browser} ${name}.xwd`), display.dump());
  }

  /** One browser serves all the titles that are drawn alike. */
  async function tabWith(webGl: boolean): Promise<Tab> {
    if (opened?.webGl === webGl) return opened.tab;
    await opened?.tab.close();
    opened = undefined;
    const tab = await open({ PATH: process.env.PATH, HOME: home, DISPLAY: display.name, LANG: 'C.UTF-8' }, webGl);
    opened = { tab, webGl };
    await tab.goto(server.url);
    await tab.evaluate(() => localStorage.setItem('foolsgold/1/less-motion', 'true'));
    return tab;
  }

  beforeAll(async () => {
    [display] = await Promise.all([startDisplay(home), server.start()]);
  }, 180_000);
  afterEach(() => photograph(`${expect.getState().currentTestName?.replace(/ is played.*/, '')} last`));
  afterAll(async () => {
    await Promise.allSettled([opened?.tab.close()]);
    await Promise.all([display?.close(), server.dispose()]);
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });

  test(`a guest who takes a seat in ${browser} gets the wake lock`, async () => {
    const tab = await tabWith(false);
    const { code } = await createTable(server.url, { name: 'Ada', game: 'dark-cave' });
    await tab.goto('about:blank');
    await tab.goto(`${server.url}#/t/${code}`);
    await tab.evaluate(listen);
    await expectText(tab, 'Your name');
    await tab.type('Bo');
    await pressUntil(tab, ['Take a seat'], '.lobby');
    await until('a wake lock', () => tab.evaluate(() => heard.locks.some(({ released }) => !released)));
    expect(await tab.evaluate(() => heard.faults)).toEqual([]);
  }, 480_000);

  test.each(TITLES)(
    `%s is played in ${browser} by pointer and by typing, drawn, ended, verified and reviewed`,
    async (title) => {
      const tab = await tabWith(title === WITH_WEBGL);
      await tab.goto('about:blank');
      await tab.goto(server.url);
      await tab.evaluate(listen);
      if (title !== WITH_WEBGL) await tab.evaluate(refuseWebGl);
      await pressUntil(tab, [title], `[aria-label="${title}"]:checked`);
      await pressUntil(tab, ['Play against bots'], '.frame-board');
      await pressUntil(tab, ['Menu', 'Instantly'], '[aria-label="Bot pace: Instantly"]');
      await pressUntil(tab, ['Close'], 'body:not(:has(dialog:modal))');

      const clicked = await moveByPointer(tab);
      await pressUntil(tab, ['Menu', 'Type moves'], TYPED_LINE);
      const typed: string[] = [];
      while (typed.length < TYPED_MOVES) typed.push(await moveByTyping(tab));
      photograph(`${title} board`);
      await expectDrawn(tab, display);
      const renderer = await tab.evaluate(() => document.querySelector('canvas')!.dataset['renderer']);
      expect(renderer).toBe(title === WITH_WEBGL ? 'webgl' : 'canvas');

      await pressUntil(tab, ['Menu', 'End the match'], `body:not(:has(${TYPED_LINE}))`);
      await expectText(tab, 'Deal verified');
      // Not by pointer: the menu may still be open, and the replay has a button of the same name that closes the review.
      await tab.evaluate(() => document.querySelector<HTMLElement>('a[href$="/review"]')!.click());
      await expectText(tab, 'Turning points');
      const { faults, match } = await tab.evaluate(() => heard);
      const { log } = await fetchMatch(server.url, match);
      expect(faults).toEqual([]);
      expect(log).toContain(`0 ${clicked}`);
      expect(typed.filter((move) => log.includes(`0 ${move}`))).not.toEqual([]);
      expect(await tab.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
    },
    480_000,
  );
}
