import { cover, grotto } from '../../art/cover.ts';
import { flat, glint, line, place, solid } from '../../art/pen.ts';
import { lantern, nugget } from '../../art/props.ts';
import { lindworm } from './art/creatures/lindworm.ts';

function water(level: number, colour: string, opacity: number): string {
  const crest = `M${-level / 4} ${level}q10 7 20 0${'t20 0'.repeat(14)}`;
  return flat(`${crest}V160H-40z`, colour, opacity) + line(crest, '#bff0f5', 1.6, 0.7);
}

/** The water rises, and something comes with it for the gold. */
export function darkCaveCover(): string {
  return cover(
    grotto('#6fdcd8', 5),
    water(104, '#1d6f8f', 1),
    place(84, 8, 1.05, lindworm()),
    solid('M-9 84 30 78 58 96 92 100 100 150H-9z', '#4a3f58', 6),
    place(72, 88, 0.42, nugget()) + place(40, 62, 1.05, lantern()),
    water(118, '#175a7c', 0.85) + water(138, '#0f3a57', 0.9),
    glint(196, 40, 5) + glint(66, 28, 4),
  );
}
