import { isAction, saboteur2 } from '@foolsgold/rules/saboteur';
import { parseShape, turned } from '@foolsgold/rules/tunnels';

const { cards, deals } = saboteur2.content.standard;

/** Every path card of both decks, both ways up. */
export const DECK = [
  ...new Set(
    Object.keys(cards)
      .filter((card) => !isAction(card))
      .flatMap((card) => [parseShape(card).text, turned(card)]),
  ),
];

/** What a mod may ask for: chains, unknown features, and features on crowded cards. */
export const ODD_SHAPES = `N-S N-E-S-W N-. NS/.+crystal NS+hole NESW+ladder+crystal NS+bluedoor+greendoor N+bluedoor
N+ladder/S NE+bluedoor/SW+greendoor NS+crystal/EW+crystal NS+constructor`.split(/\s+/);

export const GOALS = [
  ['gold', 'NESW'],
  ['stone-ne', 'NE'],
  ['stone-ne', 'SW'],
  ['stone-nw', 'NW'],
  ['stone-nw', 'ES'],
] as const;
export const ACTIONS = Object.keys(cards).filter(isAction);
export const ROLES = [...new Set(['digger', ...deals.flatMap(({ roles }) => Object.keys(roles))])];
export const TOKENS =
  `pick lamp cart break-pick break-lamp break-cart trap theft hats gold stone crystal bluedoor greendoor
ladder card eye`.split(/\s+/);
