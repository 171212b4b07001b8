// The encounters without a creature, in which everyone makes one secret choice.
import { remove } from './cards.ts';
import { DICE, roll } from './dice.ts';
import type { Fight, Hero } from './fight.ts';
import { harm, heal, soleBest } from './heroes.ts';

/** A choice as a number: a card's damage, the life that is offered at the altar, or at the shrine 1 for glory. */
type BidOf = (hero: Hero) => number;

function usualBid(fight: Fight, hero: Hero): number {
  const whim = roll(fight, DICE.whim, hero.seat);
  if (fight.scene.rule === 'shrine') return Number(130 * whim < hero.life - 20);
  if (fight.scene.rule === 'blood-altar')
    return 10 * Math.floor(Math.max(0, 2 * whim - 1) * Math.min(4, Math.floor(hero.life / 22)));
  const biggest = [...new Set(hero.hand)].sort((one, other) => other.damage - one.damage).slice(0, 3);
  const card = biggest[Math.floor(whim * biggest.length)];
  if (card) remove(hero.hand, card);
  return card?.damage ?? 0;
}

function judge(fight: Fight, bidOf: BidOf): void {
  const party = fight.order;
  const least = Math.min(...party.map(bidOf));
  const meanest = party.filter((hero) => bidOf(hero) === least);
  const total = party.reduce((sum, hero) => sum + bidOf(hero), 0);
  switch (fight.scene.rule) {
    case 'shrine':
      for (const hero of party) {
        if (bidOf(hero) === 0) heal(hero, 20);
        else if (2 * total <= party.length) hero.prestige += 2;
      }
      return;
    case 'blood-altar': {
      const winner = total > 0 ? soleBest(fight, bidOf) : undefined;
      for (const hero of party) harm(fight, hero, bidOf(hero));
      if (winner?.life) winner.prestige += 4;
      return;
    }
    case 'champions-door': {
      const isMatched = (hero: Hero): boolean => party.some((other) => other !== hero && bidOf(other) === bidOf(hero));
      const winner = soleBest(fight, (hero) => (isMatched(hero) ? -Infinity : bidOf(hero)));
      if (winner) winner.prestige += 3;
      return;
    }
    case 'pendulum-hall':
      for (const hero of meanest) harm(fight, hero, 20);
      return;
    case 'rope-bridge':
      if (total < 30 * party.length) for (const hero of party) harm(fight, hero, 15);
      else for (const hero of meanest) hero.prestige += 1;
  }
}

/** `chooser` bids as given, and everyone else as is usual. */
export function undergo(fight: Fight, chooser?: Hero, bid = 0): void {
  const bids = fight.heroes.map((hero) => (hero === chooser ? bid : usualBid(fight, hero)));
  judge(fight, ({ seat }) => bids[seat] ?? 0);
}
