// Who may use what: every route of the server, against every kind of caller.
import { createRequire } from 'node:module';
import { expect, jest, test } from '@jest/globals';
import { site } from '../../apps/server/src/test/site.ts';
import { afterwards } from '../../apps/server/src/test/stage.ts';
import { PROTOCOL } from '../../packages/protocol/src/server/index.ts';
import { Agent } from './agent.ts';
import { played, seated } from './seated.ts';
import { command, newMember, newModerator, newOperator } from './staff.ts';

const CALLERS = ['stranger', 'player', 'banned', 'moderator', 'operator'] as const;

/** `closed` is what a stranger gets on a members-only server, where the others get the same as on an open one. */
type Answers = Record<(typeof CALLERS)[number] | 'closed', string>;

const all = (code: string): Answers => ({
  stranger: code,
  closed: code,
  player: code,
  banned: code,
  moderator: code,
  operator: code,
});
/** Behind the gate, which keeps out the banned and, in a club, strangers. */
const gated = (code = 'ok'): Answers => ({ ...all(code), banned: 'banned', closed: 'members-only' });
/** A way in, for which a stranger needs a secret. */
const door = (code: string): Answers => ({ ...all(code), banned: 'banned' });
const forPlayers = (code = 'ok'): Answers => ({ ...gated(code), stranger: 'no-player' });
/** A player's own data, which a ban does not take from them. */
const ownData = (code = 'ok'): Answers => ({ ...all(code), stranger: 'no-player', closed: 'no-player' });
const FOR_STAFF: Answers = { ...gated('staff-only'), moderator: 'ok', operator: 'ok' };
const FOR_OPERATOR: Answers = { ...FOR_STAFF, moderator: 'operator-only' };
/** It takes a token from the server's own disk or settings, which even the operator's browser lacks. */
const FOR_THE_SHELL = all('operator-only');
/** No player's token is a ticket, whatever their rank. */
const FOR_TICKETS = gated('bad-ticket');

const WRONG = 'x'.repeat(32);
const FRONT = 'https://example.org/';
const PUSH = { endpoint: 'https://push.example/' };

