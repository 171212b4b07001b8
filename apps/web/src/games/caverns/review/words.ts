import { catalogue } from '../../../shell/words.ts';

export const t = catalogue('caverns-review', {
  title: 'Who took whose kill',
  about:
    'Each bar is a creature’s life, by who dealt the damage. The skull marks the killing blow. Bonus prestige is left out.',
  'short.snatched': '{name} snatched it from {other}',
  'short.taken': '{name} took it from {other}',
  'short.earned': '{name} earned it',
  all: 'All {count} kills',
  tally: 'took {taken}, lost {lost}',
  tallies: 'Kills taken from others, and lost to them',

  snatched: '{other} was about to kill {creature}, but {name} snatched it, and {prestige} prestige.',
  taken:
    '{other} dealt {theirs} damage to {creature}. {name} dealt only {own}, but took the kill and {prestige} prestige.',
  earned: '{name} earned the kill of {creature} and {prestige} prestige, with {own} damage.',
  lead: '{name} took the lead for good in encounter {number}, with {prestige} prestige.',
  bluff: 'A lie that worked: {name} passed {card} off as {as}, and it landed.',
  'bluff-called': '{other} caught {name} passing {card} off as {as}.',
  'leader-fell': '{name} fell while in the lead, with {prestige} prestige.',
  fell: '{name} fell, with {prestige} prestige.',
  'wiped-out': '{name} fell, and the whole party was lost.',

  'move.set': 'set {card}',
  'move.play': 'play {card}',
  'move.use': 'use {card}',
  'move.as': '{card} as {as}',
  'move.on': '{card} on {target}',
  'move.discard': 'discard {card}',
  'move.choose': 'choose “{option}”',
  'move.challenge': 'challenge the card',
  'move.ready': 'keep the hand',
  'move.pass': 'pass',
  'move.hold': 'ask for more time',
  'move.shield': 'shield the traveller',
});
