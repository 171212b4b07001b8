import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { Channel, GAP_MS, GONE_MS } from '../../apps/server/src/lobby/webhooks/channel.ts';
import { forDiscord } from '../../apps/server/src/lobby/webhooks/formats.ts';
import { resultSentence } from '../../apps/server/src/lobby/webhooks/words.ts';
import { MINUTE, SECOND } from '../../apps/server/src/settings/clock.ts';
import { readSettings } from '../../apps/server/src/settings/settings.ts';
import { play, shows, site } from '../../apps/server/src/test/site.ts';
import { afterwards, Stage } from '../../apps/server/src/test/stage.ts';
import type { Ticket } from '../../packages/protocol/src/client/index.ts';
import { Agent } from './agent.ts';

const FRONT = 'https://club.example/cave/';
const SECRET = 'the-webhooks-secret';

/** A server, and a stand-in for both chats that answers with each of `refusals` before it takes anything. */
async function withChat(environment = {}, refusals: [status: number, headers?: object][] = []) {
  const posts: { path: string; at: number; body: ReturnType<typeof JSON.parse> }[] = [];
  const chat = createServer((request, response) => {
    void json(request).then((body) => {
      posts.push({ path: request.url!, at: here.stage.date(), body });
      const [status, headers] = refusals.shift() ?? [204];
      response.writeHead(status, { ...headers }).end();
    });
  });
  await once(chat.listen(0, '127.0.0.1'), 'listening');
  afterwards(() => chat.close().closeAllConnections());
  const at = `http://127.0.0.1:${(chat.address() as AddressInfo).port}/${SECRET}`;
  const given = Object.entries({ DISCORD_WEBHOOK_URL: 'CHAT/discord', PUBLIC_URL: FRONT, ...environment });
  const here = await site({
    environment: Object.fromEntries(given.map(([name, value]) => [name, value.replace('CHAT', at)])),
  });
  // The stage's time stands still while a post is on its way.
  const { fetch } = globalThis;
  globalThis.fetch = (...request) => here.stage.track(fetch(...request));
  afterwards(() => (globalThis.fetch = fetch));
  const pass = (ms: number) => here.stage.pass(ms);
  const open = (name: string, table = {}) => new Agent(here.url).open(name, { listed: true, ...table });
  return { here, posts, pass, open };
}

test('a listed table and its result are posted to both chats, with names as text, and a private one is not', async () => {
  const { here, posts, pass, open } = await withChat({ SLACK_WEBHOOK_URL: 'CHAT/slack' });
  const hidden = await here.playing({ options: { rounds: 1 } });
  await play(hidden.tabs[0], 'pass');
  const ticket = await open('@everyone *x*');
  await pass(MINUTE);
  const tabs = [ticket, await new Agent(here.url).join(ticket.code, '<!here> a.gg/b')].map((it) => here.open(it));
  await here.deal(tabs, { options: { rounds: 1 } });
  await pass(10 * SECOND);
  expect(posts).toHaveLength(2);

  await play(tabs[0], 'pass');
  const { match } = await shows(tabs[0], (it) => it.match?.result);
  await pass(MINUTE);

  const to = (chat: string) => posts.filter(({ path }) => path.endsWith(chat)).map(({ body }) => body);
  const [opened, ended] = to('discord');
  expect(opened).toEqual({
    content: expect.stringMatching(/^\\@everyone \\\*x\\\* has a table of vault\. \d seats are free\.\n\S+$/),
    allowed_mentions: { parse: [] },
    flags: 4,
  });
  expect(opened.content).toContain(`\n${FRONT}?t=${ticket.code}`);
  expect(ended.content).toMatch(/^A game of vault is over\.\n/);
  expect(ended.content).toContain(String.raw`\<\!here\> a\.gg\/b`);
  expect(to('slack')[1]).toEqual({
    text: `${FRONT}#/r/${match!.id}`,
    unfurl_links: false,
    blocks: [
      {
        type: 'rich_text',
        elements: [
          {
            type: 'rich_text_section',
            elements: [
              { type: 'text', text: expect.stringContaining('<!here> a.gg/b') },
              { type: 'link', url: `${FRONT}#/r/${match!.id}` },
            ],
          },
        ],
      },
    ],
  });
  expect(posts).toHaveLength(4);
  expect(JSON.stringify(posts)).not.toContain(hidden.tickets[0].code);
});

