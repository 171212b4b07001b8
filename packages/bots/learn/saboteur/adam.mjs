const [MOMENTUM, SMOOTHING] = [0.9, 0.995];

/** Moves weights along the slopes that were added up since the last step, by Adam's method. */
export class Adam {
  #steps = 0;

  constructor(weights) {
    this.weights = weights;
    [this.slopes, this.means, this.squares] = [0, 1, 2].map(() => new Float64Array(weights.length));
  }

  /** `ridge` adds a slope towards 0 to each weight. */
  step(rate, ridge = 0) {
    const { slopes, means, squares, weights } = this;
    const ripeness = 1 - SMOOTHING ** ++this.#steps;
    for (let place = 0; place < weights.length; place++) {
      const slope = slopes[place] - ridge * weights[place];
      means[place] += (1 - MOMENTUM) * (slope - means[place]);
      squares[place] += (1 - SMOOTHING) * (slope * slope - squares[place]);
      weights[place] += (rate * means[place]) / (Math.sqrt(squares[place] / ripeness) + 1e-8);
    }
    slopes.fill(0);
  }
}
