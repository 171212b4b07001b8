import { damageOf } from './blows.ts';
import { biggestOf, type Card, remove } from './cards.ts';
import { DICE, roll } from './dice.ts';
import { type Blow, blowOf, type Fight, type Foe, type Hero, isFoe } from './fight.ts';
import { leaderOf } from './heroes.ts';
import { lifeOf, outlasts, painOf, prizeOf, urgencyOf } from './hunches.ts';

function usualTarget(fight: Fight, hero: Hero): Foe | undefined {
  if (fight.foes.length === 1) return fight.foes[0];
  const reach = biggestOf(hero.hand)?.damage ?? 0;
  let target: Foe | undefined;
  let most = -Infinity;
  for (const foe of fight.foes) {
    if (!isFoe(foe)) continue;
    const whim = roll(fight, DICE.target, hero.seat * 64 + foe.id);
    const appeal = (foe.prestige + 0.5) * Math.min(1, (reach / foe.life) ** 2) + whim;
    if (appeal > most) target = foe;
    most = Math.max(most, appeal);
  }
  return target;
}

/** How likely a blow is to draw the attack of a creature that minds how hard it was hit. */
function exposureOf({ prey }: Foe, damage: number): number {
  if (prey === 'hardest') return Math.max(0, Math.min(1, (damage - 25) / 40));
  return prey === 'softest' ? Math.max(0, Math.min(1, (42 - damage) / 40)) : 0;
}

/** What a card brings besides its damage, less what it is worth to keep. */
function perkOf(card: Card, hero: Hero, pain: number, isLoot: boolean): number {
  if (card.kind === 'action') return -0.7;
  if (card.id === 'wild-swing') return -0.5 - painOf(hero, 10);
  if (card.id === 'feint') return 0.3;
  if (card.id === 'stab-and-grab' && isLoot) return 0.85;
  if (card.id === 'ugly') return 0.3 * pain;
  if (card.id === 'shield-bash') return 0.1;
  return -0.008 * card.damage;
}

function richestRival({ order }: Fight, thief: Hero): Hero | undefined {
  let richest: Hero | undefined;
  for (const hero of order) if (hero !== thief && hero.items.length > (richest?.items.length ?? 0)) richest = hero;
  return richest;
}

/** Takes from a hand the card that a sensible player would set, with so many blows to land before it and after it. */
export function usualBlow(fight: Fight, hero: Hero, id: number, earlier: number, later: number): Blow | undefined {
  const target = usualTarget(fight, hero);
  if (!target) return undefined;
  let foes = 0;
  for (const foe of fight.foes) if (isFoe(foe)) foes += 1;
  // Only some of the other blows go the same way, and against a wisp only small ones count.
  const share = (fight.scene.rule === 'wisp' ? 0.4 : 1) / Math.max(1, foes);
  const [before, all] = [earlier * share, (earlier + later) * share];
  const life = lifeOf(fight, target);
  const prize = prizeOf(fight, target);
  const stands = outlasts(life, before);
  const urgency = urgencyOf(fight) * stands;
  const pain = painOf(hero, target.damage);
  const richest = richestRival(fight, hero);
  let chosen: Card | undefined;
  let most = -Infinity;
  for (const card of hero.hand) {
    const damage = damageOf(fight, hero, card, target, 1);
    const [passesOn, endures] = [outlasts(life - damage, before), outlasts(life - damage, all)];
    const backlash = fight.scene.rule === 'powder-beetle' ? painOf(hero, damage - life + 30 * before) : 0;
    const worth =
      (prize - backlash) * (stands - passesOn) -
      (prize / 3) * (passesOn - endures) +
      urgency * Math.min(life, damage) -
      pain * endures * (0.15 + exposureOf(target, damage)) +
      perkOf(card, hero, pain * endures, richest !== undefined) +
      0.4 * roll(fight, DICE.card, hero.seat * 64 + card.index);
    if (worth > most) chosen = card;
    most = Math.max(most, worth);
  }
  if (!chosen) return undefined;
  remove(hero.hand, chosen);
  if (chosen.id === 'stab-and-grab') {
    const loot = richest?.items.find(({ kind }) => kind === 'relic') ?? richest?.items[0];
    return blowOf(id, hero, chosen, target, richest, loot);
  }
  return blowOf(id, hero, chosen, target, chosen.id === 'ugly' ? leaderOf(fight, hero) : undefined);
}
