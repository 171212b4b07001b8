import { isRefusal, playEntry, playMove, seededChance, viewOf } from '@foolsgold/rules';
import { type Caverns, caverns } from '@foolsgold/rules/caverns';
import { openScenario } from '@foolsgold/rules/scenario';
import { type Moment, sceneAfter } from '../../tabletop/test/playing.ts';

/** The moves of random games that between them open with every encounter and every event. */
export function* moments(): Generator<Moment<Caverns>> {
  const { encounters, events } = caverns.content.standard;
  for (const [index, encounter] of Object.keys(encounters).entries()) {
    const event = Object.keys(events)[index % Object.keys(events).length];
    const options = { quest: index % 3 === 0, deadly: true };
    const chance = seededChance(encounter);
    let before = openScenario(caverns, { players: 3 + (index % 4), options, given: { encounter, event } });
    while (before.state.board.number < 2 && !before.state.board.ending) {
      const seat = chance.pick(caverns.waiting(before.state));
      const step = playMove(before, seat, chance.pick(caverns.moves(viewOf(caverns, before.state, seat))));
      if (isRefusal(step)) throw new Error(step.message);
      yield { before, step };
      before = step.match;
    }
  }
}

/** Seat 0's part in a fight of three against the ogre, after some moves. */
export function position(given: object, ...entries: string[]) {
  let match = openScenario(caverns, { players: 3, given: { encounter: 'ogre', ...given } });
  const events = entries.flatMap((entry) => {
    const step = playEntry(match, entry);
    if (isRefusal(step)) throw new Error(`"${entry}" is refused: ${step.message}`);
    match = step.match;
    return step.events;
  });
  const view = viewOf(caverns, match.state, 0);
  return { view, moves: caverns.moves(view), scene: sceneAfter(caverns, { match, events }, 0) };
}
