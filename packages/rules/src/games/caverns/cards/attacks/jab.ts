import { attackCard } from '../../kit.ts';

export const jab = attackCard({ id: 'jab', damage: 10 });
