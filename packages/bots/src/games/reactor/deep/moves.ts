// From a line to the moves of the real game.
import { at, type Seat, without } from '@foolsgold/rules';
import { FACINGS, type Move } from '@foolsgold/rules/reactor';
import { best } from '../../../best.ts';
import { type HeldCard, ROOM, type Room, sparesIn } from './cards.ts';
import { slackOf } from './chores.ts';
import { hexOf, NO_WAY, type Place, SIZE, walksPast, waysOf } from './hall.ts';
import type { Line } from './line.ts';
import type { Position } from './position.ts';

/** With so few hit points left, a Defender looks to its own safety too. */
const HARD_PRESSED = 12;

export function roomFor(position: Position): Room {
  if (position.side === 'defender') return position.me.hp > HARD_PRESSED ? ROOM.fighting : ROOM.cornered;
  return slackOf(position, 2) >= 0 ? ROOM.racing : ROOM.cornered;
}

/** A walk of just so many steps, which goes straight there and then circles. Where there is no room to, it is shorter. */
function routeOf(from: Place, to: Place, steps: number, walks: Uint8Array): Place[] {
  const stepsOf = (one: Place, other: Place): number => walks[one * SIZE + other] ?? NO_WAY;
  const ways = waysOf(from).filter((next) => stepsOf(from, next) === 1 && stepsOf(next, to) < steps);
  // To arrive with one step left would waste it.
  const next = best(ways, (place) => (place === to && steps === 2 ? -NO_WAY : -stepsOf(place, to)));
  return next === undefined ? [] : [next, ...routeOf(next, to, steps - 1, walks)];
}

/** The move cards without which the line cannot be paid for. */
function boostsFor(line: Line, stages: readonly Line[]): HeldCard[] {
  const { me } = at(stages, 0).position;
  const walks = stages.filter(({ act }) => act.type === 'walk' || act.type === 'sweep');
  const fare = walks.reduce((sum, { before, position }) => sum + (before?.position.me.sp ?? 0) - position.me.sp, 0);
  let short = line.walked - me.steps - fare - line.position.me.sp;
  const [held, boosts] = [me.hand.filter(({ steps }) => steps > 0).sort((a, b) => a.steps - b.steps), [] as HeldCard[]];
  while (short > 0 && held.length > 0) {
    // The smallest that will do, or else the largest.
    const [card] = held.splice(
      held.findIndex(({ steps, cost }) => steps - cost >= short),
      1,
    );
    if (card) boosts.push(card);
    short -= card ? card.steps - card.cost : 0;
  }
  return boosts;
}

function stagesOf(line: Line): Line[] {
  return line.before ? [...stagesOf(line.before), line] : [line];
}

function play({ name }: HeldCard): Move {
  return { type: 'play', card: name, hex: null };
}

/** The moves of a line, without the end of the turn. */
export function movesOf(line: Line, target: Seat): Move[] {
  const stages = stagesOf(line);
  const start = at(stages, 0).position;
  const boosts = boostsFor(line, stages);
  const used = [
    ...boosts,
    ...stages.flatMap(({ act }) => ('cards' in act ? act.cards : 'card' in act ? act.card : [])),
  ];
  const walk = (route: readonly Place[]): Move[] => [
    ...(route.length > 0 ? boosts.splice(0).map(play) : []),
    ...route.map((place): Move => ({ type: 'step', hex: hexOf(place) })),
  ];
  return stages.flatMap(({ act, before, position: { me, foe, isHidden } }): Move | Move[] => {
    switch (act.type) {
      case 'begin':
        return [];
      case 'walk':
        return walk(
          routeOf(before?.position.me.place ?? me.place, me.place, act.steps, walksPast(foe.place, isHidden)),
        );
      case 'sweep':
        return walk(act.route);
      case 'blink':
        return { type: 'play', card: act.card.name, hex: hexOf(me.place) };
      case 'face':
        return { type: 'face', facing: at(FACINGS, me.facing) };
      case 'attack':
        return act.cards.map(({ name }) => ({ type: 'attack', card: name, target }));
      case 'guard':
        return act.cards.map(play);
      case 'plant': {
        const unused = without(start.me.hand, used);
        const card = sparesIn(unused, roomFor(start)).at(-1) ?? unused.find(({ steps }) => steps === 0);
        return { type: 'plant', reactor: act.reactor, card: (card ?? unused[0] ?? at(start.me.hand, 0)).name };
      }
      case 'scan':
        return { type: 'scan', hex: act.hex };
      default:
        return { type: act.type };
    }
  });
}

export function endOf(position: Position): Move {
  return {
    type: 'end',
    cards: sparesIn(position.me.hand, roomFor(position))
      .map(({ name }) => name)
      .sort(),
  };
}
