// What `pnpm schemas` reads to write the JSON files beside this one.
import type { GameTypes } from '../game.ts';
import type { Caverns } from '../games/caverns/game-types.ts';
import type { DarkCave } from '../games/dark-cave/types.ts';
import type { Reactor } from '../games/reactor/types.ts';
import type { Saboteur } from '../games/saboteur/types.ts';

interface Told<T extends GameTypes> {
  shared: T['shared'];
  own: T['own'];
  event: T['event'];
}

export type DarkCaveTold = Told<DarkCave>;
export type SaboteurTold = Told<Saboteur>;
export type CavernsTold = Told<Caverns>;
export type ReactorTold = Told<Reactor>;
