// A failure here names a command, flag, key, setting, route, message, metric or code that somebody relies on.
// Mend the code, never the inventory.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { lossesOf } from './inventory/compare.ts';
import { frozenJson, RELEASES, ROOT } from './releases.ts';

let todays: string;
beforeAll(() => {
  const words = [join(ROOT, 'test/release/inventory/take.mjs'), ROOT];
  todays = execFileSync(process.execPath, words, { encoding: 'utf8', stdio: 'pipe', env: {} });
});

test.each(RELEASES)('all that %s offered is still offered', (release) => {
  expect(lossesOf(frozenJson(release, 'inventory.json'), JSON.parse(todays))).toEqual([]);
});

/** What the guard says if today's code had this value at this path, whose parts are between `>`. */
function lossesWith(path: string, value: unknown): string[] {
  const changed = JSON.parse(todays);
  const names = path.split(' > ');
  const last = names.pop()!;
  names.reduce((owner, name) => owner[name], changed)[last] = value;
  return lossesOf(frozenJson('0.1.0', 'inventory.json'), changed);
}

test.each([
  ['commands > foolsgold mod check', undefined, 'is gone'],
  ['commands > foolsgold replay > flags > --expect', undefined, 'is gone'],
  ['commands > foolsgold load > flags > --patience > default', 5, 'was 60, and is 5'],
  ['commands > foolsgold tables > required', ['--owner'], 'has gained "--owner"'],
  ['json > tables > .tables[].code', undefined, 'is gone'],
  ['json > load > .p99', ['string'], 'has lost "number"'],
  ['settings > PORT > default', 80, 'was 2567, and is 80'],
  ['settings > MAX_WATCHERS > maximum', 999, 'was 1000, and is 999'],
  ['settings > MAX_WATCHERS > minimum', 1, 'was 0, and is 1'],
  ['settings > LOG_LEVEL > accepts', ['info'], 'has lost "silent"'],
  ['routes', [], 'has lost "POST /api/tables/:_/places"'],
  ['bodies > place > required', ['name', 'email'], 'has gained "email"'],
  ['socket > requests > vote-stop', undefined, 'is gone'],
  ['socket > closeCodes > gone', 4104, 'was 4102, and is 4104'],
  ['metrics > foolsgold_faults_total > labels', [], 'has lost "source"'],
  ['failures > table-locked > status', 400, 'was 403, and is 400'],
  ['refusals > caverns > no-fog', undefined, 'is gone'],
  ['refusals > match > no-such-seat', [], 'has lost "seat"'],
  ['games > caverns 1', undefined, 'is gone'],
])('%s cannot become %j unnoticed', (path, value, loss) => {
  expect(lossesWith(path, value)).toContain(`/${path.replaceAll(' > ', '/')} ${loss}`);
});

test.each([
  ['commands > foolsgold replay > flags > --quiet', { takesValue: false }],
  ['commands > foolsgold load > required', []],
  ['settings > MAX_WATCHERS > maximum', 5000],
  ['settings > MAX_GIFTS', { default: 1 }],
  ['socket > requests > chat > properties > to', { type: 'integer' }],
  ['failures > no-luck', { status: 400, facts: [] }],
  ['games > caverns 99', {}],
])('%s may become %j', (path, value) => {
  expect(lossesWith(path, value)).toEqual(lossesWith('nothing', undefined));
});
