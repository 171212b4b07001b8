import { at, type Chance } from '@foolsgold/rules';
import { type CaveGame, type Content, type DarkCave, darkCave, type Move } from '@foolsgold/rules/dark-cave';
import { best } from '../../../best.ts';
import type { Sight } from '../../../bot.ts';
import { isAhead } from '../../../search/contest.ts';
import { luckFrom, quickChance } from '../../../search/luck.ts';
import type { Planner } from '../../../search/planner.ts';
import { guessesOf } from '../beliefs.ts';
import { sharpFor } from '../sharp/index.ts';
import { believeWithTalk } from './belief.ts';
import { Dealer } from './dealer.ts';
import { Habit } from './habit.ts';
import { CROWD } from './learned/crowd.ts';
import { DUEL } from './learned/duel.ts';
import { modelOf } from './loading.ts';
import { cardOptions, creatureOptions, type Option, walkOptions } from './options.ts';
import { type Glimpse, Search } from './search.ts';

interface Effort {
  /** How many options are searched besides the first, and for how many imagined turns in all. */
  readonly options: number;
  readonly work: number;
  /** An option is not searched unless a glance puts it at least this far above the first. */
  readonly promise: number;
}

const EFFORTS: Readonly<Record<'card' | 'creature' | 'walk', Effort>> = {
  card: { options: 6, work: 1200, promise: -0.03 },
  creature: { options: 3, work: 400, promise: -0.01 },
  walk: { options: 2, work: 250, promise: 0.005 },
};
const MOST_OF_A_KIND = 2;
/** The habit is overruled by a lead of this many standard errors. */
const CAUTION = 0.3;
/** A person's move is faulted only for a lead of this much, with this many standard errors to spare. */
const BLUNDER = { lead: 0.12, errors: 2 };

/** The deck may differ from the one that it learned with, but not the kinds of card, the gold, the stride or the goals. */
function isAsLearned({ parts }: CaveGame, content: Content): boolean {
  const [these, standard] = [content, darkCave.content.standard].map(({ gold, steps, goals }) =>
    [gold, steps['dwarf'], ...Object.entries(goals).map(String).sort()].join(),
  );
  return parts.added.size === 0 && these === standard;
}

/** The rivals that are worth a search, best first. Two that are worth exactly the same do the same. */
function shortlist(first: Glimpse, rivals: readonly Glimpse[], { options, promise }: Effort): Option[] {
  const chosen = [first];
  for (const rival of rivals.toSorted((one, other) => other.worth - one.worth)) {
    if (rival.worth < first.worth + promise || chosen.length > options) break;
    const alike = chosen.filter(({ option }) => option.kind === rival.option.kind);
    if (alike.length < MOST_OF_A_KIND && chosen.every(({ worth }) => worth !== rival.worth)) chosen.push(rival);
  }
  return chosen.slice(1).map(({ option }) => option);
}

/** Tries its moves in a quick model of the game, in worlds drawn from its beliefs. Where that does not fit, it is `sharp`. */
export function deepFor(rules: CaveGame): Planner<DarkCave> {
  const sharp = sharpFor(rules);
  const textOf = ({ moves }: Option): string => rules.makeMove(at(moves, 0));

  /** Every option at a glance, the habit's first. Parrying and taking gold are not choices in the model. */
  function survey(
    sight: Sight<DarkCave>,
    chance: Chance,
    made?: Move,
  ): { search: Search; glimpses: Glimpse[] } | undefined {
    const { shared } = sight.view;
    const { phase, creature, attacks } = shared.turn;
    const moves = rules.moves(sight.view);
    const isChoice = moves.length > 1 && attacks.length === 0 && !moves.some(({ type }) => type === 'take');
    const known = isChoice && isAsLearned(rules, shared.content) && modelOf(shared);
    if (!known) return undefined;
    const belief = believeWithTalk(sight);
    // A scenario can leave the exit out.
    if (belief.exits.size === 0) return undefined;
    const { style, weights } = shared.dwarfs.length === 2 ? DUEL : CROWD;
    const habit = new Habit(style);
    const dealer = new Dealer(rules, sight, belief, known, quickChance(luckFrom(chance)));
    const choice = { rules, sight, known, habit };
    const kept = made && moves.find((move) => rules.makeMove(move) === rules.makeMove(made));
    const options =
      phase === 'card'
        ? cardOptions(choice, moves, kept)
        : creature === null
          ? walkOptions(choice, moves, kept)
          : creatureOptions(choice, creature, kept);
    const search = new Search(
      dealer,
      habit,
      new Float64Array(weights).map((weight) => weight / 1000),
    );
    return { search, glimpses: search.glance(options) };
  }

  return {
    name: 'deep',
    move(sight, chance) {
      const surveyed = survey(sight, chance);
      if (!surveyed) return sharp.move(sight, chance);
      const { search, glimpses } = surveyed;
      const effort = EFFORTS[sight.view.shared.turn.phase];
      const usual = at(glimpses, 0).option;
      const rivals = shortlist(at(glimpses, 0), glimpses, effort);
      const isOpen = rivals.some((rival) => textOf(rival) !== textOf(usual));
      const challenger = isOpen ? search.challenge(usual, rivals, effort.work) : undefined;
      return at((challenger && isAhead(challenger, CAUTION) ? challenger.item : usual).moves, 0);
    },
    speak: (sight, chance) => sharp.speak(sight, chance),
    guess: (sight) => guessesOf(sight.view.shared, believeWithTalk(sight).saboteurs),
    improve(sight, made, chance) {
      const { search, glimpses = [] } = survey(sight, chance, made) ?? {};
      const isMade = ({ option }: Glimpse): boolean => textOf(option) === rules.makeMove(made);
      // A move is given the benefit of the best way to go on from it.
      const own = best(glimpses.filter(isMade), ({ worth }) => worth);
      if (!search || !own) return undefined;
      const effort = EFFORTS[sight.view.shared.turn.phase];
      // The habit's walk names only its first step. The same walk is among the others, in full.
      const others = glimpses.filter((glimpse) => !isMade(glimpse) && glimpse.option.kind !== 'habit');
      const rivals = shortlist(own, others, { ...effort, promise: BLUNDER.lead / 3 });
      const challenger = search.challenge(own.option, rivals, effort.work);
      if (!challenger || !isAhead(challenger, BLUNDER.errors, BLUNDER.lead)) return undefined;
      return { moves: challenger.item.moves, gain: challenger.lead };
    },
  };
}
