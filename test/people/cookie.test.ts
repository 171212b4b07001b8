import { expect, test } from '@jest/globals';
import { HOUR } from '../../apps/server/src/settings/clock.ts';
import { site } from '../../apps/server/src/test/site.ts';
import { createTable } from '../../packages/protocol/src/client/api.ts';
import { Agent, type Reply } from './agent.ts';

function attributesOf({ headers }: Reply): string[] | undefined {
  return headers.get('set-cookie')?.split('; ').slice(1);
}

const LIFE = 'Max-Age=34560000';

test.each([
  ['http://192.168.1.5:2567/', [LIFE, 'Path=/api', 'HttpOnly', 'SameSite=Lax']],
  ['http://example.org/games/cave/index.html', [LIFE, 'Path=/games/cave/api', 'HttpOnly', 'SameSite=Lax']],
  ['https://example.org/cave/', [LIFE, 'Path=/cave/api', 'HttpOnly', 'Secure', 'SameSite=Lax']],
])('a page at %s gets a cookie for its own API, though the proxy tells only the host', async (address, expected) => {
  const { url } = await site();
  const { code } = await createTable(url, { name: 'Ann', game: 'vault' });
  const page = Agent.page(url, address);
  page.headers['x-forwarded-host'] = new URL(address).host;
  expect(attributesOf(await page.call('POST', `tables/${code}/places`, { name: 'Bob' }))).toEqual(expected);
});

test('without the page’s header the browser is left to work the path out, and a cookie that works is not replaced', async () => {
  const { url } = await site({ environment: { PUBLIC_URL: 'https://example.org/cave/' } });
  const script = new Agent(url, { authorization: 'Basic YTpi' });
  const first = await script.call('POST', 'players', { name: 'Ann' });
  expect(attributesOf(first)).toEqual([LIFE, 'HttpOnly', 'Secure', 'SameSite=Lax']);
  const second = await script.call('POST', 'players', { name: 'Bob' });
  expect([second.status, attributesOf(second)]).toEqual([201, undefined]);
  expect((await script.me()).id).toBe(first.body.id);
  expect((await new Agent(url, { authorization: `Bearer ${second.body.token}` }).me()).id).toBe(second.body.id);
});

test.each(['http://example.org/a;Domain=example.org/', 'cave', `http://example.org/${'a'.repeat(600)}`])(
  'a header that is no address of a page is refused: %.40s',
  async (address) => {
    const { url } = await site();
    const reply = await new Agent(url, { 'foolsgold-page': address }).call('POST', 'players', { name: 'Ann' });
    expect([reply.code, attributesOf(reply)]).toEqual(['bad-message', undefined]);
  },
);

test('two servers on one host share a jar and not a cookie, and a restart keeps it', async () => {
  const [one, other] = [await site(), await site()];
  const browser = Agent.page(one.url);
  const visit = (url: string): Agent => Object.assign(Agent.page(url), { cookies: browser.cookies });
  await visit(one.url).open('Ann');
  await visit(other.url).open('Anna');
  await one.server.close();
  await one.start();
  // A connection that was kept alive to the old server fails once.
  await browser.me().catch(() => {});
  expect([(await visit(one.url).me()).name, (await visit(other.url).me()).name]).toEqual(['Ann', 'Anna']);
});

test('it is renewed in use, once an hour', async () => {
  const here = await site();
  const page = Agent.page(here.url);
  await page.open('Ann');
  const isRenewed = async (): Promise<boolean> => attributesOf(await page.call('GET', 'me/tables')) !== undefined;
  expect(await isRenewed()).toBe(false);
  here.stage.skew += HOUR;
  expect([await isRenewed(), await isRenewed()]).toEqual([true, false]);
  expect((await page.me()).devices[0].seenAt).toBe('2030-01-01T01:00:00.000Z');
});

test('a cookie that has ended counts as none, a wrong token is refused, and a proxy’s own is left alone', async () => {
  const { url } = await site({ environment: { WRONG_KEYS_PER_HOUR: 2 } });
  const page = Agent.page(url);
  await page.open('Ann');
  const [name] = page.cookies.keys();
  page.cookies.set(name, 'ended');
  await page.open('Anna');
  expect((await page.me()).name).toBe('Anna');

  const table = { name: 'Bob', game: 'vault' };
  const opening = (authorization: string) => new Agent(url, { authorization }).codeOf('POST', 'tables', table);
  const right = (await Agent.program(url, 'Bob')).headers.authorization;
  const codes: string[] = [];
  for (const header of [
    `${right}x`,
    right.slice(0, -1),
    'Bearer fgd_',
    right,
    `Bearer ${'a'.repeat(32)}`,
    'Basic YTpi',
  ])
    codes.push(await opening(header));
  expect(codes).toEqual(['no-player', 'no-player', 'too-many-sign-ins', 'ok', 'ok', 'ok']);
});