test('a rush of tables is posted at the pace that the chats allow, but for one that has turned private', async () => {
  const { here, posts, pass, open } = await withChat({ WEBHOOK_LANGUAGE: 'de' });
  const tickets: Ticket[] = [];
  for (let table = 0; table < 30; table++) tickets.push(await open('Ann'));
  const last = here.open(tickets.pop()!);
  await shows(last);
  await last.send({ type: 'choose', choices: { listed: false } });

  await pass(14 * MINUTE);

  expect(posts.map(({ body }): string => body.content.slice(-tickets[0].code.length)).sort()).toEqual(
    tickets.map(({ code }) => code).sort(),
  );
  expect(posts[0].body.content).toMatch(/^Ann hat einen Tisch/);
  expect(Math.min(...posts.slice(1).map(({ at }, index) => at - posts[index].at))).toBe(GAP_MS);
});

test('two processes take turns at one webhook', async () => {
  const stage = new Stage();
  const channels = [await stage.services(), await stage.services()].map((it) => new Channel(it, 'SETTING', FRONT));
  const turns = Promise.all(
    channels.map((channel) => channel.takeTurn(new AbortController().signal).then(() => stage.date())),
  );
  await stage.pass(GAP_MS);
  const [first, second] = await turns;
  expect(Math.abs(first - second)).toBe(GAP_MS);
});

test.each([
  ['asks for a pause', 429, 90 * SECOND],
  ['no longer knows the webhook', 404, GONE_MS],
])('when the chat %s, every post waits, and the log has no secret', async (_, status, pauseMs) => {
  const { here, posts, pass, open } = await withChat({}, [[status, { 'retry-after': '90' }]]);
  await open('Ann', { turnHours: 24 });
  await pass(SECOND);
  await open('Bob', { turnHours: 24 });

  await pass(pauseMs + MINUTE);

  expect(posts.map(({ at }) => at - posts[0].at >= pauseMs)).toEqual([false, true, true]);
  expect(posts[0].body.content).toContain('A turn may take 24 hours.');
  expect(here.stage.logged.join()).toContain(`"setting":"DISCORD_WEBHOOK_URL","status":${status}`);
  expect(here.stage.logged.join()).not.toContain(SECRET);
});

test('a post outlasts a failing chat and a restart, follows no redirect, and is dropped once it is stale', async () => {
  const refusals: [number, object?][] = [[502], [204], [307, { location: '/elsewhere' }], [404]];
  const { here, posts, pass, open } = await withChat({}, refusals);
  await open('Ann');
  await pass(SECOND);
  await here.server.close();
  await here.start();
  await pass(MINUTE);
  await open('Bob');
  await pass(MINUTE);
  await open('Cid');
  await pass(2 * GONE_MS);

  expect(posts.map(({ body }) => body.content.slice(0, 3))).toEqual(['Ann', 'Ann', 'Bob', 'Cid']);
});

test('a result with many long names is cut to Discord’s length, and keeps its link', () => {
  const seats = Array.from({ length: 20 }, (_, seat) => ({ name: '*'.repeat(100), takenBy: 'bot', won: seat < 5 }));
  const sentence = resultSentence('de', 'Vault', { seats } as never);
  const { content } = forDiscord({ sentence, link: FRONT }) as { content: string };
  expect(content.endsWith(`…\n${FRONT}`)).toBe(true);
  expect(content.length).toBeGreaterThan(1700);
  expect(content.length).toBeLessThanOrEqual(2000);
});

test('a webhook needs the address that its links lead to, and a wrong one is not repeated', () => {
  expect(() => readSettings({ SLACK_WEBHOOK_URL: `https://chat.example/${SECRET}` })).toThrow(/needs PUBLIC_URL/);
  expect(() => readSettings({ PUBLIC_URL: FRONT, DISCORD_WEBHOOK_URL: SECRET })).toThrow(
    /^DISCORD_WEBHOOK_URL must be an address like https:\/\/discord\.com\/api\/webhooks\/ID\/TOKEN\.$/,
  );
});
