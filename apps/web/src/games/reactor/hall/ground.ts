import { berthsOf, cubeOf, type Hex, HEXES, REACTORS, terrainOf } from '@foolsgold/rules/reactor';
import { at } from '@foolsgold/rules';
import { scatter } from '../../../art/scatter.ts';
import type { Prop } from '../../../stage/prop.ts';
import { type Floor, floorArt, TILE_SIZE, type Wall, wallArt } from '../art/index.ts';
import { pointOf } from './layout.ts';
import { artOf, LAYERS } from './props.ts';

const PLAIN_FLOORS: readonly Floor[] = ['plate', 'plate', 'tread', 'tread', 'tread', 'worn', 'worn', 'hatch'];
const MACHINES: readonly Wall[] = ['pipes', 'pipes', 'fan', 'tank', 'panel'];
const BERTHS = new Set(REACTORS.flatMap(berthsOf));

function tileOn(hex: Hex, seed: number): Prop {
  const anyOf = <Item>(items: readonly Item[]): Item => at(items, Math.floor(scatter(seed)(0, items.length)));
  const terrain = terrainOf(hex);
  const place = { key: `tile ${hex}`, ...pointOf(hex) };
  if (terrain === 'W' || terrain === '#') {
    const art = artOf(TILE_SIZE, wallArt, terrain === 'W' ? 'bulkhead' : anyOf(MACHINES));
    // Machines are dimmed, so that the eye goes to the floor.
    return { ...place, art, layer: LAYERS.wall + cubeOf(hex)[1], alpha: terrain === '#' ? 0.5 : 1 };
  }
  const floor = terrain === 'E' ? 'exit' : terrain !== '.' ? 'grate' : BERTHS.has(hex) ? 'berth' : anyOf(PLAIN_FLOORS);
  return { ...place, art: artOf(TILE_SIZE, floorArt, floor), layer: LAYERS.floor };
}

/** The floor and the walls, which never change. */
export const GROUND: readonly Prop[] = HEXES.map(tileOn);
