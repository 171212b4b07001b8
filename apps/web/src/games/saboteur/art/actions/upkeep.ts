import { at } from '@foolsgold/rules';
import { flat, glint, inked, line, oval, place, solid } from '../../../../art/pen.ts';
import { scatter, times } from '../../../../art/scatter.ts';
import { radial } from '../../../../art/svg.ts';
import { through } from '../../../../art/tunnel/plane.ts';
import { type Tool, TOOLS } from '../tools.ts';
import { gallery } from './gallery.ts';

/** A jagged burst, 100 across, around the origin: the mark of anything broken. */
export function burst(): string {
  const roll = scatter(3);
  const spikes = times(22, (index) => {
    const [angle, length] = [(index * Math.PI) / 11, index % 2 ? roll(33, 37) : roll(45, 50)];
    return { x: Math.sin(angle) * length, y: Math.cos(angle) * length };
  });
  return `${through(spikes)}z`;
}

/** A broken tool on a burst, under a cross on a pointed plate. */
export function breaking(tool: Tool): string {
  const bang = place(100, 130, 1.9, flat(burst(), '#ff7a2e')) + place(100, 130, 1.5, flat(burst(), '#ffe08a'), 16);
  const cross = solid('M0-27 27 0 0 27-27 0z', '#ee3526', 3) + line('M-8-8 8 8M8-8-8 8', '#fff', 6);
  return gallery('#e8402c', '#4a0c14', bang) + place(100, 132, 1.5, TOOLS[tool].broken()) + place(38, 40, 1, cross);
}

/** Each whole tool on a calm disc, under a tick on a round plate. */
export function repairing(...tools: Tool[]): string {
  const mended = (tool: Tool): string =>
    inked(oval(0, 0, 52), '#f2fbdc', 1.2) +
    flat(oval(0, 0, 47), radial([0.4, '#5cc9a0'], [1, '#1f8a72'])) +
    place(0, 0, 0.94, TOOLS[tool].whole()) +
    glint(36, -36, 10);
  const spots =
    tools.length > 1
      ? ([
          [122, 86, 0.96],
          [78, 170, 0.96],
        ] as const)
      : ([[100, 130, 1.42]] as const);
  const tick = solid(oval(0, 0, 22), '#22a855', 3) + line('M-11 1-3 9 11-8', '#fff', 6);
  const drawn = spots.map(([x, y, scale], index) => place(x, y, scale, mended(at(tools, index))));
  return gallery('#c8f5c0', '#17604f') + drawn.join('') + place(38, 40, 1, tick);
}
