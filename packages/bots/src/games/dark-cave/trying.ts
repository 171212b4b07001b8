import { at, isRefusal, seededChance } from '@foolsgold/rules';
import type { Board, Move, Shared } from '@foolsgold/rules/dark-cave';
import type { Outlook } from './outlook.ts';

// In steps, as every worth is.
const TOOL = 2;
const BITE = 5;
const LOOK = 3;
/** A card that changes nothing that a bot can measure is still played now and then, since it cannot know better. */
const CURIOSITY = 1.2;

/** Whether it is a mod's action card, which no bot has been taught. */
export function isUnknownCard({ rules }: Outlook, card: string): boolean {
  return rules.parts.added.get(card)?.kind === 'action';
}

/** How many steps nearer to its goal each dwarf has come. */
function stepsGained({ view: { shared }, survey, journeys }: Outlook, { tiles, dwarfs }: Board): number[] {
  const moved = journeys.map(
    (journey, seat) => journey && { ...journey, from: at(dwarfs, seat).space ?? journey.from },
  );
  const cell = Object.keys({ ...shared.tiles, ...tiles }).find((each) => shared.tiles[each] !== tiles[each]);
  return journeys.map((journey, seat) => {
    const next = moved[seat];
    if (!journey || !next) return 0;
    const length = cell === undefined ? survey.length(next) : at(survey.lengthsWith([next], cell, tiles[cell]), 0);
    return Math.max(-10, Math.min(10, survey.length(journey) - length));
  });
}

/** Plays a card in an imagined world, and weighs what it does to each dwarf by whose side that is on. */
export function worthByTrying(outlook: Outlook, move: Move): number {
  const { rules, view, affinity, survey } = outlook;
  const chance = seededChance('trying');
  const result = rules.apply(rules.imagine(view, chance), view.seat, move, chance);
  if (isRefusal(result)) return -Infinity;
  const after = rules.shared(result.state);
  const estate = ({ dwarfs, handSizes, peeks }: Shared, seat: number): number => {
    const { gold, tools, paralysed } = at(dwarfs, seat);
    const looks = peeks.filter(({ by }) => by === seat).length;
    const goods = gold * Math.max(3, survey.prices.gold) + at(handSizes, seat) * survey.prices.card;
    return goods + tools.length * TOOL + looks * LOOK - (paralysed ? BITE : 0);
  };
  const gains = stepsGained(outlook, after).map(
    (steps, seat) => steps + estate(after, seat) - estate(view.shared, seat),
  );
  // The card that it played is drawn again.
  const mine = at(gains, view.seat) + survey.prices.card;
  const worth = gains.reduce((sum, gain, seat) => (seat === view.seat ? sum : sum + gain * at(affinity, seat)), mine);
  return worth === 0 ? CURIOSITY : worth;
}
