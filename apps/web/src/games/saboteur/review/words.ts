import { catalogue } from '../../../shell/words.ts';

export const t = catalogue('saboteur-review', {
  gold: '{name} laid the card that reached the gold, and decided {rounds, plural, one {the game} other {round {round}}}.',
  'held-off':
    'That card did most to decide {rounds, plural, one {the game} other {round {round}}}: it cost about {turns, plural, one {a turn} other {# turns}} of digging, and nobody reached the gold.',
  setback:
    'That cost about {turns, plural, one {a turn} other {# turns}} of digging, but the gold was reached all the same.',
  'ran-out':
    'The cards {rounds, plural, one {ran out} other {of round {round} ran out}} before anyone reached the gold.',
  'saw-gold': '{name}{role, select, saboteur {, a saboteur,} other {}} found the gold on a map.',
  advance: 'That brought the gold about {turns, plural, one {a turn} other {# turns}} of digging nearer.',
  stone: '{name} dug through to a goal that was only a stone.',
  'friendly-fire': '{name} hit a friend: {other} had the same role.',
  hindered: 'That stopped {other} from digging.',
  stole: '{name} stole a gold from {other}.',

  'move.lay': 'lay a path at {place}, open to the {edges}',
  'move.block': 'lay a dead end at {place}',
  'move.map': 'look at the {row, select, north {northern} south {southern} other {middle}} goal',
  'move.at': 'play {card} at {place}',
  'move.on': 'play {card} on {name}',
  'move.play': 'play {card}',
  'move.discard': 'discard {cards}',
  'move.shed': 'give up two cards to be rid of “{what}”',
  'move.steal': 'steal from {name}',
});
