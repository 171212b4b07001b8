import { catalogue } from '../../../shell/words.ts';

/** The topics that end in `-2` are those of Saboteur 2. */
export const t = catalogue('saboteur-help', {
  aim: 'The aim',
  'aim.1':
    'Dig a tunnel from the start to the gold, which lies under one of three goals. Some players secretly want the dig to fail.',
  'aim.2':
    'A round ends when the gold is reached, or when nobody holds a card. Roles are then shown, paid and dealt anew. After three rounds, whoever has the most gold wins.',

  roles: 'Roles',
  'roles.1':
    'Three or four players shuffle in one saboteur, five or six two, seven to nine three, and ten four. One role card is never dealt, so there may be one saboteur fewer, or none.',
  'roles.2': 'Tap a player or a goal to tell the table what it is. You may lie, and so may they.',
  'roles-2': 'Roles',
  'roles-2.1':
    'All 15 role cards are shuffled, however many play: four of each team, the boss, the profiteer, two geologists and three saboteurs.',
  'roles-2.2': 'Tap a player or a goal to tell the table what it is. You may lie, and so may they.',

  turn: 'Your turn',
  'turn.1':
    'Lay a path card, play an action card, or discard one card face down. Then you draw one, while the pile lasts. With no cards, you are passed over.',
  'turn-2': 'Your turn',
  'turn-2.1':
    'Lay a path card, play an action card, or discard up to three cards face down. Then you draw as many, while the pile lasts. Ten cards are set aside unseen in each round.',
  'turn-2.2':
    'Or get free: give up two cards to remove one card from in front of you, such as a trap or a broken tool. You then draw only one.',

  paths: 'Laying paths',
  'paths.1':
    'A path card must match every face-up card that it touches, and join a tunnel that is linked to the start. It may lie either way up, but never sideways.',
  'paths.2':
    'Arrows mark where digging can go on. Whatever a dead end or a rockfall has cut off lies in the dark, and nothing can be built on it.',
  'paths.3':
    'A goal turns over as soon as a linked tunnel faces it. A stone is turned to fit, and the tunnel runs on through it.',
  'paths.house': 'Goals that are reached at once turn over from north to south.',
  'paths-2': 'Special paths',
  'paths-2.house': 'A ladder must meet an open tunnel, but that one need not be linked to the start.',

  actions: 'Action cards',
  'actions.1': 'Nobody has two cards of the same name in front of them.',

  pay: 'Gold',
  'pay.1':
    'If the gold is reached, one nugget card is drawn for each player, nine at most, worth 1 to 3. They go round the diggers against the order of play, from whoever laid the last card. Each gets the best that is left.',
  'pay.2': 'If it is not, a lone saboteur gets 4 gold, two or three get 3 each, and four get 2 each.',
  'pay.3':
    'The host may draw one card for each digger instead, pass over diggers with a broken tool, or take away the fence around the mine.',
  'pay.house': 'Saboteurs are paid their sum outright, so the nugget cards never run short of change.',
  'pay-2': 'Gold',
  'pay-2.1':
    'A team’s way is open if some route from the start or a ladder to the gold has no door of the other colour. If a digger lays the last card, that digger’s team wins if its way is open, and otherwise the other team if its way is. If anyone else lays it, each team with an open way wins.',
  'pay-2.2':
    'One winner gets 5 gold, two get 4 each, three 3, four 2, and more 1. The boss gets one less and the profiteer two less. Geologists and trapped players do not count as winners.',
  'pay-2.3': 'Then each free thief steals 1 gold, beginning with the one who played a theft last.',
  'pay-2.house':
    'The boss is paid even if doors shut out both teams. A trapped geologist is left out when the crystals are shared, and shares are rounded down.',

  controls: 'Controls',
  'controls.1':
    'Tap or drag a card, and its places light up. One tap previews, and a second confirms. Drag, pinch or scroll to move the mine. Press long on anything, or hover over it, and it explains itself. Tap the round to look back at earlier ones.',
  'controls.2':
    'With keys: Tab and the arrows move, Enter chooses, and Escape takes back. 1 to 6 pick a card, R turns it or switches the tool, D discards, and in Saboteur 2 S sheds. In the mine, + and − zoom, and Shift with an arrow pans.',
});
