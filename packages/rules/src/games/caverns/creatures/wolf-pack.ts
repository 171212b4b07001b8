import { CHIEF, figures, foes, lair } from '../kit.ts';

export const wolfPack = lair({
  id: 'wolf-pack',
  creatures: {
    'alpha-wolf': figures(90, 3, 'weakest', 10),
    wolf: figures(40, 1, 'last', 5),
  },
  encounter: { creatures: ['alpha-wolf', 'wolf', 'wolf'] },
  tampers: true,
  damage: (damage, { target, creatures }) =>
    target.id === CHIEF && foes({ creatures }).some(({ id, kind }) => id !== CHIEF && kind === creatures[CHIEF]?.kind)
      ? damage / 2
      : damage,
});