/** What a route names is Ann's: her private table with a match in play, her id, her device, her block. Those that end a caller come last. */
const ROUTES: [route: string, answers: Answers, body?: object][] = [
  ['GET /', all('ok')],
  ['GET /healthz', all('ok')],
  ['GET /readyz', all('ok')],
  ['GET /api/site', all('ok')],
  ['GET /api/club', all('ok')],

  ['GET /metrics', FOR_THE_SHELL],
  ['GET /operator/hello', FOR_THE_SHELL],
  ['GET /operator/online', FOR_THE_SHELL],
  ['POST /operator/acts', FOR_THE_SHELL, { type: 'admin-link' }],
  ['DELETE /operator/tables/:code', FOR_THE_SHELL],
  ['DELETE /operator/players/:id', FOR_THE_SHELL],
  ['DELETE /operator/matches/:id', FOR_THE_SHELL],

  ['POST /api/invitations/check', door('bad-link'), { secret: WRONG }],
  ['POST /api/members', { ...door('ok'), stranger: 'bad-link', closed: 'bad-link' }, { secret: WRONG }],
  ['POST /api/admin/sessions', door('bad-link'), { secret: WRONG }],
  ['POST /api/links', door('bad-link'), { secret: WRONG }],
  ['POST /api/devices', door('bad-link'), { secret: WRONG }],
  ['POST /api/passkeys/options', door('ok'), {}],

  ['GET /api/openapi.json', gated()],
  ['GET /api/games', gated()],
  ['GET /api/games/:game/schema', gated()],
  ['GET /api/mods', gated()],
  ['GET /api/mods/:name', gated('not-found')],
  ['GET /api/mods/:id/versions/:hash', gated('mod-missing')],
  ['GET /api/tables', gated()],
  ['GET /api/listing', gated()],
  ['GET /api/standings', gated()],
  ['GET /api/standings/:game', gated()],
  ['GET /api/players/:id/matches', gated()],
  ['GET /api/players/:id/statistics', forPlayers('not-found')],
  ['GET /api/matches/:id', gated('no-such-match')],
  ['GET /api/matches/:id/ratings', gated('no-such-match')],

  ['GET /api/me/tables', forPlayers()],
  ['POST /api/tables/:code/tickets', forPlayers('no-place'), {}],
  ['GET /api/tables/:code/seat', FOR_TICKETS],
  ['POST /api/tables/:code/moves', FOR_TICKETS, {}],
  ['POST /api/tables/:code/commands', FOR_TICKETS, { type: 'leave' }],
  ['POST /api/tables/:code/recap', { ...FOR_TICKETS, closed: 'bad-ticket' }, { token: WRONG }],
  [
    'POST /api/tables/:code/sessions',
    { ...FOR_TICKETS, closed: 'bad-ticket' },
    { token: WRONG, protocol: PROTOCOL, holder: 'a-tab-of-theirs', takeOver: true },
  ],

  ['GET /api/admin/overview', FOR_STAFF],
  ['GET /api/admin/tables', FOR_STAFF],
  ['GET /api/admin/players', FOR_STAFF],
  ['GET /api/admin/reports', FOR_STAFF],
  ['GET /api/admin/matches', FOR_STAFF],
  ['GET /api/admin/invitations', FOR_STAFF],
  ['GET /api/admin/log', FOR_STAFF],
  ['POST /api/admin/acts', FOR_STAFF, { type: 'allow-deals' }],
  ['POST /api/admin/acts', FOR_OPERATOR, { type: 'start-season', name: 'Winter' }],
  ['POST /api/admin/acts', { ...FOR_OPERATOR, operator: 'operator-only' }, { type: 'admin-link' }],
  ['POST /api/admin/backup', FOR_OPERATOR, {}],

  ['GET /api/me', ownData()],
  ['GET /api/me/export', ownData()],
  ['PATCH /api/me', forPlayers(), { name: 'Renamed' }],
  ['GET /api/me/ratings', forPlayers()],
  ['GET /api/me/blocks', forPlayers()],
  ['DELETE /api/me/blocks/:id', forPlayers()],
  ['POST /api/me/places', forPlayers(), { tickets: [] }],
  ['POST /api/me/links', forPlayers(), {}],
  ['POST /api/me/recovery', forPlayers(), {}],
  ['DELETE /api/me/recovery', forPlayers()],
  ['POST /api/me/passkeys/options', forPlayers(), {}],
  ['POST /api/me/passkeys', forPlayers('bad-message'), {}],
  ['DELETE /api/me/passkeys/:id', forPlayers('no-such-passkey')],
  ['DELETE /api/me/devices/:id', ownData('no-such-device')],
  ['GET /api/me/notifications', forPlayers()],
  ['PUT /api/me/notifications', forPlayers('bad-message'), PUSH],
  ['DELETE /api/me/notifications', forPlayers()],

  ['GET /api/tables/:code', gated()],
  ['POST /api/tables/:code/places', gated(), { name: 'Guest' }],
  ['POST /api/tables', gated(), { name: 'Host', game: 'vault' }],
  ['POST /api/seats', gated(), { name: 'Anyone', game: 'vault' }],
  ['POST /api/players', gated(), { name: 'New' }],

  ['DELETE /api/admin/sessions', FOR_STAFF],
  ['DELETE /api/me', ownData()],
];

/** Routes as Express has them, with the path at which each router was mounted. */
function spyOnRoutes(): () => string[] {
  const express = createRequire(new URL('../../apps/server/package.json', import.meta.url))('express');
  const [init, use] = [jest.spyOn(express.application, 'init'), jest.spyOn(express.Router.prototype, 'use')];
  afterwards(() => jest.restoreAllMocks());
  const mountOf = (router): string =>
    ((use.mock.calls.find(([, handler]) => handler === router)?.[0] ?? '') as string).replace(/^\/$/, '');
  const routesIn = ({ stack }, mount: string): string[] =>
    stack.flatMap(({ route, handle }) => {
      if (route) return Object.keys(route.methods).map((method) => `${method.toUpperCase()} ${mount}${route.path}`);
      return handle.stack ? routesIn(handle, mount + mountOf(handle)) : [];
    });
  return () => routesIn((init.mock.contexts[0] as { router: never }).router, '');
}

