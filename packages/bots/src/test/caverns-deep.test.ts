import { describe, expect, test } from '@jest/globals';
import { seededChance } from '@foolsgold/rules';
import { caverns } from '@foolsgold/rules/caverns';
import { fight } from '../../../rules/src/games/caverns/test/fight.ts';
import { deepFor } from '../games/caverns/deep/index.ts';
import { land } from '../games/caverns/deep/model/blows.ts';
import { isOver } from '../games/caverns/deep/model/fight.ts';
import { fightOf } from '../games/caverns/deep/model/from-view.ts';
import { closeRound } from '../games/caverns/deep/model/rounds.ts';
import { shareSpoils } from '../games/caverns/deep/model/spoils.ts';
import { strike, threaten } from '../games/caverns/deep/model/strikes.ts';
import { sharp } from '../games/caverns/index.ts';

const deep = deepFor(caverns);
const sightAt = (game, seat) => ({ view: game.view(seat), events: [], claims: [] });
const moveOf = (game, seat, bot = deep) => caverns.makeMove(bot.move(sightAt(game, seat), seededChance('deep')));

function adviceOn(game, seat, made) {
  const move = caverns.moves(game.view(seat)).find((legal) => caverns.makeMove(legal) === made);
  const better = deep.improve(sightAt(game, seat), move, seededChance('review'));
  return better && { move: caverns.makeMove(better.moves[0]), gain: better.gain };
}

describe('the model', () => {
  const { creatures, encounters, deck } = caverns.content.standard;
  const attacks = Object.keys(deck).filter((card) => caverns.parts.get(card).kind === 'attack');
  const lairs = Object.keys(encounters).filter((id) => encounters[id].creatures.length > 0);
  const events = ['underdog', 'heavy-hand', 'cave-in', 'kingmaker', 'scars', 'light-touch', 'clean-kill'];
  const standing = ({ heroes }, foes) => ({
    heroes: heroes.map(({ life, prestige, items }) => [life, prestige, items.length]),
    foes: foes.map(({ life }) => life),
  });

  function finishRound(model) {
    land(model);
    if (!isOver(model)) {
      threaten(model);
      strike(model);
      closeRound(model);
    }
    if (isOver(model)) model.scene.lair.rally?.(model);
    if (!isOver(model)) return standing(model, model.foes);
    shareSpoils(model);
    return standing(model, []);
  }

  test.each(lairs)('plays the rounds against %s as the rules do', (encounter) => {
    const chance = seededChance(encounter);
    const event = events[lairs.indexOf(encounter) % events.length];
    const game = fight({
      encounter,
      event,
      ...(caverns.parts.get(event).kind === 'treasure' && { relic: 'warding-eye' }),
      content: { creatures },
      hands: [0, 1, 2].map(() => chance.shuffle(attacks).slice(0, 5)),
      items: [['whetstone', 'potion'], ['trophy-hook', 'golden-egg'], ['troll-heart']],
      prestige: [3, 1, 2],
    });
    for (let round = 0; round < 6 && game.board.prompt?.purpose === 'attack'; round++) {
      for (const seat of game.waiting) {
        const sets = game.legal(seat).filter((move) => /^set (?!jab)/.test(move));
        game.play([seat, chance.pick(sets)].join(' '));
      }
      const expected = finishRound(fightOf(game.until('after').view(0), []));
      const { board } = game.until();
      if (board.prompt?.type === 'choose' || board.ending) break;
      expect(expected).toEqual(standing(board, board.creatures));
    }
    expect.hasAssertions();
  });
});

/** The last encounter, in which seat 2 is about to strike the blow that wins the game, and seat 1 has let it pass. */
const lastBlow = (hands) =>
  fight({ hands, creatures: [60], number: 9, prestige: [6, 0, 4] })
    .set('jab', 'jab', 'cleave')
    .until('after')
    .play('1 pass');

describe('deep', () => {
  test('trips the blow that would lose it the game', () => {
    expect(moveOf(lastBlow([['trip']]), 0)).toBe('play trip b2');
  });

  test('stops the trip of its own winning blow', () => {
    const game = lastBlow([['trip'], [], ['not-so-fast']]).play('0 play trip b2');
    expect(moveOf(game, 2)).toBe('play not-so-fast');
  });

  test('sells a drink for the prestige that it will need, which sharp never does in a fight', () => {
    const given = { creatures: [10], number: 9, prestige: [0, 9, 0], life: [90, 90, 90], items: [['elixir'], [], []] };
    expect(moveOf(fight(given), 0)).toMatch(/^use elixir p/);
    expect(moveOf(fight(given), 0, sharp)).toMatch(/^set/);
  });

  test('refuses a gift that would put the giver out of reach', () => {
    const given = { creatures: [10], number: 9, prestige: [0, 6, 7], life: [90, 90, 90], items: [[], ['elixir'], []] };
    expect(moveOf(fight(given).play('1 use elixir p0'), 0)).toBe('choose no');
  });

  test('in camp, trades its poor cards for new ones and keeps the best', () => {
    const game = fight({ only: true, hands: [['cleave', 'deathblow', 'slash', 'dodge', 'smoke']], creatures: [50] });
    game.round('cleave');
    while (game.waiting.includes(0)) game.play(`0 ${moveOf(game, 0)}`);
    expect(game.view(0).own.hand).toEqual(['deathblow', 'dodge']);
  });

  test('plays as sharp in the fog', () => {
    const game = fight({ event: 'fog-of-war', only: true, hands: Array(3).fill(['jab']), creatures: [30] });
    expect(moveOf(game, 0)).toBe(moveOf(game, 0, sharp));
    expect(moveOf(game, 0)).toMatch(/ as /);
  });
});

describe('the review', () => {
  const inReach = () => fight({ creatures: [50], number: 9, prestige: [0, 3, 3] });

  test('points out a winning blow that was not struck, and a losing one that was not tripped', () => {
    expect(adviceOn(inReach(), 0, 'set jab')).toMatchObject({ move: 'set cleave' });
    expect(adviceOn(inReach(), 0, 'set jab').gain).toBeGreaterThan(0.1);
    expect(adviceOn(lastBlow([['trip']]), 0, 'pass')).toMatchObject({ move: 'play trip b2' });
  });

  test('says nothing of the best move, nor of a small matter', () => {
    expect(adviceOn(inReach(), 0, 'set cleave')).toBeUndefined();
    expect(adviceOn(lastBlow([['trip']]), 0, 'play trip b2')).toBeUndefined();
    for (const card of ['slash', 'hew', 'cleave']) expect(adviceOn(fight(), 0, `set ${card}`)).toBeUndefined();
  });
});
