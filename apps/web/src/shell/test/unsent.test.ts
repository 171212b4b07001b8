import type { Answer, ChatLine, Command, Snapshot } from '@foolsgold/protocol';
import type { Status } from '@foolsgold/protocol/client';
import { expect, jest, test } from '@jest/globals';
import { MOST_WAITING, Unsent } from '../table/unsent.ts';

const ME = 7;
const no = (code: string): Answer => ({ ok: false, code, facts: {}, message: '' });

/** A table whose next answers can be scripted. `heard` says whether the line arrives all the same. */
function table(status: Status = 'online') {
  const chat: ChatLine[] = [];
  const script: { answer: Answer; heard?: boolean }[] = [];
  const connection = {
    status,
    snapshot: { chat, you: { id: ME } } as unknown as Snapshot,
    async send(command: Command): Promise<Answer> {
      const { answer, heard = answer.ok } = script.shift() ?? { answer: { ok: true } };
      if (heard && command.type === 'chat') chat.push({ id: chat.length + 1, by: ME, name: 'Ada', text: command.text });
      return answer;
    },
  };
  const refusals: string[] = [];
  const unsent = new Unsent(connection, ({ code }) => refusals.push(code));
  const say = (text: string): boolean => ((unsent.draft.value = text), unsent.submit());
  const texts = (): string[] => chat.map(({ text }) => text);
  return { connection, script, refusals, unsent, say, texts };
}

const settled = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

test('lines wait while offline, up to a limit, and then go out in order', async () => {
  const { connection, unsent, say, texts } = table('offline');
  const lines = Array.from({ length: MOST_WAITING }, (_, index) => `line ${index % 2}`);
  expect(lines.map(say)).not.toContain(false);
  expect([say('one more'), unsent.draft.value, texts()]).toEqual([false, 'one more', []]);
  connection.status = 'online';
  await unsent.flush();
  expect([texts(), unsent.waiting.value]).toEqual([lines, []]);
});

test.each([true, false])('a line whose answer is lost is said once (the table had heard it: %s)', async (heard) => {
  const { script, unsent, say, texts } = table();
  script.push({ answer: no('offline'), heard });
  say('hello');
  await settled();
  await unsent.flush();
  expect([texts(), unsent.waiting.value]).toEqual([['hello'], []]);
});

test('a line that came too fast is sent again, and one that is refused goes back into the field', async () => {
  jest.useFakeTimers();
  const { script, refusals, unsent, say, texts } = table();
  script.push({ answer: no('too-fast') }, { answer: { ok: true } }, { answer: no('chat-too-long') });
  say('quick');
  say('long');
  unsent.draft.value = 'begun';
  await jest.runAllTimersAsync();
  jest.useRealTimers();
  expect([texts(), refusals, unsent.draft.value]).toEqual([['quick'], ['chat-too-long'], 'long begun']);
});

test('the draft and the waiting lines are kept under their key, and damage there is ignored', async () => {
  const kept = new Map([['damaged', '{"waiting":[null,{"text":1}],"draft":2}']]);
  const keeper = {
    getItem: (key: string) => kept.get(key) ?? null,
    setItem: (key: string, value: string) => void kept.set(key, value),
    removeItem: (key: string) => void kept.delete(key),
  };
  const [before, after, other] = [table('offline'), table(), table()];
  before.unsent.keepIn(keeper, 'here');
  before.say('sent later');
  before.unsent.draft.value = 'half a li';
  expect(kept.get('here')).toBe('{"draft":"half a li","waiting":[{"text":"sent later"}]}');

  after.unsent.keepIn(keeper, 'here');
  other.unsent.keepIn(keeper, 'damaged');
  await Promise.all([after.unsent.flush(), other.unsent.flush()]);
  expect([after.texts(), after.unsent.draft.value]).toEqual([['sent later'], 'half a li']);
  expect([other.texts(), other.unsent.draft.value, kept.has('damaged')]).toEqual([[], '', false]);
});
