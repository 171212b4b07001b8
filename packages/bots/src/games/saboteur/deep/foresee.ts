import { at } from '@foolsgold/rules';
import type { Forecast } from './forecast.ts';
import type { Act } from './model/act.ts';
import { payOf } from './model/pay.ts';
import type { Round } from './model/round.ts';

/**
 * The gold that the mover can expect from an act. Every other seat answers as `choose` says, and the forecast takes over
 * when the turn has come round again.
 */
export function foresee(round: Round, act: Act, choose: () => Act, forecast: Forecast): number {
  const seat = round.mover;
  for (round.play(act); !round.isOver; round.play(choose())) {
    if (round.mover === seat && round.look < 0) return forecast.gold();
  }
  return at(payOf(round), seat);
}
