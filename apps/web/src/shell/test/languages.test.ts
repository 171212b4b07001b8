import { readdirSync } from 'node:fs';
import { FAILURES } from '@foolsgold/protocol';
import { describe, expect, test } from '@jest/globals';
import { IntlMessageFormat } from 'intl-messageformat';
import { describeFailure } from '../failure.ts';
import { formatMessage } from '../icu.ts';
import { catalogue, englishParts, language, type Translation } from '../words.ts';

const SOURCE = new URL('../../', import.meta.url);
const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }).map((file) => file.replaceAll('\\', '/'));
for (const file of files.filter((name) => /[/-]words\.ts$/.test(name))) await import(`../../${file}`);
const english = englishParts();
const tags = files.flatMap((file) => /^languages\/([\w-]+)\.ts$/.exec(file)?.[1] ?? []);

type Elements = ReturnType<IntlMessageFormat['getAst']>;

function namesIn(elements: Elements): string[] {
  return elements.flatMap((element) => {
    const isLiteral = Number(element.type) === 0;
    const own = !isLiteral && 'value' in element ? [element.value] : [];
    return 'options' in element
      ? [...own, ...Object.values(element.options).flatMap(({ value }) => namesIn(value))]
      : own;
  });
}

/** Throws for a message that is not valid ICU. */
function placeholders(message: string): string[] {
  return [...new Set(namesIn(new IntlMessageFormat(message, 'en', undefined, { ignoreTag: true }).getAst()))].sort();
}

function outline(translation: Translation): Record<string, string[]> {
  const entries = Object.entries(translation).flatMap(([part, messages]) =>
    Object.entries(messages).map(([key, message]) => [`${part}: ${key}`, placeholders(message)]),
  );
  return Object.fromEntries(entries);
}

test('German is among the languages, and catalogues are found in the shell and in the games', () => {
  expect(tags).toContain('de');
  expect(Object.keys(english)).toEqual(expect.arrayContaining(['front', 'failures', 'dark-cave-listing']));
});

describe.each(tags)('%s', (tag) => {
  test('has exactly the English keys, each with the same placeholders', async () => {
    const { default: translation } = await import(`../../languages/${tag}.ts`);
    expect(outline(translation)).toEqual(outline(english));
  });
});

test.each(['en', ...tags])('every message in %s reads as a full ICU formatter reads it', async (tag) => {
  const translation: Translation = tag === 'en' ? english : (await import(`../../languages/${tag}.ts`)).default;
  for (const message of Object.values(translation).flatMap((messages) => Object.values(messages))) {
    const reference = new IntlMessageFormat(message, tag, undefined, { ignoreTag: true });
    const selected = [...message.matchAll(/(\w+) \{/g)].map(([, key]) => key!);
    const isCounted = (name: string): boolean => new RegExp(`\\{${name}, (plural|number)`).test(message);
    for (const count of [0, 1, 2, 1234]) {
      for (const word of ['word', ...selected]) {
        const values = Object.fromEntries(placeholders(message).map((name) => [name, isCounted(name) ? count : word]));
        expect(formatMessage(message, values, tag)).toBe(reference.format(values));
      }
    }
  }
});

test("each of the server's failures is told with the facts that the server sends", () => {
  expect(outline({ failures: english['failures']! })).toMatchObject(outline({ failures: FAILURES }));
});

test("a failure that the page does not know, or whose facts are missing, is told in the server's words", () => {
  expect(describeFailure({ code: 'new-code', facts: {}, message: 'Sent.' })).toBe('Sent.');
  expect(describeFailure({ code: 'table-full', facts: {}, message: 'Sent.' })).toBe('Sent.');
  expect(describeFailure({ code: 'table-full', facts: { limit: 8 }, message: 'Sent.' })).toBe('All 8 seats are taken.');
});

test('a catalogue follows the language, falls back to English, and takes values as text', () => {
  const t = catalogue('sample', { cards: '{n, plural, one {a card} other {# cards}}', hello: 'Hello, {name}' });
  language.value = { tag: 'de', translation: { sample: { cards: '{n, plural, one {eine Karte} other {# Karten}}' } } };
  expect([t('cards', { n: 1 }), t('cards', { n: 1000 })]).toEqual(['eine Karte', '1.000 Karten']);
  expect(t('hello', { name: '<b>{n}</b>' })).toBe('Hello, <b>{n}</b>');
  expect(t.has('constructor')).toBe(false);
});
