const kindOf = (move) => move.card ?? move.type;

/** Plays by chance, but picks a kind of move first, so that the many places to lay do not crowd out the rest. */
export const byKind = (game) => (view, chance) => {
  const moves = game.moves(view);
  const kind = chance.pick([...new Set(moves.map(kindOf))]);
  return chance.pick(moves.filter((move) => kindOf(move) === kind));
};
