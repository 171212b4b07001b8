import { at } from '@foolsgold/rules';
import { type Card, CARDS } from './model/cards.ts';
import type { Fight, Hero } from './model/fight.ts';
import { leaderOf } from './model/heroes.ts';
import { measure, TRAITS } from './traits.ts';
import { WEIGHTS } from './weights.ts';

/** So that a seat whose game is as good as won or lost still plays for its lead. */
const PRIDE = 0.0003;
/** Pride is counted from so far behind, which keeps any life better than none. */
const HOPELESS = 30;

/** The weights for each number of encounters that are left, from 1. */
const STAGES = WEIGHTS.lasts.map((lasts, stage) => ({
  lasts: Float64Array.from(lasts),
  lastsToo: Float64Array.from(at(WEIGHTS.lastsToo, stage)),
  leads: Float64Array.from(at(WEIGHTS.leads, stage)),
  worth: Float64Array.from(CARDS, ({ id }) => WEIGHTS.worth[id]?.[stage] ?? 0),
}));

const stageAt = (left: number): (typeof STAGES)[number] => at(STAGES, Math.max(1, Math.min(STAGES.length, left)) - 1);

/** How much better a card is to keep in camp than a fresh draw, with the items that a draw may turn up. */
export function worthOf(card: Card, left: number): number {
  return stageAt(left).worth[card.index] ?? 0;
}

// Scratch space, since a move weighs a thousand positions.
const traits = new Float64Array(TRAITS.length);
const strengths = new Float64Array(8);
const survivals = new Float64Array(8);

function weighed(weights: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < traits.length; index++) sum += (traits[index] ?? 0) * (weights[index] ?? 0);
  return sum;
}

/** The chance to end ahead, over every way in which the first so many rivals may live or die. Its own strength is 1. */
function chanceToLead(rivals: number, field: number): number {
  if (rivals === 0) return 1 / field;
  const lives = survivals[rivals - 1] ?? 0;
  const stronger = field + (strengths[rivals - 1] ?? 0);
  return lives * chanceToLead(rivals - 1, stronger) + (1 - lives) * chanceToLead(rivals - 1, field);
}

function chanceAtTheEnd({ order }: Fight, me: Hero): number {
  let level = 0;
  for (const { prestige } of order) {
    if (prestige > me.prestige) return 0;
    if (prestige === me.prestige) level += 1;
  }
  return 1 / level;
}

function chanceFromCamp(fight: Fight, me: Hero): number {
  const { lasts, lastsToo, leads, worth } = stageAt(fight.scene.left);
  let [rivals, myStrength, mySurvival] = [0, 1, 0];
  for (const hero of fight.order) {
    measure(fight, hero, hero === me, traits);
    let standing = weighed(leads);
    for (const { index } of hero.items) standing += worth[index] ?? 0;
    for (const { index } of hero.hand) standing += Math.max(0, worth[index] ?? 0);
    const strength = Math.exp(Math.max(-50, Math.min(50, standing)));
    const survival = 1 / (1 + Math.exp(-weighed(hero === me ? lasts : lastsToo)));
    if (hero === me) {
      myStrength = strength;
      mySurvival = survival;
    } else {
      strengths[rivals] = strength;
      survivals[rivals++] = survival;
    }
  }
  for (let rival = 0; rival < rivals; rival++) strengths[rival] = (strengths[rival] ?? 0) / myStrength;
  return mySurvival * chanceToLead(rivals, 1);
}

/** A hero's chance to win the game, once an encounter is over: to live to the end, and then to lead those who do. */
export function prospectsOf(fight: Fight, me: Hero): number {
  if (me.life === 0) return 0;
  const chance = fight.scene.left === 0 ? chanceAtTheEnd(fight, me) : chanceFromCamp(fight, me);
  const lead = me.prestige - (leaderOf(fight, me)?.prestige ?? 0);
  return chance + PRIDE * Math.max(1, HOPELESS + lead);
}
