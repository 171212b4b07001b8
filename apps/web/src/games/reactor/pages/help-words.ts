import { catalogue } from '../../../shell/words.ts';

export const t = catalogue('reactor-help', {
  aim: 'The mission',
  'aim.1':
    'Two walking machines, called Caskets, meet in a reactor hall. The Saboteur moves unseen, and wins by destroying 3 of the 5 reactors and escaping, or by killing the Defender.',
  'aim.2':
    'The Defender wins by killing the Saboteur, or if round 10 ends with fewer than 3 destroyed. If both fall at once, it is a draw. The host can change some of these figures.',
  'aim.house':
    'The Saboteur goes first. Once 3 are destroyed, it has 10 more rounds to get out. Against sensors that detect motion it travels light: in a duel it leaves half of its cards behind, and so half of its hit points, and in Time bomb a quarter.',
  board: 'Reading the board',
  'board.1':
    'Your Casket is marked “You”, and its arrow shows where it faces. The yellow line goes around every hex that you can walk to. Tap one to see the route and its cost, and again to walk. On a phone the first tap also zooms in.',
  'board.2':
    'The latest attack, scan or blast stays beside the round, with the sum of its damage. Tap it for all that has happened. A long press on anything explains it.',
  turn: 'Your turn',
  'turn.1':
    'You have 5 to 7 energy to spend, and cannot save it. The scenario calls it SP. A step costs 1. Turning by 60° is free once, and then costs 1. A card costs what its corner says.',
  'turn.2':
    'Your cards are your hit points (HP): each point of damage takes one for good, from the draw pile first. To end your turn, discard any cards and draw up to 6.',
  stealth: 'Hiding and seeking',
  'stealth.1':
    'Of a hidden Saboteur the Defender learns nothing, not even how much it did in a turn. It cannot be attacked. It is revealed for good when it attacks or detonates, or when it is found.',
  'stealth.2':
    'The sensors detect motion: they find a Saboteur that moves onto a hex within 3 of the Defender, which is the red, hatched area. If that area comes to you, you can keep still in it, turn, play cards and even plant.',
  'stealth.3':
    'A scan costs 4 energy, has its centre within 8 hexes, and finds whoever is near that centre: within 2 under “Deep cover”, within 5 as printed. Walls stop neither scans nor sensors.',
  'stealth.house':
    'A Defender that steps right next to a hidden Saboteur finds it. “Deep cover” is ours too, as are sensors that “Detect everything” within 3 hexes, moving or not.',
  search: 'The detective’s map',
  'search.1':
    'If you seek, a violet “?” marks each hex on which a hidden Casket can still be, given your scans and the silence of your sensors. A larger mark is a likelier hex, and a bare hex is ruled out. The map knows only what you know.',
  'search.2':
    'With “Pins” you mark up to 12 hunches, in or out of your turn. Each pin shows its round. They stay in this browser, and nobody else sees them.',
  sabotage: 'Sabotage',
  'sabotage.1':
    'Beside a reactor, plant a charge for 3 energy and a card. If you are in the open, the alarm gives the Defender 2 energy, for one attack at once or for its next turn.',
  'sabotage.2':
    'In a later turn, detonate from anywhere for 1 energy. Every charged reactor is destroyed. Each Casket within 5 hexes of one takes 8 damage, and all Caskets have no energy in their next turn.',
  'sabotage.3':
    'From the first blast on it is dark: attack dice count 2 less, sight ends at 6 hexes, and a scan costs 6.',
  'sabotage.4': 'With enough destroyed, escape from a green exit hex. The Defender first gets one free attack.',
  'sabotage.house':
    'A detonation ends your turn, and you may detonate again later. Escaping costs 1 energy. The free attack needs range and sight as usual.',
  combat: 'Fighting',
  'combat.1':
    'Melee reaches any neighbour. A shot needs range, a clear line, and the target in your front half. Roll two dice with faces 0 to 5: a sum of 5 hits, which is 21 times in 36.',
  'combat.2':
    'You need 1, 2 or 3 more at a range of 4, 7 or 11 hexes, and 1, 2 or 3 more for each side that moved 1, 4 or 7 hexes in its latest turn.',
  'combat.3':
    'From a rear flank you need 1 less and deal 2 more; from straight behind, 2 less and 3 more. The target then cannot react. A sum of 7 or 8 adds 1 damage, 9 adds 2, and 10 ignores every defence.',
  'combat.4':
    'Whoever is hit may play one reaction. Armour is then taken off, down to 1, and a die for each point that is left cancels it one time in three.',
  'combat.house':
    'The decks are our own. Wounds, at most 3, each cost 1 HP as a turn begins, and then one closes. Heat, damaged parts and wounded pilots are left out.',
  variants: 'Other missions',
  'variants.1':
    'Solo: a patrol heads for each reactor in order for two rounds, and scans there in the second. It chases you once you are revealed. Destroy 3 before a sensor or scan catches you; with the goal “Stay alive”, being caught is not yet the end. Unseen until the blast is a perfect run.',
  'variants.2':
    'Reversed roles: the Defender hides, and wins by staying unfound. The Saboteur has the sensors and the scan.',
  'variants.3': 'Time bomb: round 6 is the last for planting, and round 7 the only one for the blast.',
  'variants.4': 'Two saboteurs: the Defender must catch both before the last round ends.',
  'variants.house':
    'Caught means found by sensor or scan, or killed. Two saboteurs see each other, share their charges, and also win if either escapes. With sensors that detect motion, their Defender has 1 more energy each turn.',
  keys: 'Keys',
  'keys.1':
    'Arrow keys move among the lit hexes or the cards. Enter previews, and Enter again confirms. 1 to 8 pick a card, and Esc cancels. R turns, S scans, P plants, D detonates, X escapes, N sets pins and E ends the turn.',
  'keys.2':
    'Moves can also be typed, with a hex as column and row: “step 4,9”, “face NE”, “attack mortar 0”, “scan 3,9”, “plant 4 brace”, “end”.',
  common: 'Cards in every deck',
});
