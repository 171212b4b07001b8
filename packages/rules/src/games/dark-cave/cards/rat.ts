import { loseCard } from '../hand.ts';
import type { CreatureKind } from '../parts.ts';

export const rat: CreatureKind = { name: 'rat', harm: (play, victim) => loseCard(play, victim, 'rat') };
