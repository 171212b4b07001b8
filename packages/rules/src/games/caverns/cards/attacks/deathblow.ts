import { attackCard } from '../../kit.ts';

export const deathblow = attackCard({ id: 'deathblow', damage: 100 });
