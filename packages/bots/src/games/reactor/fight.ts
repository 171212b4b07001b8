import { at, type Seat } from '@foolsgold/rules';
import {
  arcOf,
  armourAgainst,
  type Card,
  cardOf,
  type Facing,
  FACINGS,
  facingTowards,
  type Figure,
  figureAt,
  forecastOf,
  type Hex,
  hindranceOf,
  isAttack,
  isDark,
  isLineClear,
  MOST_ARMOUR,
  type Move,
  type Outlook,
  ROLLS,
  shotOf,
  type Stance,
  turnsBetween,
  walkBetween,
} from '@foolsgold/rules/reactor';
import { best } from '../../best.ts';
import type { Leg, Plan } from './legs.ts';

/** What a point of damage to the foe and a point to oneself are worth. */
export interface Stakes {
  readonly dealt: number;
  readonly taken: number;
}

/** Damage in a turn from a foe who is one step away, two steps, and so on, to a Casket that stood still. */
const THREATS = [0, 5, 4.2, 3.4, 2.6, 2, 1.4, 1, 0.6];
/** What is left of it after moving 0, 1–3, 4–6 and 7 or more hexes. */
const EVASION = [1, 0.72, 0.48, 0.29];
const DARK_SHARE = 0.45;
const BACK_TURNED = 1.8;
const UNDER_COVER = 0.8;
/** The damage that a point of armour saves over a fight, and the share of a turn's that a point of bracing saves. */
const ARMOUR_WORTH = 2.6;
const BRACE_SHARE = 0.16;
const DRAW_WORTH = 0.12;

/** The damage that the foe's next turn is likely to do. */
export function threatTo({ field }: Outlook, me: Stance, foe: Figure): number {
  if (foe.stunned) return 0;
  return (
    (THREATS[walkBetween(foe.hex, me.hex)] ?? 0) *
    at(EVASION, Math.min(3, Math.ceil(me.moved / 3))) *
    (isDark(field) ? DARK_SHARE : 1) *
    (arcOf(me.hex, me.facing, foe.hex) === 'front' ? 1 : BACK_TURNED) *
    (isLineClear(me.hex, foe.hex) ? 1 : UNDER_COVER)
  );
}

export function attackWorth({ field }: Outlook, card: Card, me: Stance, foe: Figure, stakes: Stakes): number {
  // One who has no wish to hurt is hiding, and any attack would give it away.
  if (stakes.dealt === 0 || hindranceOf(card, me, foe.hex, isDark(field))) return 0;
  const { hits, damage } = forecastOf(shotOf(card, me, foe, isDark(field)), armourAgainst(card, foe));
  const lands = hits / ROLLS;
  return (
    stakes.dealt * (damage + lands * (card.bleed + Math.max(0, card.slow - foe.slowed))) +
    stakes.taken * (lands * card.drain * 0.8 - card.burn)
  );
}

/** The facing nearest to the foe that so many 60° turns can give. */
export function facingWithin(turns: number, facing: Facing, hex: Hex, foe: Hex): Facing {
  const wanted = facingTowards(hex, foe);
  if (turnsBetween(facing, wanted) <= turns) return wanted;
  const near = FACINGS.filter((each) => turnsBetween(facing, each) <= turns);
  return best(near, (each) => -turnsBetween(each, wanted)) ?? facing;
}

interface Use extends Plan {
  readonly cost: number;
}

/** The best that some SP can buy. It begins with its most valuable card. */
function bestUses(uses: readonly Use[], sp: number): Use {
  const none: Use = { first: undefined, worth: 0, cost: 0 };
  const bests = Array<Use>(sp + 1).fill(none);
  for (const use of uses.toSorted((a, b) => a.worth - b.worth)) {
    for (let spent = sp; spent >= use.cost; spent--) {
      const rest = at(bests, spent - use.cost);
      const worth = rest.worth + use.worth;
      if (worth > at(bests, spent).worth) bests[spent] = { first: use.first, worth, cost: rest.cost + use.cost };
    }
  }
  return at(bests, sp);
}

export interface Bout extends Plan {
  /** SP that it leaves. */
  readonly spare: number;
}

/** The best cards to play at the end of a leg, less what the foe will do about it. */
export function boutAt(outlook: Outlook, leg: Leg, target: Seat, stakes: Stakes): Bout {
  const { field, seat, hand } = outlook;
  const [me, foe] = [figureAt(field, seat), figureAt(field, target)];
  const free = me.turned ? 0 : 1;
  let chosen: Bout = { first: undefined, worth: -Infinity, spare: 0 };
  for (let paid = 0; paid <= leg.sp; paid++) {
    const facing = facingWithin(free + paid, me.facing, leg.hex, foe.hex);
    const stance = { hex: leg.hex, facing, moved: leg.moved };
    const threat = threatTo(outlook, stance, foe);
    const uses = hand.flatMap((name): Use[] => {
      const card = cardOf(field.content, name);
      if (card.kind === 'reaction' || card.cost > leg.sp - paid || card.burn >= me.hp || card.blink > 0) return [];
      const guard =
        Math.min(card.armour, MOST_ARMOUR - me.armour) * ARMOUR_WORTH +
        (card.brace * BRACE_SHARE * threat) / (1 + me.brace);
      const gross = isAttack(card)
        ? attackWorth(outlook, card, stance, foe, stakes)
        : stakes.taken * guard + card.draw * DRAW_WORTH;
      const first: Move = isAttack(card)
        ? { type: 'attack', card: name, target }
        : { type: 'play', card: name, hex: null };
      return gross > 0 ? [{ first, worth: gross, cost: card.cost }] : [];
    });
    const use = bestUses(uses, leg.sp - paid);
    const worth = use.worth - stakes.taken * threat;
    const first: Move | undefined = facing === me.facing ? use.first : { type: 'face', facing };
    if (worth > chosen.worth) chosen = { first, worth, spare: leg.sp - paid - use.cost };
    if (arcOf(leg.hex, facing, foe.hex) === 'front') break;
  }
  return chosen;
}
