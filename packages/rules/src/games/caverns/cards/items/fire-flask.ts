import { foes, harm, itemCard, rivalsOf, wound } from '../../kit.ts';

export const fireFlask = itemCard({
  id: 'fire-flask',
  when: ['before', 'attack'],
  use(run, thrower) {
    for (const { id } of foes(run.board)) wound(run, id, 30, thrower, 'fire-flask');
    for (const seat of rivalsOf(run.board, thrower)) harm(run, { seat, amount: 10, cause: 'fire-flask', by: thrower });
  },
});
