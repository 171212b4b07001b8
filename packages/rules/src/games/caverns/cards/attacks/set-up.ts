import { attackCard } from '../../kit.ts';

export const setUp = attackCard({ id: 'set-up', damage: 10, nextFactor: 2 });
