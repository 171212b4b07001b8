import type { Faction } from '@foolsgold/rules/reactor';
import { haloed } from '../../../art/halo.ts';
import { BONE, BRASS, GOLD, INK, IRON, WOOD } from '../../../art/palette.ts';
import { flat, glow, inked, line, oval, paired, place, rod, solid, star } from '../../../art/pen.ts';
import { repeat } from '../../../art/scatter.ts';
import { linear, svg } from '../../../art/svg.ts';
import { CHROME, COPPER, FIRE, type Livery, LIVERY_PAINTS, WHITE_HOT } from './paints.ts';
import { flame, joint, rivet, slab } from './parts.ts';

/** A Casket stands on the origin, and is about 170 tall. */
export const CASKET_SIZE = 200;
const FEET = 188;

const IVORY = '#ece2cc';
const CRIMSON = '#b8322c';

function church(): string {
  const window = 'M-12-82V-104Q-12-117 0-124Q12-117 12-104V-82z';
  return [
    glow(0, -152, 36, GOLD, 0.5),
    rod(oval(0, -152, 22), GOLD, 3.5),
    rod('M62-8L58-150', BRASS, 4.5) +
      solid('M58-182L68-154L58-144L48-154z', WHITE_HOT, 2.5) +
      rod('M47-143h22', GOLD, 3.5),
    paired(
      0,
      rod('M-13-62L-24-36', IRON, 10) +
        solid('M-35-40H-14L-16-10H-33z', IVORY) +
        solid('M-42 0Q-40-14-25-14Q-11-14-10 0z', BRASS, 2.5) +
        solid('M-25-50L-14-38L-25-28L-36-38z', GOLD, 2),
    ),
    solid('M-14-62H14L16-20L0-10L-16-20z', CRIMSON, 3, place(0, -36, 1, flat(star(8, 11, 5), GOLD))),
    rod('M-42-112L-56-88L-58-74', IRON, 9) + rod('M42-112L50-88L59-84', IRON, 9),
    line('M-58-70Q-70-58-68-44', INK, 4) + line('M-58-70Q-70-58-68-44', GOLD, 1.6),
    glow(-68, -34, 26, FIRE, 0.7) +
      solid(
        oval(-68, -33, 12),
        BRASS,
        3,
        line('M-80-33h24', INK, 1.4) + line('M-73-29v4M-68-29v5M-63-29v4', WHITE_HOT, 2),
      ),
    joint(-58, -73, 6.5, IVORY) + joint(60, -84, 6.5, IVORY),
    solid('M-19-138H19L33-112L19-56H-19L-33-112z', IVORY, 5, line('M-16-133H16L27-111L15-61H-15L-27-111z', BRASS, 2.4)),
    inked(window, linear([0, WHITE_HOT], [0.5, GOLD], [1, '#f0622a'])) +
      line('M0-123V-82M-12-102H12M-12-92L0-102L12-92', INK, 1.5),
    paired(0, solid('M-27-110Q-26-132-40-142Q-56-130-58-106z', CRIMSON, 3.5, line('M-58-110L-27-114', GOLD, 3))),
    inked('M-14-156L-17-170L-8-163L0-174L8-163L17-170L14-156z', GOLD) +
      solid('M-14-157H14L15-135L0-127L-15-135z', CHROME, 3) +
      line('M-9-147H9', INK, 5.5) +
      line('M-8-147H8', FIRE, 2.4) +
      line('M-5-139v4M0-139v6M5-139v4', INK, 1.3),
  ].join('');
}

function dwarves(): string {
  const bronze = '#b9772f';
  const steel = '#6f7885';
  return [
    flat(oval(-30, -164, 11, 8) + oval(-42, -175, 8, 6), '#b9b4bd', 0.55),
    solid(slab(-36, -152, 15, 40), IRON, 3) + solid(slab(-39, -156, 21, 8), COPPER, 2),
    place(31, -122, 1, solid(slab(-11, -36, 22, 44, 3), IRON, 4) + solid(slab(-14, -42, 28, 10, 3), bronze, 2), 24),
    paired(
      0,
      rod('M-20-48L-30-22', IRON, 15) +
        solid('M-52 0L-47-20H-14L-10 0z', steel, 3, line('M-39 0v-9M-26 0v-9', INK, 1.6)) +
        joint(-30, -30, 8, bronze),
    ),
    rod('M-52-98L-66-70', IRON, 13) + rod('M52-98L64-68', IRON, 13),
    solid(
      'M-30-126H30L48-98L32-38H-32L-48-98z',
      steel,
      6,
      line('M-40-52H40', bronze, 9) + repeat(5, (index) => rivet(index * 13 - 26, -52)),
    ),
    glow(0, -72, 34, FIRE, 0.8) +
      inked('M-18-60V-74Q-18-88 0-88T18-74V-60z', linear([0, '#e2481f'], [1, '#ffe07a'])) +
      line('M-9-86V-60M0-88V-60M9-86V-60', INK, 3.2),
    paired(
      0,
      solid('M-34-94Q-34-124-54-122Q-74-118-72-90z', bronze, 4, line('M-72-96L-34-100', INK, 1.5)) +
        rivet(-54, -110, 3),
    ),
    solid('M-21-114H21L17-94L9-98L0-84L-9-98L-17-94z', COPPER, 3, line('M-9-112v14M0-112v22M9-112v14', INK, 1.3)),
    solid('M-20-112Q-22-140 0-140T20-112z', CHROME, 3) +
      line('M-13-120H13', INK, 7) +
      line('M-12-120h8M4-120h8', '#ffd04a', 3.2) +
      rod('M0-140V-114', bronze, 3.5),
    rod('M68-74L72-26', WOOD, 6) +
      place(72, -22, 1, solid(slab(-22, -16, 44, 30, 4), CHROME, 5, line('M-12-16v30M12-16v30', bronze, 4)), -5),
    solid(slab(55, -76, 22, 20, 6), bronze, 3) +
      solid(slab(-80, -76, 26, 26, 7), bronze, 3, line('M-72-60v10M-63-60v10', INK, 1.5)),
  ].join('');
}

