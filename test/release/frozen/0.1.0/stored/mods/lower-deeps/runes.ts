import { type FeaturePart, peekAt } from '@foolsgold/rules/dark-cave';
import { cardsApart } from './distance.ts';
import svg from './runes.svg';

export const runes: FeaturePart = {
  kind: 'feature',
  name: 'runes',
  title: { en: 'Runes', de: 'Runen' },
  does: 'A dwarf who steps here looks in secret at the nearest face-down goal.',
  svg,
  says: { read: '{name} read the runes.' },
  enter(play, seat) {
    const { goals, peeks } = play.board;
    const here = play.dwarf(seat).space ?? '0,0';
    const hidden = Object.keys(goals).filter((cell) => goals[cell] === null);
    const [nearest] = hidden.sort((a, b) => cardsApart(here, a) - cardsApart(here, b));
    if (!nearest || peeks.some(({ by, at }) => by === seat && at === nearest)) return;
    play.tell({ type: 'effect', part: 'runes', says: 'read', seat });
    peekAt(play, seat, nearest);
  },
};
