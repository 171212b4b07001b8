import type { Seat } from '@foolsgold/rules';
import type { Blow, Creature, Hidden, Prey, Shared } from '@foolsgold/rules/caverns';
import { listOf } from '../../../shell/words.ts';
import { type Explanation, said } from '../../../stage/explaining.ts';
import { nameOf, playerLines } from '../../tabletop/players.ts';
import { damageOf } from '../cards.ts';
import { barrierOf, forecastOf, type HallScene, leaderOf, threatTo } from '../scene.ts';
import { aimText, creatureName, ruleOf, thingName, travellerName } from './naming.ts';
import { t } from './table-words.ts';

/** `here` is what an attack would deal in this fight, if not what it says. */
export function explainThing(id: string, here?: number): Explanation {
  const damage = here ?? damageOf(id);
  const title = damage === undefined ? thingName(id) : t('card.damage', { card: thingName(id), damage });
  return { title, lines: said([ruleOf(id), here !== undefined && t('card.here', { damage: here })]) };
}

export function preyName(prey: Prey): string {
  return typeof prey === 'number' ? t('prey.number', { number: prey }) : t(`prey.${prey}`);
}

/** Whom a crowd of creatures attacks, for when their plates are too narrow to say. */
export function preyLine(scene: HallScene, row: readonly Creature[]): string {
  const hunters = row.filter(({ damage, prey }) => damage > 0 && prey !== 'nobody');
  const names = [...new Set(hunters.map((each) => creatureName(scene, each)))];
  const lines = names.map((name) => {
    const preys = [...new Set(hunters.filter((each) => creatureName(scene, each) === name).map(({ prey }) => prey))];
    const places = preys.filter((prey) => typeof prey === 'number');
    const isCounted = places.length === preys.length;
    const prey = isCounted ? t('prey.number', { number: places.join(', ') }) : listOf(preys.map(preyName));
    return t('creature.prey', { name, prey });
  });
  return lines.join(' ');
}

export function explainCreature(scene: HallScene, shown: Shared, creature: Creature): Explanation {
  const { life, most, prestige, prey, damage, loot } = creature;
  const [barrier, { left }] = [barrierOf(shown, creature), forecastOf(shown, creature)];
  return {
    title: creatureName(scene, creature),
    lines: said([
      t('creature.life', { life, most }),
      left < life && t('creature.after', { life: left }),
      barrier && t('creature.barrier', { life: barrier.life }),
      t('creature.worth', { prestige }),
      damage > 0 && t('creature.attack', { damage, prey: preyName(prey) }),
      loot.length > 0 && t('creature.loot', { items: listOf(loot.map(thingName)) }),
    ]),
  };
}

export function explainSeat(scene: HallScene, shown: Shared, seat: Seat): Explanation {
  const [hero, player] = [shown.heroes[seat], scene.players[seat]];
  const title = nameOf(scene, seat);
  if (!hero || !player) return { title, lines: [] };
  const { life, prestige, cards, favour, tally } = hero;
  const [place, damage] = [shown.initiative.indexOf(seat) + 1, threatTo(shown, seat)];
  return {
    title,
    lines: said([
      t('seat.standing', { life, prestige, cards }),
      life <= 0 ? t('seat.fallen') : place > 0 && t('seat.initiative', { place }),
      leaderOf(shown) === seat && t('seat.leader'),
      damage > 0 && t('seat.threat', { damage }),
      shown.traveller && t('seat.favour', { favour }),
      shown.encounter?.relic && t('seat.tally', tally),
      ...playerLines(player),
    ]),
  };
}

export function explainTraveller(shown: Shared): Explanation {
  const { life = 0, most = 0, damage = 0, look = null } = shown.traveller ?? {};
  return { title: travellerName(shown), lines: said([t('traveller.rule', { life, most, damage }), ruleOf(look)]) };
}

/** `known` is the true card, for its owner or in an open replay. */
export function explainBlow(scene: HallScene, blow: Blow, known: Hidden | undefined): Explanation {
  const { card, damage, face, kills, foiled, marks, aim } = blow;
  const name = nameOf(scene, blow.seat);
  const target = aimText(scene, aim);
  return {
    title: card === null ? t('blow.down', { name }) : t('blow.up', { name, card: thingName(card), damage }),
    lines: said([
      known && face !== 'up' && t('blow.true', { card: thingName(known.card) }),
      face === 'announced' && t('blow.announced'),
      kills && t('blow.kills'),
      foiled && t('blow.foiled', { card: thingName(foiled) }),
      ruleOf(card),
      target !== '' && `→ ${target}`,
      ...marks.map((mark) => `${thingName(mark)}: ${ruleOf(mark) ?? ''}`),
    ]),
  };
}

export function explainEvent(event: string, relic: string | null): Explanation {
  const prize = relic && t('prize', { relic: thingName(relic), rule: ruleOf(relic) ?? '' });
  return { title: thingName(event), lines: said([ruleOf(event), prize]) };
}
