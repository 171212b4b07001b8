import { BONE, BRASS, GOLD, INK, LIGHT, ROPE } from '../../../art/palette.ts';
import { flat, glint, glow, inked, line, oval, paired, place, solid, star } from '../../../art/pen.ts';
import { pickaxe } from '../../../art/props.ts';
import { boulder, rockFace } from '../../../art/rock.ts';
import { repeat, scatter } from '../../../art/scatter.ts';
import { linear, radial } from '../../../art/svg.ts';
import { CARD_OUTLINE } from '../../../art/tunnel/card.ts';
import { cornerPlates, framedCard } from './frame.ts';

/** For each level: its colour, that of its water, and how high the water stands on the card. */
const LEVELS = [
  { colour: '#e0a052', water: '#6b4428', surface: 236 },
  { colour: '#5fd0bd', water: '#1f8a86', surface: 176 },
  { colour: '#6aaef5', water: '#1a4f9c', surface: 74 },
] as const;

/** A small card, 60 by 84, around the origin. */
export function cardIcon(colour: string = '#8a4a2a'): string {
  const face =
    line('M-22-34H22V34H-22z', ROPE, 2) + inked('M0-19 13 0 0 19-13 0z', GOLD) + flat('M0-19 13 0 0 19z', '#d98416');
  return solid('M-24-41H24Q29-41 29-36V36Q29 41 24 41H-24Q-29 41-29 36V-36Q-29-41-24-41z', colour, 4, face);
}

/** The water rises with the level, which is also told by one, two or three bars. Levels past 3 look like 3. */
export function cardBackArt(level: number): string {
  const bars = Math.max(1, Math.min(LEVELS.length, Math.floor(level)));
  const { colour, water, surface } = LEVELS[bars - 1] ?? LEVELS[0];
  const roll = scatter(bars);
  const waves = repeat(3, (row) => {
    const crest = `M${-row * 17} ${surface + row * 20}${repeat(6, () => 'q20 14 40 0')}`;
    return flat(`${crest}V280H-40z`, water, 0.55) + line(crest, colour, 2.4, 0.8 - row * 0.25);
  });
  const bubbles = repeat((bars - 1) * 7, () => oval(roll(18, 182), roll(surface + 24, 262), roll(1.5, 4.5)));
  const numeral = repeat(bars, (bar) =>
    place((bar - (bars - 1) / 2) * 23, 0, 1, solid('M-9-27H9V-22L5-19V19L9 22V27H-9V22L-5 19V-19L-9-22z', BONE, 2.5)),
  );
  return framedCard(
    colour,
    rockFace(200, 280, 4, 8, bars),
    glow(100, 130, 140, colour, 0.55),
    waves + (bubbles && line(bubbles, colour, 1.2, 0.7)),
    paired(100, place(112, 128, 1.9, pickaxe(), -36)),
    place(
      100,
      140,
      1,
      solid(star(4, 66, 62), colour, 4) + inked(oval(0, 0, 48), radial([0, water], [1, '#1f1622']), 2) + numeral,
    ),
  );
}

/** A sealed door with light behind it: anything may be there. */
export function goalBackArt(): string {
  const door = 'M44 222V118C44 44 156 44 156 118V222z';
  const roll = scatter(8);
  const keystones = repeat(13, (index) => {
    const angle = ((index - 2) / 8) * Math.PI;
    const side = index < 2 ? { x: 36, y: 206 - index * 36 } : { x: 164, y: 170 + (index - 11) * 36 };
    const spot = index < 2 || index > 10 ? side : { x: 100 - Math.cos(angle) * 64, y: 134 - Math.sin(angle) * 80 };
    return boulder(spot, 19, '#5d4d78', roll);
  });
  const keyhole = 'M92 146A17 17 0 1 1 108 146L115 180H85z';
  return framedCard(
    '#8a63c4',
    rockFace(200, 280, 4, 8, 21) + flat(CARD_OUTLINE, '#3a1a70', 0.35) + glow(100, 140, 140, '#a56bff', 0.6),
    solid(
      door,
      '#33244d',
      8,
      line('M72 60V222M100 60V222M128 60V222', INK, 2) + line('M40 108H160M40 198H160', '#54457a', 9),
    ),
    keystones,
    flat('M52 222H148L186 274H14z', linear([0, '#ffd45e', 0.65], [1, '#ffd45e', 0])) + line('M56 222H144', LIGHT, 3),
    solid(oval(100, 146, 36, 45), BRASS, 4) + glow(100, 146, 72, '#ffd45e', 0.6),
    inked(keyhole, linear([0, '#fffbe6'], [1, '#ffc94a']), 3),
    repeat(9, () => glint(roll(24, 176), roll(26, 250), roll(3, 7))),
    cornerPlates(),
  );
}
