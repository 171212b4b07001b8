/** A mean, and half the width of its 95% interval. The margin is `null` until there are two blocks. */
export interface Estimate {
  readonly mean: number;
  readonly margin: number | null;
}

const Z_95 = 1.96;

/**
 * The ratio of two sums. Seats at one table, and games from one deal, are not independent, so the
 * interval comes from how whole blocks vary (the delta method). Blocks must arrive in order.
 */
export class Ratio {
  private block = -1;
  private open = { top: 0, bottom: 0 };
  private sums = { blocks: 0, top: 0, bottom: 0, topSquared: 0, product: 0, bottomSquared: 0 };

  add(block: number, top: number, bottom = 1): void {
    if (block !== this.block) [this.sums, this.open, this.block] = [this.closed(), { top: 0, bottom: 0 }, block];
    this.open.top += top;
    this.open.bottom += bottom;
  }

  get estimate(): Estimate {
    const { blocks, top, bottom, topSquared, product, bottomSquared } = this.closed();
    const mean = bottom === 0 ? 0 : top / bottom;
    if (blocks < 2 || bottom === 0) return { mean, margin: null };
    const scatter = Math.max(0, topSquared - 2 * mean * product + mean * mean * bottomSquared);
    return { mean, margin: (Z_95 * Math.sqrt((scatter * blocks) / (blocks - 1))) / bottom };
  }

  private closed(): Ratio['sums'] {
    const { sums } = this;
    const { top, bottom } = this.open;
    if (this.block < 0) return sums;
    return {
      blocks: sums.blocks + 1,
      top: sums.top + top,
      bottom: sums.bottom + bottom,
      topSquared: sums.topSquared + top * top,
      product: sums.product + top * bottom,
      bottomSquared: sums.bottomSquared + bottom * bottom,
    };
  }
}

/** Ratios by name, each made when it is first added to. */
export class Ratios {
  private readonly ratios = new Map<string, Ratio>();

  add(name: string, block: number, top: number | boolean, bottom = 1): void {
    const ratio = this.ratios.get(name) ?? new Ratio();
    this.ratios.set(name, ratio);
    ratio.add(block, Number(top), bottom);
  }

  get estimates(): Record<string, Estimate> {
    const names = [...this.ratios].sort(([a], [b]) => (a < b ? -1 : 1));
    return Object.fromEntries(names.map(([name, ratio]) => [name, ratio.estimate]));
  }
}
