import { INK } from '../../../../art/palette.ts';
import { flat, oval, paired, solid } from '../../../../art/pen.ts';
import { boulder } from '../../../../art/rock.ts';
import { repeat, scatter } from '../../../../art/scatter.ts';
import { linear, radialAt } from '../../../../art/svg.ts';
import { CARD_OUTLINE } from '../../../../art/tunnel/card.ts';

/** A cave lit in one colour, which tells the action cards apart from across the table. Its floor is at 190. */
export function cavern(bright: string, dim: string, seed: number): string {
  const roll = scatter(seed);
  const wall = (inset: number, drop: number): string => {
    const side = repeat(
      6,
      (step) => `L${Math.round(inset + roll(-7, 7) + Math.abs(step - 2) ** 2 * 1.5)} ${200 - step * 32}`,
    );
    const roof = repeat(6, (step) => {
      const [x, tip] = [30 + step * 24, Math.round(drop + (step % 5 ? roll(6, 22) : roll(26, 44)))];
      return `L${x} ${drop}l5 3L${x + 8} ${(drop + tip) / 2} ${x + 12} ${tip + 4} ${x + 15} ${(drop + tip) / 2 - 2}L${x + 21} ${drop}`;
    });
    const other = repeat(
      6,
      (step) => `L${Math.round(200 - inset + roll(-7, 7) - Math.abs(step - 3) ** 2 * 1.5)} ${40 + step * 32}`,
    );
    return `M0 0V230${side}${roof}${other}L200 230V0z`;
  };
  return [
    flat(CARD_OUTLINE, radialAt(100, 120, 130, 150, [0.1, bright], [0.9, dim])),
    flat('M70 0H130L190 200H10z', linear([0, '#fff', 0.16], [1, '#fff', 0])),
    flat(
      repeat(14, () => oval(roll(24, 176), roll(36, 190), roll(0.6, 1.6))),
      '#fff',
      0.4,
    ),
    flat('M0 188Q100 172 200 188V280H0z', linear([0, dim, 0.55], [0.45, INK, 0.8])),
    flat(
      repeat(9, () => oval(roll(36, 164), roll(190, 222), roll(2, 6), roll(1, 2))),
      bright,
      0.25,
    ),
    flat(wall(28, 30), dim, 0.6),
    solid(wall(11, 14), '#33262f', 3),
    paired(100, boulder({ x: 12, y: 214 }, 17, '#4a3a44', roll) + boulder({ x: 32, y: 224 }, 10, '#4a3a44', roll)),
  ].join('');
}
