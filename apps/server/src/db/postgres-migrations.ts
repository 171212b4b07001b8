/** Migration n is at index n − 1, and `schema_version` says how many a database has had. A released one never changes. */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE tables (
    code text COLLATE "C" PRIMARY KEY, revision bigint NOT NULL, expires_at bigint NOT NULL, match_id text, body text NOT NULL
  );
  CREATE TABLE chat (
    code text COLLATE "C" REFERENCES tables ON DELETE CASCADE, number integer, text text NOT NULL, PRIMARY KEY (code, number)
  );
  CREATE TABLE matches (id text PRIMARY KEY, status text NOT NULL, expires_at bigint NOT NULL, head text NOT NULL);
  CREATE TABLE moves (
    match_id text REFERENCES matches ON DELETE CASCADE, number integer, text text NOT NULL, PRIMARY KEY (match_id, number)
  );
  CREATE TABLE claims (
    match_id text REFERENCES matches ON DELETE CASCADE, number integer, text text NOT NULL, PRIMARY KEY (match_id, number)
  );
  CREATE INDEX tables_by_expiry ON tables (expires_at);
  CREATE INDEX matches_by_expiry ON matches (expires_at);
  CREATE TABLE probe (id integer PRIMARY KEY, count bigint NOT NULL)`,
];
