import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import type { Locator, Page } from 'playwright-core';
import { openPostgres } from '../../apps/server/src/db/postgres.ts';
import { shows } from '../../apps/server/src/test/site.ts';
import { afterwards } from '../../apps/server/src/test/stage.ts';
import { decide, nextStep } from '../browser/dark-cave/turns.ts';
import {
  atEnding,
  atLobby,
  button,
  codeOf,
  expectText,
  expectUsable,
  link,
  press,
  seatNames,
  showAgain,
  takeSeat,
  visit,
} from '../browser/support/index.ts';
import { Site } from '../browser/support/site.ts';
import { rigged } from '../browser/tunnels/rigged-site.ts';
import { Agent } from '../people/agent.ts';
import { Served } from '../soak/served.ts';
import { foolsgold, open, postgres, redis, until } from './cluster.ts';

/** The address in the club's links. Nothing is asked of it: each person opens a link at one of the two processes. */
const FRONT = 'http://club.example/';
const MOST_TABS = 150;

/** After a turn each for the first two seats, the third walks out and wins alone. */
const LAST_ROUND = {
  roles: ['yellow', 'yellow', 'blue'],
  tiles: { '1,0': 'EW', '3,0': 'EW', '4,0': 'W+exit' },
  dwarfs: ['0,0', '0,0', '3,0'],
  hands: [['NS'], ['NS'], ['NS']],
  deck: ['EW', 'EW', 'EW'],
};

/** Two processes for members only, a stand-in for the club's chat, and a browser. */
async function startClub() {
  const posts: string[] = [];
  const chat = createServer((request, response) => {
    void json(request).then((body) => {
      posts.push((body as { content: string }).content);
      response.writeHead(204).end();
    });
  });
  await once(chat.listen(0, '127.0.0.1'), 'listening');
  afterwards(() => chat.close().closeAllConnections());
  const settings = {
    DATABASE_URL: await postgres.newDatabase(),
    REDIS_URL: redis.url,
    MEMBERS_ONLY: 'on',
    PUBLIC_URL: FRONT,
    DISCORD_WEBHOOK_URL: `http://127.0.0.1:${(chat.address() as AddressInfo).port}/hook`,
    AWAY_SECONDS: '3600',
    MESSAGES_PER_SECOND: '1000',
  };
  // Not the packaged command, whose rules are out of reach of a rigged deal.
  const servers = [new Served(), new Served()];
  const site = new Site({}, { pixelRatio: 0.5, webGl: false, paints: false });
  afterwards(() => Promise.all([site.stop(), ...servers.map((server) => server.discard())]));
  await Promise.all([
    site.startBrowser(),
    ...servers.map((server) => server.start({ ...settings, ...rigged(LAST_ROUND) })),
  ]);
  return { site, servers, settings, posts };
}

/** Reaches a control with the Tab key alone, and presses it. */
async function byKeys(control: Locator, key = 'Enter'): Promise<void> {
  const { keyboard } = control.page();
  for (let tabs = 0; !(await control.evaluate((it) => it === document.activeElement)); tabs++) {
    if (tabs > MOST_TABS) throw new Error(`The Tab key never reaches ${String(control)}.`);
    await keyboard.press('Tab');
  }
  await keyboard.press(key);
}

/** Discards the chosen card, or stays where one is. */
async function takeLastOffer(page: Page): Promise<void> {
  await byKeys(page.locator('.tn-buttons button:not([data-confirms])').last());
  await byKeys(page.locator('[data-confirms]'));
}

const heading = (page: Page, name: string): Promise<void> => page.getByRole('heading', { name, exact: true }).waitFor();
const inSheet = (page: Page, name: string): Locator =>
  page.getByRole('dialog').getByRole('button', { name, exact: true });
const openTab = (page: Page, name: string): Promise<void> =>
  press(page.getByRole('navigation').getByRole('link', { name }));

