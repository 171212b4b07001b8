import { at, type Seat } from '@foolsgold/rules';
import {
  berthsOf,
  distance,
  EXITS,
  type Field,
  type Hex,
  hexesOfReactor,
  isManhunt,
  isSeeker,
  isWalkable,
  isWrecked,
  REACTORS,
  SENSOR_RANGE,
  type Side,
  SIDES,
  type Whereabouts,
} from '@foolsgold/rules/reactor';
import { listOf } from '../../../shell/words.ts';
import { type Explanation, said } from '../../../stage/explaining.ts';
import type { Sign } from '../art/index.ts';
import type { Spot } from '../play/selection.ts';
import { type HallScene, lookOf, nameOf, sensorPost } from '../scene.ts';
import { placeOf, regionOf, REGIONS } from './places.ts';
import { t as table } from './table-words.ts';
import { t } from './thing-words.ts';

export function aloud({ title, lines }: Explanation): string {
  return `${title}: ${lines.join(' ')}`;
}

/** What a side has to do. One who only watches is told of both. */
export function goalOf(field: Field, side: Side | undefined): string {
  if (!side) return SIDES.map((each) => t('goal-of', { side: t(each), goal: goalOf(field, each) })).join(' ');
  const isGetaway = isWrecked(field) && (field.mission === 'duel' || field.mission === 'time-bomb');
  const isUncaught = field.mission === 'solo' && isManhunt(field);
  return t(`${isGetaway ? 'getaway' : isUncaught ? 'uncaught' : field.mission}.${side}`, {
    reactors: field.options.reactors,
    rounds: field.lastRound,
  });
}

export interface Condition {
  readonly sign: Sign;
  readonly count: number | undefined;
  readonly text: string;
}

/** What a Casket has going for it and against it. */
export function statesOf(field: Field, seat: Seat): Condition[] {
  const { units, stage } = field;
  const { figure, hidden, caught } = at(units, seat);
  const { armour = 0, brace = 0, steps = 0, wounds = 0, slowed = 0, stunned = false, kept = 0 } = figure ?? {};
  const all = [
    ['hidden', hidden && stage !== 'sides'],
    ['caught', stage === 'play' && !hidden && !isSeeker(field, seat)],
    ['stunned', stunned],
    ['steps', steps],
    ['armour', armour],
    ['brace', brace],
    ['wounds', wounds],
    ['slowed', slowed],
    ['alarm', kept],
  ] as const;
  return all
    .filter(([, value]) => value)
    .map(([sign, value]) => ({
      sign,
      count: typeof value === 'number' ? value : undefined,
      text: t(`state.${sign === 'caught' && !(caught && isManhunt(field)) ? 'seen' : sign}`, { n: Number(value) }),
    }));
}

/** The detective's map in words: how many of its hexes lie in each part of the hall. */
function surveyOf(suspects: readonly Hex[]): string {
  const parts = REGIONS.flatMap((region) => {
    const count = suspects.filter((hex) => regionOf(hex) === region).length;
    return count > 0 ? [`${count} ${t('place', { region })}`] : [];
  });
  return t('unit.suspected', { count: suspects.length, parts: listOf(parts) });
}

export function explainUnit(scene: HallScene, field: Field, seat: Seat, whereabouts?: Whereabouts): Explanation {
  const { side, faction, figure, fallen } = at(field.units, seat);
  const returns = faction !== null && field.content.factions[faction].returns > 0 && !figure?.returned;
  const lines = said([
    faction ? t('unit', { side: t(side), faction: t(faction) }) : t(side),
    whereabouts && whereabouts.size > 0 && surveyOf([...whereabouts.keys()]),
    figure && t('unit.place', { hex: figure.hex, place: placeOf(figure.hex), facing: t(figure.facing) }),
    figure && (fallen ? t('unit.fallen') : t('unit.piles', { hp: figure.hp, hand: figure.hand })),
    figure && figure.moved > 0 && t('unit.moved', { n: figure.moved }),
    returns && t('unit.returns'),
    ...statesOf(field, seat).map(({ text }) => text),
  ]);
  return { title: nameOf(scene, seat), lines };
}

export function explainReactor(field: Field, reactor: number): Explanation {
  const lines = [
    t('reactor.place', { hex: hexesOfReactor(reactor).join(' / ') }),
    t(`reactor.${lookOf(field, reactor)}`),
  ];
  return { title: t('reactor', { reactor }), lines };
}

function landmarksOf(hex: Hex): string[] {
  const berths = REACTORS.filter((reactor) => berthsOf(reactor).includes(hex));
  return said([EXITS.includes(hex) && t('hex.exit'), ...berths.map((reactor) => t('hex.berth', { reactor }))]);
}

export function explainHex(scene: HallScene, field: Field, hex: Hex, suspects: readonly Hex[]): Explanation {
  const seat = field.units.findIndex(({ figure }) => figure?.hex === hex);
  if (seat >= 0) return explainUnit(scene, field, seat);
  const reactor = REACTORS.find((each) => hexesOfReactor(each).includes(hex));
  if (reactor) return explainReactor(field, reactor);
  if (!isWalkable(hex)) return { title: t('hex.wall', { hex }), lines: [t('hex.wall.is')] };
  const post = sensorPost(field);
  const isSensed = post !== undefined && distance(post, hex) <= SENSOR_RANGE;
  return {
    title: t('hex.floor', { hex }),
    lines: said([
      t('hex.floor.is'),
      ...landmarksOf(hex),
      isSensed && t(`hex.sensed.${field.options.sensors}`),
      suspects.includes(hex) && t('hex.suspect'),
    ]),
  };
}

/** The name of a hex's button. */
export function describeSpot(scene: HallScene, field: Field, spot: Spot, isSuspect: boolean): string {
  const { hex, facing, cost, warns } = spot;
  const seat = field.units.findIndex(({ figure }) => figure?.hex === hex);
  const place = facing
    ? table('spot.facing', { facing: t(facing) })
    : seat >= 0
      ? nameOf(scene, seat)
      : t('hex.floor', { hex });
  const price = cost === undefined ? '' : `, ${table('sp', { sp: cost })}`;
  return said([
    `${place}${price}.`,
    ...(facing ? [] : landmarksOf(hex)),
    isSuspect && !facing && t('hex.suspect'),
    warns === true && table('warns.sensor', { loses: 'false' }),
  ]).join(' ');
}
