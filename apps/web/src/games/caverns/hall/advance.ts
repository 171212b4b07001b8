import type { Seat } from '@foolsgold/rules';
import type { Blow, Event, Hero, Shared } from '@foolsgold/rules/caverns';
import { faceDown } from '../cards.ts';

function withHero(shown: Shared, seat: Seat | null, change: (hero: Hero) => Partial<Hero>): Shared {
  return {
    ...shown,
    heroes: shown.heroes.map((hero, index) => (index === seat ? { ...hero, ...change(hero) } : hero)),
  };
}

function without(items: readonly string[], item: string): string[] {
  return items.filter((_, index) => index !== items.indexOf(item));
}

function withBlow(shown: Shared, blow: Blow): Shared {
  const known = shown.stack.some(({ id }) => id === blow.id);
  return {
    ...shown,
    stack: known ? shown.stack.map((old) => (old.id === blow.id ? blow : old)) : [...shown.stack, blow],
  };
}

function wounded(shown: Shared, { creature, seat, life, cause }: Extract<Event, { type: 'wounded' }>): Shared {
  const blow = shown.stack.find((each) => each.seat === seat && each.card === cause && !each.landed);
  const struck = blow ? withBlow(shown, { ...blow, landed: true }) : shown;
  return { ...struck, creatures: shown.creatures.map((each) => (each.id === creature ? { ...each, life } : each)) };
}

/** The table one event later, as far as the eye follows it. The true view replaces it when the show has caught up. */
export function advance(shown: Shared, event: Event): Shared {
  const cleared = { stack: [], strikes: [], actions: [] };
  switch (event.type) {
    case 'cleared':
      return { ...shown, ...cleared, encounter: null, creatures: [] };
    case 'encountered':
      return { ...shown, ...cleared, number: event.number, encounter: event.encounter, creatures: [] };
    case 'appeared': {
      const others = shown.creatures.filter(({ id }) => event.creatures.every((each) => each.id !== id));
      return { ...shown, creatures: [...others, ...event.creatures].sort((a, b) => a.id - b.id) };
    }
    case 'event':
      return event.active && shown.encounter
        ? { ...shown, encounter: { ...shown.encounter, event: event.id, relic: event.relic } }
        : shown;
    case 'initiative':
      return { ...shown, initiative: event.order };
    case 'round':
      return { ...shown, ...cleared, encounter: shown.encounter && { ...shown.encounter, round: event.round } };
    case 'set':
      return withBlow(shown, faceDown(event.blow, event.seat));
    case 'revealed':
      return withBlow(shown, event.blow);
    case 'wounded':
      return wounded(shown, event);
    case 'played':
      return { ...shown, actions: [...shown.actions, event.action] };
    case 'resolved':
    case 'cancelled':
      return { ...shown, actions: shown.actions.slice(0, -1) };
    case 'used':
      return withHero(shown, event.seat, ({ items }) => ({ items: without(items, event.item) }));
    case 'threatened':
      return { ...shown, strikes: event.strikes };
    case 'struck': {
      const { creature, victim } = event.strike;
      return {
        ...shown,
        strikes: shown.strikes.filter((each) => each.creature !== creature || each.victim !== victim),
      };
    }
    case 'life':
      if (event.seat !== 'traveller') return withHero(shown, event.seat, () => ({ life: event.life }));
      return { ...shown, traveller: shown.traveller && { ...shown.traveller, life: event.life } };
    case 'prestige':
      return withHero(shown, event.seat, () => ({ prestige: event.prestige }));
    case 'item': {
      const taken = withHero(shown, event.from, ({ items }) => ({ items: without(items, event.item) }));
      return withHero(taken, event.to, ({ items }) => ({ items: [...items, event.item] }));
    }
    case 'exchanged':
      return event.what === 'hands'
        ? shown
        : { ...shown, heroes: shown.heroes.map((hero, seat) => shown.heroes[event.from[seat] ?? seat] ?? hero) };
    default:
      return shown;
  }
}
