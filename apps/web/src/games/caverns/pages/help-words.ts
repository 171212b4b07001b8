import { catalogue } from '../../../shell/words.ts';

export const t = catalogue('caverns-help', {
  aim: 'The aim',
  'aim.1':
    'Your party fights through nine encounters. You need each other to survive, but only the killing blow earns a creature’s prestige.',
  'aim.2':
    'Encounters 7, 8 and 9 pay 3, 3 and 5 more. At the end, the living player with the most prestige wins, and a tie is fought out. At 0 life you are out. If all fall, nobody wins.',
  'aim.house': 'The mechanisms are the published ones. Every card, creature, number and story here is our own.',
  round: 'A round',
  'round.1':
    'Initiative is dealt: the party stands from left to right in the order of its blows. Everyone sets one card face down.',
  'round.2':
    'The cards turn in that order and their damage stacks up. The card that reaches the creature’s life kills it. Its life bar shows each blow in its owner’s colour, and a skull marks the one that kills.',
  'round.3':
    'If the creature lives, initiative is dealt again and it attacks as its plate says. Then everyone draws a card. Between encounters you trade any cards and refill to seven.',
  windows: 'Playing out of turn',
  'windows.1':
    'Actions are played in short windows: before the cards turn, before the blows land, when a creature attacks, and in answer to another action. Pass, or let the fuse burn down.',
  'windows.2':
    'You are asked whether or not you hold an answer. Touching any card, or Wait, buys the whole table more time, so it proves nothing. Against bots alone, the page passes for you when no card fits.',
  'windows.3': 'Items lie face up from the moment you draw them. Tap one to use it.',
  fog: 'The fog of war',
  'fog.1':
    'In the fog, cards stay face down and count as whatever their owner announces. Pick a card and tap Bluff to announce it as another.',
  'fog.2':
    'Anyone may challenge an announced card in a window. A lie is cancelled and costs its teller 3 prestige. A wrong challenge costs 1.',
  stories: 'The quest and adventures',
  'stories.1':
    'A traveller loses life whenever creatures attack. The last in initiative may step in, take that blow and earn favour.',
  'stories.2':
    'An adventure is a story in which the party votes on its way, and its ending may change who wins. If you know the story, abstain, or watch and read it aloud.',
  attacks: 'Attacks',
  actions: 'Actions',
  items: 'Items',
  encounters: 'Encounters',
  events: 'Events and treasures',
  'events.1':
    'One is drawn for each fight, and takes effect only at the encounter numbers on its track. A treasure is a contest for a relic.',
  track: 'Track: {numbers}.',
  starred: 'Only with deadly events.',
  relics: 'Relics',
  keys: 'Keys',
  'keys.1':
    '1 to 9 pick a card or an answer, the arrow keys move, Enter confirms and Escape puts a card back. P passes, W waits, C challenges, B bluffs, S steps in and R is ready.',
  'keys.2':
    'Hover over anything, or press it for a moment, to have it explained. The slash key opens a line for typed moves, such as “set hew” or “play trip b2”.',
});
