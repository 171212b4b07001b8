import { BLOOD, BRASS, GOLD, IRON, LEATHER, ROPE, STEEL, WOOD } from '../../../art/palette.ts';
import { flat, glint, line, oval, rod, solid } from '../../../art/pen.ts';
import { repeat } from '../../../art/scatter.ts';

/** A winged boot, 90 across, around the origin. */
export function boot(): string {
  const laces = line('M-12-16H-2M-13-8H-3M-17 0-7 3', ROPE, 2.2);
  return [
    solid(
      'M-12-30H20L19 6Q24 16 22 28H-38C-44 10-24 8-14-2z',
      '#b8622c',
      6,
      laces +
        flat('M-44 8Q-24 8-22 30H-44z', STEEL) +
        line('M22 8Q6 10 6 28', LEATHER, 1.5) +
        line(
          repeat(8, (stitch) => `M${stitch * 5 - 20} 23h2.5`),
          ROPE,
          1,
          0.8,
        ),
    ),
    solid('M-40 27H23V37H6L4 33H-4L-8 36H-38z', '#3d2a2a', 2),
    solid('M-17-38H24L22-24 15-26 10-22 3-26-3-22-9-26-15-23z', ROPE, 3),
    solid(
      'M8 0C8-18 28-20 44-34Q46-20 36-15L43-15Q40-4 30-3L35 0Q24 10 8 0z',
      '#fffaf0',
      3,
      line('M16-4 36-15M18-1 30-3', STEEL, 1.2),
    ),
    solid(oval(10, -1, 4), GOLD, 1.5),
  ].join('');
}

/** A bearded axe, 100 long, around the origin. */
export function axe(): string {
  const edge =
    line('M-31-48Q-48-22-27 4', '#fff', 11) +
    line('M-25-38Q-36-22-23-4M-13-29-19-23-13-17M-8-29-14-23-8-17', IRON, 1.2, 0.7);
  return [
    rod('M4-44V46', WOOD, 7.5) + line('M0 24 8 21M0 31 8 28M0 38 8 35', '#3d2419', 3),
    solid('M0-34Q-18-34-30-46Q-46-22-27 3Q-20-14 0-15z', STEEL, 3, edge),
    solid('M8-32 24-25 8-17z', STEEL, 2) +
      solid('M-2-37H10V-12H-2z', IRON, 2.5, line('M-2-34H10M-2-15H10', GOLD, 2) + flat(oval(4, -24.5, 2.4), BLOOD)) +
      solid(oval(4, 47, 5.5, 4), BRASS, 2),
    glint(-33, -34, 10),
  ].join('');
}
