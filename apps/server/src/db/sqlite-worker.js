// Runs SQL off the event loop, for sqlite-thread.ts, which has the types of its messages. It is plain
// JavaScript because a worker gets no help from jest or tsx, and Node 20 cannot run TypeScript.
import { parentPort, workerData } from 'node:worker_threads';
import Database from 'libsql';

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

/** Lists of values make statements of many lengths. */
const MOST_PREPARED = 500;

function prepare(sql) {
  if (prepared.size >= MOST_PREPARED) prepared.clear();
  const statement = database.prepare(sql);
  prepared.set(sql, { statement, givesRows: statement.columns().length > 0 });
  return prepared.get(sql);
}

function run(sql, parameters, mustChange) {
  const { statement, givesRows } = prepared.get(sql) ?? prepare(sql);
  let outcome;
  try {
    outcome = givesRows ? statement.all(parameters) : statement.run(parameters).changes;
  } catch (error) {
    // libsql does not reset a statement that failed.
    prepared.delete(sql);
    throw error;
  }
  if (mustChange && (outcome.length ?? outcome) === 0)
    throw Object.assign(new Error('no row matched'), { code: 'UNCHANGED' });
  return outcome;
}

function runJob({ texts, statements }) {
  return statements.map(([sql, parameters, mustChange]) => run(texts[sql], parameters, mustChange));
}

function runDirect(job) {
  try {
    return runJob(job);
  } catch (error) {
    return faultOf(error);
  }
}

function faultOf(error) {
  const conflict = /^(UNCHANGED|SQLITE_CONSTRAINT)/.test(error.code ?? '');
  return { kind: conflict ? 'conflict' : 'failed', message: String(error.message) };
}

/** A job that fails is undone alone, unless SQLite has given up the whole transaction. */
function runGuarded(job) {
  database.exec('SAVEPOINT job');
  try {
    const rows = runJob(job);
    database.exec('RELEASE job');
    return rows;
  } catch (error) {
    if (!database.inTransaction) throw error;
    database.exec('ROLLBACK TO job; RELEASE job');
    return faultOf(error);
  }
}

/** Savepoints cost more than the moves do, so a group gets them only once it has failed without. */
function transact(begin, jobs, runOne = runJob) {
  if (jobs.length === 0) return [];
  let isRunning = false;
  try {
    database.exec(begin);
    isRunning = true;
    const outcomes = jobs.map(runOne);
    isRunning = false;
    database.exec('COMMIT');
    return outcomes;
  } catch (error) {
    if (database.inTransaction) database.exec('ROLLBACK');
    return isRunning && runOne === runJob ? transact(begin, jobs, runGuarded) : jobs.map(() => faultOf(error));
  }
}

function close() {
  try {
    database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  } catch {
    // The write-ahead log stays, and the next start reads it.
  }
  database.close();
  parentPort.close();
}

parentPort.on('message', (message) => {
  if (message === 'close') return close();
  const [texts, jobs] = JSON.parse(message);
  const ofKind = (wanted) => jobs.filter(([kind]) => kind === wanted).map(([, statements]) => ({ texts, statements }));
  // Reads are apart from the writes, so that a full disk can still be read.
  const outcomes = {
    write: transact('BEGIN IMMEDIATE', ofKind('write')).values(),
    read: transact('BEGIN', ofKind('read')).values(),
    direct: ofKind('direct').map(runDirect).values(),
  };
  parentPort.postMessage(JSON.stringify(jobs.map(([kind]) => outcomes[kind].next().value)));
});
