import { at } from '@foolsgold/rules';
import {
  type CaveGame,
  type CaveView,
  type DarkCave,
  darkCave,
  type Move,
  type Route,
  routesFor,
} from '@foolsgold/rules/dark-cave';
import { best } from '../../../best.ts';
import type { Bot } from '../../../bot.ts';
import { guessesOf } from '../beliefs.ts';
import { creatureMove } from '../hunting.ts';
import { type Outlook, outlookOf, type Timeliness } from '../outlook.ts';
import { type Survey, surveyor } from '../survey.ts';
import { terrainAt } from '../terrain.ts';
import { walkMove } from '../walking.ts';
import { affinitiesIn, type Belief, believe } from './belief.ts';
import { cardMove } from './cards.ts';
import { chanceOfRuin, stakesOf } from './stakes.ts';
import { talk } from './talk.ts';
import { appetiteOf, isWorthParrying, raceOf } from './worth.ts';

// With two at the table the first one out wins, even with nothing, so gold is no object. In a crowd, others dig too.
const surveyOfDuel = surveyor(terrainAt({ gold: 0, card: 4, web: 2, dig: 6, rarest: 10 }));
const surveyOfCrowd = surveyor(terrainAt({ gold: 2, card: 1, web: 2, dig: 3, rarest: 10 }));

/** It stays inside if walking out is this likely to lose the game. */
const RUIN = 0.8;

/** In a duel a goal is worth going to only for the one who gets there first. */
function timelinessIn({ seat: me, shared: { dwarfs } }: CaveView, survey: Survey): Timeliness {
  const rival = dwarfs.length === 2 ? dwarfs[1 - me]?.space : undefined;
  return (seat, journey) => {
    if (!rival || seat !== me) return 1;
    const lead = survey.length({ ...journey, from: rival }) - survey.length(journey);
    return 2 / (1 + Math.exp(-(lead + 2) / 4));
  };
}

/** Stays by the door, and fetches any gold in reach that could turn the sum. */
function linger({ view, rules }: Outlook, moves: readonly Move[]): Move {
  const isSafe = ({ to, ends, price }: Route): boolean =>
    view.shared.veins.includes(to) && ends === null && price.gold === 0;
  const route = best(routesFor(view, rules).filter(isSafe), ({ steps }) => -steps.length);
  return (
    moves.find(({ type }) => type === 'take') ?? (route ? { type: 'step', space: at(route.steps, 0) } : { type: 'end' })
  );
}

function walk(outlook: Outlook, { worlds, exits }: Belief, moves: readonly Move[]): Move {
  const { view } = outlook;
  const { gold } = at(view.shared.dwarfs, view.seat);
  const isRuinous = ({ ends, to, price }: Route): boolean =>
    (ends === 'exit' || (ends === 'goal' && (exits.get(to) ?? 0) > 0)) &&
    chanceOfRuin(view, worlds, gold - price.gold) > RUIN;
  return view.shared.escaped.length > 0 && routesFor(view, outlook.rules).some(isRuinous)
    ? linger(outlook, moves)
    : walkMove(outlook, moves);
}

/** Works out who is who and where the exit lies, and plays for the race between each clan's last dwarfs. */
export const sharpFor = (rules: CaveGame): Bot<DarkCave> => ({
  name: 'sharp',
  move(sight, chance) {
    const { view } = sight;
    const moves = rules.moves(view);
    if (moves.length === 1) return at(moves, 0);
    const belief = believe(sight);
    const survey = (view.shared.dwarfs.length === 2 ? surveyOfDuel : surveyOfCrowd)(view.shared);
    const outlook = outlookOf(rules, view, survey, affinitiesIn(belief), belief.exits, timelinessIn(view, survey));
    const { attacks, creature, phase } = view.shared.turn;
    const [attack] = attacks;
    if (!attack && phase === 'walk') return walk(outlook, belief, moves);
    const race = raceOf(outlook, stakesOf(outlook, belief.worlds));
    if (attack) return { type: isWorthParrying(race, attack.creature, attack.victims) ? 'defend' : 'endure' };
    return creature === null ? cardMove(race, moves, chance) : creatureMove(view, appetiteOf(race, creature));
  },
  speak: talk,
  guess: (sight) => guessesOf(sight.view.shared, believe(sight).saboteurs),
});

export const sharp: Bot<DarkCave> = sharpFor(darkCave);
