// The built server, in a process of its own so that a test can kill it. It serves the page in the given folder.
import { createHash, randomBytes } from 'node:crypto';
import module from 'node:module';
import { readSettings, startServer } from '../../../apps/server/dist/index.js';

// With `CLOCK_SPEED`, the server's time runs that many times as fast, and a test need not wait for a turn clock.
const speed = Number(process.env.CLOCK_SPEED ?? 1);
const hastened = {
  now: () => Math.floor(performance.now() * speed),
  date: () => Date.now(),
  after(ms, run) {
    const timer = setTimeout(() => run(), ms / speed);
    return () => clearTimeout(timer);
  },
};

// The seeds of deals and bots follow from `SEED`, so that a test meets the same games in every run.
let seeds = 0;
const random = (bytes) =>
  bytes === 32 ? createHash('sha256').update(`${process.env.SEED} ${seeds++}`).digest() : randomBytes(bytes);

const clock = speed === 1 ? undefined : hastened;
const { url } = await startServer({ settings: readSettings(process.env), pageDir: process.argv[2], clock, random });
// Node would write its cache on the way out, but this process is killed. Node 20 keeps none.
module.flushCompileCache?.();
process.send(url);
// A test run that is cut short must not leave a server behind.
process.on('disconnect', () => process.exit());
