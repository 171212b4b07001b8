import type { Event, Shared } from '@foolsgold/rules/caverns';
import { GOLD } from '../../../art/palette.ts';
import { times } from '../../../art/scatter.ts';
import type { Recipe } from '../../../shell/sound.ts';
import { arch, during, easeOut } from '../../../stage/clock.ts';
import type { Point } from '../../../stage/geometry.ts';
import { hopping, lunging, shuddering, springing } from '../../../stage/motions.ts';
import type { Art, Change, Motion } from '../../../stage/prop.ts';
import { type Room, spotOf } from './layout.ts';
import { emblem, keyOf, LAYERS, placeOf, pool } from './picture.ts';
import { sounds } from './sounds.ts';

/** How one event is acted out. With no time, it is only applied. */
export interface Beat extends Change {
  readonly sound?: Recipe;
}

type Extra = NonNullable<Change['extras']>[number];

function extra(name: string, art: Art, { x, y }: Point, scale: number, motion: Motion): Extra {
  return { key: `extra ${name}`, art, x, y, scale, layer: LAYERS.effect, motion };
}

function flash(colour: string, at: Point, scale: number): Extra {
  return { ...extra('flash', pool(colour), at, scale, (t) => ({ alpha: arch(t) })), glows: true };
}

function scattering(id: string, at: Point): Extra[] {
  return times(8, (index) =>
    extra(`${id} ${index}`, emblem(id), at, 0.5, (t) => {
      const [angle, far] = [index * 0.785 + 0.3, 220 * easeOut(t)];
      return { x: Math.cos(angle) * far, y: Math.sin(angle) * far, rotation: 3 * t, alpha: arch(t) };
    }),
  );
}

/** An emblem is held up in the middle of the hall. */
function omen(id: string, room: Room): Extra[] {
  const at = spotOf(room, 0, 1);
  const motion: Motion = (t) => ({ ...springing(during(t, 0, 0.3)), alpha: Math.min(5 * t, 1 - during(t, 0.85, 1)) });
  return [flash(GOLD, at, 7), { ...extra('omen', emblem(id), at, 2.4, motion), layer: LAYERS.effect + 1 }];
}

const falling: Motion = (t) => ({ ...shuddering(t), y: 60 * t * t, scale: 1 - 0.3 * t, alpha: 1 - t * t });
const bursting: Motion = (t) => ({ scale: 0.3 + easeOut(t), rotation: 0.5 * t, alpha: 1 - during(t, 0.5, 1) });

function wounding(event: Extract<Event, { type: 'wounded' }>, before: Shared, room: Room): Beat {
  const [key, at] = [keyOf(before, event.creature), placeOf(before, room, event.creature)];
  if (event.amount < 0)
    return { ms: 450, sound: sounds.heal, motions: { [key]: hopping }, extras: scattering('life', at) };
  if (event.amount === 0) return { ms: 150 };
  const hit = extra('hit', emblem('damage'), at, at.scale * (0.9 + Math.min(event.amount, 100) / 70), bursting);
  const dies = event.life === 0;
  const extras = [flash('#ff8a3d', at, 5 * at.scale), hit];
  return { ms: dies ? 520 : 280, sound: sounds.blow, motions: { [key]: dies ? falling : shuddering }, extras };
}

export function beatOf(event: Event, before: Shared, room: Room): Beat {
  switch (event.type) {
    case 'camped':
    case 'encountered':
      return { ms: 350 };
    case 'appeared': {
      const motions = Object.fromEntries(event.creatures.map(({ id }) => [keyOf(before, id), springing]));
      return { ms: 600, sound: sounds.roar, motions };
    }
    case 'event':
      return event.active ? { ms: 1200, sound: sounds.reveal, extras: omen(event.id, room) } : { ms: 0 };
    case 'initiative':
      return { ms: 320 };
    case 'set':
      return { ms: 0, sound: sounds.pick };
    case 'revealed':
      return { ms: 240, sound: sounds.card };
    case 'wounded':
      return wounding(event, before, room);
    case 'slain':
      return { ms: 650, sound: sounds.fanfare, extras: scattering('prestige', spotOf(room, 0, 1)) };
    case 'played':
      return { ms: 350, sound: sounds.trick };
    case 'cancelled':
    case 'challenged':
      return { ms: 600, sound: sounds.refuse };
    case 'used':
      return { ms: 700, sound: sounds.heal, extras: omen(event.item, room) };
    case 'struck': {
      const motions = { [keyOf(before, event.strike.creature)]: lunging };
      return { ms: 380, sound: sounds.maul, motions, extras: [flash('#c81f2e', spotOf(room, 0, 1), 16)] };
    }
    case 'life':
      return { ms: 120 };
    case 'prestige':
      return { ms: 300, sound: event.change > 0 ? sounds.gain : sounds.loss };
    case 'died':
      return { ms: 1000, sound: sounds.knell, extras: omen('kill', room) };
    case 'treasure':
      return event.seat === null ? { ms: 0 } : { ms: 1100, sound: sounds.gain, extras: omen(event.relic, room) };
    case 'exchanged':
    case 'stirred':
      return { ms: 700, sound: sounds.rumble };
    case 'chose':
    case 'voted':
    case 'revived':
    case 'shielded':
      return { ms: 400, sound: sounds.reveal };
    default:
      return { ms: 0 };
  }
}
