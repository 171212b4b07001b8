import { expect, test } from '@jest/globals';
import { deepFor } from '../../packages/bots/src/games/saboteur/deep/index.ts';
import { isSameAct } from '../../packages/bots/src/games/saboteur/deep/model/act.ts';
import { reputeIn } from '../../packages/bots/src/games/saboteur/deep/model/history.ts';
import { FRONT } from '../../packages/bots/src/games/saboteur/deep/model/kinds.ts';
import { payOf } from '../../packages/bots/src/games/saboteur/deep/model/pay.ts';
import { Round } from '../../packages/bots/src/games/saboteur/deep/model/round.ts';
import { actOf } from '../../packages/bots/src/games/saboteur/deep/moves.ts';
import { Policy } from '../../packages/bots/src/games/saboteur/deep/policy/policy.ts';
import { blankWeights } from '../../packages/bots/src/games/saboteur/deep/weights.ts';
import { sharpFor, steadyFor } from '../../packages/bots/src/games/saboteur/index.ts';
import { simulate } from '../../packages/bots/src/index.ts';
import { Playout } from '../../packages/bots/src/playout.ts';
import { saboteur, saboteur2 } from '../../packages/rules/src/games/saboteur-2/family.ts';
import { seededChance, seededHead, startMatch } from '../../packages/rules/src/index.ts';

const seed = 'soak';
const editions = [saboteur, saboteur2].map((game) => [game.id, game]);
const { meanings } = blankWeights();

/** The light form of a real position, in the real world. */
function roundAt(playout, seat) {
  const { game, state } = playout.match;
  const sight = playout.sightOf(seat);
  const round = new Round(sight.view, reputeIn(sight, meanings), game === saboteur2);
  round.enter(round.worldOf(state));
  return round;
}

test.each([
  [saboteur.id, 3, saboteur, { bounds: 'open', rounds: 2 }],
  [saboteur.id, 10, saboteur, { payout: 'diggers', brokenToolsForfeit: true, rounds: 1 }],
  [saboteur2.id, 2, saboteur2, { bounds: 'confined', rounds: 1 }],
  [saboteur2.id, 12, saboteur2, { rounds: 1 }],
])('deep plays %s for %i to its end', (_, players, game, options) => {
  expect(simulate({ game, players, games: 1, seed, options, bots: [deepFor(game)] }).finished).toBe(1);
});

test.each(editions)('the light rules follow real rounds of %s, and pay the same seats', (_, game) => {
  const bot = steadyFor(game);
  for (let number = 0; number < 10; number++) {
    const playout = new Playout(startMatch(game, seededHead(game, 6, `${seed}/${number}`, { rounds: 1 })));
    const chance = seededChance(seed);
    const round = roundAt(playout, playout.nextSeat(chance));
    while (playout.match.state.board.results.length === 0) {
      expect([round.isOver, round.mover]).toEqual([false, playout.nextSeat(chance)]);
      const sight = playout.sightOf(round.mover);
      const move = bot.move(sight, chance);
      const hand = round.hands[round.mover].map(({ name }) => name);
      expect(hand.toSorted()).toEqual(sight.view.own.hand.toSorted());
      playout.letMove(round.mover, { ...bot, move: () => move }, chance);
      round.play(actOf({ ...sight.view, own: { ...sight.view.own, hand } }, round.works.mine, move));
      if (round.look >= 0) round.play({ verb: 'tell' });
    }
    // The shares do not count thefts.
    round.fronts = round.fronts.map((front) => front & ~FRONT.theft);
    const [{ shares }] = playout.match.state.board.results;
    expect(round.isOver).toBe(true);
    expect(payOf(round)).toEqual(shares.map(({ won, gold }) => (game === saboteur2 ? gold : won ? 3 : 0)));
  }
});

// What is learned against the imagined `sharp` holds against the real one only as far as the two are alike.
test.each(editions)('in %s, the policy with no weights plays as sharp does', (_, game) => {
  const sharp = sharpFor(game);
  const agreed = [];
  for (let number = 0; number < 3; number++) {
    const playout = new Playout(startMatch(game, seededHead(game, 7, `${seed}/${number}`, { rounds: 1 })));
    const chance = seededChance(seed);
    while (playout.match.state.board.results.length === 0) {
      const seat = playout.nextSeat(chance);
      const [sight, round] = [playout.sightOf(seat), roundAt(playout, seat)];
      const move = sharp.move(sight, chance);
      const [act, menu] = [actOf(sight.view, round.works.mine, move), new Policy(round).menu()];
      // One place is offered for a card that is laid far from the way, and it stands for all such places.
      const offer = menu.offers.find((each) => isSameAct(each, act));
      agreed.push(offer ? offer.score > menu.best().score - 0.01 : menu.best().cards === act.cards);
      playout.letMove(seat, { ...sharp, move: () => move }, chance);
    }
  }
  expect(agreed.filter(Boolean).length / agreed.length).toBeGreaterThan(0.94);
});

test.each(editions)('in %s, deep finds fault with few moves of sharp', (_, game) => {
  const [deep, sharp] = [deepFor(game), sharpFor(game)];
  const verdicts = [];
  function move(sight, chance) {
    const made = sharp.move(sight, chance);
    verdicts.push(deep.improve(sight, made, seededChance('review')));
    return made;
  }
  simulate({ game, players: 6, games: 1, seed, options: { rounds: 1 }, bots: [{ ...sharp, move }] });
  expect(verdicts.filter(Boolean).length / verdicts.length).toBeLessThan(0.1);
});
