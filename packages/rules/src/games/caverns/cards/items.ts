import {
  addEffect,
  addPrestige,
  foes,
  FULL_LIFE,
  harm,
  heal,
  heroAt,
  isVictim,
  itemCard,
  living,
  type Possession,
  rivalsOf,
  wound,
} from '../kit.ts';

/** When creatures attack, only their victims drink, so that nobody else need be asked. */
function healing(id: string, life: number, prestige: number): Possession {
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

export const potion = healing('potion', 15, 2);
export const elixir = healing('elixir', 25, 3);

export const ironSkin = itemCard({
  id: 'iron-skin',
  when: ['set', 'attack'],
  aims: (board, seat) => (board.strikes.length === 0 || isVictim(board, seat) ? [{}] : []),
  use: (run, seat) => addEffect(run, seat, 'iron-skin', null),
  lasting: { harm: (amount, { seat }, holder) => (seat === holder ? 0 : amount) },
});

export const haste = itemCard({
  id: 'haste',
  when: ['set'],
  use: (run, seat) => addEffect(run, seat, 'haste', 2),
  lasting: { attacks: (count, seat, _, holder) => (seat === holder ? count * 2 : count) },
});

export const might = itemCard({
  id: 'might',
  when: ['set', 'before'],
  use: (run, seat) => addEffect(run, seat, 'might', 2),
  lasting: { damage: (damage, { blow }, holder) => (blow.seat === holder ? damage * 2 : damage) },
});

export const fireFlask = itemCard({
  id: 'fire-flask',
  when: ['before', 'attack'],
  use(run, thrower) {
    for (const { id } of foes(run.board)) wound(run, id, 30, thrower, 'fire-flask');
    for (const seat of rivalsOf(run.board, thrower)) harm(run, { seat, amount: 10, cause: 'fire-flask', by: thrower });
  },
});

export const satchel = itemCard({
  id: 'satchel',
  held: { handSize: (size, seat, _, holder) => (seat === holder ? Math.max(size, 8) : size) },
});
