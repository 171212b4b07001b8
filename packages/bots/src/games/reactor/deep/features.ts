import { ESCAPE_COST, SHOCKWAVE } from '@foolsgold/rules/reactor';
import { evasionOf } from './blows.ts';
import { choresOf, deadlineOf, isWrecked, slackOf } from './chores.ts';
import { apart, arcFrom, bitOf, isShocked, NO_WAY, type Place, SIZE } from './hall.ts';
import { stepsToExit, stepsToShoot, strides, walksPast } from './hall.ts';
import { turnsTowards } from './line.ts';
import type { Machine, Position } from './position.ts';

/** The length of `featuresOf`. */
export const FEATURES = 62;

/** How far a value has got from `low` to `high`, from 0 to 1. */
function ramp(value: number, low: number, high: number): number {
  return value <= low ? 0 : value >= high ? 1 : (value - low) / (high - low);
}

function flag(isSo: boolean): number {
  return isSo ? 1 : 0;
}

interface Goal {
  readonly place: Place;
  /** The steps to it, round the Defender and for one who is hidden round its sensors. */
  readonly steps: number;
  /** The SP of the whole mission by that way. */
  readonly work: number;
}

/** The berth that the Saboteur had best make for. With no plant left, the exit. */
function goalOf({ terms, charges, destroyed, isHidden }: Position, saboteur: Machine, defender: Machine): Goal {
  const [done, walks] = [charges | destroyed, walksPast(defender.place, isHidden)];
  const { stops, plants } = choresOf(terms, saboteur.fullSp, done);
  let place = saboteur.place;
  let steps = plants === 0 ? stepsToExit(place, walks) : NO_WAY;
  let work = steps;
  for (const { reactor, berth } of stops) {
    const walk = walks[saboteur.place * SIZE + berth] ?? NO_WAY;
    if (walk >= work) continue;
    const total = walk + terms.plantCost + (choresOf(terms, saboteur.fullSp, done | bitOf(reactor)).work[berth] ?? 0);
    if (total < work) [place, steps, work] = [berth, walk, total];
  }
  return { place, steps, work };
}

/** What the network is told of a position at the end of a turn. The weights go by this order. */
export function featuresOf(position: Position): number[] {
  const { terms, charges, destroyed, isHidden, round, lastRound } = position;
  const saboteur = position.side === 'saboteur' ? position.me : position.foe;
  const defender = position.side === 'saboteur' ? position.foe : position.me;
  const [place, post] = [saboteur.place, defender.place];
  const chores = choresOf(terms, saboteur.fullSp, charges | destroyed);
  const goal = goalOf(position, saboteur, defender);
  const [life, foeLife] = [saboteur.hp + saboteur.returns - saboteur.wounds, defender.hp + defender.returns];
  const [steps, exit, sp] = [strides(post, place), stepsToExit(place), saboteur.fullSp - saboteur.slowed];
  const [slack, luckySlack] = [slackOf(position, 0), slackOf(position, 1)];
  const [wrecked, evasion, work] = [flag(isWrecked(position)), evasionOf(saboteur.moved), chores.work[place] ?? 0];
  // Once the mission cannot be done, only the fight counts. Until the Saboteur is found, nobody's stance does.
  const hope = ramp(slackOf(position, 2), -0.5, 0);
  const seen = flag(!isHidden);
  const exposure = seen * ramp(steps, 3, 12);
  const near = seen - exposure;
  return [
    1,
    // The Saboteur.
    life / 15,
    ramp(life, 0, 4),
    ramp(life, 4, 9),
    ramp(life, 9, 16),
    flag(saboteur.returns > 0),
    saboteur.armour / 2,
    (near * saboteur.brace) / 2,
    saboteur.wounds / 2,
    saboteur.slowed / 2,
    (near * evasion) / 2,
    near * flag(evasion >= 2),
    (near * Math.abs(turnsTowards(saboteur, post))) / 2,
    near * flag(arcFrom(place, saboteur.facing, post) > 0),
    flag(saboteur.faction === 1),
    flag(saboteur.faction === 2),
    flag(saboteur.faction === 3),
    // The Defender.
    foeLife / 30,
    ramp(foeLife - defender.wounds, 0, 9),
    ramp(foeLife - defender.wounds, 8, 18),
    (defender.armour + (near * defender.brace) / 2) / 2,
    (defender.kept - defender.slowed) / 2,
    (near * evasionOf(defender.moved)) / 2,
    (near * Math.abs(turnsTowards(defender, place))) / 2,
    flag(defender.faction === 1),
    flag(defender.faction === 2),
    flag(defender.faction === 3),
    // How they stand to each other.
    steps / 8,
    ramp(steps, 1, 3),
    ramp(steps, 3, 6),
    ramp(steps, 6, 10),
    ramp(apart(post, place), 2, 4),
    isHidden ? 0 : ramp(stepsToShoot(post, place), 0, 2),
    isHidden ? 0 : ramp(stepsToShoot(post, place), 1, 7),
    // The mission.
    hope,
    (hope * work) / 15,
    hope * ramp(work, 0, 10),
    (hope * (chores.planting[0][place] ?? 0)) / 15,
    hope * flag(chores.plants >= 1),
    hope * flag(chores.plants >= 2),
    hope * flag(chores.plants >= 3),
    hope * ramp(goal.work - work, 0, 10),
    hope * flag(chores.plants > 0) * ramp(sp - goal.steps - terms.plantCost, -2, 0),
    hope * ramp(strides(post, goal.place), 0, 10),
    flag(slack >= 0),
    flag(luckySlack >= 0),
    ramp(luckySlack, -1, 1),
    ramp(luckySlack, 1, 4),
    // The blast and the way out.
    flag(destroyed !== 0),
    wrecked,
    flag(charges !== 0),
    flag(isShocked(place, charges)),
    flag(isShocked(post, charges)),
    flag(charges !== 0) * (1 - ramp(life, SHOCKWAVE.damage, SHOCKWAVE.damage + 3)),
    flag(chores.plants === 0) * ramp(sp - exit - ESCAPE_COST, -2, 0),
    wrecked * ramp(sp - exit - ESCAPE_COST, -1, 0),
    hope * flag(chores.plants <= 1) * ramp(stepsToExit(post), 0, 12),
    (1 - wrecked) * ramp(deadlineOf(position) - round, 0, 2),
    ramp(lastRound - round, 0, 10),
    // The options.
    flag(terms.isTimeBomb),
    flag(isHidden && terms.scanRadius > 2),
    flag(isHidden && terms.searchRange > 1),
  ];
}
