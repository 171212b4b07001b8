import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import {
  atBoard,
  button,
  endMatch,
  expectText,
  Friend,
  hostTable,
  press,
  startGame,
  takeSeat,
  useSite,
} from '../support/index.ts';

const site = useSite();

declare global {
  var locksHeld: number;
}

/** As WebKit does: the first lock is granted only while a tap is being handled. */
function withWebKitsWakeLock(): void {
  if (!isSecureContext) return;
  let trusted = false;
  globalThis.locksHeld = 0;
  navigator.wakeLock.request = async () => {
    trusted ||= window.event?.type === 'click';
    if (!trusted) throw new DOMException('Permission was denied', 'NotAllowedError');
    locksHeld++;
    const lock = {
      released: false,
      async release() {
        lock.released = true;
        locksHeld--;
      },
    };
    return lock as WakeLockSentinel;
  };
}

test("a guest's screen stays on from the tap that takes the seat, and after a reload from the next tap", async () => {
  const host = await site.open('phone');
  const guest = await site.open('phone', { at: `#/t/${await hostTable(host, 'Ada')}`, before: withWebKitsWakeLock });
  await takeSeat(guest, 'Bo');
  await startGame(host);
  await atBoard(guest);
  expect(await guest.evaluate(() => locksHeld)).toBe(1);

  await guest.reload();
  await atBoard(guest);
  expect(await guest.evaluate(() => locksHeld)).toBe(0);
  await press(button(guest, 'Menu'));
  await guest.waitForFunction(() => locksHeld === 1);
  await press(button(guest, 'Front page, keeping my place'));
  await guest.waitForFunction(() => locksHeld === 0);
});

test("correcting the device's clock by an hour, either way, leaves the turn's time as it was", async () => {
  const page = await site.open('phone');
  await Friend.join(site, await hostTable(page, 'Ada'), 'Bo');
  await press(page.getByRole('radio', { name: '2 min' }));
  await startGame(page);
  const clock = page.getByRole('timer');
  for (const hours of [1, -2]) {
    const before = await clock.evaluate((timer, jump) => {
      const now = Date.now;
      Date.now = () => now() + jump;
      return timer.textContent;
    }, hours * 3_600_000);
    await clock.filter({ hasNotText: before }).waitFor();
    expect(await clock.textContent()).toMatch(/^(1:\d\d|0:[1-5]\d)$/);
  }
});

test('a reload keeps the place in a tutorial, and a new visit starts it afresh', async () => {
  const page = await site.open('laptop', { at: '#/learn/dark-cave' });
  await press(button(page, 'Next'));
  await expectText(page, 'A turn is one card');
  await page.reload();
  await expectText(page, 'A turn is one card');
  await press(page.getByRole('link', { name: 'Leave the tutorial' }));
  await press(page.getByRole('link', { name: 'Learn to play' }));
  await expectText(page, 'The cave is flooding');
});

test('links open with the end of a sentence behind them, with an escaped #, and from the field for a code', async () => {
  const page = await site.open('laptop');
  const code = await hostTable(page, 'Ada');
  const friend = await Friend.join(site, code, 'Bo');
  await startGame(page);
  await friend.connection.send({ type: 'vote-stop', stop: true });
  await friend.until(({ table }) => table.stopVotes.length === 1);
  await press(button(page, 'Agree'));
  const { match } = await friend.until(({ match }) => match?.result);

  const reader = await site.open('laptop', { at: `#/r/${match!.id}.` });
  await reader.getByRole('slider').waitFor();
  expect(reader.url()).toBe(`${site.server.url}#/r/${match!.id}`);
  await reader.goto(`${site.server.url}%23/t/${code}`);
  await expectText(reader, 'Ada and Bo are at the table.');
  await reader.goto(`${site.server.url}),`);
  await reader.getByLabel('Table code').fill(`Look (${site.server.url}#/learn/caverns)!`);
  await press(button(reader, 'Join'));
  await reader.locator('.coach').waitFor();
});

test.each([
  ['en', 'This browser is too old', 'Try anyway', 'Your name'],
  ['de-AT', 'Dieser Browser ist zu alt', 'Trotzdem versuchen', 'Dein Name'],
])(
  'a browser that is too old is told so in %s, and joins nothing unless asked to',
  async (locale, title, anyway, name) => {
    const at = `#/t/${await hostTable(await site.open('phone'), 'Ada')}`;
    // What iOS 15 lacks, among much else.
    const page = await site.open('phone', {
      at: null,
      locale,
      before: () => void Reflect.deleteProperty(Array.prototype, 'toSorted'),
    });
    const asked: string[] = [];
    page.on('request', (request) => asked.push(request.url()));
    await page.goto(site.server.url + at);
    await page.getByRole('heading', { name: title }).waitFor();
    await expectText(page, 'iOS / Safari 16.4');
    expect(asked.filter((url) => url.includes('/api/'))).toEqual([]);
    await press(button(page, anyway));
    await page.getByLabel(name).waitFor();
  },
);

/** Runs in the page. As Chrome's translator does, it swaps each text node for elements, now and whenever more come. */
function translateToCapitals(): void {
  const made = new WeakSet<Node>();
  function translate(): void {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    for (const text of texts.filter((each) => each.data !== '' && !made.has(each) && each.parentElement!.translate)) {
      const font = Object.assign(document.createElement('font'), { textContent: text.data.toUpperCase() });
      made.add(font.firstChild!);
      text.replaceWith(font);
    }
  }
  new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
  translate();
}

const textOf = (page: Page, selector: string): Promise<string> => page.locator(selector).first().innerText();

test("under a browser's translation, numbers stay true and names stay as they are", async () => {
  const page = await site.open('laptop');
  const friend = await Friend.join(site, await hostTable(page, 'Ada'), 'Rose (2)');
  await expectText(page, '2 of 8');
  await page.evaluate(translateToCapitals);
  await page.locator('.seat-list bdi[translate=no]').first().waitFor();
  await friend.connection.send({ type: 'rename', name: 'Rose (3)' });
  await page.locator('.add-bot button').click();
  await expectText(page, /^3 OF 8$/);
  expect(await page.locator('.seat-list bdi').allInnerTexts()).toEqual([
    'Ada',
    'Rose (3)',
    expect.stringMatching(/[a-z]/),
  ]);

  await friend.connection.send({ type: 'chat', text: 'good luck' });
  await expectText(page, /^GOOD LUCK$/);
  expect(await textOf(page, '.chat .speaker')).toBe('Rose (3)');
  await page.locator('.scroller-actions .primary').click();
  await atBoard(page);
  await friend.connection.send({ type: 'pause', paused: true });
  expect(await textOf(page, '.strip p')).toBe('Rose (3) PAUSED THE MATCH.');
});

test('a solo player chooses the size of the table, which is remembered, and is "You" in the score', async () => {
  const page = await site.open('phone');
  const size = page.getByLabel('Size of the table against bots');
  await press(page.getByRole('radio', { name: 'Caverns' }));
  expect(await size.getByRole('option').allTextContents()).toEqual([3, 4, 5, 6].map((count) => `${count} players`));
  await size.selectOption('6');
  await page.reload();
  await press(button(page, 'Play against bots'));
  await atBoard(page);
  await endMatch(page);
  const names = await page.locator('.ending-reveal bdi').allTextContents();
  expect(names).toHaveLength(6);
  expect(names).toContain('You');
  expect(await page.locator('.ending').textContent()).not.toContain('Stranger');
});
