// The built server on a clock that a test sets ahead, in a process of its own so that the test can kill it.
import { createHash, randomBytes } from 'node:crypto';
import { openDatabase, readSettings, startServer } from '../../apps/server/dist/index.js';

let ahead = Number(process.env.AHEAD_MS);
const timers = new Set();
const now = () => Math.floor(performance.now()) + ahead;

function arm(timer) {
  clearTimeout(timer.real);
  timer.real = setTimeout(() => timers.delete(timer) && timer.run(), Math.max(0, timer.at - now()));
}

const clock = {
  now,
  date: () => Date.now() + ahead,
  after(ms, run) {
    const timer = { at: now() + ms, run };
    timers.add(timer);
    arm(timer);
    return () => {
      timers.delete(timer);
      clearTimeout(timer.real);
    };
  },
};

let seeds = 0;
const random = (bytes) =>
  bytes === 32 ? createHash('sha256').update(`${process.env.SEED} ${seeds++}`).digest() : randomBytes(bytes);

const settings = readSettings(process.env);
const db = await openDatabase(settings, 'server');
const { url } = await startServer({ settings, db, clock, random });

async function setAhead(aheadMs) {
  // It stands for having run all that time, and so makes the notes of its uptime that it would have made.
  const span = { began_at: clock.date(), seen_at: Date.now() + aheadMs };
  await db
    .insertInto('uptime')
    .values(span)
    .onConflict((row) => row.column('began_at').doUpdateSet(span))
    .execute();
  ahead = aheadMs;
  for (const timer of timers) arm(timer);
  process.send('done');
}

process.on('message', (aheadMs) => void setAhead(aheadMs));
process.on('disconnect', () => process.exit());
process.send(url);
