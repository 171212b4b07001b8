import { attackCard } from '../../kit.ts';

export const cleave = attackCard({ id: 'cleave', damage: 50 });
