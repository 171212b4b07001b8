import { expect, test } from '@jest/globals';
import { shows } from '../../apps/server/src/test/site.ts';
import { Agent } from '../people/agent.ts';
import { makeCertificate, StandIn } from '../people/push/stand-in.ts';
import { newServer, open, playTurn, postgres, redis, until } from './cluster.ts';

const ROUTE = 'me/notifications';

test('two processes sign with one key and push each turn once, and a push outlasts the one that tried it', async () => {
  const certificate = makeCertificate();
  const service = await StandIn.start(certificate);
  const settings = {
    DATABASE_URL: await postgres.newDatabase(),
    REDIS_URL: redis.url,
    PUSH_SERVICES: service.host,
    NODE_EXTRA_CA_CERTS: certificate.file,
  };
  const servers = [newServer(), newServer()];
  await Promise.all(servers.map((server) => server.start(settings)));
  const agents = await Promise.all(servers.map(({ url }, index) => Agent.program(url, `Player ${index}`)));
  const keys = await Promise.all(agents.map(async (agent) => (await agent.ok('GET', ROUTE)).key));
  expect(keys[0]).toBe(keys[1]);
  const inboxes = agents.map(() => service.subscribe(keys[0]));
  for (const [seat, agent] of agents.entries())
    await agent.ok('PUT', ROUTE, { ...inboxes[seat].subscription, kinds: ['turn'] });

  const host = await agents[0].open('Ann', { game: 'dark-cave', turnHours: 24 });
  const tickets = [host, await agents[1].join(host.code, 'Bob')];
  const tabs = tickets.map((ticket, seat) => open(servers[seat].url, ticket));
  await Promise.all(tabs.map((tab) => shows(tab)));
  await tabs[0].send({ type: 'start' });
  await Promise.all(tabs.map((tab) => shows(tab, ({ match }) => match)));
  const count = (what: 'messages' | 'tries'): number => inboxes.flatMap((inbox) => inbox[what]).length;
  for (let turn = 1; turn <= 3; turn++) {
    await until(async () => count('messages') >= turn);
    if (turn === 3) for (const inbox of inboxes) inbox.plan.push('hang');
    expect(await playTurn(tabs)).toBe('ok');
  }

  await until(async () => count('tries') >= 4);
  await Promise.all(servers.map((server) => server.stop('SIGTERM')));
  await newServer().start(settings);
  await until(async () => count('messages') >= 4);
  expect(inboxes.map(({ messages }) => new Set(messages.map(({ id }) => id)).size)).toEqual([2, 2]);
  expect([count('messages'), count('tries')]).toEqual([4, 5]);
});
