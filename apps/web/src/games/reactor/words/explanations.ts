import { at, type Seat } from '@foolsgold/rules';
import {
  berthsOf,
  distance,
  EXITS,
  type Field,
  type Hex,
  hexesOfReactor,
  isWalkable,
  isWrecked,
  REACTORS,
  SENSOR_RANGE,
  type Side,
  SIDES,
} from '@foolsgold/rules/reactor';
import { type Explanation, said } from '../../../stage/explaining.ts';
import type { Sign } from '../art/index.ts';
import type { Spot } from '../play/selection.ts';
import { type HallScene, lookOf, nameOf, sensorPost } from '../scene.ts';
import { t as table } from './table-words.ts';
import { t } from './thing-words.ts';

export function aloud({ title, lines }: Explanation): string {
  return `${title}: ${lines.join(' ')}`;
}

/** What a side has to do. One who only watches is told of both. */
export function goalOf(field: Field, side: Side | undefined): string {
  if (!side) return SIDES.map((each) => t('goal-of', { side: t(each), goal: goalOf(field, each) })).join(' ');
  const isGetaway = isWrecked(field) && (field.mission === 'duel' || field.mission === 'time-bomb');
  return t(`${isGetaway ? 'getaway' : field.mission}.${side}`, {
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
export function statesOf({ units, mission, stage }: Field, seat: Seat): Condition[] {
  const { figure, hidden, caught } = at(units, seat);
  const { armour = 0, brace = 0, steps = 0, wounds = 0, slowed = 0, stunned = false, kept = 0 } = figure ?? {};
  const all = [
    ['hidden', hidden && stage !== 'sides'],
    ['caught', caught && mission === 'two-saboteurs'],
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
      text: t(`state.${sign}`, { n: Number(value) }),
    }));
}

export function explainUnit(scene: HallScene, field: Field, seat: Seat): Explanation {
  const { side, faction, figure, fallen } = at(field.units, seat);
  const returns = faction !== null && field.content.factions[faction].returns > 0 && !figure?.returned;
  const lines = said([
    faction ? t('unit', { side: t(side), faction: t(faction) }) : t(side),
    figure && t('unit.place', { hex: figure.hex, facing: t(figure.facing) }),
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

export function explainHex(scene: HallScene, field: Field, hex: Hex): Explanation {
  const seat = field.units.findIndex(({ figure }) => figure?.hex === hex);
  if (seat >= 0) return explainUnit(scene, field, seat);
  const reactor = REACTORS.find((each) => hexesOfReactor(each).includes(hex));
  if (reactor) return explainReactor(field, reactor);
  if (!isWalkable(hex)) return { title: t('hex.wall', { hex }), lines: [t('hex.wall.is')] };
  const post = sensorPost(field);
  const isSensed = post !== undefined && distance(post, hex) <= SENSOR_RANGE;
  return {
    title: t('hex.floor', { hex }),
    lines: said([t('hex.floor.is'), ...landmarksOf(hex), isSensed && t('hex.sensed')]),
  };
}

/** The name of a hex's button. */
export function describeSpot(scene: HallScene, field: Field, { hex, facing, cost, warns }: Spot): string {
  const seat = field.units.findIndex(({ figure }) => figure?.hex === hex);
  const place = facing
    ? table('spot.facing', { facing: t(facing) })
    : seat >= 0
      ? nameOf(scene, seat)
      : t('hex.floor', { hex });
  const price = cost === undefined ? '' : `, ${table('sp', { sp: cost })}`;
  return said([`${place}${price}.`, ...(facing ? [] : landmarksOf(hex)), warns === true && table('warns.sensor')]).join(
    ' ',
  );
}
