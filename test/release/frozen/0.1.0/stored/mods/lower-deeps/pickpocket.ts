import { type ActionPart, gainGold, loseGold } from '@foolsgold/rules/dark-cave';
import svg from './pickpocket.svg';
import { cardsApart } from './distance.ts';

export const pickpocket: ActionPart<'seat'> = {
  kind: 'action',
  name: 'pickpocket',
  title: { en: 'Pickpocket', de: 'Taschendieb' },
  does: 'Take 1 gold from a dwarf on your card or on one next to it.',
  svg,
  says: {
    'too-far': 'You cannot reach the pockets of {other} from here.',
    'empty-pockets': 'The pockets of {other} are empty.',
  },
  aims: ['seat'],
  // Every target without an objection lights up.
  objection({ dwarfs }, target, seat) {
    const [thief, victim] = [dwarfs[seat], dwarfs[target.seat]];
    if (target.seat === seat) return 'own-seat';
    if (!thief.space || !victim.space || cardsApart(thief.space, victim.space) > 1) return 'too-far';
    return victim.gold === 0 ? 'empty-pockets' : undefined;
  },
  play(play, target, seat) {
    loseGold(play, target.seat, 'pickpocket');
    gainGold(play, seat);
  },
};
