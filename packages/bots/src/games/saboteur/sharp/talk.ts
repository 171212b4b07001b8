import type { Chance, Claim } from '@foolsgold/rules';
import { GOLD, type Role, type Saboteur } from '@foolsgold/rules/saboteur';
import type { Sight } from '../../../bot.ts';
import { ZEAL } from '../roles.ts';
import { lastLook } from '../talk.ts';

/** What a seat says of a role that it has inspected. */
export function verdictOf(speaker: Role, seen: Role): Role {
  if (speaker !== 'saboteur') return seen;
  return seen === 'saboteur' ? 'blue' : ZEAL[seen] === 1 ? 'saboteur' : seen;
}

/**
 * Only a saboteur lies. Nine times in ten it denies the gold or calls a stone gold, unless two others have told
 * the truth of that goal: then a lie would only cost its cover. It frames diggers and shields its like.
 */
export function talk(sight: Sight<Saboteur>, chance: Chance): Claim[] {
  const { seat, shared, own } = sight.view;
  const look = lastLook(sight);
  if (!look) return [];
  const { round } = shared;
  const isSaboteur = own.role === 'saboteur';
  if (look.type === 'saw-role') return [{ about: look.of, says: verdictOf(own.role, look.role), round }];
  const [truth, lie] = look.goal === GOLD ? ['gold', 'not-gold'] : ['not-gold', 'gold'];
  const witnesses = sight.claims.filter(
    (claim) => claim.round === round && claim.by !== seat && claim.about === look.cell && claim.says === truth,
  );
  const lies = isSaboteur && witnesses.length < 2 && chance.below(10) < 9;
  return [{ about: look.cell, says: (lies ? lie : truth) ?? '', round }];
}
