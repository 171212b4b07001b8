import { expect, test } from '@jest/globals';
import { apiUrl } from './client/request.ts';
import { CODE_LETTERS, parseCode } from './code.ts';

test.each([
  'BCDFGS',
  'bcdfgs',
  ' b c d-F G S\n',
  'ＢＣＤＦＧＳ',
  '8CDF65',
  'Join me: https://example.org/cave/?t=BCDFGS&l=de!',
  'https://example.org/?t=XXXXXX#/t/BCDFGS',
  'Join me: https://example.org/cave/#/t/bcdfgs/seat?x!',
])('%j is the code BCDFGS', (text) => expect(parseCode(text)).toBe('BCDFGS'));

test.each(['', 'BCDFG', 'BCDFGSS', 'BCDFGO', 'BCDFG李', 'https://example.org/'])('%j is no code', (text) => {
  expect(parseCode(text)).toBeUndefined();
});

test('no letter of a code looks like another, or like 0 or 1', () => {
  expect(CODE_LETTERS).not.toMatch(/[ILOQUV\d]/);
});

test.each(['https://example.org/cave', 'https://example.org/cave/', 'https://example.org/cave/index.html?a#/t/B'])(
  'the server of %s is under its sub-path',
  (url) => expect(apiUrl(url, 'tables').href).toBe('https://example.org/cave/api/tables'),
);
