import { find } from './cards.ts';
import type { Fight, Hero } from './fight.ts';
import { gainItem, harm, heal, leaderOf, soleBest } from './heroes.ts';

function treasureWinner(fight: Fight): Hero | undefined {
  switch (fight.scene.event) {
    case 'clean-kill':
      return fight.excess <= 10 ? fight.slayer : undefined;
    case 'kingmaker':
      return fight.slayer && fight.helper;
    case 'heavy-hand':
      return soleBest(fight, ({ dealt }) => dealt);
    case 'light-touch':
      return soleBest(fight, ({ dealt }) => -dealt);
    case 'scars':
      return soleBest(fight, ({ taken }) => taken);
    case 'trickster':
      return soleBest(fight, ({ actions }) => actions);
    default:
      return undefined;
  }
}

/** Brings back those who fell to Ragnarok. */
export function revive(fight: Fight, judge: Hero): void {
  for (const hero of fight.heroes) {
    if (hero.fell !== fight.scene.number) continue;
    hero.fell = null;
    hero.life = 25;
    fight.order.push(hero);
    judge.prestige += 2;
  }
}

export function tollBell(fight: Fight, holder: Hero, victim: Hero): void {
  harm(fight, victim, 5, holder);
}

/** What follows a fight: the bonus, the relics' gifts, the Treasure and Ragnarok's mercy. */
export function shareSpoils(fight: Fight): void {
  const { rule, relic, bonus, number, left } = fight.scene;
  const slayer = fight.slayer?.life ? fight.slayer : undefined;
  if (slayer) slayer.prestige += bonus;
  for (const hero of fight.order) {
    if (hero.taken === 0 && find(hero.items, 'golden-egg')) hero.prestige += 1;
    if (find(hero.items, 'troll-heart')) heal(hero, 10);
    const victim = find(hero.items, 'reapers-bell') && leaderOf(fight, hero);
    if (victim) tollBell(fight, hero, victim);
  }
  const winner = relic && treasureWinner(fight);
  if (relic && winner?.life) gainItem(winner, relic);
  const judge = rule === 'ragnarok' ? (slayer ?? leaderOf(fight)) : undefined;
  if (!judge) return;
  const isRivalDown = fight.heroes.some(({ fell, prestige }) => fell === number && prestige > judge.prestige + 2);
  if (!isRivalDown || left > 2) revive(fight, judge);
}
