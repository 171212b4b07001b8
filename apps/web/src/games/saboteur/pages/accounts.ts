import { at, type Seat } from '@foolsgold/rules';
import { countCrystals, type Role, type RoundResult, type Share } from '@foolsgold/rules/saboteur';
import type { MineScene } from '../scene.ts';
import { t } from './page-words.ts';

/** The seats of one role that fared alike. */
export interface Party {
  readonly role: Role;
  readonly won: boolean;
  readonly reason: string;
  readonly seats: readonly Seat[];
}

function reasonFor({ tiles, shares }: RoundResult, role: Role, { won, why }: Share): string {
  if (why === 'gold-not-found') return t(won ? 'why.sabotaged' : 'why.short');
  if (why === 'gold-found')
    return t(!won ? 'why.foiled' : role === 'digger' ? 'why.nuggets' : role === 'boss' ? 'why.boss' : 'why.open');
  const sharers = shares.filter((share) => share.why === 'crystals').length;
  return t(`why.${why}`, { role, sharers, crystals: countCrystals(tiles) });
}

/** The winners first, then whoever else was paid. */
export function partiesOf(result: RoundResult): Party[] {
  const parties = new Map<string, Party>();
  const rank = (seat: Seat): number => Number(at(result.shares, seat).won) * 100 + at(result.shares, seat).gold;
  for (const seat of [...result.roles.keys()].sort((a, b) => rank(b) - rank(a))) {
    const [role, share] = [at(result.roles, seat), at(result.shares, seat)];
    const key = `${role} ${share.why}`;
    parties.set(key, {
      role,
      won: share.won,
      reason: reasonFor(result, role, share),
      seats: [...(parties.get(key)?.seats ?? []), seat],
    });
  }
  return [...parties.values()];
}

/** A seat's nugget cards of one round, if the viewer may know their worth. */
export function nuggetsOf(
  { shared, open, own, seat: viewer }: MineScene,
  round: number,
  seat: Seat,
): readonly number[] | undefined {
  const purse = (open ?? shared).purses?.[seat] ?? (seat === viewer ? own?.purse : undefined);
  return purse?.nuggets[round - 1];
}

/** The gold that a seat stole after a round, and that it was robbed of. */
function theftsOf({ thefts }: RoundResult, seat: Seat): { readonly stolen: number; readonly lost: number } {
  return {
    stolen: thefts.filter(({ thief }) => thief === seat).length,
    lost: thefts.filter(({ victim }) => victim === seat).length,
  };
}

/** What a round brought a seat, thefts included, as far as the viewer may know. */
export function gainOf(scene: MineScene, round: number, seat: Seat): number {
  const result = at(scene.shared.results, round - 1);
  const { stolen, lost } = theftsOf(result, seat);
  return (nuggetsOf(scene, round, seat) ?? []).reduce(
    (sum, gold) => sum + gold,
    at(result.shares, seat).gold + stolen - lost,
  );
}

/** How a seat's gain comes about, if a theft has a part in it. */
export function sumOf(result: RoundResult, seat: Seat): string | undefined {
  const { stolen, lost } = theftsOf(result, seat);
  return stolen + lost > 0 ? t('gain.sum', { share: at(result.shares, seat).gold, stolen, lost }) : undefined;
}
