import { at } from '@foolsgold/rules';
import { distance, type Reactor } from '@foolsgold/rules/reactor';
import { best } from '../../../best.ts';
import type { Course, Happening } from '../../../review/course.ts';
import type { TurningPoint } from '../../../review/findings.ts';
import { hidersIn, seekerIn } from './hunt.ts';

/** The move after which someone hid nearest to the seeker. */
function closestCall(course: Course<Reactor>): TurningPoint | undefined {
  const calls = course.steps.flatMap(({ match: { state } }, index) => {
    const other = seekerIn(state);
    const post = state.caskets[other]?.body?.hex;
    if (post === undefined) return [];
    return hidersIn(state).map(({ seat, hex }): TurningPoint => {
      const hexes = distance(hex, post);
      const figures = { hexes, round: state.round };
      return { position: index + 1, kind: 'close-call', weight: 1.2 / (1 + hexes), seat, other, figures };
    });
  });
  return best(calls, ({ weight }) => weight);
}

function momentOf(course: Course<Reactor>, { position, event }: Happening<Reactor>): TurningPoint | undefined {
  const [before, after] = [course.stateAt(position - 1), course.stateAt(position)];
  const { round } = before;
  switch (event.type) {
    case 'scanned': {
      const nearest = best(hidersIn(after), ({ hex }) => -distance(hex, event.hex));
      if (event.found || !nearest) return undefined;
      const hexes = Math.max(1, distance(nearest.hex, event.hex) - after.options.scanRadius);
      const figures = { hexes, round };
      return {
        position,
        kind: 'scan-missed',
        weight: 0.15 + 0.5 / hexes,
        seat: event.seat,
        other: nearest.seat,
        figures,
      };
    }
    case 'revealed': {
      if (event.by === 'blast' || event.by === 'fall') return undefined;
      const figures = { round, by: event.by, charges: event.charges.length };
      return { position, kind: 'found', weight: 0.9, seat: event.seat, figures };
    }
    case 'turn-began': {
      const hider = event.seat === seekerIn(after) ? hidersIn(after)[0] : undefined;
      const post = after.caskets[event.seat]?.body?.hex;
      if (!hider || post === undefined) return undefined;
      const figures = { round: event.round, hexes: distance(hider.hex, post) };
      return { position, kind: 'hid', weight: 0.1, seat: hider.seat, other: event.seat, figures };
    }
    case 'planted': {
      const isUnseen = at(before.caskets, event.seat).hidden;
      const figures = { round, reactor: event.reactor, unseen: String(isUnseen) };
      return { position, kind: 'planted', weight: isUnseen ? 0.25 : 0.3, seat: event.seat, figures };
    }
    case 'detonated': {
      const figures = { round, count: event.reactors.length, unseen: String(at(before.caskets, event.seat).hidden) };
      return { position, kind: 'blast', weight: 0.85, seat: event.seat, figures };
    }
    case 'harmed': {
      if (event.by !== 'attack' || event.damage === 0) return undefined;
      const { damage, hp } = event;
      const weight = 0.1 + (0.7 * damage) / (damage + hp);
      return { position, kind: 'blow', weight, seat: event.seat, figures: { round, damage, hp } };
    }
    case 'ended':
      return { position, kind: 'ended', weight: 1, figures: { round } };
    default:
      return undefined;
  }
}

export function momentsOf(course: Course<Reactor>): TurningPoint[] {
  const call = closestCall(course);
  return [...course.happenings().flatMap((each) => momentOf(course, each) ?? []), ...(call ? [call] : [])];
}
