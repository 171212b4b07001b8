import { type Game, type GameTypes, rememberedFor } from '@foolsgold/rules';
import type { CavernsGame } from '@foolsgold/rules/caverns';
import type { CaveGame } from '@foolsgold/rules/dark-cave';
import { type MineGame, saboteur, saboteur2 } from '@foolsgold/rules/saboteur';
import type { Bot } from './bot.ts';
import { deepFor as cavernsDeepFor } from './games/caverns/deep/index.ts';
import * as caverns from './games/caverns/index.ts';
import { reporter as cavernsReporter } from './games/caverns/reporter.ts';
import { deepFor as caveDeepFor } from './games/dark-cave/deep/index.ts';
import { sharp, sharpFor as caveSharpFor, steady, steadyFor as caveSteadyFor } from './games/dark-cave/index.ts';
import { reporter } from './games/dark-cave/reporter.ts';
import { deep as reactorDeep } from './games/reactor/deep/planner.ts';
import * as reactorBots from './games/reactor/index.ts';
import { reporter as reactorReporter } from './games/reactor/reporter.ts';
import { deepFor as mineDeepFor } from './games/saboteur/deep/index.ts';
import { sharpFor, steadyFor } from './games/saboteur/index.ts';
import { reporterOf } from './games/saboteur/reporter.ts';
import { randomBot } from './random.ts';
import { deepForAnyGame } from './search/any-game.ts';
import type { Planner } from './search/planner.ts';
import { type Reporter, SILENT } from './simulation/reporter.ts';

/** A made-up match in which `deep` warms up. */
interface Rehearsal {
  readonly seats: number;
  readonly options?: object;
}

interface Entry {
  readonly bots: readonly Bot[];
  readonly reporter: Reporter;
  /** For a game that takes parts from mods: its bots for the rules that have them. */
  withParts?(game: Game): readonly Bot[];
  /** Without it, the game gets the search that knows only the contract. */
  deepFor?(game: Game): Planner;
  /** Without it, `deep` rehearses at one table of four with the default options. */
  readonly rehearsals?: readonly Rehearsal[];
}

function mineEntry(game: MineGame): Entry {
  const withParts = (rules: MineGame): Bot[] => [sharpFor(rules), steadyFor(rules)];
  return { bots: withParts(game), reporter: reporterOf(game), withParts, deepFor: mineDeepFor };
}

const ROSTER = new Map<string, Entry>([
  [
    'dark-cave',
    {
      bots: [sharp, steady],
      reporter,
      withParts: (game: CaveGame) => [caveSharpFor(game), caveSteadyFor(game)],
      deepFor: caveDeepFor,
    },
  ],
  [saboteur.id, mineEntry(saboteur)],
  [saboteur2.id, mineEntry(saboteur2)],
  [
    'caverns',
    {
      bots: [caverns.sharp, caverns.steady],
      reporter: cavernsReporter,
      withParts: (game: CavernsGame) => [caverns.sharpFor(game), caverns.steadyFor(game)],
      deepFor: cavernsDeepFor,
    },
  ],
  [
    'reactor',
    {
      bots: [reactorBots.sharp, reactorBots.steady],
      reporter: reactorReporter,
      deepFor: () => reactorDeep,
      // All the moves of a hidden turn must fit into one wait, and the small scan leaves time to practise them.
      rehearsals: Array.from({ length: 4 }, () => ({ seats: 2, options: { sensors: 'motion', scanRadius: 2 } })),
    },
  ],
]);

function ownBotsOf(game: Game): readonly Bot[] {
  const advise = game.advise?.bind(game);
  if (advise) return [{ name: 'steady', move: ({ view }, chance) => advise(view, chance), speak: () => [] }];
  const entry = ROSTER.get(game.id);
  return (game.mods && entry?.withParts?.(game)) ?? entry?.bots ?? [];
}

// A server lists a game's bots whenever a table changes, so a planner is made once for its rules.
const plannerOf = rememberedFor((game: Game): Planner => {
  const own = game.advise ? undefined : ROSTER.get(game.id)?.deepFor?.(game);
  return own ?? deepForAnyGame(game, ownBotsOf(game)[0] ?? randomBot(game));
});

/** The bot that looks ahead. */
export function plannerFor<T extends GameTypes>(game: Game<T>): Planner<T> {
  return plannerOf(game) as Planner<T>;
}

/** The bots that can play a game. The first is the default, and stands in for people who are away. More may come. */
export function botsFor<T extends GameTypes>(game: Game<T>): [Bot<T>, ...Bot<T>[]] {
  const [first, ...others] = ownBotsOf(game) as readonly Bot<T>[];
  const [random, deep] = [randomBot(game), plannerFor(game)];
  return first ? [first, ...others, random, deep] : [random, deep];
}

export function rehearsalsFor(game: Game): readonly Rehearsal[] {
  return ROSTER.get(game.id)?.rehearsals ?? [{ seats: 4 }];
}

export function reporterFor(game: Game): Reporter {
  return ROSTER.get(game.id)?.reporter ?? SILENT;
}
