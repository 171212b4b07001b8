import type { Match } from '@foolsgold/rules';
import type { Bot, Guess, Sight } from '../bot.ts';
import type { Reporter } from './reporter.ts';

/** The sum over all roles of the squared error: 0 is perfect, 2 is sure and wrong. */
export function brierScore(guess: Guess, truth: string): number {
  const wrong = Object.entries(guess).reduce((sum, [role, chance = 0]) => sum + (role === truth ? 0 : chance ** 2), 0);
  return wrong + (1 - (guess[truth] ?? 0)) ** 2;
}

export interface Mark {
  readonly bot: string;
  readonly score: number;
  readonly prior: number;
}

/** Marks the bots' guesses at hidden roles through one match, once a turn. */
export class Examiner {
  private readonly reporter: Reporter;
  /** For each deal, the marks of each of its turns. */
  private readonly deals = new Map<number, Mark[][]>();
  private stretch: string | undefined;

  constructor(reporter: Reporter) {
    this.reporter = reporter;
  }

  examine({ game, state }: Match, bot: Pick<Bot, 'name' | 'guess'>, sight: Sight): void {
    const { stretch } = game.timing(state);
    if (stretch === this.stretch) return;
    this.stretch = stretch;
    const { deal, roles } = this.reporter.truth(state);
    const guesses = bot.guess?.(sight) ?? [];
    const marks = this.reporter.prior(sight.view).flatMap((prior, seat) => {
      const [guess, role] = [guesses[seat], roles[seat]];
      return prior && guess && role
        ? [{ bot: bot.name, score: brierScore(guess, role), prior: brierScore(prior, role) }]
        : [];
    });
    this.deals.set(deal, [...(this.deals.get(deal) ?? []), marks]);
  }

  /** The marks from the last third of each deal's turns. */
  get late(): Mark[] {
    return [...this.deals.values()].flatMap((turns) => turns.slice(Math.floor((2 * turns.length) / 3)).flat());
  }
}
