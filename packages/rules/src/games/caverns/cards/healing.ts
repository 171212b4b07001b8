import { addPrestige, FULL_LIFE, heal, heroAt, isVictim, itemCard, living, type Possession } from '../kit.ts';

/** When creatures attack, only their victims drink, so that nobody else need be asked. */
export function healing(id: string, life: number, prestige: number): Possession {
  return itemCard({
    id,
    when: ['camp', 'set', 'attack'],
    aims(board, holder) {
      const drinkers = board.strikes.length === 0 ? living(board) : isVictim(board, holder) ? [holder] : [];
      return drinkers
        .filter((seat) => heroAt(board, seat).life < FULL_LIFE)
        .map((seat) => (seat === holder ? {} : { seat }));
    },
    use(run, holder, { seat = holder }) {
      heal(run, seat, life, id);
      if (seat !== holder) addPrestige(run, holder, prestige, 'gift');
    },
  });
}
