import type { AttackPart } from '@foolsgold/rules/caverns';
import svg from './harpoon.svg';

export const harpoon: AttackPart = {
  kind: 'attack',
  name: 'harpoon',
  title: { en: 'Harpoon', de: 'Harpune' },
  does: {
    en: 'The creature that it hits does not attack you this round.',
    de: 'Die getroffene Kreatur greift dich in dieser Runde nicht an.',
  },
  svg,
  damage: 20,
  strikes: (strikes, { seat, target }) =>
    strikes.filter(({ creature, victim }) => creature !== target || victim !== seat),
};
