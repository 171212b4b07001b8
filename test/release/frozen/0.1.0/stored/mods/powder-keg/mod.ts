import type { GameMod } from '@foolsgold/rules/mod';
import { bot } from './bot.ts';
import { game } from './rules.ts';
import type { PowderKeg } from './types.ts';

const FINDS = { gold: 'gold!', keg: 'the powder keg!', rubble: 'only rubble.' };

export default {
  title: 'Powder Keg',
  about: 'Dig out all the gold, and not the keg. Everyone knows their own heap, and some of them lie.',
  credit:
    'Powder Keg is an example mod after Time Bomb, by Yusuke Sato. We are not affiliated with him or his publishers.',
  help: `You are a miner or a wrecker, in secret. In front of you is a heap of face-down cards. You know what is in it, but not in which order. Among all the heaps are one gold for each player and one powder keg.

A round begins with everyone saying how much gold they have, truthfully or not. Then whoever has the pick digs a card out of another player's heap, and that player takes the pick. After as many digs as there are players, the cards that are left are dealt anew.

The miners win when all the gold is found. The wreckers win when the keg is struck, or when the last round ends.`,
  game,
  bot,
  perSeat: ['role', 'says', 'faceDown', 'dug'],
  prompt: ({ seat, shared }) =>
    shared.says[seat] === null ? 'How much gold do you say you have?' : 'Whose heap do you dig in?',
  describeMove: (move, { names }) => (move.type === 'say' ? `${move.gold} gold` : names[move.at]),
  describeEvent(event, { names }) {
    if (event.type === 'dealt') return `Round ${event.round}: the heaps are dealt anew.`;
    if (event.type === 'said') return `${names[event.seat]} claims ${event.gold} gold.`;
    return `${names[event.seat]} digs at ${names[event.at]} and finds ${FINDS[event.card]}`;
  },
} satisfies GameMod<PowderKeg>;
