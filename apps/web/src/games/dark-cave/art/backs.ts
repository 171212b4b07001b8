import { cornerPlates, framedCard } from '../../../art/cards/frame.ts';
import { BONE, FLAME, INK, LIGHT, WOOD } from '../../../art/palette.ts';
import { flat, glint, glow, inked, line, oval, paired, place, rod, solid, star } from '../../../art/pen.ts';
import { pickaxe } from '../../../art/props.ts';
import { rockFace } from '../../../art/rock.ts';
import { repeat, scatter } from '../../../art/scatter.ts';
import { linear, radial, svg } from '../../../art/svg.ts';
import { CARD_OUTLINE } from '../../../art/tunnel/card.ts';

/** For each level: its colour, that of its water, and how high the water stands on the card. */
const LEVELS = [
  { colour: '#e0a052', water: '#6b4428', surface: 246 },
  { colour: '#5fd0bd', water: '#1f8a86', surface: 176 },
  { colour: '#6aaef5', water: '#1a4f9c', surface: 74 },
] as const;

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
    paired(100, rod('M46 214 100 140', WOOD, 9) + place(108, 129, 1.75, pickaxe(), 36)),
    place(
      100,
      140,
      1,
      solid(star(4, 66, 62), colour, 4) + inked(oval(0, 0, 48), radial([0, water], [1, '#1f1622']), 2) + numeral,
    ),
  );
}

/** A sealed door with light behind it, filling a card. */
export function sealedDoor(): string {
  const door = 'M46 224V120A54 54 0 0 1 154 120V224z';
  const roll = scatter(8);
  const stone = (d: string): string =>
    solid(d, roll(0, 1) < 0.5 ? '#6a5890' : '#5a4a80', 4, line('M-6-68 0-63 5-67M20-8 27-4', INK, 1, 0.4));
  const arch = repeat(7, (index) => place(100, 120, 1, stone('M-11-53-17-77H17L11-53z'), (index - 3) * 25.7));
  const jambs = repeat(4, (index) =>
    place(22, 133 + index * 26, 1, stone(`M${index % 2 ? -4 : 0}-12H25V12H${index % 2 ? -4 : 0}z`)),
  );
  const studs = repeat(6, (index) => oval(55 + index * 18, 104, 2) + oval(55 + index * 18, 202, 2));
  const ironwork =
    line('M40 104H160M40 202H160', INK, 13) + line('M40 104H160M40 202H160', '#5d5078', 9) + flat(studs, '#b9a8dc');
  const keyhole = 'M93 151A14 14 0 1 1 107 151L113 178H87z';
  return [
    rockFace(200, 280, 4, 8, 21) + flat(CARD_OUTLINE, '#3a1a70', 0.35) + glow(100, 140, 140, '#a56bff', 0.6),
    solid(door, '#38264f', 8, line('M64 60V224M82 60V224M118 60V224M136 60V224', INK, 1.6, 0.7) + ironwork),
    line('M100 68V222', FLAME, 6, 0.4) + line('M100 68V222', LIGHT, 1.6),
    paired(100, jambs) + arch,
    solid('M88 36H112L108 68H92z', '#8570b0', 4) +
      glow(100, 51, 18, '#e3b8ff') +
      inked('M100 42 106 51 100 61 94 51z', '#f0d9ff', 1),
    flat('M48 225H152L190 280H10z', linear([0, '#ffd45e', 0.7], [1, '#ffd45e', 0])) + line('M50 224H150', LIGHT, 3),
    glow(100, 152, 74, '#ffd45e', 0.6) + place(100, 152, 1, solid(star(8, 44, 34), '#a8712a', 4)),
    inked(keyhole, linear([0, '#fff'], [1, '#ffd45e']), 3) + glow(100, 142, 26, '#fffbe6', 0.7),
    glint(30, 62, 6) + glint(174, 84, 5) + glint(150, 28, 4) + glint(70, 250, 4),
  ].join('');
}

/** A face-down goal. It lies in the cave, so its rock runs to the edge like a path card's. */
export function goalBackArt(): string {
  return svg(200, 280, sealedDoor(), line(CARD_OUTLINE, INK, 4), cornerPlates());
}
