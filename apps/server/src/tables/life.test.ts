import { test } from '@jest/globals';
import { expectSoundLives } from '../test/lives.ts';

// The five real games take longer, and are in the simulation suite.
test('a table is never stuck, lists nobody twice, and ends no match unasked', () => expectSoundLives('vault', 8));
