import type { Clan, Role } from '@foolsgold/rules/dark-cave';
import { framedCard, namePlate } from '../../../art/cards/frame.ts';
import {
  braid,
  brows,
  eyes,
  FAIR,
  fist,
  grin,
  lashes,
  moustache,
  nose,
  type Person,
  RUDDY,
  smallNose,
  smile,
  strands,
} from '../../../art/dwarfs/anatomy.ts';
import { head, torso } from '../../../art/dwarfs/body.ts';
import { BLOOD, BONE, INK, STEEL } from '../../../art/palette.ts';
import { clipped, flat, glint, glow, inked, line, oval, paired, place, solid, star } from '../../../art/pen.ts';
import { lantern } from '../../../art/props.ts';
import { rockFace } from '../../../art/rock.ts';
import { repeat } from '../../../art/scatter.ts';
import { radialAt } from '../../../art/svg.ts';
import { CARD_OUTLINE } from '../../../art/tunnel/card.ts';
import { banner, HERALDRY, shield } from './clans.ts';

const CLOAK = '#35263f';

function helmet(clan: Clan): string {
  const { colour, sign } = HERALDRY[clan];
  const wing = solid(
    'M33 34Q17 33 15 23L19 24Q13 18 15 10Q21 17 25 18L24 12Q34 19 36 28z',
    BONE,
    2,
    strands('M20 24 31 30M24 19 32 27'),
  );
  const rivets = repeat(7, (index) => flat(oval(32 + index * 6, 33 + Math.abs(index - 3) ** 2 * 0.18, 0.7), INK));
  const dome = solid('M30 35Q30 16 50 10Q70 16 70 35z', colour, 3, place(50, 22, 0.24, sign));
  return paired(50, wing) + dome + solid('M28 33Q50 27 72 33V38Q50 32 28 38z', STEEL, 1.5, rivets);
}

function bearded(): string {
  const beard = 'M31 44Q34 57 50 56Q66 57 69 44Q80 64 68 82L62 79 58 90 50 85 42 90 38 79 32 82Q20 64 31 44z';
  const combed = strands('M33 64Q32 72 35 77M43 72 43 83M57 72 57 83M67 64Q68 72 65 77M50 73V81');
  return (
    solid(beard, '#cf6a26', 3, combed) +
    eyes(0.3, '#3f8f4a') +
    grin(62) +
    moustache('#ee9444') +
    nose(RUDDY, 5.6) +
    brows('#ee9444', -8)
  );
}

function braided(): string {
  const tress =
    place(31, 56, 1.05, braid('#6b3a2a', BONE, 3), 2) + solid('M42 34Q35 39 34 46L31 57Q25 46 31 34z', '#6b3a2a', 2);
  return paired(50, tress) + eyes(0.3, '#2f6fb8') + lashes('#4a2418') + smallNose() + smile();
}

/** Nobody at the table, so that a role card never seems to point at a seat. */
function champion(clan: Clan): Person {
  const { colour, pale } = HERALDRY[clan];
  const outfit = (): string =>
    paired(50, solid('M18 60H38Q39 76 20 80z', STEEL, 2)) + line('M40 72Q50 82 60 72', pale, 2.5);
  const features = (): string => (clan === 'yellow' ? bearded() : braided()) + helmet(clan);
  return { colour, skin: clan === 'yellow' ? RUDDY : FAIR, girth: 27, outfit, features, prop: () => lantern() };
}

function loyal(clan: Clan): string {
  const { colour, dark, pale } = HERALDRY[clan];
  const person = champion(clan);
  return [
    flat(CARD_OUTLINE, radialAt(100, 100, 150, 170, [0.2, pale], [0.6, colour], [1, dark])),
    place(100, 104, 1, flat(star(14, 330, 46), '#fff', 0.25)),
    place(-5, 4, 2.1, torso(person) + head(person)),
    place(34, 200, 1.3, person.prop()) + place(34, 169, 1.8, fist(person.skin), 90),
    place(154, 192, 0.78, shield(clan), 8),
  ].join('');
}

/** Hooded and masked. The shield of the card's clan is split, and behind it shows that of the clan really served. */
function saboteur(clan: Clan): string {
  const { colour, dark } = HERALDRY[clan];
  const served = clan === 'yellow' ? 'blue' : 'yellow';
  const glare = flat('M36 45 47 48Q41 54 36 45z', '#fff3b8') + flat(oval(43, 48.6, 1.5), INK);
  const face = [
    solid(oval(50, 50, 18, 19), '#c98a6a', 3),
    solid(
      'M31 52Q38 60 50 57Q62 60 69 52Q70 74 56 82L52 94 44 82Q30 74 31 52z',
      '#7a6f80',
      3,
      strands('M40 68 46 80M60 68 54 80'),
    ),
    inked('M39 62Q52 67 63 58Q58 74 39 62z', '#fffaf0', 0.9) + line('M46 64V66M51 64V67.5M56 63V66', INK, 0.6),
    inked('M30 40Q40 38 50 44Q60 38 70 40V51Q60 57 50 51Q40 57 30 51z', BLOOD, 1) +
      paired(50, line('M36 45 47 48Q41 54 36 45z', INK, 2.4) + glare),
    place(0, 2, 1, nose('#c98a6a', 5)),
  ].join('');
  const cloaked = [
    solid('M30 62H70Q94 76 96 112H4Q6 76 30 62z', CLOAK, 4, inked('M36 70H64L68 112H32z', colour, 1)),
    solid('M22 60C18 34 34 16 50 10Q66 4 80 14Q70 14 68 20C80 32 82 48 78 60Q70 76 50 78Q30 76 22 60z', CLOAK, 4),
    inked(oval(50, 52, 22, 22), '#0b060d') + face,
    solid(
      'M25 58Q24 28 50 23Q76 28 75 58Q72 38 50 36Q28 38 25 58z',
      colour,
      2,
      line('M28 46Q34 31 50 29Q66 31 72 46', dark, 1.2),
    ),
  ].join('');
  const half = (side: string): string => clipped(`M4-50-6-22 7-4-6 16 2 50H${side}V-50z`, shield(clan));
  return [
    rockFace(200, 280, 4, 8, 5) + glow(100, 96, 150, '#ff2a1f', 0.85),
    place(-5, 4, 2.1, cloaked),
    place(40, 198, 0.6, half('-50'), -20) + place(52, 198, 0.6, half('50'), 16),
    glow(156, 180, 60, HERALDRY[served].colour, 0.9),
    place(156, 180, 0.66, shield(served), 10) + place(162, 210, 1.9, fist('#c98a6a'), 90) + glint(176, 156, 10),
  ].join('');
}

/** A clan card's face, 200 by 280. The bottom 50 units are left for its name. */
export function roleArt(role: Role): string {
  const clan = role.startsWith('yellow') ? 'yellow' : 'blue';
  const { colour } = HERALDRY[clan];
  return framedCard(colour, role === clan ? loyal(clan) : saboteur(clan), namePlate(colour));
}

export function roleBackArt(clan: Clan): string {
  const { colour, dark } = HERALDRY[clan];
  const lattice = repeat(16, (index) => `M${index * 30 - 275} 0l280 280M${index * 30 + 25} 0l-280 280`);
  return framedCard(
    colour,
    flat(CARD_OUTLINE, dark) + line(lattice, colour, 1.5, 0.25) + glow(100, 130, 130, colour, 0.5),
    place(100, 36, 1.75, banner(clan)),
  );
}
