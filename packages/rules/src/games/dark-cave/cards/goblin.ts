import { loseGold } from '../dwarf.ts';
import type { CreatureKind } from '../parts.ts';

export const goblin: CreatureKind = { name: 'goblin', harm: (play, victim) => loseGold(play, victim, 'goblin') };
