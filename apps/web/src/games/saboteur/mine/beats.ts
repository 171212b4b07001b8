import { type Event, GOLD, type Shared } from '@foolsgold/rules/saboteur';
import { START } from '@foolsgold/rules/tunnels';
import type { Recipe } from '../../../shell/sound.ts';
import * as motion from '../../../stage/motions.ts';
import { cellPoint } from '../../tunnels/grid.ts';
import { type Beat, cardGroups, collapseBeat, layBeat, revealBeat } from '../../tunnels/show/cards.ts';
import { shownCard } from '../../tunnels/show/effects.ts';
import { notes, sounds } from '../../tabletop/sounds.ts';
import { drawings } from './drawings.ts';

/** How long a card takes from one seat to another. */
export const FLIGHT_MS = 950;

const SNAP: Recipe = [
  { wave: 'noise', hertz: 2800, slideTo: 700, seconds: 0.14, volume: 0.35 },
  { wave: 'square', hertz: 310, slideTo: 90, at: 0.03, seconds: 0.22, volume: 0.07 },
];
const HAMMERING = notes('triangle', [988, 988, 1319], 0.1, 0.08);
const LOCK = notes('square', [147, 110], 0.12, 0.16, 0.08);
const TIPTOE = notes('triangle', [220, 262, 233, 311], 0.09, 0.06);
const GLOOM = notes('triangle', [330, 311, 294, 220], 0.2, 0.45, 0.15);
const SHUFFLE = notes('noise', [1500, 2100, 1700, 2300, 1900], 0.07, 0.05);

/** The goals that are left turn over, and the mine stays a moment to be looked at. */
function lastLook({ goals }: Shared): Beat {
  const early = (t: number): number => Math.min(1, t * 2.6);
  const motions = Object.keys(goals)
    .filter((cell) => goals[cell] === null)
    .flatMap((cell) => [
      [cardGroups.goalBack(cell), (t: number) => motion.turningAway(early(t))] as const,
      [cardGroups.card(cell), (t: number) => motion.turningUp(early(t))] as const,
    ]);
  const sound = Object.values(goals).includes(GOLD) ? sounds.fanfare : GLOOM;
  return { ms: 2300, unhurried: true, at: cellPoint(START), sound, motions: Object.fromEntries(motions) };
}

export function beatOf(event: Event, before: Shared): Beat {
  switch (event.type) {
    case 'turn-began':
      return { ms: 120 };
    case 'laid':
      return layBeat(event.cell);
    case 'played': {
      if (event.target.kind !== 'cell') return { ms: FLIGHT_MS, sound: sounds.card };
      const at = cellPoint(event.target.cell);
      return {
        ms: 860,
        at,
        sound: sounds.card,
        extras: [{ ...shownCard(drawings.action(event.card), at), scale: 1.4 }],
      };
    }
    case 'discarded':
      return { ms: 520, sound: sounds.card };
    case 'tool-added':
      return { ms: 320, sound: event.card === 'trap' ? LOCK : event.card === 'theft' ? TIPTOE : SNAP };
    case 'tool-removed':
      return { ms: 320, sound: HAMMERING };
    case 'collapsed':
      return collapseBeat(event.cell, drawings.rock);
    case 'goal-revealed':
      return event.goal === GOLD
        ? { ...revealBeat(event.cell, drawings.gleam), unhurried: true }
        : revealBeat(event.cell);
    case 'round-ended':
      return lastLook(before);
    case 'saw-nuggets':
      return { ms: 200, sound: sounds.gain };
    case 'stole':
      return { ms: FLIGHT_MS, unhurried: true, sound: sounds.loss };
    case 'skipped':
    case 'found-nobody-to-rob':
      return { ms: 260 };
    case 'round-began':
      return { ms: 400, at: cellPoint(START), travels: true, sound: SHUFFLE };
    default:
      return { ms: 0 };
  }
}
