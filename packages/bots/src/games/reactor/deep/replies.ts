import { bestChallenger, type Placing } from '../../../search/contest.ts';
import { copyOf, copyOfMachine, handedOver, type Machine } from './position.ts';
import { type Appraisal, bestOf, type Turn, turnsFrom } from './turns.ts';

/** So many turns are played on, if they are this close to the best. */
const SHORTLIST = { most: 6, within: 0.06 };
/** The replies that are searched for one move. The last world may go over by its share. */
const REPLIES = 20;
/** How much of a turn's worth is taken from the reply to it, and not from the network's view of the turn itself. */
const TRUST = 0.65;
/** Steps by this share, round and round from 0 to 1, stay evenly spread however few they are. */
const GOLDEN = 0.618;

/** The best turn first, and then the next best of those that end differently. */
export function shortlistOf(turns: readonly Turn[]): Turn[] {
  const least = bestOf(turns).worth - SHORTLIST.within;
  const kinds = new Map<string, Turn>();
  for (const turn of turns.filter(({ worth }) => worth >= least).sort((one, other) => other.worth - one.worth)) {
    const { me, charges, ending } = turn.line.position;
    const kind = [me.place, charges, turn.line.kill === undefined, ending === undefined].join();
    if (!kinds.has(kind)) kinds.set(kind, turn);
    if (kinds.size === SHORTLIST.most) break;
  }
  return [...kinds.values()];
}

function worthAfterReply({ line, worth }: Turn, hand: Machine['hand'], luck: number, appraise: Appraisal): number {
  const { position, kill = 0 } = line;
  if (position.ending !== undefined || position.isHidden) return worth;
  const world = copyOf(position, position.me, copyOfMachine(position.foe));
  world.foe.hand = hand;
  const next = handedOver(world, luck);
  const forMover = (payoff: number): number => (position.side === 'saboteur' ? payoff : 1 - payoff);
  const replied = next.ending === undefined ? 1 - bestOf(turnsFrom(next, appraise)).worth : forMover(next.ending);
  return worth + TRUST * (1 - kill) * (replied - forMover(appraise(position)));
}

/** Lets the foe play its best reply to each turn, with the same few hands, and gives the best rival of the first. */
export function bestRival(
  candidates: readonly Turn[],
  drawHand: () => Machine['hand'],
  appraise: Appraisal,
): Placing<Turn> | undefined {
  let [replies, worlds] = [0, 0];
  const most = Math.min(REPLIES, 5 * candidates.length);
  return bestChallenger({
    candidates,
    draw() {
      const [hand, luck] = [drawHand(), (++worlds * GOLDEN) % 1];
      return (turn) => {
        replies += 1;
        return worthAfterReply(turn, hand, luck, appraise);
      };
    },
    hasSpent: (share) => replies >= share * most,
  });
}
