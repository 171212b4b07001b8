import type { Database } from '../db/database.ts';

export interface KeyPair {
  readonly publicKey: string;
  readonly privateKey: string;
}

/** The VAPID keys by which push services know this server. They are made when they are first needed, and never change. */
export class ServerKeys {
  readonly #db: Database;
  #pair: KeyPair | undefined;

  constructor(db: Database) {
    this.#db = db;
  }

  async get(): Promise<KeyPair> {
    return (this.#pair ??= (await this.#stored().executeTakeFirst()) ?? (await this.#make()));
  }

  #stored() {
    return this.#db.selectFrom('push_keys').select(['public_key as publicKey', 'private_key as privateKey']);
  }

  /** If two processes make a pair at once, both take the one that was stored first. */
  async #make(): Promise<KeyPair> {
    const { publicKey, privateKey } = (await import('web-push')).generateVAPIDKeys();
    await this.#db
      .insertInto('push_keys')
      .values({ id: 1, public_key: publicKey, private_key: privateKey })
      .onConflict((row) => row.doNothing())
      .execute();
    return this.#stored().executeTakeFirstOrThrow();
  }
}
