import type { Clan, Role } from '@foolsgold/rules/dark-cave';
import { BLOOD, BONE, INK, STEEL } from '../../../art/palette.ts';
import { clipped, flat, glow, inked, line, oval, paired, place, solid, star } from '../../../art/pen.ts';
import { lantern } from '../../../art/props.ts';
import { rockFace } from '../../../art/rock.ts';
import { repeat } from '../../../art/scatter.ts';
import { radialAt } from '../../../art/svg.ts';
import { CARD_OUTLINE } from '../../../art/tunnel/card.ts';
import { banner, HERALDRY, shield } from './clans.ts';
import { brows, eyes, grin, moustache, nose, type Person, RUDDY, strands } from './dwarfs/anatomy.ts';
import { head, torso } from './dwarfs/dwarf.ts';
import { framedCard, namePlate } from './frame.ts';

const CLOAK = '#35263f';

/** Nobody at the table, so that a role card never seems to point at a seat. */
function clansman(clan: Clan): Person {
  const { colour, sign } = HERALDRY[clan];
  const hair = '#d9772e';
  const features = (): string =>
    [
      solid(
        'M31 44Q34 57 50 56Q66 57 69 44Q80 64 68 82L62 79 58 90 50 85 42 90 38 79 32 82Q20 64 31 44z',
        hair,
        3,
        strands('M34 64Q33 72 36 77M43 72 43 83M57 72 57 83M66 64Q67 72 64 77M50 73V81'),
      ),
      eyes(0.4) + grin(62) + moustache('#ee9444') + nose(RUDDY, 5.6),
      paired(50, solid('M32 34Q16 30 16 12Q22 16 24 20L24 13Q34 20 36 28z', BONE, 2)),
      solid('M30 36Q30 16 50 10Q70 16 70 36z', colour, 4, place(50, 23, 0.24, sign)),
      solid('M28 33Q50 28 72 33V38Q50 33 28 38z', STEEL, 1.5) + brows(hair, -8),
    ].join('');
  return { colour, skin: RUDDY, girth: 28, features, prop: lantern };
}

function loyal(clan: Clan): string {
  const { colour, dark, pale } = HERALDRY[clan];
  const person = clansman(clan);
  return [
    flat(CARD_OUTLINE, radialAt(100, 100, 150, 170, [0.2, pale], [0.6, colour], [1, dark])),
    place(100, 104, 1, flat(star(14, 330, 46), '#fff', 0.25)),
    place(-5, 4, 2.1, torso(person) + head(person)),
    place(34, 196, 1.35, lantern()) + place(34, 168, 2, solid(oval(0, 0, 5.5), RUDDY, 2)),
    place(152, 188, 0.82, shield(clan), 8),
  ].join('');
}

/** Hooded and masked. The shield of the card's clan is split, and behind it shows that of the clan really served. */
function saboteur(clan: Clan): string {
  const glare = flat('M36 45 47 48Q41 54 36 45z', '#fff3b8') + flat(oval(43, 48.6, 1.5), INK);
  const face = [
    solid(oval(50, 50, 18, 19), '#c98a6a', 3),
    solid(
      'M31 52Q38 60 50 57Q62 60 69 52Q70 74 56 82L52 94 44 82Q30 74 31 52z',
      '#544a5c',
      3,
      strands('M40 68 46 80M60 68 54 80'),
    ),
    inked('M39 62Q52 67 63 58Q58 74 39 62z', '#fffaf0', 0.9) + line('M46 64V66M51 64V67.5M56 63V66', INK, 0.6),
    inked('M30 40Q40 38 50 44Q60 38 70 40V51Q60 57 50 51Q40 57 30 51z', BLOOD, 1) +
      paired(50, line('M36 45 47 48Q41 54 36 45z', INK, 2.4) + glare),
    place(0, 2, 1, nose('#c98a6a', 5)),
  ].join('');
  const cloaked = [
    solid('M30 62H70Q94 76 96 112H4Q6 76 30 62z', CLOAK, 6, strands('M24 80 18 110M76 80 82 110')),
    solid('M22 60C18 34 34 16 50 10Q66 4 80 14Q70 14 68 20C80 32 82 48 78 60Q70 76 50 78Q30 76 22 60z', CLOAK, 4),
    inked(oval(50, 52, 22, 22), '#0b060d') + face,
    solid('M26 52Q26 26 50 22Q74 26 74 52Q68 36 50 38Q32 36 26 52z', '#46324f', 2),
  ].join('');
  const half = (side: string): string => clipped(`M4-50-6-22 7-4-6 16 2 50H${side}V-50z`, shield(clan));
  return [
    rockFace(200, 280, 4, 8, 5) + glow(100, 96, 150, '#ff2a1f', 0.85),
    place(-5, 4, 2.1, cloaked),
    place(44, 196, 0.62, half('-50'), -20) + place(54, 196, 0.62, half('50'), 16),
    glow(152, 186, 56, HERALDRY[clan === 'yellow' ? 'blue' : 'yellow'].colour),
    place(152, 186, 0.62, shield(clan === 'yellow' ? 'blue' : 'yellow'), 10) +
      place(160, 212, 2, solid(oval(0, 0, 6, 5), '#c98a6a', 2)),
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
    place(100, 44, 1.8, banner(clan)),
  );
}
