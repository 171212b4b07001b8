import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { createTable } from '../../packages/protocol/src/client/api.ts';
import { launchChromium } from '../browser/support/chromium.ts';
import { takeSeat } from '../browser/support/steps.ts';
import { Nginx } from './proxy-nginx.ts';
import { MAIN, Served } from './served.ts';

let served: Served;
let nginx: Nginx;

beforeEach(async () => {
  [served, nginx] = [new Served(), new Nginx()];
  await served.start({ TRUST_PROXY: 'loopback', GUESSES_PER_HOUR: '1' });
});
afterEach(() => Promise.all([served.discard(), nginx.discard()]));

async function expectWholeGame(url: string, env = {}): Promise<void> {
  const words = ['load', '--url', url, '--game', 'dark-cave', '--players', '3', '--tables', '1', '--json'];
  const { stdout } = await promisify(execFile)(process.execPath, [MAIN, ...words], { env });
  expect(JSON.parse(stdout)).toMatchObject({ finished: 1, lost: 0, doubled: 0 });
}

test.each([
  ['at the root', false],
  ['under a sub-path', true],
])(
  '%s, games are played, and a browser sees a table listed and takes a seat, with and without the last slash',
  async (_, subPath) => {
    const front = await nginx.start(served.url, { subPath });
    const urls = [front, `${front}/`];
    await Promise.all(urls.map((url) => expectWholeGame(url)));
    const browser = await launchChromium();
    try {
      for (const url of urls) {
        const page = await browser.newPage({ locale: 'en-GB' });
        page.setDefaultTimeout(60_000);
        const refused: string[] = [];
        page.on('response', (response) => response.status() >= 400 && refused.push(response.url()));
        await page.goto(url);
        await page.getByRole('button', { name: 'Play with others' }).waitFor();
        const { code } = await createTable(url, { name: 'Ann', game: 'dark-cave', listed: true });
        await page.locator(`a[href$="${code}"]`).waitFor();
        await page.goto('about:blank');
        await page.goto(url === front ? `${url}?t=${code}` : `${url}#/t/${code}`);
        await takeSeat(page, 'Bob');
        expect([page.url(), refused]).toEqual([`${front}/#/t/${code}`, []]);
        await page.close();
      }
    } finally {
      await browser.close();
    }
  },
);

test('over HTTPS a game is played', async () => {
  const front = await nginx.start(served.url, { subPath: true, https: true });
  await expectWholeGame(front, { NODE_EXTRA_CA_CERTS: nginx.certificate });
});

test('a visitor reads no metrics, and cannot shed a limit by claiming another address', async () => {
  const front = await nginx.start(served.url);
  const status = async (url: string, headers = {}) => (await fetch(url, { headers })).status;
  expect([await status(`${served.url}metrics`), await status(`${front}/metrics`)]).toEqual([200, 403]);
  const guess = (claimed: string) => status(`${front}/api/tables/BBBBBB`, { 'x-forwarded-for': claimed });
  expect([await guess('192.0.2.1'), await guess('192.0.2.2')]).toEqual([404, 429]);
});
