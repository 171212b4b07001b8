import { attackCard } from '../../kit.ts';

export const smash = attackCard({ id: 'smash', damage: 40 });
