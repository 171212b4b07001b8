import { expect, test } from '@jest/globals';
import type { Locator, Page } from 'playwright-core';
import {
  afterDoubleTap,
  button,
  type Device,
  doubleTap,
  expectAccessible,
  Friend,
  hostTable,
  press,
} from '../support/index.ts';
import { card, confirm, lit, middleOf } from '../tunnels/controls.ts';
import { soloHands, useRiggedSite } from '../tunnels/rigged-site.ts';
import { nextStep, playBots } from './turns.ts';

const site = useRiggedSite({
  roles: ['blue-saboteur', 'yellow', 'yellow', 'blue', 'blue'],
  tiles: { '0,-1': 'NS+bridge/EW' },
  hands: soloHands(['EW', 'NS', 'rat', 'web', 'boots']),
  deck: ['NW', 'NW', 'NW'],
});

async function atMyTurn(device: Device): Promise<Page> {
  const page = await site.open(device);
  await playBots(page);
  await nextStep(page);
  return page;
}

type Fingers = readonly { x: number; y: number }[];

/** Puts fingers down and moves them. What it returns lifts them. */
async function touch(page: Page, first: Fingers, ...moves: Fingers[]): Promise<() => Promise<unknown>> {
  const input = await page.context().newCDPSession(page);
  const send = (type: 'touchStart' | 'touchMove' | 'touchEnd', fingers: Fingers): Promise<unknown> =>
    input.send('Input.dispatchTouchEvent', { type, touchPoints: fingers.map((finger, id) => ({ ...finger, id })) });
  await afterDoubleTap(page);
  await send('touchStart', first);
  for (const fingers of moves) await send('touchMove', fingers);
  return () => send('touchEnd', []);
}

const cardsHeld = (page: Page): Promise<number> => page.locator('[data-card]').count();
const widthOf = async (target: Locator): Promise<number> => (await target.boundingBox())!.width;

test('an ordinary turn takes five taps, and nothing is played before the tap that confirms it', async () => {
  const page = await atMyTurn('phone');
  await card(page, 'EW').tap();
  await lit(page, 'cell 1,0').tap();
  await expectAccessible(page);
  expect(await cardsHeld(page)).toBe(5);
  await button(page, 'Lay here').tap();
  await lit(page, 'space 1,0').tap();
  await expectAccessible(page);
  expect(await page.locator('.tn-board').getAttribute('data-turn')).toBe('1');
  await button(page, 'Walk and end turn').tap();

  await card(page, 'NW').waitFor();
  await page.getByText('Path card (1 east). Here:').waitFor({ state: 'attached' });
  expect(await nextStep(page)).toBe('pick');
});

test('a double tap never acts twice, and every confirmation can be cancelled', async () => {
  const page = await atMyTurn('phone');
  await doubleTap(card(page, 'EW'), () => lit(page, 'cell 1,0').waitFor());
  await doubleTap(lit(page, 'cell 1,0'), () => button(page, 'Lay here').waitFor());
  await press(button(page, 'Cancel'));
  expect(await cardsHeld(page)).toBe(5);

  await press(lit(page, 'cell 1,0'));
  await doubleTap(button(page, 'Lay here'), () => button(page, 'End turn').waitFor());
  expect(await page.locator('[data-confirms]').count()).toBe(0);
  await doubleTap(button(page, 'End turn'), () => button(page, 'Confirm').waitFor());
  await press(button(page, 'Cancel'));
  await button(page, 'End turn').waitFor();
  expect(await page.locator('.tn-board').getAttribute('data-turn')).toBe('1');
});

test('a double tap on a seat neither closes its sheet nor claims anything', async () => {
  const page = await atMyTurn('phone');
  await doubleTap(page.locator('[data-seat="2"]'), () => page.getByRole('dialog').waitFor());
  await press(button(page, 'Close'));
  expect(await page.locator('[data-seat="2"] [data-says]').count()).toBe(0);
});

test('the keys work at the deal, and from a button outside the board', async () => {
  const page = await atMyTurn('laptop');
  await page.keyboard.press('1');
  expect(await page.locator('[data-card]').first().getAttribute('aria-pressed')).toBe('true');
  await page.keyboard.press('Escape');
  await button(page, 'Menu').focus();
  for (const key of ['d', '2']) await page.keyboard.press(key);
  await page.getByText('Discard this card?').waitFor();
});

test('the role is explained at the deal, and not to someone who comes back later', async () => {
  const page = await atMyTurn('phone');
  await page.locator('.tn-whisper').getByText('You work for Yellow').waitFor();

  const { connection } = await Friend.borrowSeat(site, page);
  for (const name of ['rat', 'web']) await connection.move([`discard ${name}`, 'end']);
  await press(button(page, 'Play here instead'));
  await card(page, 'web').waitFor({ state: 'detached' });
  await nextStep(page);

  expect(await page.locator('.tn-whisper').count()).toBe(0);
});

