// Runs SQL off the event loop, for sqlite-thread.ts, which has the types of its messages. It is plain
// JavaScript because a worker gets no help from jest or tsx, and Node 20 cannot run TypeScript.
import { parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads';
import Database from 'libsql';

const GROUP_LIMIT = 500;

function open({ file, pragmas }) {
  try {
    const opened = new Database(file);
    for (const pragma of pragmas) opened.exec(`PRAGMA ${pragma}`);
    return opened;
  } catch (error) {
    // libsql's own errors lose their message on the way out of a thread.
    throw new Error(error.message);
  }
}

const database = open(workerData);
const prepared = new Map();

function run({ sql, values = [], mustChange }) {
  const statement = prepared.get(sql) ?? database.prepare(sql);
  // Kept only after it succeeds: libsql does not reset a statement that failed.
  prepared.delete(sql);
  const isQuery = sql.startsWith('SELECT');
  const result = isQuery ? statement.all(values) : statement.run(values);
  prepared.set(sql, statement);
  if (mustChange && result.changes === 0) throw Object.assign(new Error('no row matched'), { code: 'UNCHANGED' });
  return isQuery ? result : [];
}

function faultOf(job, error) {
  const conflict = /^(UNCHANGED|SQLITE_CONSTRAINT)/.test(error.code ?? '');
  return { id: job.id, fault: { kind: conflict ? 'conflict' : 'failed', message: String(error.message) } };
}

/** A job that fails is undone alone, unless SQLite has given up the whole transaction. */
function attempt(job) {
  database.exec('SAVEPOINT job');
  try {
    const rows = job.statements.map(run);
    database.exec('RELEASE job');
    return { id: job.id, rows };
  } catch (error) {
    if (!database.inTransaction) throw error;
    database.exec('ROLLBACK TO job; RELEASE job');
    return faultOf(job, error);
  }
}

function transact(begin, jobs) {
  if (jobs.length === 0) return;
  let outcomes;
  try {
    database.exec(begin);
    outcomes = jobs.map(attempt);
    database.exec('COMMIT');
  } catch (error) {
    if (database.inTransaction) database.exec('ROLLBACK');
    outcomes = jobs.map((job) => faultOf(job, error));
  }
  parentPort.postMessage(outcomes);
}

// Whatever arrived during the last commit shares the next one, and so one flush to disk.
parentPort.on('message', (first) => {
  const jobs = [first];
  while (jobs.length < GROUP_LIMIT) {
    const next = receiveMessageOnPort(parentPort);
    if (!next) break;
    jobs.push(next.message);
  }
  const ofKind = (kind) => jobs.filter((job) => job.kind === kind);
  transact('BEGIN IMMEDIATE', ofKind('write'));
  // Apart from the writes, so that a full disk can still be read.
  transact('BEGIN', ofKind('read'));
  if (ofKind('close').length === 0) return;
  try {
    database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  } catch {
    // The write-ahead log stays, and the next start reads it.
  }
  database.close();
  parentPort.close();
});