test('the table has every route of the server, and no other', async () => {
  const routes = spyOnRoutes();
  await site();
  expect([...new Set(ROUTES.map(([route]) => route))].sort()).toEqual(routes().sort());
});

test.each(['off', 'on'])('with MEMBERS_ONLY=%s, each caller gets what the table says, and no secret', async (club) => {
  const environment = { MEMBERS_ONLY: club, METRICS_TOKEN: WRONG, PUBLIC_URL: FRONT };
  const here = await site({ environment });
  const { url, stage } = here;
  const member = (name: string) => newMember(url, stage.folder, name);
  const [ann, bob] = [await member('Ann'), await member('Bob')];
  const earlier = await played(here, { Ann: ann, Bob: bob });
  const table = await seated(here, { Ann: ann, Bob: bob });
  const callers = {
    stranger: new Agent(url),
    player: await member('Pat'),
    banned: await member('Ben'),
    moderator: await newModerator(url, stage.folder),
    operator: await newOperator(url, stage.folder),
  };
  await command(stage.folder, { type: 'ban', player: (await callers.banned.me()).id });
  await table.tabs[0].send({ type: 'block', id: table.tabs[1].snapshot!.you.id, blocked: true });
  const [block] = (await ann.ok('GET', 'me/blocks')).blocks;
  const before = await ann.ok('GET', 'me/export');
  const stored = await (await stage.services()).db.selectFrom('matches').select(['id', 'head']).execute();
  const { seed } = JSON.parse(stored.find(({ id }) => id === table.match)!.head);
  const secrets = [seed, ...ann.secrets, ...bob.secrets];
  const named = { players: before.player.id, matches: table.match, devices: await ann.deviceId(), blocks: block.id };
  const pathOf = (pattern: string): string =>
    pattern
      .replace(/(\w+)\/:id/, (_, kind) => `${kind}/${named[kind] ?? 'a'.repeat(32)}`)
      .replace(':code', table.code)
      .replace(':game', 'dark-cave')
      .replace(/:\w+/g, 'nothing');

  const [got, wanted]: string[][] = [[], []];
  let hasNamedCode = false;
  for (const [route, answers, body] of ROUTES) {
    const [method, pattern] = route.split(' ');
    hasNamedCode ||= route === 'GET /api/tables/:code';
    for (const caller of CALLERS) {
      const { headers, cookies } = callers[caller];
      const cookie = [...cookies].map((pair) => pair.join('=')).join('; ');
      const response = await fetch(url + pathOf(pattern).slice(1), {
        method,
        body: body && JSON.stringify(body),
        headers: { ...headers, origin: new URL(FRONT).origin, cookie, 'content-type': 'application/json' },
      });
      // A stream has no end.
      const isStream = response.headers.get('content-type')?.includes('event-stream');
      const text = isStream ? ((await response.body!.cancel()) ?? '') : await response.text();
      const cell = `${route} ${JSON.stringify(body ?? '')} by ${caller}`;
      got.push(`${cell}: ${response.ok ? 'ok' : JSON.parse(text).code}`);
      wanted.push(`${cell}: ${answers[caller === 'stranger' && club === 'on' ? 'closed' : caller]}`);

      if (route === 'POST /api/admin/backup' && response.ok) continue;
      const keys = caller === 'operator' || hasNamedCode ? [] : [table.code, earlier.code, earlier.match];
      got.push(...[...secrets, ...keys].filter((secret) => text.includes(secret)).map(() => `${cell} tells a secret`));
    }
  }

  expect(got.filter((cell) => !wanted.includes(cell))).toEqual([]);
  expect(seed).toMatch(/^\w{32,}$/);
  expect(await ann.ok('GET', 'me/export')).toEqual(before);
});
