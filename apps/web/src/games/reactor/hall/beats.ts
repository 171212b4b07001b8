import type { Seat } from '@foolsgold/rules';
import { cardOf, type Event, type Field, SHOCKWAVE } from '@foolsgold/rules/reactor';
import { times } from '../../../art/scatter.ts';
import type { Recipe } from '../../../shell/sound.ts';
import { arch, during, easeOut } from '../../../stage/clock.ts';
import type { Point } from '../../../stage/geometry.ts';
import { hopping, shuddering, springing } from '../../../stage/motions.ts';
import type { Art, Change, Motion } from '../../../stage/prop.ts';
import {
  boltArt,
  EMBLEM_SIZE,
  emblemArt,
  fireballArt,
  lightArt,
  MARK_SIZE,
  ringArt,
  sparkArt,
  sweepArt,
} from '../art/index.ts';
import { ALERT, FACTION_PAINTS, FIRE, PLASMA, SIDE_PAINTS, WHITE_HOT } from '../art/paints.ts';
import { bearing, pointOf, reactorPoint, SPAN } from './layout.ts';
import { STATURE } from './picture.ts';
import { artOf, LAYERS, markOf } from './props.ts';
import { sounds } from './sounds.ts';

/** How one event is acted out. */
export interface Beat extends Change {
  readonly sound?: Recipe;
  /** It takes its time even when events are waiting. */
  readonly unhurried?: boolean;
}

type Extra = NonNullable<Change['extras']>[number];
type Of<Type extends Event['type']> = Extract<Event, { readonly type: Type }>;

const stomping: Motion = (t) => ({ y: -12 * arch(t), rotation: 0.05 * Math.sin(t * 2 * Math.PI) });
const spreading: Motion = (t) => ({ scale: easeOut(t), alpha: 1 - t ** 3 });
const flashing: Motion = (t) => ({ scale: 0.4 + easeOut(t), alpha: 1 - t });

function extra(key: string, at: Point, art: Art, scale: number, motion: Motion, glows = false): Extra {
  return { key, ...at, art, scale, motion, glows, layer: LAYERS.effect };
}

/** The scale at which a mark reaches so many hexes from its centre. */
function reaching(hexes: number): number {
  return ((2 * hexes + 1) * SPAN) / MARK_SIZE;
}

function chestOf({ units }: Field, seat: Seat): Point {
  const { x, y } = pointOf(units[seat]?.figure?.hex ?? '7,7');
  return { x, y: y - STATURE };
}

/** The dice fall first, and the blow follows. */
function attack(field: Field, { seat, target, card, result }: Of<'attacked'>): Beat {
  const [from, to] = [chestOf(field, seat), chestOf(field, target)];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const dodging: Motion = (t) => ({ x: (result === 'miss' ? 26 : 0) * arch(during(t, 0.5, 0.95)) });
  const spark = extra('spark', to, markOf(sparkArt), result === 'critical' ? 1.3 : 0.7, (t) =>
    t < 0.72 || result === 'miss' ? { alpha: 0 } : flashing(during(t, 0.72, 1)),
  );
  const common = { ms: 1250, unhurried: true };
  if (cardOf(field.content, card).kind === 'melee') {
    const lunge: Motion = (t) => ({
      x: 0.55 * dx * arch(during(t, 0.5, 0.9)),
      y: 0.55 * dy * arch(during(t, 0.5, 0.9)),
    });
    return {
      ...common,
      sound: sounds.swing,
      extras: [spark],
      motions: { [`casket ${seat}`]: lunge, [`casket ${target}`]: dodging },
    };
  }
  const flight: Motion = (t) => {
    const share = during(t, 0.45, 0.74) * (result === 'miss' ? 1.35 : 1);
    return { x: dx * share, y: dy * share, rotation: bearing(from, to), alpha: Number(t > 0.45 && t < 0.74) };
  };
  const colour = FACTION_PAINTS[field.units[seat]?.faction ?? 'church'];
  const bolt = extra('bolt', from, markOf(boltArt, colour), 1.2, flight);
  return { ...common, sound: sounds.shot, extras: [bolt, spark], motions: { [`casket ${target}`]: dodging } };
}

