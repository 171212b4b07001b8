import type { Seat } from '@foolsgold/rules';
import type { Event, Shared } from '@foolsgold/rules/dark-cave';
import type { Point } from '../../../stage/geometry.ts';
import * as motion from '../../../stage/motions.ts';
import type { Motion } from '../../../stage/prop.ts';
import { borderPoint, gatePoint, spacePoint } from '../../tunnels/grid.ts';
import { type Beat, collapseBeat, layBeat, revealBeat } from '../../tunnels/show/cards.ts';
import * as effects from '../../tunnels/show/effects.ts';
import { drawings } from './drawings.ts';
import { chop, tossed } from './effects.ts';
import { groups } from './picture.ts';
import { dwarfPoint, targetPoint } from './places.ts';
import { sounds } from './sounds.ts';

const GLINT_MS = 400;

type Of<Type extends string> = Event & { readonly type: Type };

function stepBeat(event: Of<'stepped' | 'creature-stepped'>, { tiles }: Shared): Beat {
  const [from, at] = [spacePoint(tiles, event.from), spacePoint(tiles, event.to)];
  const isDwarf = event.type === 'stepped';
  const group = isDwarf ? groups.dwarf(event.seat) : groups.creature(event.creature);
  if (event.ladder) return { ms: 560, at, sound: sounds.climb, motions: { [group]: motion.climbing(from, at) } };
  const motions = { [group]: motion.walking(from, gatePoint(tiles, event.from, event.to), at) };
  return isDwarf ? { ms: 270, at, sound: sounds.step, motions } : { ms: 210, at, sound: sounds.scurry, motions };
}

function webBeat({ how, border, strength }: Of<'web'>): Beat {
  const at = borderPoint(border);
  const web = groups.web(border);
  if (how === 'spun') return { ms: 340, at, sound: sounds.web, motions: { [web]: motion.springing } };
  if (how !== 'cut') return { ms: 200 };
  return {
    ms: 520,
    at,
    sound: sounds.chop,
    extras: [chop(at)],
    motions: { [web]: strength ? motion.shuddering : motion.crumbling },
  };
}

/** A beat that happens to a seat. If its dwarf is out, it is only heard. */
function seatBeat(
  before: Shared,
  seat: Seat,
  beat: Beat,
  gesture: Motion,
  extras?: (at: Point) => effects.Extra[],
): Beat {
  const at = dwarfPoint(before, seat);
  return {
    ...beat,
    at,
    motions: { ...beat.motions, [groups.dwarf(seat)]: gesture },
    extras: at && extras ? extras(at) : [],
  };
}

function plainBeat(event: Event, before: Shared): Beat {
  const cardBack = drawings.cardBack(before.pile.level || before.content.levels.length);
  switch (event.type) {
    case 'turn-began':
      return { ms: 120 };
    case 'laid':
      return layBeat(event.cell);
    case 'played': {
      const at = targetPoint(before, event.target);
      return {
        ms: 760,
        at,
        sound: sounds.card,
        extras: at ? [effects.shownCard(drawings.action(event.card), at)] : [],
      };
    }
    case 'discarded':
      return seatBeat(before, event.seat, { ms: 420, sound: sounds.card }, motion.hopping, (at) =>
        [1, -1].slice(0, event.count).map((side) => tossed(cardBack, at, 0.36, side)),
      );
    case 'collapsed':
      return collapseBeat(event.cell, drawings.rock);
    case 'web':
      return webBeat(event);
    case 'stepped':
    case 'creature-stepped':
      return { ...stepBeat(event, before), travels: true };
    case 'goal-revealed':
      return revealBeat(event.cell, event.goal === 'exit' ? drawings.daylight : undefined);
    case 'lost-gold':
      return seatBeat(before, event.seat, { ms: 480, sound: sounds.loss }, motion.shuddering, (at) => [
        tossed(drawings.token('gold'), at, 1.2),
      ]);
    case 'lost-card':
      return seatBeat(before, event.seat, { ms: 480, sound: sounds.card }, motion.shuddering, (at) => [
        tossed(cardBack, at, 0.36),
      ]);
    case 'carried':
      return { ...stepBeat({ ...event, type: 'stepped', ladder: true }, before), travels: true };
    case 'gained-gold':
    case 'took-gold':
      return seatBeat(before, event.seat, { ms: 600, sound: sounds.gain }, motion.hopping, effects.sparks);
    case 'escaped':
      return seatBeat(before, event.seat, { ms: 800, sound: sounds.fanfare }, motion.rising, (at) =>
        effects.sparks(at, 120),
      );
    case 'paralysed':
      return seatBeat(before, event.seat, { ms: 400, sound: sounds.dizzy }, motion.shuddering);
    case 'skipped':
      return seatBeat(before, event.seat, { ms: 420 }, motion.shuddering);
    case 'stood-up':
      return seatBeat(before, event.seat, { ms: 300 }, motion.hopping);
    case 'role-shown':
      return { ms: 450 };
    case 'summoned':
    case 'taken-over': {
      const motions = {
        [groups.creature(event.creature)]: event.type === 'summoned' ? motion.springing : motion.hopping,
      };
      return { ms: 380, at: spacePoint(before.tiles, event.space), sound: sounds.growl, motions };
    }
    case 'creature-left':
      return event.creature in before.creatures
        ? { ms: 280, motions: { [groups.creature(event.creature)]: motion.sinking } }
        : { ms: 0 };
    case 'attacked': {
      const at = spacePoint(before.tiles, event.space);
      const motions = { [groups.creature(event.creature)]: motion.lunging };
      return { ms: 520, at, sound: sounds.bite, motions, extras: [effects.flash(drawings.menace, at, 1.5)] };
    }
    case 'defended': {
      const beat = { ms: 640, sound: sounds.chop, motions: { [groups.creature(event.creature)]: motion.routed } };
      return seatBeat(before, event.seat, beat, motion.hopping, (at) => [chop(at)]);
    }
    case 'ended':
      return { ms: 600 };
    default:
      return { ms: 0 };
  }
}

/** A still table draws no frames, so gold glints only while something else takes long enough. */
export function beatOf(event: Event, before: Shared): Beat {
  const beat = plainBeat(event, before);
  if (beat.ms < GLINT_MS || before.veins.length === 0) return beat;
  return { ...beat, motions: { ...beat.motions, [groups.glints]: motion.twinkling } };
}
