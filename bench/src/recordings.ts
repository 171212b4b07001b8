import { botsFor, playOut } from '@foolsgold/bots';
import { at, type MatchHead, type Outcome, seededChance, seededHead, startMatch } from '@foolsgold/rules';
import { darkCave } from '@foolsgold/rules/dark-cave';

export const SEATS = 5;
/** How many different games there are. Each run has a multiple of this many tables, so that all play the same moves. */
export const GAMES = 20;
/** Every player's random input. */
export const ENTROPY = 'ab'.repeat(32);

export interface Recording {
  readonly head: MatchHead;
  readonly moves: readonly { readonly seat: number; readonly text: string }[];
  readonly outcome: Outcome | undefined;
}

export function headOf(game: number): MatchHead {
  return { ...seededHead(darkCave, SEATS, `bench ${game % GAMES}`), entropy: Array<string>(SEATS).fill(ENTROPY) };
}

/** Whole games of `steady` bots, the same on every machine. */
export function record(): Recording[] {
  const steady = at(
    botsFor(darkCave).filter(({ name }) => name === 'steady'),
    0,
  );
  return Array.from({ length: GAMES }, (_, game) => {
    const head = headOf(game);
    const bots = Array.from({ length: SEATS }, () => steady);
    const steps = [...playOut(startMatch(darkCave, head), bots, seededChance(`moves ${game}`))];
    const moves = steps.map(({ entry }) => ({ seat: Number.parseInt(entry), text: entry.replace(/^\d+ /, '') }));
    const { game: rules, state } = at(steps, steps.length - 1).match;
    return { head, moves, outcome: rules.outcome(state) };
  });
}
