import type { MadeClaim, MatchExport } from '@foolsgold/protocol';
import { eventsFor, type Game, type Match, replay, type Seat, type Step, type Viewer } from '@foolsgold/rules';
import { isolate } from '../bidi.ts';
import type { Player, Scene } from '../game-page.ts';

export type Eyes = Viewer | 'open';

/** A finished match, worked out once. Position 0 is the deal, and position n follows the nth log entry. */
export interface Timeline {
  readonly id: string;
  readonly players: readonly Player[];
  readonly start: Match;
  readonly steps: readonly Step[];
  /** The positions at which a turn begins, with the first and the last. */
  readonly turns: readonly number[];
  readonly claims: readonly (MadeClaim & { readonly after: number })[];
}

function matchAt({ start, steps }: Pick<Timeline, 'start' | 'steps'>, position: number): Match {
  return steps[Math.min(position, steps.length) - 1]?.match ?? start;
}

/** Throws an `InputError` if the record is not legal. */
export function timelineOf(rules: Game, id: string, record: MatchExport): Timeline {
  const { start, steps } = replay(rules, record);
  const stateAt = (position: number): unknown => matchAt({ start, steps }, position).state;
  const stretches = Array.from({ length: steps.length + 1 }, (_, position) => rules.timing(stateAt(position)).stretch);
  return {
    id,
    start,
    steps,
    players: record.names.map((name) => ({ name: isolate(name), bot: false, away: false, standIn: false, mark: null })),
    turns: stretches.flatMap((stretch, at) => (stretch !== stretches[at - 1] || at === steps.length ? [at] : [])),
    claims: record.claims.map((claim) => ({ ...claim, truth: rules.isTrue(stateAt(claim.after), claim) })),
  };
}

export function eventsOf({ events }: Step, eyes: Eyes): unknown[] {
  return eyes === 'open' ? events.map(({ event }) => event) : eventsFor(events, eyes);
}

export function sceneAt(timeline: Timeline, position: number, eyes: Eyes): Scene {
  const { game, state } = matchAt(timeline, position);
  const seat: Seat | null = typeof eyes === 'number' ? eyes : null;
  const outcome = game.outcome(state) ?? null;
  const knowsTruth = eyes === 'open' || outcome !== null;
  return {
    id: `${timeline.id} ${eyes}`,
    players: timeline.players,
    seat,
    shared: game.shared(state),
    own: seat === null ? null : game.own(state, seat),
    open: eyes === 'open' ? state : null,
    waiting: game.waiting(state),
    events: timeline.steps.slice(0, position).flatMap((step) => eventsOf(step, eyes)),
    claims: timeline.claims
      .filter(({ after }) => after <= position)
      .map((claim) => (knowsTruth ? claim : { ...claim, truth: null })),
    outcome,
  };
}

export function turnBefore({ turns }: Timeline, position: number): number {
  return turns.findLast((turn) => turn < position) ?? 0;
}

export function turnAfter({ turns }: Timeline, position: number): number {
  return turns.find((turn) => turn > position) ?? position;
}
