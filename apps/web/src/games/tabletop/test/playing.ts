import { botsFor, playOut } from '@foolsgold/bots';
import {
  eventsFor,
  type Game,
  type GameTypes,
  isRefusal,
  type Match,
  playEntry,
  seededChance,
  type Step,
} from '@foolsgold/rules';
import type { Scene } from '../../../shell/game-page.ts';

const NAMES = ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ida', 'Jo', 'Kit', 'Lu'];

export function played<T extends GameTypes>(start: Match<T>, entries: readonly string[]): Match<T> {
  return entries.reduce((match, entry) => {
    const step = playEntry(match, entry);
    if (isRefusal(step)) throw new Error(`"${entry}" is refused: ${step.message}`);
    return step.match;
  }, start);
}

export interface Moment<T extends GameTypes> {
  readonly before: Match<T>;
  readonly step: Step<T>;
}

/** Every move of a match, made by good and by random bots in alternate seats. */
export function* momentsOf<T extends GameTypes>(
  game: Game<T>,
  start: Match<T>,
  players: number,
  seed: number,
): Generator<Moment<T>> {
  const kinds = botsFor(game).filter(({ name }) => name === 'steady' || name === 'random');
  const bots = Array.from({ length: players }, (_, seat) => kinds[(seat + seed) % kinds.length]!);
  let before = start;
  for (const step of playOut(start, bots, seededChance(`bots ${seed}`)) as Generator<Step<T>>) {
    yield { before, step };
    before = step.match;
  }
}

/** What a seat sees after a move, with that move's events alone. */
export function sceneAfter<T extends GameTypes>(
  game: Game<T>,
  { match: { state }, events }: Pick<Step<T>, 'match' | 'events'>,
  seat: number,
): Scene<T> {
  return {
    id: 'match',
    players: NAMES.map((name) => ({ name, bot: false, away: false, standIn: false, mark: null })),
    seat,
    shared: game.shared(state),
    own: game.own(state, seat),
    open: null,
    waiting: game.waiting(state),
    events: eventsFor<T['event']>(events, seat),
    claims: [],
    outcome: null,
  };
}
