import type { Simulation } from '@foolsgold/bots';
import type { Patience } from './bot-process.ts';
import type { Entrant } from './entrants.ts';
import type { GameAtHand } from './game.ts';

/** A simulation in which programs may play. */
export interface Plan extends Omit<Simulation, 'bots'>, Patience, Pick<GameAtHand, 'traceToMod'> {
  readonly bots: readonly Entrant[];
}
