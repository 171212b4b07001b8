import { askSchema, CHAT_HISTORY } from '@foolsgold/protocol/server';
import { describe, expect, jest, test } from '@jest/globals';
import { parseChat, parseName, uniqueName } from '../../players/text.ts';
import { lobby, playing } from '../../test/party.ts';
import { sightOf } from '../bot-play.ts';
import { shownClaims } from '../sides.ts';

const FAMILY = '👨‍👩‍👧‍👦';

describe('names and chat stay text, in any script', () => {
  test.each(['李小龙', 'می‌خواهم', 'क्षत्रिय', 'Zoë', FAMILY.repeat(20), '<img src=x>', "'; DROP TABLE x--", '__proto__'])(
    '%s is kept as it is',
    (name) => expect(parseName(name, 20)).toBe(name),
  );

  test.each([
    ['  a \n\t b\u2028', 'a b'],
    ['a\u202Eb\u2066c', 'abc'],
    ['a\0\u001B[2J\uD800', 'a[2J'],
    ['Zoe\u0308', 'Zoë'],
  ])('%j is tidied to %j', (text, tidy) => {
    expect(parseChat(text, 20)).toBe(tidy);
  });

  test.each(['', '  ', '\u200B\u200D', '\u3164', '\u2800', '\u0301'])('%j is no name', (name) => {
    expect(() => parseName(name, 20)).toThrow('Type a name.');
  });

  test.each(['a'.repeat(21), FAMILY.repeat(21), `a${'\u0316'.repeat(40)}`])('%s is too long', (name) => {
    expect(() => parseName(name, 20)).toThrow('A name has at most 20 characters.');
  });

  test.each([
    '\u0410nna',
    'Anna \u200B',
    'Anna\u2800',
    'An\u00ADna',
    '\u0391NN\u0391',
    'ann\u0430',
    '𝐀𝐧𝐧𝐚',
    'BiII',
    'Bi11',
    'ian',
  ])('%j could pass for a name that is taken', (name) =>
    expect(uniqueName(name, ['Anna', 'Bill', 'Ian'], 20)).toBe(`${name} 2`),
  );

  test.each(['Anne', 'Änna', 'Анна', 'An na'])('%j could not', (name) => {
    expect(uniqueName(name, ['Anna'], 20)).toBe(name);
  });

  test.each([
    ['too many bytes', `a${'\u0301'.repeat(4000)}${'\u0316'.repeat(4000)}`],
    ['heavy characters', `一${'\u20D7'.repeat(15)}`.repeat(300)],
    ['a tower of accents', `a${'\u0301\0\u0316'.repeat(100)}`],
  ])('text with %s is refused before it is normalised', (_, text) => {
    const normalize = jest.spyOn(String.prototype, 'normalize');
    expect(() => parseChat(text, 300)).toThrow('A chat line has at most 300 characters.');
    expect(() => parseName(text, 20)).toThrow('A name has at most 20 characters.');
    expect(normalize).not.toHaveBeenCalled();
    normalize.mockRestore();
  });

  test('a line that is refused for its bytes says so, and a full one in any script is not', () => {
    expect(() => parseChat(FAMILY.repeat(100), 300)).toThrow('In UTF-8 it has at most 2400 bytes.');
    for (const line of ['李', 'कि', 'น้', '😀', '🇩🇪'].map((character) => character.repeat(300)))
      expect(parseChat(line, 300)).toBe(line);
  });

  test('a numbered name still fits, and splits no character', () => {
    expect(uniqueName(FAMILY.repeat(4), [FAMILY.repeat(4)], 4)).toBe(`${FAMILY.repeat(2)} 2`);
  });
});

test('chat keeps its latest lines, from players and spectators, within the set length', async () => {
  const party = await lobby({ environment: { MAX_CHAT_LENGTH: 5 } });
  const watcher = await party.enter('Watcher', true);
  expect(await party.ask(0, { type: 'chat', text: '123456' })).toBe('chat-too-long');
  expect(await party.ask(0, { type: 'chat', text: ' ' })).toBe('chat-empty');
  for (let line = 1; line <= CHAT_HISTORY + 5; line++) await party.ask(watcher, { type: 'chat', text: String(line) });
  const { chat } = party.table.state;
  expect(chat).toHaveLength(CHAT_HISTORY);
  expect(chat[0]).toEqual({ id: 6, by: party.ids[watcher], name: 'Watcher', text: '6', watching: true });
  await party.boot();
  await party.arrive(0);
  expect(party.table.state.chat).toEqual(chat);
});

describe('claims', () => {
  test('are judged as of when they were made, and the verdict waits for the end, also across a restart', async () => {
    const party = await playing({ options: { rounds: 1 } });
    const claim = (says: string) => party.ask(1, { type: 'claim', claim: { about: 0, says } });
    const truths = () => shownClaims(party.table.state.live!, 0).map(({ truth }) => truth);
    await claim('tucking');
    await claim('idle');
    await party.move(0, 'tuck');
    await claim('tucking');
    await claim('tucking');
    expect(truths()).toEqual([null, null, null]);
    await party.move(0, 'pass');
    expect(truths()).toEqual([false, true, true]);
    await party.boot();
    await party.arrive(0);
    expect(truths()).toEqual([false, true, true]);
    expect((await party.registry.finishedMatch(party.match.id)).claims.map(({ after }) => after)).toEqual([0, 0, 1]);
  });

  test('of different rounds are different claims: for the table, its bots, its store and its export', async () => {
    const party = await playing({ options: { rounds: 2, roundClaims: true } });
    const said = [0, 1].map((round) => ({ about: 0, says: 'idle', round }));
    const claim = (made) => party.ask(1, askSchema.parse({ id: 0, request: { type: 'claim', claim: made } }).request);
    expect([await claim(said[1]), await claim({ about: 0, says: 'idle' }), await claim(said[0])]).toEqual([
      'bad-claim',
      'bad-claim',
      'ok',
    ]);
    await party.move(0, 'pass');
    await claim(said[1]);
    await party.move(1, 'pass');
    await party.boot();
    await party.arrive(0);
    const { live } = party.table.state;
    expect(shownClaims(live!, 0)).toEqual([
      { ...said[0], by: 1, truth: false },
      { ...said[1], by: 1, truth: true },
    ]);
    expect(sightOf(live!, 0).claims).toMatchObject(said);
    expect((await party.registry.finishedMatch(live!.id)).claims).toMatchObject(said);
  });

  test('must be on offer, and are limited for each seat', async () => {
    const party = await playing({ environment: { MAX_CLAIMS: 1 } });
    const claim = (who: number, about: number) => party.ask(who, { type: 'claim', claim: { about, says: 'idle' } });
    expect([await claim(0, 7), await claim(0, 0), await claim(0, 1), await claim(1, 0)]).toEqual([
      'bad-claim',
      'ok',
      'too-many-claims',
      'ok',
    ]);
  });
});

test("a mark is its seat's alone, and lasts for the match", async () => {
  const party = await playing({ options: { rounds: 1 } });
  const shown = party.table.shown;
  await party.ask(0, { type: 'mark', seat: 1, mark: 'foe' });
  expect(await party.ask(0, { type: 'mark', seat: 2, mark: 'foe' })).toBe('no-such-person');
  expect([party.mine(0).you.marks, party.mine(1).you.marks]).toEqual([
    [null, 'foe'],
    [null, null],
  ]);
  expect(party.table.shown).toEqual(shown);
  await party.move(0, 'pass');
  await party.deal();
  expect(party.mine(0).you.marks).toEqual([null, null]);
});