function blast({ reactors }: Of<'detonated'>): Beat {
  const extras = reactors.flatMap((reactor) => {
    const at = reactorPoint(reactor);
    const debris = times(9, (index) =>
      extra(`debris ${reactor} ${index}`, at, markOf(sparkArt), 0.3, (t) => {
        const flung = easeOut(t) * (170 + ((index * 53) % 130));
        return { x: Math.cos(index * 0.7) * flung, y: Math.sin(index * 0.7) * flung, rotation: 6 * t, alpha: 1 - t };
      }),
    );
    return [
      extra(
        `flash ${reactor}`,
        at,
        markOf(lightArt, WHITE_HOT),
        12,
        (t) => ({ alpha: 0.8 * (1 - during(t, 0, 0.4)) }),
        true,
      ),
      extra(`wave ${reactor}`, at, markOf(ringArt, FIRE), reaching(SHOCKWAVE.range), spreading),
      extra(`fireball ${reactor}`, at, markOf(fireballArt), 3, (t) => ({
        scale: easeOut(during(t, 0, 0.4)),
        rotation: 0.4 * t,
        alpha: 1 - during(t, 0.4, 0.85),
      })),
      ...debris,
    ];
  });
  return { ms: 1900, sound: sounds.blast, extras, unhurried: true };
}

function scan({ options }: Field, { hex }: Of<'scanned'>): Beat {
  const [at, scale, colour] = [pointOf(hex), reaching(options.scanRadius), SIDE_PAINTS.defender];
  const extras = [
    extra('ring', at, markOf(ringArt, colour), scale, (t) => ({
      scale: easeOut(during(t, 0, 0.3)),
      alpha: 1 - during(t, 0.8, 1),
    })),
    extra('sweep', at, markOf(sweepArt, colour), scale, (t) => ({ rotation: 3 * Math.PI * t, alpha: arch(t) })),
  ];
  return { ms: 1400, sound: sounds.sonar, extras, unhurried: true };
}

export function beatOf(event: Event, before: Field, after: Field): Beat {
  if (!('seat' in event)) return { ms: event.type === 'ended' ? 900 : 0, unhurried: true };
  const chest = chestOf(after, event.seat);
  const acting = (ms: number, sound: Recipe, motion: Motion, ...extras: Extra[]): Beat => ({
    ms,
    sound,
    extras,
    motions: { [`casket ${event.seat}`]: motion },
  });
  const pulse = (colour: string, scale: number): Extra =>
    extra('pulse', chest, markOf(ringArt, colour), scale, spreading);
  switch (event.type) {
    case 'started':
      return acting(400, sounds.step, springing);
    case 'turn-began':
      return after.units[event.seat]?.figure ? { ms: 200 } : { ms: 700, sound: sounds.hum };
    case 'stepped':
      return acting(240, sounds.step, stomping);
    case 'blinked':
      return acting(520, sounds.blink, (t) => ({ alpha: 1 - arch(during(t, 0, 0.9)) ** 0.2 }), pulse(PLASMA, 1.6));
    case 'faced':
      return { ms: 220, sound: sounds.servo };
    case 'played':
    case 'reacted': {
      const rising: Motion = (t) => ({
        y: -50 - 50 * easeOut(t),
        scale: easeOut(during(t, 0, 0.3)),
        alpha: 1 - during(t, 0.7, 1),
      });
      return {
        ms: 650,
        sound: sounds.hiss,
        extras: [extra('emblem', chest, artOf(EMBLEM_SIZE, emblemArt, event.card), 1, rising)],
      };
    }
    case 'planted':
      return { ms: 700, sound: sounds.ticking, motions: { [`reactor ${event.reactor}`]: shuddering } };
    case 'scanned':
      return scan(before, event);
    case 'revealed':
      return { ...acting(950, sounds.found, hopping, pulse(ALERT, 3.4)), unhurried: true };
    case 'caught':
      return { ms: 500, sound: sounds.found };
    case 'alarmed':
      return {
        ms: 900,
        sound: sounds.siren,
        extras: [extra('siren', chest, markOf(lightArt, ALERT), 9, (t) => ({ alpha: 0.6 * arch((2 * t) % 1) }), true)],
      };
    case 'attacked':
      return attack(before, event);
    case 'defended':
      return { ms: 750, sound: sounds.rattle, unhurried: true };
    case 'harmed':
      return acting(520, sounds.clang, shuddering);
    case 'drained':
    case 'returned':
      return acting(event.type === 'returned' ? 1000 : 450, sounds.mend, hopping, pulse(PLASMA, 1.8));
    case 'detonated':
      return blast(event);
    case 'fell':
      return {
        ms: 1000,
        sound: sounds.collapse,
        unhurried: true,
        extras: [extra('wreck', chest, markOf(fireballArt), 1.2, flashing)],
      };
    default:
      return { ms: 0 };
  }
}