function elves(): string {
  const [leaf, bark, sap] = ['#58ad58', '#8a6a45', '#d6ff8a'];
  return [
    paired(0, rod('M-6-152Q-22-158-26-180M-18-162L-36-166M-23-171L-14-182', '#e6d7ae', 3.2)),
    paired(
      0,
      solid('M-20-122Q-52-150-74-138Q-60-112-24-106z', '#2f7a4a', 3, line('M-24-114Q-50-126-68-136', sap, 1.2, 0.7)),
    ),
    paired(
      0,
      rod('M-9-72L-30-52L-18-26L-26-5', bark, 6.5) +
        solid('M-6-76Q-30-78-36-48Q-14-50-6-76z', leaf, 2.5) +
        inked('M-38 0L-26-12L-16 0z', '#e6d7ae') +
        joint(-18, -26, 4, GOLD),
    ),
    rod('M-26-116L-44-94L-52-76', bark, 6) + rod('M26-116L40-92L54-98', bark, 6),
    solid('M-52-92Q-72-74-58-40Q-42-64-52-92z', leaf, 3, line('M-52-88Q-59-68-58-46', sap, 1.2)),
    rod('M44-6L62-142', WOOD, 3.6) +
      solid('M60-134Q52-162 76-184Q72-166 80-154Q72-140 60-134z', '#dff5e6', 3) +
      joint(56, -98, 5, GOLD),
    solid(
      'M-13-136H13Q27-124 26-112Q20-84 0-58Q-20-84-26-112Q-27-124-13-136z',
      leaf,
      5,
      line('M0-130V-62M0-84L-14-96M0-84L14-96M0-72L-9-80M0-72L9-80', '#21573a', 1.8),
    ),
    glow(0, -110, 22, sap, 0.9) + inked('M0-124Q12-110 0-97Q-12-110 0-124z', '#f2ffc9'),
    paired(0, solid('M-14-130Q-34-138-42-112Q-22-110-14-130z', GOLD, 2.5)),
    solid('M0-164Q14-158 11-144Q7-132 0-126Q-7-132-11-144Q-14-158 0-164z', '#efe8cf', 2.5) +
      paired(0, inked('M-9-149L-2-144L-7-142z', '#2fd08a', 0.8)),
  ].join('');
}

function ossuarium(): string {
  const [shroud, soul] = ['#4b3470', '#8dffd9'];
  return [
    solid('M-34-126H34L50-36L38-46L30-24L18-42L0-26L-18-42L-30-22L-38-46L-52-34z', '#2d2044', 4),
    paired(
      0,
      rod('M-12-62L-27-36L-22-10', BONE, 6) +
        joint(-27, -36, 6, '#c9bb9a') +
        inked('M-38 0L-28-13H-16L-8 0L-18-4L-23 1L-28-4z', BONE),
    ),
    rod('M-38-114L-54-90L-60-66', BONE, 6) +
      rod('M-60-66l-9 13M-60-66l0 16M-60-66l8 12', BONE, 2.6) +
      rod('M38-114L48-88L62-86', BONE, 6),
    rod('M66-4L60-166', '#3a2f45', 4.5) +
      solid('M64-172Q24-196-12-168Q26-178 62-154z', CHROME, 3) +
      joint(63, -86, 5.5, BONE),
    solid('M-18-136H18L32-112L18-54H-18L-32-112z', shroud, 5),
    inked('M-13-126H13L23-110L12-64H-12L-23-110z', '#150f22', 0.8) +
      glow(0, -96, 30, soul, 0.75) +
      flame(0, -78, 0.85, '#2fd6a6', '#e6fff6'),
    paired(
      0,
      repeat(4, (index) =>
        rod(
          `M${index * 3 - 27} ${index * 13 - 116}Q${index * 2 - 18} ${index * 13 - 106}-5 ${index * 13 - 110}`,
          BONE,
          3.2,
        ),
      ),
    ),
    paired(
      0,
      inked('M-42-126L-56-150L-34-130zM-50-118L-70-130L-46-126z', BONE) +
        solid('M-26-110Q-26-132-42-130Q-56-126-54-106z', '#7f5bb5', 3),
    ),
    solid(
      'M0-164Q17-164 17-147Q17-139 10-136L9-126H-9L-10-136Q-17-139-17-147Q-17-164 0-164z',
      BONE,
      3,
      line('M-4-132v6M0-132v6M4-132v6', INK, 1.1),
    ),
    paired(0, flat('M-13-150L-3-147Q-3-140-9-141Q-13-143-13-150z', INK) + flat(oval(-7.5, -145, 2), soul)) +
      flat('M0-141l2.5 5h-5z', INK),
  ].join('');
}

const FIGURES: Readonly<Record<Faction, () => string>> = { church, dwarves, elves, ossuarium };

/** With a livery, it is edged in that colour. */
export function casketArt(faction: Faction, livery?: Livery): string {
  const figure = FIGURES[faction]();
  return svg(
    CASKET_SIZE,
    CASKET_SIZE,
    place(CASKET_SIZE / 2, FEET, 0.98, livery ? haloed(figure, LIVERY_PAINTS[livery], 3.4) : figure),
  );
}

/** Head and shoulders. */
export function bustArt(faction: Faction): string {
  return svg(
    100,
    100,
    place(50, faction === 'dwarves' ? 158 : 176, faction === 'dwarves' ? 0.92 : 0.95, FIGURES[faction]()),
  );
}
