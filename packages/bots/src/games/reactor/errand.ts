import { at, remembered, without } from '@foolsgold/rules';
import {
  berthsOf,
  EXITS,
  type Field,
  figureAt,
  type Hex,
  type Outlook,
  REACTORS,
  walkBetween,
  ZERO_HOUR,
} from '@foolsgold/rules/reactor';

/** What is left of the Saboteur's mission. */
export interface Errand {
  /** The reactors that could still be charged, and how many of them must be. */
  readonly open: readonly number[];
  readonly plants: number;
  readonly leaves: boolean;
}

export function errandOf({ charges, destroyed, options, mission }: Field): Errand {
  const done = [...destroyed, ...charges.map(({ reactor }) => reactor)];
  return {
    open: without(REACTORS, done),
    plants: Math.max(0, options.reactors - done.length),
    leaves: mission !== 'solo',
  };
}

function afterPlanting(errand: Errand, reactor: number): Errand {
  return { ...errand, open: without(errand.open, [reactor]), plants: errand.plants - 1 };
}

/** The last round in which a detonation still counts. */
export function deadlineOf({ mission, lastRound }: Field): number {
  return mission === 'time-bomb' ? ZERO_HOUR : lastRound;
}

/** The SP of a turn, and those of a plant. */
interface Pace {
  readonly sp: number;
  readonly plantCost: number;
}

/** The SP that finish an errand, by hex and by the SP already spent in the turn. A plant that does not fit wastes the rest. */
type Work = (hex: Hex, spent: number) => number;

const solved = remembered((text): Work => {
  const [errand, pace] = JSON.parse(text) as [Errand, Pace];
  const { sp, plantCost } = pace;
  if (errand.plants === 0)
    return (hex) => (errand.leaves ? Math.min(...EXITS.map((exit) => walkBetween(hex, exit))) : 0);
  const stops = errand.open.flatMap((reactor) => {
    const onward = workOf(afterPlanting(errand, reactor), pace);
    return berthsOf(reactor).map((berth) => ({ berth, onward }));
  });
  const known = remembered((): number[] => []);
  return (hex, spent) =>
    (known(hex)[spent] ??= Math.min(
      ...stops.map(({ berth, onward }) => {
        const walk = walkBetween(hex, berth);
        const left = sp - ((spent + walk) % sp);
        const cost = walk + (left < plantCost ? left : 0) + plantCost;
        return cost + onward(berth, (spent + cost) % sp);
      }),
    ));
});

export function workOf({ open, plants, leaves }: Errand, pace: Pace): Work {
  return solved(JSON.stringify([{ open: plants === 0 ? [] : open, plants, leaves }, pace]));
}

/** What move cards may add to each turn's SP. */
const LUCK = [0, 1, 2];

function pacesOf({ field, seat }: Outlook): Pace[] {
  const { faction } = at(field.units, seat);
  const sp = faction ? field.content.factions[faction].sp : 1;
  return LUCK.map((extra) => ({ sp: sp + extra, plantCost: field.options.plantCost }));
}

/** The turns that the plants still take, this one included. */
export function turnsToPlant(outlook: Outlook): number {
  const [me, errand, pace] = [figureAt(outlook.field, outlook.seat), errandOf(outlook.field), at(pacesOf(outlook), 1)];
  if (errand.plants === 0) return 0;
  const spent = Math.max(0, pace.sp - me.sp - me.steps);
  return (spent + workOf({ ...errand, leaves: false }, pace)(me.hex, spent % pace.sp)) / pace.sp;
}

/** In SP, what it costs to be too late with the last plant. */
const TOO_LATE = 25;

/** What is left to do, in SP, for one who ends this turn on a hex. Each turn that it may then be short of counts heavily. */
export function burdenOf(outlook: Outlook, errand: Errand): (hex: Hex) => number {
  const turns = deadlineOf(outlook.field) - outlook.field.round - 1;
  const works = pacesOf(outlook).map((pace) => ({
    sp: pace.sp,
    whole: workOf(errand, pace),
    plants: workOf({ ...errand, leaves: false }, pace),
  }));
  return remembered((hex) => {
    const burdens = works.map(
      ({ sp, whole, plants }) => whole(hex, 0) + (errand.plants > 0 && plants(hex, 0) > turns * sp ? TOO_LATE : 0),
    );
    return burdens.reduce((sum, burden) => sum + burden) / burdens.length;
  });
}

/** The reactors that are worth a charge in this turn, each with what is left to do after it. */
export function stopsOf(outlook: Outlook): { reactor: number; burdenAt: (hex: Hex) => number }[] {
  const { field } = outlook;
  const errand = errandOf(field);
  if (errand.plants === 0 || field.round >= deadlineOf(field)) return [];
  return errand.open.map((reactor) => ({ reactor, burdenAt: burdenOf(outlook, afterPlanting(errand, reactor)) }));
}