test('a route shows its price, and a refused place says why', async () => {
  const page = await atMyTurn('phone');
  await card(page, 'EW').tap();
  const [west, east] = [await middleOf(lit(page, 'cell -1,0')), await middleOf(lit(page, 'cell 1,0'))];
  await page.touchscreen.tap((west.x + east.x) / 2, east.y);
  await page.getByText('A card already lies there.').waitFor();
  await afterDoubleTap(page);
  await page.touchscreen.tap((west.x + east.x) / 2, east.y + (east.x - west.x) * 0.45);
  await page.getByText('The card would put a path against a wall.').waitFor();

  await lit(page, 'cell 1,0').tap();
  await confirm(page);
  await lit(page, 'space 0,-1:bridge').tap();
  expect(await page.locator('.tn-prompt-text').innerText()).toMatch(/One step\s+Costs a card\./);
});

test('a card is dragged to a preview, by finger or by mouse', async () => {
  const phone = await atMyTurn('phone');
  const from = await middleOf(card(phone, 'EW'));
  await card(phone, 'EW').tap();
  const to = await middleOf(lit(phone, 'cell -1,0'));
  await card(phone, 'EW').tap();
  const lift = await touch(phone, [from], [{ ...from, y: from.y - 40 }], [{ ...to, y: to.y + 4 }], [to]);
  await lift();
  await phone.getByText('Lay it here?').waitFor();
  expect(await cardsHeld(phone)).toBe(5);

  const laptop = await atMyTurn('laptop');
  await card(laptop, 'boots').hover();
  await laptop.mouse.down();
  await laptop.mouse.move(600, 400, { steps: 3 });
  await lit(laptop, 'seat 0').hover();
  await laptop.mouse.up();
  await laptop.getByText('Put on the boots yourself?').waitFor();
  await expectAccessible(laptop);
});

test('a pinch zooms and a drag pans, and neither is taken for a tap', async () => {
  const page = await atMyTurn('phone');
  await card(page, 'EW').tap();
  const place = lit(page, 'cell 1,0');
  const [start, width] = [await middleOf(place), await widthOf(place)];

  await (
    await touch(page, [start], [{ ...start, x: start.x - 30 }], [{ ...start, x: start.x - 60 }])
  )();
  await page.waitForFunction(
    (x) => document.querySelector('[data-lit="cell 1,0"]')!.getBoundingClientRect().right < x,
    start.x,
  );
  const apart = (gap: number): Fingers => [-gap, gap].map((dx) => ({ x: 180 + dx, y: start.y }));
  await (
    await touch(page, apart(30), apart(45), apart(60))
  )();
  await page.waitForFunction((least) => document.querySelector('[data-lit]')!.clientWidth > least, width * 1.7);

  expect(await place.getAttribute('aria-pressed')).toBe('false');
});

test('a card explains itself on a long press, which does not pick it', async () => {
  const page = await atMyTurn('phone');
  const lift = await touch(page, [await middleOf(card(page, 'rat'))]);
  await page.getByRole('tooltip').getByText('loses a card').waitFor();
  await lift();
  expect(await card(page, 'rat').getAttribute('aria-pressed')).toBe('false');
});

test('the wheel zooms, a hover explains, and the arrow keys read the cave', async () => {
  const page = await atMyTurn('laptop');
  await card(page, 'web').hover();
  await page.getByRole('tooltip').getByText('Blocks one passage').waitFor();

  const frame = page.locator('.tn-surveyor');
  const width = await widthOf(frame);
  const start = await middleOf(frame);
  await page.mouse.move(start.x, start.y);
  await page.getByRole('tooltip').getByText('One step leads to any other ladder').waitFor();
  await page.mouse.wheel(0, 300);
  await page.waitForFunction((most) => document.querySelector('.tn-surveyor')!.clientWidth < most, width * 0.8);

  await frame.focus();
  await page.keyboard.press('ArrowUp');
  expect(await page.locator('.tn-survey').innerText()).toMatch(/^Path card \(1 north\).*Bridge: /);
});

test('claims are pinned where they apply, a note marks its seat, and the role can be hidden', async () => {
  const page = await atMyTurn('sideways');
  await press(button(page, 'Goal in the south-east'));
  await press(button(page, 'The exit is here'));
  await page.locator('[data-goal="4,4"] [data-says="exit"]').waitFor();

  await press(page.locator('[data-seat="2"]'));
  await press(page.getByRole('radio', { name: 'Foe' }));
  await expectAccessible(page);
  await press(button(page, 'Loyal'));
  await page.locator('[data-seat="2"]:has([data-mark="foe"]) [data-says="loyal"]').waitFor();

  expect(await page.locator('.tn-board').innerText()).toContain('For Yellow');
  await press(button(page, /Hide your role/));
  expect(await page.locator('.tn-board').innerText()).not.toMatch(/for Yellow|saboteur/i);
  await expectAccessible(page);
});

test('the host switches to the rulebook, and the rules credit the designer and mark our own', async () => {
  const page = await site.open('phone');
  await hostTable(page, 'Ada');
  await press(page.getByRole('radio', { name: 'AMIGO rulebook' }));
  await press(page.getByText('The three differences'));
  await page.getByRole('radio', { name: 'Only the walk', checked: true }).waitFor();
  await expectAccessible(page);

  await press(button(page, /rules/i).first());
  const rules = await page.locator('.tt-help').innerText();
  expect(rules).toMatch(/Frederic Moyersoen.*AMIGO.*not affiliated/s);
  expect(rules).toContain('House rule');
  await expectAccessible(page);
});
