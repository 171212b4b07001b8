import { attackCard } from '../../kit.ts';

export const hew = attackCard({ id: 'hew', damage: 30 });
