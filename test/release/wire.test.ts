// Each test has one end as it was released, so a change that is made at both of today's ends fails them all.
// An end that cannot read the other at all waits for ever, which shows here as a test that times out.
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { describe, expect, test } from '@jest/globals';
import { site } from '../../apps/server/src/test/site.ts';
import { afterwards } from '../../apps/server/src/test/stage.ts';
import * as api from '../../packages/protocol/src/client/api.ts';
import { connect } from '../../packages/protocol/src/client/index.ts';
import { frozen, frozenJson, RELEASES } from './releases.ts';
import { encodeAgain } from './wire/encode-again.ts';
import { playBack } from './wire/playback.ts';
import { tap } from './wire/tap.mjs';

function transcriptOf(release: string) {
  const lines = readFileSync(frozen(release, 'wire/transcript.jsonl'), 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}

/** What `client` makes of the release's evening at `url`, given the moves that were made then. */
async function playAgain(release: string, client, url: string) {
  const { play } = await import(frozen(release, 'wire/play.mjs'));
  const { moves } = frozenJson(release, 'wire/seen.json');
  // A play that is cut short cannot tidy up after itself.
  afterwards(() => delete crypto.getRandomValues);
  const tidily = (options) => {
    const tab = client.connect(options);
    afterwards(() => tab.close());
    return tab;
  };
  return play({ ...client, connect: tidily }, url, (_, number) => moves[number]);
}

async function readByToday(release: string, transcript: object[]) {
  const server = await playBack(transcript);
  afterwards(() => server.close());
  const [seen] = await Promise.all([playAgain(release, { ...api, connect }, server.url), server.done]);
  return seen;
}

/** The statuses and close codes of a transcript, with the table's code and the match's id left out. */
function endingsOf(transcript): string[] {
  const answers = transcript.filter(({ status }) => status).map(({ to, status }) => `${to} ${status}`);
  const closes = transcript.filter(({ closed }) => closed).map(({ closed }) => `closed ${closed}`);
  return [...new Set([...answers, ...closes].map((text) => text.replace(/\/([A-Z]{6}|[0-9a-f]{32})\b/, '/_')))];
}

/** The transcript, with text replaced in the frames that one side sent. */
function altered(side: 'client' | 'server', text: string, other: string) {
  return transcriptOf('0.1.0').map((entry) =>
    entry[side] ? { ...entry, [side]: btoa(atob(entry[side]).replaceAll(text, other)) } : entry,
  );
}

describe.each(RELEASES)('against %s', (release) => {
  const seen = frozenJson(release, 'wire/seen.json');

  test("today's client sends the transcript's bytes, and reads the same from the server's", async () => {
    expect(await readByToday(release, transcriptOf(release))).toMatchObject(seen);
  });

  test("the released client has the same evening at today's server, which may only tell it more", async () => {
    const { steadyServer } = await import(frozen(release, 'wire/play.mjs'));
    const released = createRequire(import.meta.url)(frozen(release, 'wire/client.cjs'));
    const { url } = await site({ environment: { MESSAGES_PER_SECOND: 1000 }, server: steadyServer(randomBytes) });
    const wiretap = await tap(url);
    afterwards(() => wiretap.close());
    const told = await playAgain(release, released, wiretap.url);
    // Further bots may be offered after those of the release.
    const { length } = seen.lobby.table.botKinds;
    const known = JSON.stringify(told, (key, value) => (key === 'botKinds' ? value.slice(0, length) : value));
    expect(JSON.parse(known)).toMatchObject(seen);
    expect(endingsOf(wiretap.transcript)).toEqual(endingsOf(transcriptOf(release)));
  });

  test("today's encoders turn the recorded documents and events into the recorded bytes", () => {
    const { recorded, today } = encodeAgain(transcriptOf(release));
    expect(recorded.length).toBeGreaterThan(seen.moves.length);
    expect(today).toEqual(recorded);
  });
});

describe('a release that had differed would be noticed', () => {
  test('in what its client sent', async () => {
    await expect(readByToday('0.1.0', altered('client', '"stretch"', '"stint"'))).rejects.toThrow(
      /The client sent .*"stretch".*, where the transcript has .*"stint"/s,
    );
  });

  test('in what its server sent', async () => {
    const { lobby } = await readByToday('0.1.0', altered('server', '"chat":', '"said":'));
    expect([lobby.chat.length, frozenJson('0.1.0', 'wire/seen.json').lobby.chat.length]).toEqual([0, 1]);
  });

  test('in an encoding that reads the same', () => {
    const { recorded, today } = encodeAgain(altered('server', '1[[', '2[['));
    expect(today).not.toEqual(recorded);
  });
});
