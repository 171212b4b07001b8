import { at, type Seat } from '@foolsgold/rules';
import { FRONT } from './kinds.ts';
import type { Round } from './round.ts';

/** About what a winner of Saboteur is paid. The luck of the nuggets is nothing to plan for. */
export const FOR_A_WIN = 3;

function hasWon({ parts, works, gold, mover, isFound }: Round, seat: Seat): boolean {
  const { role, zeal, pass, rivalPass } = at(parts, seat);
  if (role === 'profiteer' || role === 'geologist') return role === 'profiteer';
  if (!isFound || zeal < 0) return !isFound && zeal < 0;
  const open = works.links.into(at(works.mine.goals, gold));
  return (open & pass) !== 0 && !(at(parts, mover).pass === rivalPass && open & rivalPass);
}

/** Each thief robs the richest. */
function steal({ fronts, wealth }: Round, pay: number[]): void {
  fronts.forEach((front, thief) => {
    if ((front & (FRONT.theft | FRONT.trap)) !== FRONT.theft) return;
    const purses = pay.map((gold, seat) => (seat === thief ? 0 : gold + at(wealth, seat)));
    const most = Math.max(...purses);
    if (most <= 0) return;
    // Those who are equally rich share the risk, so that no seat is favoured.
    const richest = purses.filter((purse) => purse === most).length;
    purses.forEach((purse, seat) => (pay[seat] = at(pay, seat) - (purse === most ? 1 / richest : 0)));
    pay[thief] = at(pay, thief) + 1;
  });
}

/** The gold that each seat gains from a round that is over. */
export function payOf(round: Round): number[] {
  const { parts, fronts, crystals } = round;
  const isFree = (seat: Seat): boolean => (at(fronts, seat) & FRONT.trap) === 0;
  const won = parts.map((_, seat) => isFree(seat) && hasWon(round, seat));
  if (!round.isSecondEdition) return won.map((isWinner) => (isWinner ? FOR_A_WIN : 0));
  const prize = Math.max(1, 6 - won.filter(Boolean).length);
  const geologists = parts.filter(({ role }, seat) => role === 'geologist' && isFree(seat)).length;
  const pay = parts.map(({ role }, seat) => {
    if (role === 'geologist') return isFree(seat) ? Math.floor(crystals / geologists) : 0;
    return won[seat] ? Math.max(0, prize - (role === 'boss' ? 1 : role === 'profiteer' ? 2 : 0)) : 0;
  });
  steal(round, pay);
  return pay;
}
