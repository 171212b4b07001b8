import { catalogue } from '../../../shell/words.ts';

/** The options, a round's summary and the reveal. */
export const t = catalogue('saboteur-pages', {
  rounds: 'Rounds',
  bounds: 'The mine',
  'bounds.confined': 'Fenced, 9 by 5',
  'bounds.open': 'No border',
  payout: 'Nugget cards for the diggers',
  'payout.players': 'One per player',
  'payout.diggers': 'One per digger',
  forfeit: 'Broken tools forfeit',
  'forfeit.does': 'A digger with a broken tool gets no nuggets.',

  summary: 'Summary of round {round}',
  'summary.close': 'On to round {round}',
  'summary.your-turn': 'Round {round}: your turn',
  'headline.found': 'Round {round}: gold!',
  'headline.lost': 'Round {round}: no gold',
  mine: 'The mine at the end of the round',
  prize:
    '{winners, plural, =0 {Nobody wins.} one {One winner, so the prize is {prize}.} other {#\u00a0winners, so the prize is {prize} each.}}',
  'you.got': '{gold, plural, =0 {You get nothing} other {You get # gold}}',
  'you.robbed': 'You lose {gold} gold',
  'you.secret': 'Only you see what your nugget cards are worth.',
  gain: '{gold} gold',
  'gain.sum':
    '{share} earned{stolen, plural, =0 {} other {, # stolen}}{lost, plural, =0 {} one {, 1 lost to a thief} other {, # lost to thieves}}',
  'gain.cards': '{count, plural, one {one nugget card} other {# nugget cards}}',

  'why.nuggets': 'The nugget cards go round against the order of play, the best first.',
  'why.open': 'Their way to the gold was open.',
  'why.boss': 'Wins with any team, for one less.',
  'why.foiled': 'Could not stop the dig.',
  'why.sabotaged': 'Kept everyone from the gold.',
  'why.short': 'Never reached the gold.',
  'why.broken-tool': 'A broken tool forfeits the share.',
  'why.trapped': 'Trapped, and so gets nothing.',
  'why.shut-out': 'A {role, select, blue {green} other {blue}} door barred every way.',
  'why.beaten': 'The other team laid the last card.',
  'why.always-paid': 'Always wins, for two less.',
  'why.crystals':
    '{crystals, plural, =0 {No crystal} one {One crystal} other {# crystals}} in the mine{sharers, plural, one {} other {, shared by #}}.',
  'no-saboteur': 'There was no saboteur in this round!',

  suspense: 'Who has the most gold?',
  wins: '{count, plural, one {{names} wins} other {{names} win}}',
  'wins.you': '{count, plural, one {You win!} other {You share the win!}}',
  'wins.all': 'Everyone is level',
  'wins.with': 'With {gold} gold.',
  'wins.stopped': 'The game was ended early, so only finished rounds count.',
  standings: 'Gold by round',
  player: 'Player',
  round: 'Round {round}',
  total: 'Gold',
});
