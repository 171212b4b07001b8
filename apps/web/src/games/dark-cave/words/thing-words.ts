import { catalogue } from '../../../shell/words.ts';
import { joined } from '../../tunnels/words/joined.ts';
import { t as common } from '../../tunnels/words/thing-words.ts';

/** The names of the game's things, and what each does. */
const own = catalogue('dark-cave-things', {
  peek: 'Peek',
  'peek.does': 'Look in secret at a face-down goal, or at another player’s clan card.',
  'rockfall.does': 'Remove a path card with nobody on it. Not the start, and not a goal.',
  web: 'Web',
  'web.does': 'Blocks one passage to dwarfs and creatures for two rounds. An axe weakens it by one.',
  boots: 'Boots',
  'boots.does': 'One more step in every turn. One pair for each dwarf.',
  axe: 'Axe',
  'axe.does': 'Used once: drive off a creature that attacks, or cut at a web.',
  rat: 'Rat',
  'rat.does':
    'Comes out of a hole and runs up to {steps, plural, one {one step} other {# steps}}. Each dwarf it reaches loses a card.',
  lindworm: 'Lindworm',
  'lindworm.does':
    'Comes out of a hole and crawls up to {steps, plural, one {one step} other {# steps}}. Each dwarf it reaches is paralysed for a turn.',
  goblin: 'Goblin',
  'goblin.does':
    'Comes out of a hole and runs up to {steps, plural, one {one step} other {# steps}}. Each dwarf it reaches loses 1 gold.',

  ladder: 'Ladder',
  'ladder.does': 'One step leads to any other ladder.',
  hole: 'Hole',
  'hole.does': 'Creatures come out here.',
  bridge: 'Bridge',
  'bridge.does': 'Stepping onto it costs a random card. The path beneath is separate, and free.',
  tunnel: 'Tunnel',
  'tunnel.does': 'Entering costs 1 gold, if you have any.',
  vein: 'Gold vein',
  'vein.does': 'Holds 1 gold. Whoever takes it shows their clan card to all.',
  exit: 'Exit',
  'exit.does': 'A dwarf who gets here is out, and its gold counts.',
  water: 'Dotted line',
  'water.does': 'Deep water: crossing each dotted line takes a step.',
  goal: 'Face-down goal',
  'goal.does': 'One of the four goals is the exit. Walk onto a goal to turn it over.',
  'path.does': 'Lay it so that it continues a path and every edge matches.',

  'cell.dwarfs': 'Here: {names}.',
  'cell.gold': 'Its gold is still there.',
  'cell.web': 'A web of strength {strength} bars the way {edge}.',
  'goal.title': 'Goal in the {corner}',
  'goal.known-exit': 'You know that this is the exit.',
  'goal.known-other': 'You know that this is not the exit. It is: {what}.',

  middle: 'middle',
  NE: 'north-east',
  NW: 'north-west',
  SE: 'south-east',
  SW: 'south-west',
  'place.part': '{place}, {part} part',
  'place.edge': '{place}, {edge} edge',

  yellow: 'Yellow',
  blue: 'Blue',
  clan: '{clan, select, yellow {Yellow clan} other {Blue clan}}',
  'role.yellow': 'Loyal Yellow',
  'role.blue': 'Loyal Blue',
  'role.yellow-saboteur': 'Yellow saboteur',
  'role.blue-saboteur': 'Blue saboteur',
});

export const t = joined(common, own);
