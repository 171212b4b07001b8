import { StoreError } from '../settings/store-error.ts';

/** Throws unless a database that has had `version` migrations may be opened by a build that knows `known`. */
export function checkVersion(version: number, known: number, mayMigrate: boolean): void {
  if (version > known) {
    throw new StoreError('failed', `a newer build wrote it (schema ${version}; this build knows ${known})`);
  }
  if (version < known && !mayMigrate) {
    throw new StoreError('failed', 'an older build wrote the database; start the server of this one first');
  }
}
