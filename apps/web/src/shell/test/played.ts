import { botsFor, playOut } from '@foolsgold/bots';
import type { MatchExport } from '@foolsgold/protocol';
import { type Game, seededChance, seededHead, startMatch, type Step } from '@foolsgold/rules';
import { games } from '@foolsgold/rules/games';

export const rules: Game = games[0]!;

/** A whole match of three bots, as a server would export it. */
export function played(seed: string): { record: MatchExport; steps: Step[] } {
  const head = { ...seededHead(rules, 3, seed), entropy: ['aa', 'bb', ''] };
  const bot = botsFor(rules).find(({ name }) => name === 'random')!;
  const steps = [...playOut(startMatch(rules, head), [bot, bot, bot], seededChance(seed))];
  return { steps, record: { ...head, log: steps.map(({ entry }) => entry), names: ['Ada', 'Bo', 'Cy'], claims: [] } };
}
