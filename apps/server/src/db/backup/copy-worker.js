// Copies an SQLite database for database-file.ts. It is plain JavaScript for the reason that sqlite-worker.js gives.
import { workerData } from 'node:worker_threads';
import Database from 'libsql';

const database = new Database(workerData.file);
try {
  database.exec(workerData.sql);
} catch (error) {
  // libsql's own errors lose their message on the way out of a thread.
  throw new Error(error.message);
} finally {
  database.close();
}
