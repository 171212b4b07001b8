import { tableAt } from '../../../test/table.ts';
import { caverns } from '../told.ts';

const HAND = ['jab', 'jab', 'slash', 'hew', 'cleave'];

/** Fixed figures, so that tuning the house's leaves these tests alone. Every creature that attacks deals 10. */
const creatures = Object.entries(caverns.content.standard.creatures).map(([kind, data]) => [
  kind,
  ['skeleton', 'risen', 'drone'].includes(kind) ? data : { ...data, life: kind === 'barrier' ? 40 : 200, damage: 10 },
]);
const standard = { ...caverns.content.standard, adventures: {}, creatures: Object.fromEntries(creatures) };

/**
 * A scenario that a test plays on. Unless told otherwise three heroes face an ogre, initiative always runs by seat,
 * every hand has the same few attacks besides the cards in `hands`, and the pile holds only jabs.
 */
export function fight({
  rules = caverns,
  players = 3,
  options = {},
  content = {},
  seed = 'fight',
  hands = [],
  only = false,
  ...given
} = {}) {
  const seats = [...Array(players).keys()];
  const own = rules === caverns ? standard : rules.content.standard;
  const game = { ...rules, content: { ...rules.content, standard: { ...own, ...content } } };
  const table = tableAt(game, {
    players,
    options,
    seed,
    given: {
      ...(!content.adventure && { encounter: 'ogre' }),
      deck: Array(100).fill('jab'),
      deals: Array(30).fill(seats),
      hands: seats.map((seat) => [...(hands[seat] ?? []), ...(only ? [] : HAND)]),
      ...given,
    },
  });
  const more = {
    /** Everyone who is waited for makes this move. */
    all(move) {
      return table.play(...table.waiting.map((seat) => `${seat} ${move}`));
    },
    /** Each seat in turn sets the card given, if there is one. */
    set(...cards) {
      return table.play(...cards.flatMap((card, seat) => (card ? `${seat} set ${card}` : [])));
    },
    /** Passes until a window of this moment is open, or else until no window is. */
    until(moment?) {
      while (table.board.prompt?.type === 'window' && table.board.prompt.moment !== moment) {
        more.all('pass');
      }
      if (moment && table.board.prompt?.moment !== moment) throw new Error(`No "${moment}" window came.`);
      return table;
    },
    /** A round that nobody answers. */
    round: (...cards) => more.set(...cards).until(),
    /** Plays an action, and lets it take effect. */
    act: (entry) => table.play(entry) && more.all('pass'),
  };
  return Object.assign(table, more);
}
