import { openEye } from '../../../../art/gear.ts';
import { BLOOD, BONE, BRASS, GOLD, INK, IRON, LIGHT, ROPE, STEEL, WOOD } from '../../../../art/palette.ts';
import { flat, glint, glow, inked, line, oval, paired, place, rod, solid, star } from '../../../../art/pen.ts';
import { arrow, crown, dagger, gem, heart, impact, pointer, shield, sword } from '../arms.ts';
import { scavenger, wolf } from '../creatures/beasts.ts';
import { ARCANE, flame, FROST, glare, maw, skull, teeth, VENOM, whole } from '../shapes.ts';
import type { Emblems } from './cards.ts';
import { chest, cloud, faceDown, fist, horn, mask } from './things.ts';

const ROCK = '#8f8a9c';
const boulder = (): string =>
  solid('M-22 4-14-18 8-22 24-6 18 16-6 22z', ROCK, 5, line('M-4-20 0-6-8 2', INK, 1.4, 0.5));
const creature = (drawing: string): string => place(-50, -50, 0.5, drawing);
const treasure = (sign: string): string => place(0, 22, 0.68, chest()) + place(0, -20, 0.62, sign);
const forbidden = (): string => rod(`${oval(0, 0, 40)}M-28-28 28 28`, BLOOD, 6);

export const EVENTS: Emblems = {
  'fog-of-war': () =>
    place(0, -14, 0.72, mask('#f5ead8')) +
    place(-14, 24, 0.66, cloud('#9fb4c8')) +
    place(20, 28, 0.54, cloud('#c4d2e0')),
  'shifting-floor': () =>
    place(-20, 20, 1, solid('M-22-9H22V9H-22z', ROCK, 4), -20) +
    place(22, 26, 1, solid('M-20-9H20V9H-20z', ROCK, 4), 16) +
    pointer('M-30-8Q-26-36 0-34', 0, -34, 95) +
    pointer('M32-28Q34-4 14-2', 14, -2, 265, FROST),
  whirlwind: () =>
    rod('M-36-30Q0-46 36-32Q10-16-30-16Q0 0 26-6Q6 12-18 6Q0 22 14 16Q6 30-6 28L2 42', '#c4d2e0', 6) +
    place(-34, 18, 0.28, faceDown(), -30) +
    place(36, 16, 0.28, faceDown(), 40),
  underdog: () => place(-10, 6, 0.85, creature(wolf())) + pointer('M34 6V-28', 34, -28, 0),
  scavenger: () => creature(scavenger()),
  hush: () => place(2, 0, 0.72, horn()) + forbidden(),
  ambush: () =>
    solid('M-46 40-40-10-20-36 14-40 40-16 46 40z', ROCK, 4) +
    inked('M-34 40-30-6-14-26 10-28 30-10 34 40z', '#0c0710') +
    paired(0, glare(-13, 0, 0.95, '#ff5a3c')) +
    flat(teeth(-18, 18, 20, 5, 10), BONE),
  frenzy: () =>
    place(0, 44, 1.42, flame('#c81f2e', '#ff8a2a')) +
    paired(0, glare(-13, 0, 1, '#fff3b0')) +
    maw('M-18 16Q0 22 18 16Q14 38 0 38T-18 16z', teeth(-18, 18, 16, 4, 12)),
  'cave-in': () =>
    line('M-24-44V-24M4-46V-10M32-44V-34', LIGHT, 3, 0.7) +
    place(4, 20, 1.15, boulder()) +
    place(-28, -6, 0.62, boulder(), 70) +
    place(31, -16, 0.55, boulder(), 160),
  'heavy-hand': () => treasure(fist()),
  'light-touch': () =>
    treasure(
      solid(
        'M-30 36C-34-10 0-40 36-42C34-6 10 26-30 36z',
        '#fffaf0',
        4,
        line('M-30 36 24-30M-6 8 14 6M4-6 2-22', INK, 1.6, 0.5),
      ),
    ),
  scars: () => treasure(heart() + rod('M-20-14 20 16', BONE, 9) + line('M-4-8-8-2M6 0 2 6', INK, 1.5)),
  kingmaker: () => treasure(crown(STEEL)),
  'clean-kill': () =>
    treasure(
      inked(oval(0, 0, 34), BONE, 2) +
        line(oval(0, 0, 23), BLOOD, 9) +
        flat(oval(0, 0, 9), BLOOD) +
        place(20, -20, 0.65, arrow(), 225),
    ),
  trickster: () => treasure(mask(ARCANE)),
};

