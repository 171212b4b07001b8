import { type Space, spacesWith } from '../../tunnels/index.ts';
import { attack } from './attack.ts';
import { dwarfsOn, openWaysFrom } from './cave.ts';
import type { ActionCard, CreatureKind, Play } from './parts.ts';
import { beginWalk, walkerSpace } from './walking.ts';

/** The card that summons a creature, or takes it over. */
export function creatureCard({ name }: CreatureKind): ActionCard<'space'> {
  return {
    name,
    aims: ['space'],
    objection(board, { space }) {
      const present = board.creatures[name];
      if (present) return present.space === space ? undefined : 'creature-elsewhere';
      return spacesWith(board.tiles, 'hole').includes(space) ? undefined : 'not-a-hole';
    },
    play(play, { space }, seat) {
      const { creatures, content } = play.board;
      const summoned = creatures[name] === undefined;
      play.changeBoard({ creatures: { ...creatures, [name]: { owner: seat, space } } });
      play.changeTurn({ phase: 'creature', creature: name, steps: content.steps[name] ?? 0 });
      play.tell({ type: summoned ? 'summoned' : 'taken-over', seat, creature: name, space });
      if (summoned) arrive(play, name, space);
    },
  };
}

export function stepCreature(play: Play, creature: string, to: Space): void {
  const from = walkerSpace(play.board) ?? '';
  const ladder = openWaysFrom(play.board, from).some((way) => way.to === to && way.ladder);
  play.changeBoard({ creatures: { ...play.board.creatures, [creature]: { owner: play.turn.seat, space: to } } });
  play.changeTurn({ steps: play.turn.steps - 1 });
  play.tell({ type: 'creature-stepped', creature, from, to, ladder });
  arrive(play, creature, to);
}

function arrive(play: Play, creature: string, space: Space): void {
  const victims = dwarfsOn(play.board, space);
  if (victims.length > 0 || play.turn.steps === 0) beginWalk(play);
  if (victims.length > 0) attack(play, [creature], victims);
}
