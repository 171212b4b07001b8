import type { Card, Clan } from '@foolsgold/rules/dark-cave';
import { type Cell, START } from '@foolsgold/rules/tunnels';
import { flat, line, oval } from '../../../art/pen.ts';
import { TILE } from '../../../art/tunnels.ts';
import type { Art } from '../../../stage/prop.ts';
import { modPart } from '../../tabletop/added.ts';
import { art, halo, mark, seedOf, square } from '../../tunnels/show/marks.ts';
import {
  actionArt,
  backdropArt,
  cardBackArt,
  creatureArt,
  dwarfArt,
  dwarfMedallion,
  goalBackArt,
  rockArt,
  tileArt,
  tokenArt,
  type TokenName,
  webArt,
} from '../art/index.ts';
import { modPictures } from '../edition.ts';

const OUTLINE = '#1a0f04';
const RING = oval(0, 0, 54, 21);
const ARROW = 'M-23-20L0-12 23-20 0 23z';

function tile(shape: string, cell: Cell, isGoal: boolean): Art {
  const kind = cell === START ? 'start' : isGoal ? 'goal' : 'path';
  return art(`${shape} ${cell}`, TILE, () => tileArt(shape, { seed: seedOf(cell), kind }, modPictures(shape)));
}

/** A line that ends in a stud on its right. */
function tether(length: number): Art {
  const d = `M${-length / 2} 0h${length}${oval(length / 2, 0, 4)}`;
  const body = line(d, OUTLINE, 11) + line(d, '#fff6e0', 5) + flat(d, '#fff6e0');
  return mark(`tether ${length}`, { width: length + 24, height: 24 }, body);
}

/** The art of the cave, at its size on the stage. */
export const drawings = {
  backdrop: art('backdrop', square(1000), backdropArt),
  goalBack: art('goal-back', TILE, goalBackArt),
  tile,
  ghost: (shape: string): Art => art(shape, TILE, () => tileArt(shape, { seed: 0, kind: 'path' }, modPictures(shape))),
  action: (card: Card): Art => art(`card ${card}`, TILE, () => actionArt(card, modPart(card)?.svg)),
  cardBack: (level: number): Art => art(`back ${level}`, TILE, () => cardBackArt(level)),
  dwarf: (seat: number, clan: Clan): Art =>
    art(`dwarf ${seat} ${clan}`, { width: 110, height: 132 }, () => dwarfArt(seat, clan)),
  medallion: (seat: number, clan: Clan, mine: boolean): Art =>
    art(`medallion ${seat} ${clan} ${mine}`, square(70), () => dwarfMedallion(seat, clan, mine)),
  creature: (name: string): Art => art(`creature ${name}`, square(136), () => creatureArt(name, modPart(name)?.svg)),
  token: (name: TokenName): Art => art(`token ${name}`, square(70), () => tokenArt(name)),
  web: (strength: number): Art => art(`web ${strength}`, square(120), () => webArt(strength)),
  rock: (seed: number): Art => art(`rock ${seed}`, square(80), () => rockArt(seed)),
  lantern: halo('lantern', 620, '#ffa640'),
  menace: halo('menace', 300, '#ff3a22'),
  daylight: halo('daylight', 760, '#e8f4ff'),
  ring: mark('ring', { width: 124, height: 56 }, line(RING, OUTLINE, 13) + line(RING, '#ffd774', 7)),
  aura: mark('aura', square(84), flat(oval(0, 0, 38), '#ffd774') + line(oval(0, 0, 38), OUTLINE, 4)),
  tether,
  pointer: mark('pointer', square(60), line(ARROW, OUTLINE, 7) + flat(ARROW, '#fff')),
};