export const RELICS: Emblems = {
  'reapers-bell': () =>
    rod(oval(0, -36, 7), IRON, 3) +
    solid(oval(0, 38, 7), IRON, 2) +
    solid(whole('M0-30C-30-30-20 12-38 28L-38 34', 0), '#7f9a8c', 6, line('M-38 27H38', INK, 1.5, 0.5)) +
    place(0, 0, 0.56, skull(VENOM)),
  'echo-stone': () =>
    paired(0, line('M-32-20Q-42 0-32 20M-40-30Q-54 0-40 30', FROST, 3)) +
    solid(
      'M-6-40 16-32 26 4 16 38-14 40-26 10-20-24z',
      '#4f6fb0',
      6,
      line('M0 2q-6 0-5 6t11 2-4-18-16 14 16 20', '#e6fbff', 3),
    ),
  'thorn-mail': () =>
    inked(star(11, 48, 28), '#6fa33a') +
    solid(
      'M-12-28Q0-18 12-28L32-20 26-4 20-6V30H-20V-6L-26-4-32-20z',
      IRON,
      4,
      line('M-20 0q5 6 10 0 5 6 10 0 5 6 10 0 5 6 10 0M-20 12q5 6 10 0 5 6 10 0 5 6 10 0 5 6 10 0', STEEL, 2),
    ) +
    rod('M-22 24Q10 14 20-22', '#6fa33a', 3),
  'tyrants-crown': () => glow(0, 0, 50, BLOOD) + place(0, 4, 1.12, crown('#6a6478')) + line('M-31 26H31', GOLD, 5),
  'troll-heart': () =>
    rod('M-8-16-12-36M8-16 14-38 24-40', '#3f7562', 8) +
    place(0, 6, 1.1, heart('#5fb87a')) +
    line('M4-8 0 8 10 16M0 8-12 14', '#24553a', 2.4),
  whetstone: () =>
    solid('M-42 26-28 10H42V26L30 40H-42z', '#6f8fa3', 4, line('M-42 26H30L42 10M30 26V40', INK, 1.4, 0.6)) +
    place(-2, -12, 0.92, dagger(), 118) +
    glint(30, -6, 13) +
    glint(38, -24, 7),
  hourglass: () =>
    solid(
      whole('M0-34L-22-34Q-24-10-4 0Q-24 10-22 34', 0),
      '#cfe6ea',
      3,
      flat('M-18-16H18L0 2zM-24 36Q0 4 24 36zM-1 0H1V30H-1z', '#e8a52a'),
    ) +
    rod('M-28-34V34M28-34V34', WOOD, 3) +
    rod('M-31-38H31M-31 38H31', BRASS, 7),
  'trophy-hook': () =>
    rod(oval(8, -38, 6), ROPE, 3) +
    rod('M8-30V12C8 46-34 42-32 8', STEEL, 7) +
    inked('M-32-8-22 14-40 12z', STEEL) +
    line('M10-20 26-2', ROPE, 2) +
    place(28, 14, 0.58, skull(), -12),
  'warding-eye': () =>
    inked('M0-46 46 32H-46z', '#31508f', 2) + line('M0-36 37 27H-37z', GOLD, 2.5) + place(0, 8, 0.62, openEye()),
  'golden-egg': () =>
    glow(0, 0, 50, GOLD) +
    solid('M0-42C24-42 44 34 0 36S-24-42 0-42z', GOLD, 7) +
    rod('M-34 26Q0 48 34 26M-28 36Q4 46 30 34', WOOD, 4) +
    glint(-10, -18, 13),
};

/** What the table itself needs. */
export const SIGNS: Emblems = {
  life: () => place(0, -2, 1.25, heart()),
  prestige: () => place(0, 4, 1, solid(star(5, 50, 26), GOLD, 6)),
  damage: () => impact('#f2561d'),
  attack: () => place(0, 0, 1.15, sword(), 45),
  kill: () => place(0, -2, 1.5, skull()),
  leader: () => place(0, 4, 1.15, crown()),
  cards: () => place(-10, 0, 0.95, faceDown(), -12) + place(10, 2, 0.95, faceDown(), 12),
  favour: () =>
    rod('M0 44Q6 20 0 0', '#478a2c', 5) +
    solid('M3 32Q14 12 32 18Q24 36 3 32z', '#6fbf4a', 2) +
    solid(
      'M0-44 24-38 34-16 22 6 0 12-22 6-34-16-24-38z',
      '#ff7aa8',
      5,
      line('M0-16q-8-2-4-10t16 2-8 22-24-16', '#a3284a', 3),
    ),
  petrified: () =>
    solid('M-26 42-30-8Q-30-42 0-42T30-8L26 42z', ROCK, 6, line('M8-42 2-26 10-16M-26 20-14 26', INK, 2, 0.6)) +
    paired(0, flat(oval(-12, -4, 6), INK, 0.7)) +
    flat(oval(0, 22, 7, 10), INK, 0.7),
  barrier: () => place(0, 0, 1.1, shield('#4fb4e0', glint(0, 0, 24))),
  unknown: () => place(0, 0, 1.3, gem(ARCANE)),
};
