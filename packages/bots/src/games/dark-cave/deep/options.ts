import { at } from '@foolsgold/rules';
import { type CaveGame, type DarkCave, type Move, routesFor } from '@foolsgold/rules/dark-cave';
import type { Space } from '@foolsgold/rules/tunnels';
import type { Sight } from '../../../bot.ts';
import { blocksApart, gateBeyond, GOLD } from './cave-graph.ts';
import { GOBLIN, PEEK, ROCKFALL, WEB } from './deck.ts';
import { GOALS } from './distances.ts';
import type { Habit } from './habit.ts';
import { gateOf, nodeOf } from './loading.ts';
import { UNSURE } from './miner.ts';
import { DISCARD, type Model, type Plan } from './model.ts';
import { isSame, planOf } from './plans.ts';
import { Prowl } from './prowl.ts';
import { nextStep, walk } from './walk.ts';
import { Way } from './way.ts';

/** In steps. */
const SOON = 6;

/** One way to go on with a turn. */
export interface Option {
  /** The move to make now, and any steps that follow from it. */
  readonly moves: readonly Move[];
  /** Options of one kind are much alike, so only the best few of them are searched. */
  readonly kind: string;
  /** Plays it, and the rest of the turn, up to the drawing of cards. */
  play(model: Model): void;
}

/** A position in which the seat has to choose. */
export interface Choice {
  readonly rules: CaveGame;
  readonly sight: Sight<DarkCave>;
  readonly known: Model;
  readonly habit: Habit;
}

/** Where the dwarfs may soon walk: the only places where a creature, a web or a rockfall can be in their way. */
function nodesAhead(known: Model): Set<number> {
  const way = new Way();
  const goals = known.mover.hopes.flatMap((hope, goal) => (hope > 0.1 ? [goal] : []));
  return new Set(
    known.miners.flatMap(({ node }) =>
      node === 0
        ? []
        : goals.flatMap((goal) => [...way.follow(known, node, goal).nodes.subarray(0, 1 + Math.min(SOON, way.last))]),
    ),
  );
}

/** Leaves out what the search could choose only by a fluke, and a person would find senseless. */
function isSensible(known: Model, { card, place }: Plan, move: Move, ahead: ReadonlySet<number>): boolean {
  const { cave, mover } = known;
  if (move.type !== 'action') return true;
  if (card === WEB) return ahead.has(cave.doorOf(place >> 2, place & 3));
  if (card === ROCKFALL) return [...ahead].some((node) => blocksApart(cave.cellOf[node] ?? 0, place) <= 1);
  if (card === PEEK) {
    const doubt = place < GOALS ? 2 * at(mover.hopes, place) - 1 : known.miner(place - GOALS).repute;
    return Math.abs(doubt) < 0.98;
  }
  if (card <= GOBLIN) return ahead.has(place) && !harmsOnlyFriends(known, place);
  return move.card === 'swap' || mover.likingFor(known.miner(place)) > 0;
}

function harmsOnlyFriends({ miners, mover }: Model, node: number): boolean {
  const victims = miners.filter((miner) => miner.node === node);
  return victims.length > 0 && victims.every((victim) => mover.likingFor(victim) > 0.5);
}

/** The habit's own choice comes first. Any option that begins with `kept` is there, however senseless. */
export function cardOptions({ known, habit }: Choice, moves: readonly Move[], kept?: Move): Option[] {
  const usual = { ...habit.choose(known) };
  const ahead = nodesAhead(known);
  const prowl = new Prowl();
  const options: Option[] = [];
  for (const move of moves) {
    const first = planOf(known, move);
    if (!first) continue;
    const isHunt = first.card <= GOBLIN && first.place !== DISCARD;
    const stops = isHunt ? prowl.explore(known, first.card, first.place).nodes.subarray(0, prowl.count) : [first.place];
    for (const place of stops) {
      const plan = { ...first, place };
      const isUsual = isSame(known, plan, usual);
      if (!isUsual && move !== kept && !isSensible(known, plan, move, ahead)) continue;
      const option: Option = {
        moves: [move],
        kind: move.type === 'action' ? move.card : move.type === 'lay' ? move.cell : move.type,
        play(model) {
          model.play(plan);
          model.mover.aim = UNSURE;
          walk(model, habit.style);
        },
      };
      if (isUsual) options.unshift(option);
      else options.push(option);
    }
  }
  return options;
}

/** The spaces that the dwarf or creature on the move has left in this turn. Going back with a vein's gold is no pacing. */
function spacesLeft({ view, events }: Sight<DarkCave>): Set<Space> {
  const type = view.shared.turn.creature === null ? 'stepped' : 'creature-stepped';
  const start = events.findLastIndex((event) => event.type === 'turn-began' || event.type === 'took-gold');
  return new Set(events.slice(start + 1).flatMap((event) => (event.type === type ? [event.from] : [])));
}

const stepsOf = (spaces: readonly Space[]): Move[] => spaces.map((space) => ({ type: 'step', space }));

/** Halting comes first. */
export function creatureOptions({ rules, sight, known, habit }: Choice, name: string, kept?: Move): Option[] {
  const creature = known.setting.deck.numberOf(name);
  const ahead = nodesAhead(known);
  const hunts = routesFor(sight.view, rules).flatMap(({ to, steps }): Option[] => {
    const node = nodeOf(known, to);
    const isKept = kept?.type === 'step' && kept.space === steps[0];
    if (!isKept && (!ahead.has(node) || harmsOnlyFriends(known, node))) return [];
    const play = (model: Model): void => {
      model.hunt(creature, node);
      walk(model, habit.style);
    };
    return [{ moves: stepsOf(steps), kind: to, play }];
  });
  return [{ moves: [{ type: 'halt' }], kind: 'halt', play: (model) => walk(model, habit.style) }, ...hunts];
}

/** The habit's own walk comes first. None goes back over a space of this turn, unless the move `kept` does. */
export function walkOptions({ rules, sight, known, habit }: Choice, moves: readonly Move[], kept?: Move): Option[] {
  const left = spacesLeft(sight);
  if (kept?.type === 'step') left.delete(kept.space);
  const routes = routesFor(sight.view, rules).filter(({ steps }) => !steps.some((space) => left.has(space)));
  const options = routes.map(({ to, steps }): Option => {
    const nodes = steps.map((space) => nodeOf(known, space));
    const findsGold = known.cave.has(nodeOf(known, to), GOLD) && known.setting.options.vein === 'choice';
    const play = (model: Model): void => {
      for (const node of nodes) model.step(node);
      if (findsGold) walk(model, habit.style);
    };
    return { moves: stepsOf(steps), kind: to, play };
  });
  options.unshift({ moves: [{ type: 'end' }], kind: 'end', play() {} });

  const next = nextStep(known, habit.style);
  const gate = 4 * (known.cave.cellOf[known.mover.node] ?? 0) + known.cave.sideTo(known.mover.node, next);
  const usual = moves.find((move) =>
    move.type === 'step'
      ? nodeOf(known, move.space) === next && !left.has(move.space)
      : move.type === 'cut' && next !== 0 && [gate, gateBeyond(gate)].includes(gateOf(move)),
  );
  if (usual) options.unshift({ moves: [usual], kind: 'habit', play: (model) => walk(model, habit.style) });
  return options;
}
