import { at } from '@foolsgold/rules';
import { isExitGoal, type Shared } from '@foolsgold/rules/dark-cave';
import { cellOf, EDGES, indexOfSpace, type Side, sideOf, type Space } from '@foolsgold/rules/tunnels';
import { terrainAt } from '../terrain.ts';
import { cellNumber, GOLD } from './cave-graph.ts';
import { Deck } from './deck.ts';
import { GOALS } from './distances.ts';
import { Model } from './model.ts';

// With two at the table the first one out wins, even with nothing, so gold is no object. In a crowd, others dig too.
const DUEL = terrainAt({ gold: 0, card: 3, web: 2, dig: 4.5, rarest: 12 });
const CROWD = terrainAt({ gold: 2.5, card: 1, web: 2, dig: 2.7, rarest: 12 });

/** None if the space is beyond the model's reach. */
export function nodeOf({ cave }: Model, space: Space): number {
  const cell = cellNumber(cellOf(space));
  const piece = cave.deck.pieces[cave.pieceAt[cell] ?? 0];
  return (cave.nodeAt[cell] ?? 0) + ((piece && indexOfSpace(piece.shape, space)) ?? 0);
}

/** Negative beyond the model's reach. */
export function gateOf({ cell, edge }: Side): number {
  return 4 * cellNumber(cell) + EDGES.indexOf(edge);
}

/** What lies open on the table, with no secrets dealt yet. Nothing, if the model cannot hold this cave. */
export function modelOf(shared: Shared): Model | undefined {
  const { content, options, dwarfs, turn } = shared;
  const goals = Object.keys(shared.goals).map(cellNumber);
  const tiles = Object.entries(shared.tiles).map(([cell, shape]) => ({ cell: cellNumber(cell), shape }));
  if (goals.length !== GOALS || goals.includes(-1) || tiles.some(({ cell }) => cell < 0)) return undefined;
  const deck = new Deck(content, dwarfs.length === 2 ? DUEL : CROWD);
  const model = new Model({ deck, options, content, seats: dwarfs.length, goals });
  const { cave } = model;
  for (const cell of goals) cave.hideGoal(cell);
  for (const { cell, shape } of tiles) cave.lay(cell, deck.lying(shape));
  if (!cave.hasRoom) return undefined;

  const veins = shared.veins.map((space) => nodeOf(model, space));
  for (let node = 1; node < cave.size; node++)
    if (!veins.includes(node)) cave.marks[node] = (cave.marks[node] ?? 0) & ~GOLD;
  model.spun = Object.entries(shared.webs).map(([border, { owner, strength }]) => {
    const gate = gateOf(sideOf(border));
    cave.setWeb(gate, strength);
    return { gate, owner };
  });
  for (const [name, { owner, space }] of Object.entries(shared.creatures)) {
    model.lairs[deck.numberOf(name)] = nodeOf(model, space);
    model.keepers[deck.numberOf(name)] = owner;
  }
  for (const miner of model.miners) {
    const { space, gold, tools, paralysed } = at(dwarfs, miner.seat);
    miner.node = space === null ? 0 : nodeOf(model, space);
    miner.gold = gold;
    miner.boots = Number(tools.includes('boots'));
    miner.axes = tools.filter((tool) => tool === 'axe').length;
    miner.isParalysed = paralysed;
  }
  const mover = model.miner(turn.seat);
  const canWalk = mover.node !== 0 && !turn.stiff && !mover.isParalysed;
  model.mover = mover;
  model.steps = !canWalk ? 0 : turn.phase === 'walk' ? turn.steps : model.strideOf(mover);
  model.drawer = turn.draw.seat;
  model.draws = turn.draw.count;
  return model;
}

/** Says what lies under the goals, given their names in the order of `Setting.goals`. */
export function placeGoals(model: Model, names: readonly string[]): void {
  const { deck, content } = model.setting;
  model.faces = names.map((name) => deck.numberOf(content.goals[name] ?? ''));
  model.exit = names.findIndex((name) => isExitGoal(content, name));
}
