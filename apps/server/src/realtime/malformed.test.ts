import { enterTable } from '@foolsgold/protocol/api';
import { FAILURES } from '@foolsgold/protocol';
import { games } from '@foolsgold/rules/games';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { play, shows, site } from '../test/site.ts';
import { dealTo, tapAll, Wiretap } from '../test/wiretap.ts';
import { ASK_HEADER } from './guarded-socket.ts';

const MESSAGES = 10_000;
const BATCH = 100;

const framed = (text: string | Uint8Array) => Buffer.concat([ASK_HEADER, Buffer.from(text)]);
const asked = (request: unknown) => framed(JSON.stringify({ id: 1, request }));

/** Frames of which none may change anything, when they come from a guest who is neither host nor waited for. */
function badFrames(match: string, legalForAnother: string[]): fc.Arbitrary<Buffer | string> {
  const junk = fc.jsonValue({ maxDepth: 2 });
  const text = fc.oneof(
    fc.constantFrom(...legalForAnother),
    fc.string({ unit: 'binary' }),
    fc.constant('x'.repeat(201)),
  );
  const move = fc.record({
    type: fc.constant('move'),
    match: fc.constant(match),
    after: fc.nat(1),
    moves: fc.array(text, { maxLength: 18 }),
  });
  const types = fc.constantFrom(
    'move',
    'entropy',
    'choose',
    'remove',
    'chat',
    'claim',
    'mark',
    'pace',
    'pause',
    '__proto__',
  );
  return fc.oneof(
    // Any frame at all, but for the one-byte signals of Colyseus.
    fc.uint8Array({ minLength: 2 }).map((bytes) => Buffer.from(bytes)),
    fc
      .tuple(fc.integer({ min: 9, max: 24 }), fc.uint8Array({ minLength: 1 }))
      .map(([code, rest]) => Buffer.of(code, ...rest)),
    fc.constantFrom<Buffer | string>(
      '',
      'hello',
      Buffer.of(13),
      Buffer.of(21),
      Buffer.of(17),
      framed('['.repeat(8000)),
    ),
    fc.uint8Array().map(framed),
    junk.map((value) => framed(JSON.stringify(value))),
    junk.map(asked),
    fc.tuple(types, junk).map(([type, extra]) => asked({ type, extra })),
    fc
      .tuple(move, fc.constantFrom('match', 'after', 'moves', 'stretch'), junk)
      .map(([good, key, bad]) => asked({ ...good, [key]: bad })),
    { weight: 3, arbitrary: move.map(asked) },
    fc.constantFrom({ type: 'start' }, { type: 'lobby' }, { type: 'add-bot' }, { type: 'remove', id: 1 }).map(asked),
  );
}

test('10,000 malformed or out-of-turn messages each get a coded refusal and change nothing, while another table plays', async () => {
  const [game] = games;
  const home = await site({ environment: { MESSAGES_PER_SECOND: 1_000_000 } });
  const tickets = await home.tickets({ game: game.id, people: 3 });
  const taps = await tapAll(home, tickets);
  await dealTo(taps);
  const { id, shared, waiting } = taps[0].shown.match;
  const [active] = waiting;
  const legal = game.moves({ seat: active, shared, own: taps[active].mine.own }).map((move) => game.makeMove(move));
  const watcher = await Wiretap.join(home, await enterTable(home.url, tickets[0].code, { name: 'Watcher' }));
  const vandals = [taps[active === 1 ? 2 : 1], watcher];
  const { tabs } = await home.playing({ options: { rounds: MESSAGES / BATCH } });
  await taps[0].drain();
  const before = taps[0].frames.length;

  const frames = fc.sample(badFrames(id, legal), { seed: 3, numRuns: MESSAGES });
  const codes = new Set<string>();
  for (let round = 0; round < MESSAGES / BATCH; round++) {
    const vandal = vandals[round % 2];
    vandal.replies.length = 0;
    for (const frame of frames.splice(0, BATCH)) vandal.socket.send(frame);
    expect(await play(tabs[round % 2], 'pass')).toBe('ok');
    await vandal.until(() => vandal.replies.length === BATCH);
    for (const { answer } of vandal.replies) codes.add(answer.ok ? 'ok' : answer.code);
  }

  expect([...codes]).toEqual(expect.arrayContaining(['bad-message', 'stale-move', 'host-only', 'players-only']));
  expect([...codes].filter((code) => !(code in FAILURES))).not.toEqual([]);
  expect(['ok', 'game-failed', 'server-error'].filter((code) => codes.has(code))).toEqual([]);
  await taps[0].drain();
  expect(taps[0].frames).toHaveLength(before);
  expect(home.stage.logged.filter((line) => !line.includes('"level":30'))).toEqual([]);
  expect(await taps[active].move(legal[0])).toBe('ok');
  expect((await shows(tabs[0], ({ match }) => match!.result)).match!.events).toHaveLength(MESSAGES / BATCH);
});
