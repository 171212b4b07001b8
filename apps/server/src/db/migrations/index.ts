import { tables } from './1-tables.ts';
import { places } from './2-places.ts';
import { outbox } from './3-outbox.ts';
import { results } from './4-results.ts';
import { turns } from './5-turns.ts';
import { push } from './6-push.ts';
import { club } from './7-club.ts';
import { bots } from './8-bots.ts';
import { listing } from './9-listing.ts';
import { manners } from './10-manners.ts';
import { ratings } from './11-ratings.ts';
import { webhooks } from './12-webhooks.ts';
import type { Migration } from './migration.ts';

/** Migration n is at index n − 1. A database's version is how many of them it has had. */
export const MIGRATIONS: readonly Migration[] = [
  tables,
  places,
  outbox,
  results,
  turns,
  push,
  club,
  bots,
  listing,
  manners,
  ratings,
  webhooks,
];
