import { seededChance, seededHead, startMatch } from '@foolsgold/rules';
import { isSameAct } from '../../src/games/saboteur/deep/model/act.ts';
import { AIMS } from '../../src/games/saboteur/deep/model/cast.ts';
import { Round } from '../../src/games/saboteur/deep/model/round.ts';
import { actOf } from '../../src/games/saboteur/deep/moves.ts';
import { Policy } from '../../src/games/saboteur/deep/policy/policy.ts';
import { FACTORS } from '../../src/games/saboteur/deep/policy/situation.ts';
import { TRAIT, TRAITS } from '../../src/games/saboteur/deep/policy/traits.ts';
import { isSecondEdition } from '../../src/games/saboteur/hand.ts';
import { Playout } from '../../src/playout.ts';
import { Difference, NotingMenu } from './notes.mjs';
import { Regression } from './regression.mjs';

const [BATCHES, BATCH, STEP, RIDGE, FADING] = [200, 400, 0.15, 0.004, 0.002];
const BLANK = AIMS.map(() => new Float64Array(TRAITS.length * FACTORS.length));

/** What was on offer for a real move, and which offer it was. The menu's lay for a far cell stands for any such lay. */
function lessonOf(game, sight, state, move, menu) {
  const round = new Round(sight, isSecondEdition(game.id));
  round.enter(round.worldOf(state));
  const policy = new Policy(round, menu);
  policy.menu(BLANK);
  const act = actOf(sight.view, round.works.mine, move);
  const offers = menu.offers.slice(0, menu.count);
  const notes = menu.copyOfNotes();
  const isAside = (offer) => notes.traits.some((trait, note) => trait === TRAIT.aside && notes.offers[note] === offer);
  let chosen = offers.findIndex((offer) => act && isSameAct(act, offer));
  if (chosen < 0)
    chosen = offers.findIndex((offer, number) => offer.cards === act?.cards && act.piece && isAside(number));
  const { part, factors } = policy.situation;
  return chosen < 0 ? [] : [{ aim: part.aim, factors: factors.slice(), notes, count: menu.count, chosen }];
}

/** Watches the teacher play one round at each of these tables. */
export function watch(game, teacher, tables, seed) {
  const menu = new NotingMenu();
  return tables.flatMap((players, number) => {
    const playout = new Playout(startMatch(game, seededHead(game, players, `${seed}/${number}`, { rounds: 1 })));
    const [chance, ties] = ['table', 'ties'].map((use) => seededChance(`${seed}/${number}/${use}`));
    const lessons = [];
    for (let seat = playout.nextSeat(chance); seat !== undefined; seat = playout.nextSeat(chance)) {
      const sight = playout.sightOf(seat);
      if (sight.view.shared.robbery) break;
      const move = teacher.move(sight, ties);
      lessons.push(...lessonOf(game, sight, playout.match.state, move, menu));
      playout.letMove(seat, { ...teacher, move: () => move }, chance);
    }
    return lessons;
  });
}

function scoresOf({ factors, notes, count }, weights) {
  const scores = Array(count).fill(0);
  const worths = [];
  for (let note = 0; note < notes.length; note++) {
    const trait = notes.traits[note];
    worths[trait] ??= factors.reduce(
      (sum, factor, column) => sum + factor * weights[trait * FACTORS.length + column],
      0,
    );
    scores[notes.offers[note]] += notes.amounts[note] * worths[trait];
  }
  return scores;
}

function chancesOf(scores) {
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - top));
  const total = odds.reduce((sum, each) => sum + each);
  return odds.map((each) => each / total);
}

/** For each aim that the lessons show, the weights under which the teacher's moves are likeliest. */
export function imitate(lessons, chance) {
  return AIMS.flatMap((name, aim) => {
    const own = lessons.filter((lesson) => lesson.aim === aim);
    if (own.length === 0) return [];
    const [weights, regression, difference] = [BLANK[aim].slice(), new Regression(), new Difference()];
    for (let batch = 0; batch < BATCHES; batch++) {
      for (let drawn = 0; drawn < Math.min(BATCH, own.length / 10); drawn++) {
        const lesson = chance.pick(own);
        const chances = chancesOf(scoresOf(lesson, weights));
        difference.find(lesson.notes, (offer) => Number(offer === lesson.chosen) - chances[offer]);
        regression.add(difference, lesson.factors, 1);
      }
      const step = STEP * Math.min(1, 2 - (2 * batch) / BATCHES);
      regression.fit(RIDGE).forEach((change, place) => (weights[place] += step * (change - FADING * weights[place])));
    }
    // What the teacher says of a goal is a rule: only a saboteur lies, and not against two witnesses.
    weights[TRAIT.lie * FACTORS.length] = name === 'saboteur' ? 3 : -3;
    weights[TRAIT.lieAgainstWitnesses * FACTORS.length] = -2;
    return [weights];
  });
}
