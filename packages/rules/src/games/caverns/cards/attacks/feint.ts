import { attackCard, draw } from '../../kit.ts';

export const feint = attackCard({ id: 'feint', damage: 0, landed: (run, { seat }) => draw(run, seat, 2) });
