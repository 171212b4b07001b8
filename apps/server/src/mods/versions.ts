// Which versions of mods the stored matches use, and whether this server has them.
import type { ModStamp } from '@foolsgold/rules';
import * as z from 'zod';
import type { Database } from '../db/database.ts';
import { versionName } from './copies.ts';
import type { ServerMods } from './open.ts';

const PAGE = 200;

export interface Use extends ModStamp {
  /** How many stored matches use it, and how many of those are not over. */
  readonly matches: number;
  readonly playing: number;
}

export interface ModVersion extends Use {
  /**
   * - `loaded`: it is in `MODS_DIR`, and new matches get it.
   * - `kept`: an earlier version, by which its matches play on.
   * - `withdrawn`: there is a copy, which does not run, since the operator has taken the mod out.
   * - `missing`: there is no copy that can run.
   */
  readonly state: 'loaded' | 'kept' | 'withdrawn' | 'missing';
  /** What the operator can do for one that is withdrawn or missing. */
  readonly advice?: string;
}

const stampsSchema = z.array(
  z.object({ id: z.string().max(64), kind: z.enum(['data', 'code', 'game']), hash: z.string().max(64) }),
);

/** Damage is for the replay to find. */
function stampsIn(json: string, pick: (parsed: { mods?: unknown }) => unknown): ModStamp[] {
  try {
    return stampsSchema.parse(pick(JSON.parse(json) as object));
  } catch {
    return [];
  }
}

/** By `versionName`. A result names its mods, so only the heads of matches that have none are read. */
export async function readUses(db: Database): Promise<Map<string, Use>> {
  const uses = new Map<string, Use>();
  const count = (stamps: readonly ModStamp[], more: number, isPlaying: boolean): void => {
    for (const stamp of stamps) {
      const { matches = 0, playing = 0 } = uses.get(versionName(stamp)) ?? {};
      uses.set(versionName(stamp), { ...stamp, matches: matches + more, playing: playing + Number(isPlaying) });
    }
  };
  const unscored = db
    .selectFrom('matches')
    .select(['id', 'status', 'head'])
    .where((it) => it.not(it.exists(it.selectFrom('results').select('match_id').whereRef('match_id', '=', 'id'))))
    .where('head', 'like', '%"mods":%')
    .orderBy('id')
    .limit(PAGE);
  // These come first, so that a match which ends meanwhile is not missed.
  for (let after: string | undefined = ''; after !== undefined;) {
    const page: { id: string; status: string; head: string }[] = await unscored.where('id', '>', after).execute();
    for (const { status, head } of page)
      count(
        stampsIn(head, ({ mods }) => mods),
        1,
        status === 'playing',
      );
    after = page.at(PAGE - 1)?.id;
  }
  const scored = db.selectFrom('results').select((it) => ['mods', it.fn.countAll().as('matches')]);
  for (const { mods, matches } of await scored.where('mods', '<>', '[]').groupBy('mods').execute())
    count(
      stampsIn(mods, (all) => all),
      Number(matches),
      false,
    );
  return uses;
}

function lackOf({ named, unloaded }: ServerMods, stamp: ModStamp): Pick<ModVersion, 'state' | 'advice'> {
  const name = versionName(stamp);
  const cause = unloaded.get(name);
  const isNamed = named.has(stamp.id);
  if (cause !== undefined && !isNamed) {
    const advice = `${stamp.id} is not in MODS_DIR, so its kept code does not run. Put any version of it back and restart, or leave its matches to expire.`;
    return { state: 'withdrawn', advice };
  }
  const advice = [
    `This version of ${stamp.id} cannot be loaded: ${cause ?? 'this server has no copy of it'}.`,
    `Run "foolsgold mod keep PATH" on its files as they were, or copy kept-mods/${name}.json from another DATA_DIR.`,
    isNamed ? 'Then restart.' : `Then put ${stamp.id} back in MODS_DIR, and restart.`,
  ];
  return { state: 'missing', advice: advice.join(' ') };
}

export function versionsOf(mods: ServerMods, uses: ReadonlyMap<string, Use>): ModVersion[] {
  const have = (stamp: ModStamp, state: ModVersion['state']): ModVersion => {
    const { matches = 0, playing = 0 } = uses.get(versionName(stamp)) ?? {};
    return { ...stamp, state, matches, playing };
  };
  const lacking = [...uses.values()].filter(
    (use) => use.kind !== 'data' && mods.shelf.lacks({ mods: [use] }).length > 0,
  );
  return [
    ...[...mods.loaded.values()].map(({ stamp }) => have(stamp, 'loaded')),
    ...mods.kept.map(({ stamp }) => have(stamp, 'kept')),
    ...lacking.map((use) => ({ ...use, ...lackOf(mods, use) })),
  ].sort((a, b) => a.id.localeCompare(b.id, 'en'));
}
