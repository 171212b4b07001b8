import { botsFor, playOut } from '@foolsgold/bots';
import { eventsFor, isRefusal, type Match, playEntry, seededChance, type Step, viewOf } from '@foolsgold/rules';
import { type CaveView, type DarkCave, darkCave, type Event, PRESETS } from '@foolsgold/rules/dark-cave';
import { openScenario } from '@foolsgold/rules/scenario';
import type { CaveScene } from '../scene.ts';

const NAMES = ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];

export function played(start: Match<DarkCave>, entries: readonly string[]): Match<DarkCave> {
  return entries.reduce((match, entry) => {
    const step = playEntry(match, entry);
    if (isRefusal(step)) throw new Error(`"${entry}" is refused: ${step.message}`);
    return step.match;
  }, start);
}

/** Seat 0's view of a position of three seats, after some moves. */
export function viewAfter(given: object, ...entries: string[]): CaveView {
  return viewOf(darkCave, played(openScenario(darkCave, { players: 3, given }), entries).state, 0);
}

export interface Moment {
  readonly before: Match<DarkCave>;
  readonly step: Step<DarkCave>;
}

/** Every move of some seeded games: at every table size, under both sets of rules, by good and by random bots. */
export function* moments(games: number): Generator<Moment> {
  for (let game = 0; game < games; game++) {
    const players = 2 + (game % 7);
    const options = game % 2 ? PRESETS.rulebook : PRESETS.guide;
    let before = openScenario(darkCave, { players, options, seed: `game ${game}` });
    const kinds = botsFor(darkCave).filter(({ name }) => name === 'steady' || name === 'random');
    const bots = Array.from({ length: players }, (_, seat) => kinds[(seat + game) % kinds.length]!);
    for (const step of playOut(before, bots, seededChance(`bots ${game}`)) as Generator<Step<DarkCave>>) {
      yield { before, step };
      before = step.match;
    }
  }
}

export function sceneOf({ match: { state }, events }: Step<DarkCave>, seat: number): CaveScene {
  return {
    id: 'match',
    players: state.roles.map((_, index) => ({
      name: NAMES[index]!,
      bot: false,
      away: false,
      standIn: false,
      mark: null,
    })),
    seat,
    shared: darkCave.shared(state),
    own: darkCave.own(state, seat),
    open: null,
    waiting: darkCave.waiting(state),
    events: eventsFor<Event>(events, seat),
    claims: [],
    outcome: null,
  };
}
