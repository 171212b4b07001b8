import type { Seat } from '@foolsgold/rules';
import { canDig, type MineView, type Saboteur } from '@foolsgold/rules/saboteur';
import type { Sight } from '../../../bot.ts';
import { Mine } from '../mine.ts';
import { barrierOf, expected, liking, ZEAL } from '../roles.ts';
import { type Belief, believe } from './belief.ts';
import { Front } from './front.ts';
import type { Fit } from './habits.ts';
import { supplyOf } from './supply.ts';

/** What sharp makes of the position. */
export interface Stance extends Belief {
  readonly view: MineView;
  readonly mine: Mine;
  readonly front: Front;
  /** For each seat, from 1 for a sure friend to −1 for a sure foe. */
  readonly affinity: readonly number[];
  /** About how many turns this seat has left. */
  readonly turns: number;
  /** The chance that the gold is found in this round. */
  readonly hope: number;
  /** From 0 while there is time to 1 when it is now or never. */
  readonly urgency: number;
}

export function stanceOf(sight: Sight<Saboteur>): Stance {
  const { view } = sight;
  const { shared, own } = view;
  const belief = believe(sight);
  const active = (seat: Seat): number => (canDig(shared, seat) ? 1 : 0.3);
  const strength = (zeal: number): number =>
    belief.roles.reduce(
      (sum, chances, seat) => sum + active(seat) * expected(chances, (role) => Number(ZEAL[role] === zeal)),
      0,
    );
  const [diggers, saboteurs] = [strength(1), strength(-1)];
  const mine = new Mine(shared, supplyOf(view)).countOnStones();
  const threat = ((ZEAL[own.role] > 0 ? 1 : 0.4) * saboteurs) / Math.max(1, diggers + saboteurs);
  const front = new Front(mine, belief.golds, barrierOf(own.role), threat);
  const turns = (shared.pileSize + shared.handSizes.reduce((sum, size) => sum + size, 0)) / shared.handSizes.length;
  // A digger gains about a third of a card in a turn, and a saboteur takes as much away.
  const progress = turns * Math.max(0.02, 0.3 * diggers - 0.25 * saboteurs);
  return {
    ...belief,
    view,
    mine,
    front,
    turns,
    affinity: belief.roles.map((chances) => expected(chances, (role) => liking(own.role, role))),
    hope: 1 / (1 + Math.exp((front.length - progress) / (0.5 + 0.25 * progress))),
    urgency: Math.min(1, Math.max(0, (7 - front.length) / 4, (5 - turns) / 3)),
  };
}

/** What a deed costs in cover: a suspect has its tools broken, and its word is worth nothing. */
export function exposureOf({ view, evidence, urgency }: Stance, deed: Fit): number {
  const price = ZEAL[view.own.role] < 0 ? 0.7 : 0.3;
  return price * (1 - 0.7 * urgency) * (evidence.suspicion(view.seat, deed) - evidence.suspicion(view.seat));
}
