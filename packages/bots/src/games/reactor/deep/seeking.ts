import { at } from '@foolsgold/rules';
import type { Hex } from '@foolsgold/rules/reactor';
import { centresFrom } from '../search.ts';
import { discsOf } from '../suspicion.ts';
import { bearing, hexOf, type Place, SIZE, waysOf } from './hall.ts';
import { extended, faced, faresOf, guarded, type Line, lineFrom } from './line.ts';
import { copyOf, copyOfMachine, type Position } from './position.ts';
import type { Suspect } from './tracker.ts';
import { type Appraisal, bestOf, strikesFrom, type Turn, worthOf } from './turns.ts';

/** A set of suspects is the bits of a small integer. */
export const MOST_SUSPECTS = 30;
/** For so many of the best scans, the walks that can follow are worked out. */
const SCANS_TRIED = 2;
/** How far a hidden Saboteur is taken to have moved in its turn. */
const USUAL_MOVE = 3;

/** What the rest of the turn is worth to a Defender that finds the Saboteur from `post`, with this many SP left. */
export function worthOfFind(world: Position, post: Place, steps: number, sp: number, appraise: Appraisal): number {
  const found = copyOf(world);
  found.isHidden = false;
  found.me.place = post;
  found.me.moved += steps;
  found.me.sp = sp;
  const start = lineFrom(found);
  const [strike] = strikesFrom(start);
  return worthOf(strike ?? faced(start, 0), appraise);
}

/** What it is worth to a Defender to end its turn on `post`, having found nothing. */
export function worthOfMiss(world: Position, post: Place, appraise: Appraisal): number {
  const missed = copyOf(world);
  missed.me.place = post;
  return 1 - appraise(missed);
}

function worldWith(position: Position, { place, charges }: Suspect): Position {
  const world = copyOf(position, position.me, copyOfMachine(position.foe));
  Object.assign(world.foe, { place, facing: bearing(place, position.me.place), moved: USUAL_MOVE, brace: 0 });
  world.charges = charges;
  return world;
}

/** A search so far. */
interface Sweep {
  readonly place: Place;
  readonly before: Sweep | undefined;
  /** The suspects that it has not found, and the sum of what the others are worth. */
  readonly left: number;
  readonly won: number;
  /** The mean over all suspects, if the turn ends here. */
  readonly worth: number;
}

function routeOf({ place, before }: Sweep): Place[] {
  return before ? [...routeOf(before), place] : [];
}

function lowestOf(suspects: number): number {
  return 31 - Math.clz32(suspects & -suspects);
}

/** The Defender's turn while the Saboteur is hidden. Each search is played out against every suspect. */
export class Search {
  readonly #position: Position;
  readonly #appraise: Appraisal;
  readonly #worlds: readonly Position[];
  /** By place, the suspects that stand on it, and those that a step onto it finds. */
  readonly #standing = new Int32Array(SIZE);
  readonly #sensed = new Int32Array(SIZE);
  /** By suspect and post, and by suspect and the SP that are left. Below 0 until it is worked out. */
  readonly #misses: Float64Array;
  readonly #finds: Float64Array;
  readonly #scanFinds: readonly number[];

