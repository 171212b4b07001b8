/** Migration n is at index n − 1, and `user_version` says how many a file has had. A released one never changes. */
export const MIGRATIONS: readonly (readonly string[])[] = [
  [
    `CREATE TABLE tables (
      code TEXT PRIMARY KEY, revision INTEGER NOT NULL, expires_at INTEGER NOT NULL, match_id TEXT, body TEXT NOT NULL
    ) STRICT`,
    `CREATE TABLE chat (
      code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, number INTEGER NOT NULL, text TEXT NOT NULL,
      PRIMARY KEY (code, number)
    ) STRICT, WITHOUT ROWID`,
    `CREATE TABLE matches (
      id TEXT PRIMARY KEY, status TEXT NOT NULL, expires_at INTEGER NOT NULL, head TEXT NOT NULL
    ) STRICT`,
    `CREATE TABLE moves (
      match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE, number INTEGER NOT NULL, text TEXT NOT NULL,
      PRIMARY KEY (match_id, number)
    ) STRICT, WITHOUT ROWID`,
    `CREATE TABLE claims (
      match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE, number INTEGER NOT NULL, text TEXT NOT NULL,
      PRIMARY KEY (match_id, number)
    ) STRICT, WITHOUT ROWID`,
    'CREATE INDEX tables_by_expiry ON tables (expires_at)',
    'CREATE INDEX matches_by_expiry ON matches (expires_at)',
    'CREATE TABLE probe (id INTEGER PRIMARY KEY, count INTEGER NOT NULL) STRICT',
  ],
];
