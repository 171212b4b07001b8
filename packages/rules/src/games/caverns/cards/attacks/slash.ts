import { attackCard } from '../../kit.ts';

export const slash = attackCard({ id: 'slash', damage: 20 });