  constructor(position: Position, suspects: readonly Suspect[], appraise: Appraisal) {
    const { me, terms } = position;
    [this.#position, this.#appraise] = [position, appraise];
    this.#worlds = suspects.map((suspect) => worldWith(position, suspect));
    this.#misses = new Float64Array(suspects.length * SIZE).fill(-1);
    this.#finds = new Float64Array(suspects.length * (me.sp + 1)).fill(-1);
    const scanned = me.sp < terms.scanCost ? [] : this.#worlds;
    this.#scanFinds = scanned.map((world) => worthOfFind(world, me.place, 0, me.sp - terms.scanCost, appraise));
    for (const [index, { place }] of suspects.entries()) {
      this.#standing[place] = (this.#standing[place] ?? 0) | (1 << index);
      for (const near of discsOf(terms.searchRange)(hexOf(place))) {
        this.#sensed[near] = (this.#sensed[near] ?? 0) | (1 << index);
      }
    }
  }

  best(): Turn {
    const { me, terms } = this.#position;
    const centres = me.sp < terms.scanCost ? [] : centresFrom(hexOf(me.place));
    // Of two scans that find the same suspects, the wider may find one that was not thought of.
    const scans = centres
      .map((hex) => ({ hex, sweep: this.#scanned(hex), width: discsOf(terms.scanRadius)(hex).length }))
      .sort((one, other) => other.sweep.worth - one.sweep.worth || other.width - one.width)
      .slice(0, SCANS_TRIED);
    return bestOf([
      this.#bestWalk(lineFrom(this.#position), this.#start),
      ...scans.map(({ hex }) => this.afterScan(hex)),
    ]);
  }

  afterScan(hex: Hex): Turn {
    const scan = extended(lineFrom(this.#position), { type: 'scan', hex }, this.#position.terms.scanCost);
    return this.#bestWalk(scan, this.#scanned(hex));
  }

  afterStep(place: Place): Turn {
    return this.#bestWalk(lineFrom(this.#position), this.#start, place);
  }

  get worthOfStaying(): number {
    return this.#start.worth;
  }

  get #start(): Sweep {
    return this.#sweepOf(this.#position.me.place, undefined, 2 ** this.#worlds.length - 1, 0);
  }

  #sweepOf(place: Place, before: Sweep | undefined, left: number, won: number): Sweep {
    let sum = won;
    for (let rest = left; rest !== 0; rest &= rest - 1) {
      const suspect = lowestOf(rest);
      const known = this.#misses[suspect * SIZE + place] ?? -1;
      sum +=
        known >= 0
          ? known
          : (this.#misses[suspect * SIZE + place] = worthOfMiss(at(this.#worlds, suspect), place, this.#appraise));
    }
    return { place, before, left, won, worth: sum / this.#worlds.length };
  }

  #scanned(hex: Hex): Sweep {
    const { me, terms } = this.#position;
    let [found, won] = [0, 0];
    for (const place of discsOf(terms.scanRadius)(hex)) found |= this.#standing[place] ?? 0;
    for (let rest = found; rest !== 0; rest &= rest - 1) won += this.#scanFinds[lowestOf(rest)] ?? 0;
    return this.#sweepOf(me.place, undefined, (2 ** this.#worlds.length - 1) & ~found, won);
  }

  #stepped(before: Sweep, place: Place, steps: number, sp: number): Sweep {
    const found = before.left & (this.#sensed[place] ?? 0);
    let { won } = before;
    for (let rest = found; rest !== 0; rest &= rest - 1) {
      const suspect = lowestOf(rest);
      const [index, world] = [sp * this.#worlds.length + suspect, at(this.#worlds, suspect)];
      const known = this.#finds[index] ?? -1;
      won += known >= 0 ? known : (this.#finds[index] = worthOfFind(world, place, steps, sp, this.#appraise));
    }
    return this.#sweepOf(place, before, before.left & ~found, won);
  }

  /** Keeps the best walk to each place for each number of steps, so a walk may wind. */
  #bestWalk(opening: Line, start: Sweep, firstStep?: Place): Turn {
    const { me } = opening.position;
    const fares = faresOf(me);
    let [latest, chosen] = [[start], firstStep === undefined ? start : undefined];
    for (let steps = 1; steps < fares.length; steps++) {
      const ends = new Map<Place, Sweep>();
      for (const before of latest) {
        for (const place of steps === 1 && firstStep !== undefined ? [firstStep] : waysOf(before.place)) {
          const sweep = this.#stepped(before, place, steps, me.sp - at(fares, steps));
          if (sweep.worth > (ends.get(place)?.worth ?? -1)) ends.set(place, sweep);
          if (!chosen || sweep.worth > chosen.worth + 1e-9) chosen = sweep;
        }
      }
      latest = [...ends.values()];
    }
    const sweep = chosen ?? start;
    const route = routeOf(sweep);
    const line = extended(opening, { type: 'sweep', route }, at(fares, route.length));
    line.walked = route.length;
    line.saved = Math.max(0, route.length - me.steps) - at(fares, route.length);
    line.position.me.place = sweep.place;
    // It ends by facing the middle one of the suspects that are left.
    const left = this.#worlds.filter((_, suspect) => (sweep.left & (1 << suspect)) !== 0);
    line.position.foe = (left[left.length >> 1] ?? at(this.#worlds, 0)).foe;
    return { line: guarded(faced(line, 0), 0), worth: sweep.worth };
  }
}
