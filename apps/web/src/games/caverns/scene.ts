import type { Seat } from '@foolsgold/rules';
import type { Blow, Caverns, Creature, Shared } from '@foolsgold/rules/caverns';
import type { Scene } from '../../shell/game-page.ts';

export type HallScene = Scene<Caverns>;

/** The creatures that stand in the hall. A barrier is drawn on the one that it guards. */
export function standing({ creatures }: Shared): Creature[] {
  return creatures.filter(({ life, guards }) => life > 0 && guards === null);
}

export function barrierOf({ creatures }: Shared, { id }: Creature): Creature | undefined {
  return creatures.find(({ guards, life }) => guards === id && life > 0);
}

export function figureOf({ heroes }: Shared, seat: Seat): number {
  return heroes[seat]?.figure ?? seat;
}

/** The seats from left to right: by initiative, and then those that have none. */
export function lineUp({ heroes, initiative }: Shared): Seat[] {
  return [...new Set([...initiative, ...heroes.keys()])];
}

/** The living seat with more prestige than any other. */
export function leaderOf({ heroes }: Shared): Seat | undefined {
  const scores = heroes.map(({ life, prestige }) => (life > 0 ? prestige : -Infinity));
  const best = Math.max(...scores);
  return best > 0 && scores.indexOf(best) === scores.lastIndexOf(best) ? scores.indexOf(best) : undefined;
}

export function isReading({ prompt }: Shared): boolean {
  return prompt?.type === 'choose' && (prompt.question === 'read' || prompt.question === 'vote');
}

/** The cards before the party. Those of a trial are judged at once, and so stay to be looked at in camp. */
export function cardsOnTable({ events }: HallScene, shown: Shared, told: number): readonly Blow[] {
  if (shown.encounter || isReading(shown)) return shown.stack;
  const since = events.findLastIndex(({ type }, index) => index < told && type === 'encountered');
  const [met, ...later] = since < 0 ? [] : events.slice(since, told);
  if (met?.type !== 'encountered' || met.encounter.kind === 'fight') return [];
  return later.flatMap((event) => (event.type === 'revealed' ? [event.blow] : []));
}

export interface Forecast {
  /** The blows that are face up against a creature and have yet to land, with the life that each would take. */
  readonly bites: readonly { readonly id: number; readonly seat: Seat; readonly size: number }[];
  readonly left: number;
  /** What would be left of its barrier. */
  readonly barrier: number;
}

export function forecastOf(shown: Shared, creature: Creature): Forecast {
  let [left, barrier] = [creature.life, barrierOf(shown, creature)?.life ?? 0];
  const coming = shown.stack.filter(({ target, landed }) => target === creature.id && !landed);
  const bites = coming.map(({ id, seat, damage }) => {
    const size = Math.min(left, Math.max(0, damage - barrier));
    barrier = Math.max(0, barrier - damage);
    left -= size;
    return { id, seat, size };
  });
  return { bites, left, barrier };
}

export function threatTo({ strikes }: Shared, who: Seat | 'traveller'): number {
  return strikes.reduce((sum, { victim, damage }) => sum + (victim === who ? damage : 0), 0);
}
