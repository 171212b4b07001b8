import { commitmentOf, logHashOf } from '@foolsgold/rules';
import { expect, test } from '@jest/globals';
import { lobby, Party, playing } from '../../test/party.ts';
import { vault } from '../../test/vault.ts';
import { ENTROPY_WAIT_MS } from '../table.ts';

test('the seed is promised before the deal, and revealed only at the end', async () => {
  const party = await lobby({ bots: 1, options: { rounds: 1 } });
  const promised = party.info.commitment;
  await party.deal();
  expect(party.match).toMatchObject({ commitment: promised, result: null });
  await expect(party.registry.finishedMatch(party.match.id)).rejects.toMatchObject({ code: 'no-such-match' });
  await party.move(0, 'pass');
  const record = await party.registry.finishedMatch(party.match.id);
  expect(commitmentOf(record.seed)).toBe(promised);
  expect(record.entropy).toEqual(['e0', 'e1', '']);
  expect(party.match.result).toMatchObject({ seed: record.seed, logHash: logHashOf(record) });
});

test("one player's random input changes everyone's deal", async () => {
  const deals = [];
  for (const entropy of ['aa', 'bb']) {
    const party = await lobby();
    await party.giveEntropy(1, entropy);
    await party.deal();
    deals.push({ commitment: party.match.commitment, own: party.mine(0).own });
  }
  expect(deals[0].commitment).toBe(deals[1].commitment);
  expect(deals[0].own).not.toEqual(deals[1].own);
});

test('a rematch has a new promise, and takes no input that was given before it', async () => {
  const party = await playing({ options: { rounds: 1 } });
  const { commitment } = party.match;
  await party.move(0, 'pass');
  expect(party.info.commitment).not.toBe(commitment);
  expect(party.mine(0).entropy).toEqual({ next: '', dealt: 'e0' });
  expect(await party.ask(0, { type: 'entropy', commitment, entropy: 'aa' })).toBe('stale-move');
});

test('the first input stands, and follows its person to another seat', async () => {
  const party = await lobby({ people: 3 });
  await party.giveEntropy(2, 'aa');
  await party.giveEntropy(2, 'bb');
  await party.ask(1, { type: 'leave' });
  await party.deal();
  expect(party.table.state.live!.match.head.entropy).toEqual(['e0', 'aa']);
});

test('a deal waits for the input of those who are connected, but not for long', async () => {
  for (const late of ['aa', '']) {
    const party = await lobby({ people: 3 });
    party.depart(2);
    await party.giveEntropy(0);
    const dealt = party.ask(0, { type: 'start' });
    await party.stage.pass(ENTROPY_WAIT_MS - 1);
    expect(party.info.phase).toBe('lobby');
    await (late ? party.giveEntropy(1, late) : party.stage.pass(1));
    expect(await dealt).toBe('ok');
    expect(party.table.state.live!.match.head.entropy).toEqual(['e0', late, '']);
  }
});

test('a table made to start at once deals when its host has given input, and only that once', async () => {
  const party = new Party();
  await party.boot();
  await expect(party.registry.create({ name: 'Ann', game: 'vault', start: true })).rejects.toMatchObject({
    code: 'too-few-players',
  });
  await expect(party.registry.create({ name: 'Ann', game: 'vault', bots: 4 })).rejects.toMatchObject({
    code: 'too-many-players',
  });
  party.tickets.push(await party.registry.create({ name: 'Ann', game: 'vault', bots: 2, start: true }));
  await party.arrive(0);
  expect(party.info.phase).toBe('lobby');
  await party.giveEntropy(0);
  expect(party.info.phase).toBe('playing');
  await party.ask(0, { type: 'vote-stop', stop: true });
  await party.stage.pass(0);
  expect(await party.giveEntropy(0)).toBe('ok');
  expect(party.info.phase).toBe('over');
});

test('a variant that seats fewer than its game is not dealt to more', async () => {
  const party = await lobby({
    services: { games: [{ ...vault, playersWith: () => ({ min: 2, max: 2 }) }] },
    people: 3,
  });
  expect(await party.deal()).toBe('too-many-players');
  await party.ask(2, { type: 'leave' });
  expect(await party.deal()).toBe('ok');
});

test('a table can be opened with its options, which are checked', async () => {
  const { registry } = await lobby();
  const { table } = await registry.redeem(
    await registry.create({ name: 'Ann', game: 'vault', options: { rounds: 1 } }),
  );
  expect(table.shown.table.options).toMatchObject({ rounds: 1 });
  await expect(registry.create({ name: 'Ann', game: 'vault', options: 7 })).rejects.toMatchObject({
    code: 'bad-options',
  });
});

test('input from further devices joins the deal, once each and up to three', async () => {
  const party = await lobby();
  await party.giveEntropy(1, 'aa');
  for (const entropy of ['aa', 'b1', 'b1', 'b2', 'b3', 'b4'])
    await party.ask(1, { type: 'entropy', commitment: party.info.commitment, entropy, extra: true });
  await party.deal();
  expect(party.table.state.live!.match.head.entropy).toEqual(['e0', 'aa', 'b1', 'b2', 'b3']);
  expect(party.mine(1).extraEntropy).toEqual({ next: [], dealt: ['b1', 'b2', 'b3'] });
});