test('a club evening on two processes, from the invitation to the standings', async () => {
  const { site, servers, settings, posts } = await startClub();
  const [one, other] = servers.map(({ url }) => url);
  // Whoever is not let in is answered so, and so is an invitation that is used up.
  site.tolerate(/status of 403|status of 404.*invitations\/check/);

  // Olga, the operator, names the season and invites four people.
  const { text } = await foolsgold(['admin'], { ...settings, DATA_DIR: servers[0].folder });
  const olga = await site.open('laptop', { via: other, at: text.split('\n')[0].replace(FRONT, '') });
  await olga.getByLabel('Your name').fill('Olga');
  await press(button(olga, 'Come in'));
  await openTab(olga, 'Server');
  await expectText(olga, 'PostgreSQL · 2 processes');
  await olga.getByLabel('Name of a new season').fill('Winter');
  await press(button(olga, 'Start the season'));
  await button(olga, 'End the season').waitFor();
  await openTab(olga, 'Invitations');
  await olga.getByLabel('Whom it is for').fill('Friday');
  await olga.getByLabel('People', { exact: true }).fill('4');
  await press(button(olga, 'Make a link'));
  const invitation = (await olga.getByRole('dialog').getByRole('textbox').inputValue()).replace(FRONT, '');
  await expectUsable(olga);
  await olga.keyboard.press('Escape');

  // Ada uses only the keyboard, and Birgit a phone in German. Cy needs no page.
  const ada = await site.open('laptop', { via: one, at: invitation });
  await ada.getByLabel('Your name').waitFor();
  await ada.keyboard.type('Ada\n');
  const birgit = await site.open('phone', { via: other, at: invitation, locale: 'de' });
  await birgit.getByLabel('Dein Name').fill('Birgit');
  await expectUsable(birgit);
  await press(button(birgit, 'Eintreten'));
  const rudi = await site.open('phone', { via: other, at: invitation });
  await rudi.getByLabel('Your name').fill('Rudi');
  await press(button(rudi, 'Come in'));
  const cy = Agent.page(one);
  await cy.ok('POST', 'members', { secret: invitation.replace('#/join/', ''), name: 'Cy' });

  // Ada lists a rated table, which the other process shows on its front page.
  await byKeys(button(ada, 'Host a table'));
  await atLobby(ada);
  const code = codeOf(ada);
  await byKeys(ada.getByRole('switch', { name: /^Rated/ }), 'Space');
  await expectText(ada, 'Rated table.');
  await byKeys(ada.getByRole('switch', { name: /^List the table/ }), 'Space');
  const listed = birgit.getByRole('region', { name: 'Offene Tische' }).getByRole('link', { name: /Ada.*gewertet/i });
  await listed.waitFor();
  await expectUsable(birgit);
  await press(listed);
  await press(button(birgit, 'Platz nehmen'));
  await heading(birgit, 'Am Tisch');
  await press(rudi.getByRole('region', { name: 'Open tables' }).getByRole('link'));
  await takeSeat(rudi, 'Rudi');
  await until(async () => posts.length > 0);

  // Rudi is rude. Ada reports and removes him, and the table keeps him out.
  await press(button(rudi, 'Chat'));
  await rudi.getByLabel('Say something').fill('You <b>fools</b>');
  await press(button(rudi, 'Send'));
  await expectText(ada.getByRole('log', { name: 'Chat' }), 'You <b>fools</b>');
  await byKeys(button(ada, 'More about Rudi'));
  await byKeys(button(ada, 'Report: You <b>fools</b>'));
  await byKeys(button(ada, 'Report'));
  await expectText(ada, 'Reported.');
  await byKeys(button(ada, 'Remove Rudi'));
  await byKeys(button(ada, 'Remove'));
  await press(button(rudi, 'Join again'));
  await press(button(rudi, 'Take a seat'));
  await expectText(rudi, 'only the host can let you back in');

  // Olga bans him. Neither process lets him in, and a fresh browser finds the invitation used up.
  await openTab(olga, 'Reports');
  await expectText(olga, 'You <b>fools</b>');
  await expectUsable(olga);
  await press(button(olga, 'Ban or rename…'));
  await press(button(olga, 'Ban…'));
  await olga.getByLabel('Reason').fill('Insults');
  await press(inSheet(olga, 'Ban'));
  await button(olga, 'Lift the ban').waitFor();
  await olga.keyboard.press('Escape');
  await press(button(olga, 'Mark as done: Rudi'));
  await expectText(olga, 'Nothing is reported.');
  await showAgain(rudi);
  await heading(rudi, 'You have been banned');
  await expectText(rudi, 'Insults');
  await expectUsable(rudi);
  for (const url of [one, other]) {
    const answer = await rudi.request.post(`${url}api/tables`, { data: { name: 'Rudi', game: 'dark-cave' } });
    expect(await answer.json()).toMatchObject({ code: 'banned' });
  }
  await rudi.context().close();
  const rudolf = await site.open('phone', { via: one, at: invitation });
  await heading(rudolf, 'This invitation does not work');
  await visit(rudolf, `#/t/${code}`);
  await heading(rudolf, 'Members only');
  await expectUsable(rudolf);
  await rudolf.context().close();

  // An announcement reaches the pages of both processes.
  await openTab(olga, 'Server');
  await olga.getByLabel('Text').fill('Last round at ten');
  await press(button(olga, 'Announce'));
  await button(olga, 'Take down').waitFor();
  await expectUsable(olga);
  const cysTab = open(one, await cy.join(code, 'Cy'));
  await expectText(ada, '3 of 8');
  expect(await seatNames(ada)).toEqual(['Ada', 'Birgit', 'Cy']);
  for (const page of [ada, birgit]) {
    await showAgain(page);
    await expectText(page.getByRole('alert'), 'Last round at ten');
    await expectUsable(page);
  }

  // The rated match.
  await byKeys(button(ada, 'Start the game'));
  expect(await nextStep(ada)).toBe('pick');
  await openTab(olga, 'Now');
  await link(olga, '1 match in play').waitFor();
  await olga.getByRole('button', { name: /^Birgit.*online/ }).waitFor();
  await expectUsable(olga);
  await byKeys(ada.locator('[data-card]'));
  await takeLastOffer(ada);
  await ada.locator('[data-step="walk"]').waitFor();
  await takeLastOffer(ada);
  for (const step of ['pick', 'walk'] as const) {
    await birgit.locator(`[data-step="${step}"]`).waitFor();
    await nextStep(birgit);
    await decide(birgit, step);
  }
  await shows(cysTab, ({ match }) => match?.waiting.includes(2));
  expect(await cysTab.move(['discard NS', 'step 4,0'])).toMatchObject({ ok: true });
  const { match } = await shows(cysTab, (it) => it.match?.result);
  await atEnding(ada);
  await expectText(ada.locator('.rating-changes li').first(), 'Cy');
  await expectUsable(ada);

  // The season's standings, and Ada's curve.
  await birgit.getByRole('heading', { name: 'Wertungen' }).waitFor();
  await visit(birgit, '#/');
  await press(link(birgit, 'Rangliste'));
  const board = birgit.getByRole('table', { name: /Winter/ });
  await board.getByRole('row', { name: /^1 Cy 15\d\d .* 1 von 1$/ }).waitFor();
  const headers = (await board.getByRole('rowheader').allTextContents()).map((header) => header.trim());
  expect(headers.sort()).toEqual(['Ada', 'Birgit (du)', 'Cy', 'Vorläufig: noch zu wenige Partien']);
  await expectUsable(birgit);
  await visit(ada, '#/');
  await byKeys(link(ada, 'Ada: your page'));
  const curve = ada.getByRole('slider', { name: /^Your rating in/ });
  expect(await curve.getAttribute('aria-valuetext')).toMatch(/: 14\d\d, down \d+$/);
  await expectUsable(ada);

  // The rest of the admin page tells the same story.
  for (const [tab, words] of [
    ['Tables', code],
    ['Players', /^Rudi$/],
    ['Matches', 'Birgit'],
    ['Invitations', '4 of 4 used'],
    ['Log', 'Insults'],
  ] as const) {
    await openTab(olga, tab);
    await olga.locator('[aria-current=page]', { hasText: tab }).waitFor();
    await expectText(olga.getByRole('main'), words);
    await expectUsable(olga);
  }

  // With the outbox empty, no post is still to come.
  const db = await openPostgres(settings.DATABASE_URL);
  afterwards(() => db.close());
  await until(async () => !(await db.selectFrom('outbox').select('id').executeTakeFirst()));
  expect(posts).toEqual([
    expect.stringMatching(new RegExp(`^Ada has a table of .*\n${FRONT}\\?t=${code}$`)),
    expect.stringContaining(`Won by: Cy\nAlso at the table: Ada, Birgit\n${FRONT}#/r/${match!.id}`),
  ]);
  expect(await site.clear()).toEqual([]);
  expect(servers.flatMap(({ lines }) => lines.filter((line) => /"level":("(warn|error)"|[456]0)/.test(line)))).toEqual(
    [],
  );
}, 300_000);
