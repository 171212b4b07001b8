import type { MatchExport } from '@foolsgold/protocol';
import { fetchMatch } from '@foolsgold/protocol/api';
import type { Game } from '@foolsgold/rules';
import type { GamePage } from '../game-page.ts';
import { serverUrl } from '../route.ts';

let latest: { readonly id: string; readonly record: MatchExport } | undefined;

/** The ending and its replay share one download. */
export async function fetchRecord(id: string): Promise<MatchExport> {
  if (latest?.id !== id) latest = { id, record: await fetchMatch(serverUrl(), id) };
  return latest.record;
}

/** A match from before a change of the rules needs the version that it was played by, which is loaded only then. */
export async function rulesFor({ rules }: GamePage, { game, version }: MatchExport): Promise<Game> {
  if (rules.version === version) return rules;
  const { findGame } = await import('@foolsgold/rules/games');
  return findGame(game, version) ?? rules;
}

/** The review's worker has only the built-in rules. A match carries its own data, but not a mod's code. */
export function hasReview({ review, rules }: GamePage): boolean {
  return review !== undefined && (rules.mods ?? []).every(({ kind }) => kind === 'data');
}
