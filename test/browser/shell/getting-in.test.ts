import { expect, test } from '@jest/globals';
import {
  atBoard,
  atLobby,
  button,
  codeOf,
  expectAccessible,
  expectFitting,
  expectText,
  Friend,
  hostTable,
  press,
  seatNames,
  startGame,
  takeSeat,
  useSite,
} from '../support/index.ts';

const site = useSite();
const NOT_FOUND = /status of 404/;

test('one tap and no name lead from the front page into a game, which the front page then leads back to', async () => {
  const page = await site.open('phone', { plainHttp: true });
  await button(page, 'Play against bots').waitFor();
  await expectAccessible(page);
  await press(button(page, 'Play against bots'));
  await atBoard(page);
  const code = codeOf(page);

  await page.goBack();
  const wayBack = page.getByRole('link', { name: new RegExp(code) });
  await wayBack.waitFor();
  await expectAccessible(page);
  await expectFitting(page);
  await press(wayBack);
  await atBoard(page);
  expect(codeOf(page)).toBe(code);
});

test('a friend is seated from the link by typing only a name, which is remembered', async () => {
  const host = await site.open('laptop');
  await hostTable(host, 'Ada');
  const link = await host.getByLabel('Link', { exact: true }).inputValue();
  const guest = await site.open('phone', { at: null });
  await guest.goto(link);
  await expectText(guest, 'Ada is at the table.');
  await expectAccessible(guest);
  await guest.keyboard.type('Bo\n');
  await atLobby(guest);
  await expectText(host, '2 of 8');
  expect(await seatNames(host)).toEqual(['Ada', 'Bo']);

  await guest.goto(site.server.url);
  await press(button(guest, 'Host a table'));
  await atLobby(guest);
  expect(await seatNames(guest)).toEqual(['Bo']);
});

test('a code is taken in any case, with spaces or as a link, and a wrong one is explained where it was typed', async () => {
  site.tolerate(NOT_FOUND);
  const code = await hostTable(await site.open('laptop'), 'Ada');
  const page = await site.open('phone');
  const type = async (text: string): Promise<void> => {
    await page.getByLabel('Table code').fill(text);
    await press(button(page, 'Join'));
  };
  await type('hello');
  await expectText(page, 'A table code has 6 letters');
  await type(code === 'BBBBBB' ? 'CCCCCC' : 'BBBBBB');
  await expectText(page, 'There is no table with that code.');
  for (const text of [
    ` ${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase(),
    `Join us: ${site.server.url}#/t/${code}`,
  ]) {
    await type(text);
    await expectText(page, 'Ada is at the table.');
    await page.goBack();
  }
});

test('a name that is missing or too long is refused with the reason, and stays in the field', async () => {
  site.tolerate(/status of 4\d\d/);
  const page = await site.open('phone');
  await press(button(page, 'Host a table'));
  await press(button(page, 'Open the table'));
  await expectText(page, 'Type a name.');
  await page.getByLabel('Your name').fill('x'.repeat(21));
  await press(button(page, 'Open the table'));
  await expectText(page, 'A name has at most 20 characters.');
  await expectAccessible(page);
  expect(await page.getByLabel('Your name').inputValue()).toHaveLength(21);
});

test('a latecomer watches, and is offered no move', async () => {
  const host = await site.open('phone');
  const code = await hostTable(host, 'Ada');
  await Friend.join(site, code, 'Bo');
  await startGame(host);
  const late = await site.open('phone', { at: `#/t/${code}` });
  await late.getByLabel('Your name').fill('Cy');
  await press(button(late, 'Watch'));
  await expectText(late, 'Watching');
  await press(button(late, 'Menu'));
  await button(late, 'Leave the table').waitFor();
  expect(await button(late, 'Type moves').count()).toBe(0);
});

test('with storage that throws, a seat is taken and outlasts a reload', async () => {
  const code = await hostTable(await site.open('laptop'), 'Ada');
  const before = (): void => {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  };
  const page = await site.open('phone', { at: `#/t/${code}`, before });
  await takeSeat(page, 'Bo');
  await page.reload();
  await atLobby(page);
  expect(await seatNames(page)).toEqual(['Ada', 'Bo']);
});

test('a link that leads nowhere says so, and offers the front page', async () => {
  site.tolerate(NOT_FOUND);
  const page = await site.open('phone', { at: null });
  for (const [hash, text] of [
    ['#/nonsense', 'There is nothing at this address.'],
    ['#/learn/chess', 'This server does not have that game.'],
    [`#/r/${'0'.repeat(32)}`, 'There is no finished match at that link.'],
  ] as const) {
    await page.goto(site.server.url + hash);
    await expectText(page, text);
  }
  await expectAccessible(page);
  await press(page.getByRole('link', { name: 'Front page' }));
  await press(button(page, 'Credits'));
  await expectText(page, 'SIL Open Font License');
  await expectAccessible(page);
  const licences = await page.request.get(`${site.server.url}licences.txt`);
  expect(await licences.text()).toMatch(/preact[^]*@fontsource\/figtree[^]*svgpath/);
});

test('Chromium finds the manifest and its icons fit for a home screen', async () => {
  const page = await site.open('phone');
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { icons, display } = JSON.parse(data!);
  expect(display).toBe('standalone');
  const widthOf = async (src: string): Promise<number> => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    return image.naturalWidth;
  };
  const pictures = icons.filter(({ type }: { type: string }) => type === 'image/png');
  const widths = await Promise.all(pictures.map(({ src }: { src: string }) => page.evaluate(widthOf, src)));
  expect(widths).toEqual([192, 512]);
});
