// All that `deep` takes to be so, of what its seat cannot see.
import { at, type Chance, without } from '@foolsgold/rules';
import { knownField, type Reactor, reactor, startingHp, type State } from '@foolsgold/rules/reactor';
import type { Sight } from '../../../bot.ts';
import { handOf, sparesIn } from './cards.ts';
import { threatIn, whileHidden } from './hiding.ts';
import { roomFor } from './moves.ts';
import { appraisalBy } from './network.ts';
import { type Position, positionOf } from './position.ts';
import { MOST_SUSPECTS } from './seeking.ts';
import { shareFrom } from './share.ts';
import { type Suspect, Tracker } from './tracker.ts';
import type { Appraisal } from './turns.ts';
import { WEIGHTS } from './weights.ts';

/** So many suspects are left just as the game imagines them, for a Saboteur that is in no hurry or teleports. */
const STRAYS = 3;
/**
 * The most that a mood adds to the log-odds of a Saboteur that stays unseen. The networks learned against a tracker,
 * which finds it sooner than most Defenders do.
 */
const COVER = 1;

/**
 * From 0 to 1, how heedless a Saboteur is taken to be, and how little a Saboteur makes of its own cover. It changes from
 * turn to turn, or the other side could count on it.
 */
export type Mood = number;

export function worldOf({ view, events, claims }: Sight<Reactor>, luck: Chance): State {
  return reactor.imagine(view, luck, { events, claims });
}

/** The position in an imagined world, where the foe has once thrown in its poor cards, as anyone would have. */
export function positionIn(world: State, seat: number): Position {
  const position = positionOf(world, seat);
  const { foe } = position;
  const { draw, discard, side, faction, hidden } = at(world.caskets, 1 - seat);
  const spares = sparesIn(foe.hand, roomFor(positionOf(world, 1 - seat)));
  const fresh = handOf(draw.length >= spares.length ? draw : [...draw, ...discard]).slice(0, spares.length);
  foe.hand = [...without(foe.hand, spares.slice(0, fresh.length)), ...fresh];
  // With the standard decks, nothing harms one who is hidden.
  if (hidden && faction) [foe.hp, foe.armour] = [startingHp(world, side, faction), 0];
  return position;
}

function trackerOf({ view, events }: Sight<Reactor>, { terms, side, me, foe }: Position, mood: Mood): Tracker {
  const [hider, { fullSp }] = side === 'saboteur' ? [view.seat, me] : [1 - view.seat, foe];
  const tracker = new Tracker(terms, hider, fullSp, mood);
  tracker.follow(knownField(view.shared, view.own), events);
  return tracker;
}

/** For the Defender: worlds that the game imagines, with the place and the charges of most dealt anew by the tracker. */
export function suspectsIn(sight: Sight<Reactor>, position: Position, mood: Mood, luck: Chance): Suspect[] {
  const suspects = trackerOf(sight, position, mood).draw(MOST_SUSPECTS - STRAYS, shareFrom(luck));
  while (suspects.length < MOST_SUSPECTS) {
    const { foe, charges } = positionOf(worldOf(sight, luck), sight.view.seat);
    suspects.push({ place: foe.place, charges });
  }
  return suspects;
}

/** How a hidden Saboteur judges its turns. */
export function hidingIn(sight: Sight<Reactor>, position: Position, mood: Mood, luck: Chance): Appraisal {
  const { view, events } = sight;
  const threat = threatIn(knownField(view.shared, view.own), events, trackerOf(sight, position, mood), luck);
  const [appraise, cover] = [appraisalBy(WEIGHTS), Math.exp(COVER * (1 - mood))];
  return whileHidden(position, threat, (after) => {
    const payoff = appraise(after);
    return after.isHidden ? (cover * payoff) / (cover * payoff + 1 - payoff) : payoff;
  });
}
