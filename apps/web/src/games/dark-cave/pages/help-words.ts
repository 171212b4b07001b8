import { catalogue } from '../../../shell/words.ts';

export const t = catalogue('dark-cave-help', {
  aim: 'The aim',
  'aim.1':
    'The cave is flooding. Dig paths from the start to the four goals, find the one that is the exit, and walk out with your gold. Everyone starts with {gold}.',
  'aim.2':
    'A clan scores the gold that its workers carry out, times the number of players who work for the other clan. The higher score wins, for all who work for that clan.',

  roles: 'Who works for whom',
  'roles.1':
    'Everyone sees your colour. Only you know whether you are loyal or a saboteur. A saboteur works for the other colour.',
  'roles.2':
    'Two players are one loyal dwarf of each colour. Three or four all wear one colour, dealt from two loyal cards and two saboteurs. Five to eight are dealt from three loyal cards and one saboteur of each colour.',
  'roles.3': 'Tap a player or a goal to tell the table what it is. You may lie, and so may they.',

  turn: 'Your turn',
  'turn.1': 'First play one card, or discard one or two face down.',
  'turn.2': 'Then walk up to {steps, plural, one {one step} other {# steps}}.',
  'turn.3':
    'You draw as many cards as you used, while the pile lasts. A card that you lose is not replaced. With no cards, you miss your turn.',
  'turn.house': 'If you must lose a card in your own turn and hold none, you draw one fewer.',

  paths: 'Laying paths',
  'paths.1':
    'A path card must continue an open path, and match every face-up card that it touches: path to path, wall to wall. It may lie either way up, but never sideways.',
  'paths.2': 'It need not connect to the start or to your dwarf. A face-down goal asks nothing of its neighbours.',
  'paths.house': 'The shapes of the path cards and the goals, and which level holds which, are our own.',

  walking: 'Walking',
  'walking.1':
    'A step crosses a join between two cards, or a dotted line. The pile runs from level I to III, and the deeper the water, the more dotted lines.',
  'walking.2':
    'Stepping onto a face-down goal turns it over and ends your walk. At the exit you are out, and show your clan card. The first one out also sees the clan cards that nobody was dealt.',
  'walking.3': 'Once out, you still play and draw cards, but cannot be attacked or given tools.',

  actions: 'Action cards',
  'actions.1':
    'A web starts at strength 2, and loses one at each of its owner’s turns. Cutting it takes an axe and no step.',
  'actions.house': 'A player may hold several axes.',

  creatures: 'Creatures',
  'creatures.1':
    'Summon a creature to any hole, or take it over where it stands. Move it, and then walk yourself. It uses ladders, bridges and tunnels for nothing, but cannot pass a web or enter a face-down goal. It leaves when your next turn begins.',
  'creatures.2':
    'When it enters a space with dwarfs it stops and attacks them all, yours too. If you walk into a creature, it attacks you alone and your walk is over. One victim’s axe drives it off and saves everyone.',
  'creatures.house':
    'A creature that is summoned onto dwarfs attacks them. Creatures may share a space, and attack in the order rat, lindworm, goblin. Your walk is over even if your axe answers.',

  end: 'The end',
  'end.1':
    'The game ends at once when everyone who works for one clan is out, or else when nobody holds a card. A tie goes to the clan that the first dwarf out worked for.',
  'end.house': 'If nobody is out, nobody wins.',

  options: 'Two sets of rules',
  'options.1':
    'Published accounts differ on three points, and the host chooses. By our standard, a lindworm’s bite costs the whole next turn, a vein’s gold is taken by choice, and a new axe serves at once. By the AMIGO rulebook, the bite costs only the walk, gold is taken by ending the turn on it, and a new axe serves only after that turn.',

  controls: 'Controls',
  'controls.1':
    'Tap or drag a card, and its places light up. One tap previews, and a second confirms. Drag, pinch or scroll to move the cave. Press long on anything, or hover over it, and it explains itself.',
  'controls.2':
    'With keys: Tab and the arrows move, Enter chooses, and Escape takes back. 1 to 5 pick a card, R turns it, and D discards. In the cave, + and − zoom, and Shift with an arrow pans.',
});
