import { catalogue } from '../../../shell/words.ts';

export const t = catalogue('dark-cave-review', {
  shortcut:
    '{greatest, select, true {No card did more for the winners: it} other {That}} brought the exit about {steps, plural, one {a step} other {# steps}} nearer to {other}.',
  setback:
    '{greatest, select, true {No card did more for the winners: it} other {That}} put the exit about {steps, plural, one {a step} other {# steps}} further from {other}.',
  'saw-exit': '{name} peeked at the exit, and knew the way from then on.',
  'found-exit': '{name} found the exit, and everyone knew where to run.',
  'wrong-goal': '{name} went all the way to a goal that was not the exit.',
  bitten:
    '{sent, select, true {{other} set the lindworm on} other {A bite paralysed}} {name}, who lost time in the race.',
  'lost-gold':
    '{sent, select, true {{other} set the goblin on {name}, who lost a gold.} other {{name} lost a gold on the way.}}',
  'first-out': '{name} was the first out, with {gold} gold.',
  'tie-break': '{name} was the first out. The scores ended level, so that decided the game.',
  'last-out': '{name} got out as the last of their side, which ended the game and won it, {high} to {low}.',
  'out-too-soon': '{name} got out as the last of their side, which ended the game and lost it, {low} to {high}.',
  'no-cards': 'The cards ran out with {inside, plural, one {one dwarf} other {# dwarfs}} still in the cave.',

  'move.lay': 'lay a path at {place}, open to the {edges}',
  'move.at': 'play {card} at {place}',
  'move.on': 'play {card} on {name}',
  'move.play': 'play {card}',
  'move.discard': 'discard {cards}',
  'move.step': 'go to {place}',
  'move.cut': 'cut the web',
  'move.halt': 'halt the creature',
  'move.take': 'take the gold',
  'move.end': 'end the turn',
  'move.defend': 'fight back with the axe',
  'move.endure': 'keep the axe',
});
