import { expect, test } from '@jest/globals';
import type { Served } from '../soak/served.ts';
import { dealt, foolsgold, metric, playTurn, postgres, readiness, redis, startCluster, until } from './cluster.ts';

const TABLES = 6;
const TEN_MINUTES = 600_000;

test(
  'foolsgold load finishes through the proxy while processes are killed, frozen and restarted, and the services crash',
  async () => {
    const { servers, settings, front } = await startCluster();
    const total = async (name: string) =>
      (await Promise.all(servers.map((server) => metric(server, name)))).reduce((sum, count) => sum + count, 0);
    const loads: ReturnType<typeof foolsgold>[] = [];

    /** nginx leaves out for some seconds a process that was dead or slow. If that is both, a load cannot begin yet. */
    async function load(words: string[], tries = 30): ReturnType<typeof foolsgold> {
      const result = await foolsgold(words);
      return tries > 1 && result.text.includes('server answers at') ? load(words, tries - 1) : result;
    }

    /** Starts more tables and waits until they are dealt, so that the next fault lands in the thick of play. */
    async function addLoad() {
      await Promise.all(servers.map((server) => until(async () => (await readiness(server)) === 'ready')));
      const before = await total('matches_total{event="dealt"}');
      const words = `load --url ${front} --game dark-cave --players 3 --tables ${TABLES} --pace 60 --patience 120 --json`;
      loads.push(load(words.split(' ')));
      await until(async () => (await total('matches_total{event="dealt"}')) >= before + TABLES);
    }

    /** The seconds until a table of the victim's, whose players come through the proxy, has taken a turn elsewhere. */
    async function outage(victim: Served, strike: () => unknown): Promise<number> {
      await addLoad();
      const { tabs } = await dealt(victim.url, [front, front]);
      const began = performance.now();
      await strike();
      expect(await playTurn(tabs)).toBe('ok');
      for (const tab of tabs) tab.close();
      return Math.round((performance.now() - began) / 100) / 10;
    }

    const killed = await outage(servers[0], () => servers[0].stop('SIGKILL'));
    await servers[0].start(settings);
    const frozen = await outage(servers[1], () => servers[1].signal('SIGSTOP'));
    servers[1].signal('SIGCONT');
    const restarted = [];
    for (const server of servers) {
      restarted.push(await outage(server, async () => expect(await server.stop('SIGTERM')).toBe(0)));
      await server.start(settings);
    }
    for (const service of [redis, postgres]) {
      await addLoad();
      await service.crash();
      await until(async () => (await readiness(servers[0])) !== 'ready');
      await service.start();
    }

    const results = (await Promise.all(loads)).map(({ text }) => JSON.parse(text.split('\n')[0]));
    const sum = (key: string) => results.reduce((all, result) => all + result[key], 0);
    const sums = Object.fromEntries(['finished', 'moves', 'lost', 'doubled', 'rejoins'].map((key) => [key, sum(key)]));
    process.stdout.write(`${JSON.stringify({ ...sums, outageSeconds: { killed, frozen, restarted } })}\n`);
    expect(sums).toMatchObject({ finished: TABLES * loads.length, lost: 0, doubled: 0 });
    expect(sums.rejoins).toBeGreaterThan(TABLES * 3);
    const lines = servers.flatMap((server) => server.lines);
    expect(lines.filter((line) => !/^\{"level":30,|storage failed|lost touch/.test(line))).toEqual([]);
  },
  TEN_MINUTES,
);
