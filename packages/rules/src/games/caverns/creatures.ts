import { at, type Seat } from '../../index.ts';
import { isAlive } from './board.ts';
import type { Adventure, CreatureData, Scaled } from './content-types.ts';
import { shares } from './forecast.ts';
import { addPrestige } from './hands.ts';
import { addToTally } from './heroes.ts';
import type { Run } from './parts.ts';
import type { State } from './game-types.ts';
import type { Creature } from './types.ts';

export const PLAYERS = { min: 3, max: 6 } as const;

export function adventureOf({ content, board }: State): Adventure | undefined {
  return board.story ? content.adventures[board.story.id] : undefined;
}

/** The content's schema has seen to it that the two halves make a whole. */
export function creatureData(state: State, kind: string): CreatureData {
  return { ...state.content.creatures[kind], ...adventureOf(state)?.creatures?.[kind] } as CreatureData;
}

/** Brings in creatures, each changed as `alter` says. */
export function summon(run: Run, kinds: readonly string[], alter?: (index: number) => Partial<Creature>): void {
  const { creatures, heroes } = run.board;
  const scaled = (value: Scaled): number =>
    typeof value === 'number' ? value : at(value, heroes.length - PLAYERS.min);
  const added = kinds.map((kind, index): Creature => {
    const { life, damage, prestige, prey, name = null, look = kind } = creatureData(run.state, kind);
    const numbers = { life: scaled(life), most: scaled(life), damage: scaled(damage), prestige };
    const plain = { guards: null, seat: null, mood: null, loot: [] };
    return { id: creatures.length + index + 1, kind, look, name, prey, ...numbers, ...plain, ...alter?.(index) };
  });
  run.changeBoard({ creatures: [...creatures, ...added] });
  run.tell({ type: 'appeared', creatures: added, phase: run.encounter.phase });
}

function setLife(run: Run, creature: Creature, amount: number, seat: Seat | null, cause: string): void {
  const life = Math.max(0, creature.life - amount);
  run.changeCreature(creature.id, { life });
  run.tell({ type: 'wounded', creature: creature.id, kind: creature.kind, seat, amount, life, cause });
}

export function mend(run: Run, id: number, amount: number): void {
  const creature = run.creature(id);
  const healed = Math.min(amount, creature.most - creature.life);
  if (healed > 0) setLife(run, creature, -healed, null, creature.kind);
}

/** Takes a creature out of the fight, with any attack that it was about to make. */
export function dismiss(run: Run, id: number): void {
  run.changeCreature(id, { life: 0 });
  run.changeBoard({ strikes: run.board.strikes.filter(({ creature }) => creature !== id) });
}

function slay(run: Run, id: number, seat: Seat, excess: number): void {
  dismiss(run, id);
  const creature = run.creature(id);
  run.tell({ type: 'slain', creature, seat });
  if (creature.guards === null) run.changeEncounter({ kill: { seat, excess } });
  if (isAlive(run.board, seat)) addPrestige(run, seat, creature.prestige, 'kill');
  run.each((hooks, holder) => hooks.slain?.(run, { creature, seat, excess }, holder));
}

export function wound(run: Run, id: number, damage: number, seat: Seat, cause: string): void {
  if (damage <= 0) return;
  addToTally(run, seat, 'dealt', damage);
  run.changeEncounter({ hitters: [...run.encounter.hitters.filter((other) => other !== seat).slice(-1), seat] });
  for (const [creature, share] of shares(run.board.creatures, run.creature(id), damage)) {
    if (share > 0) setLife(run, creature, share, seat, cause);
    if (share >= creature.life) slay(run, creature.id, seat, share - creature.life);
  }
}
