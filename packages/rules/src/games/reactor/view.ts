import { at, type Seat } from '../../index.ts';
import type {
  Body,
  Casket,
  Field,
  Figure,
  Outlook,
  Own,
  Piles,
  ReactorView,
  Side,
  State,
  PublicState,
  Unit,
} from './types.ts';

export function hpOf({ draw, hand, discard }: Piles): number {
  return draw.length + hand.length + discard.length;
}

export function figureOf(piles: Piles, body: Body): Figure {
  return { ...body, hp: hpOf(piles), hand: piles.hand.length, draw: piles.draw.length };
}

/** Whose eyes: a side's, a spectator's, or those of a replay with everything open. */
export type Eyes = Side | 'spectator' | 'open';

/** Whether these eyes may know a Casket's past too. */
export function isPrivy({ ending }: PublicState, eyes: Eyes, { side }: Casket): boolean {
  return eyes === side || eyes === 'open' || ending !== null;
}

export function isSeen(table: PublicState, eyes: Eyes, casket: Casket): boolean {
  return !casket.hidden || isPrivy(table, eyes, casket);
}

function unitOf(state: State, eyes: Eyes, casket: Casket): Unit {
  const { side, faction, hidden, revealed, caught, fallen, body, trail } = casket;
  return {
    side,
    faction,
    hidden,
    revealed,
    caught,
    fallen,
    placed: body !== null,
    figure: body && isSeen(state, eyes, casket) ? figureOf(casket, body) : null,
    trail: isPrivy(state, eyes, casket) ? trail : [],
  };
}

export function fieldFor(state: State, eyes: Eyes): Field {
  const { options, content, mission, stage, round, lastRound, turn, question, asked, escaping, destroyed } = state;
  return {
    options,
    content,
    mission,
    stage,
    round,
    lastRound,
    turn,
    question,
    asked,
    escaping,
    destroyed,
    ending: state.ending,
    units: state.caskets.map((casket) => unitOf(state, eyes, casket)),
    charges: state.charges.filter(({ by }) => isSeen(state, eyes, at(state.caskets, by))),
  };
}

export function ownOf(state: State, seat: Seat): Own {
  const { side, hand, discard, lost } = at(state.caskets, seat);
  const { units, charges } = fieldFor(state, side);
  return { hand, discard, lost, charges, team: units.map((unit) => (unit.side === side ? unit : null)) };
}

/** What everyone knows, with what one seat knows besides. */
export function knownField(shared: Field, own: Own): Field {
  return { ...shared, charges: own.charges, units: shared.units.map((unit, seat) => own.team[seat] ?? unit) };
}

export function outlookOf({ seat, shared, own }: ReactorView): Outlook {
  return { field: knownField(shared, own), seat, hand: own.hand };
}

export function outlookFor(state: State, seat: Seat): Outlook {
  const { side, hand } = at(state.caskets, seat);
  return { field: fieldFor(state, side), seat, hand };
}

/** The Caskets that must act now, the patrol among them. */
export function awaitedIn({ ending, stage, question, turn, units }: Field): Seat[] {
  if (ending) return [];
  if (stage === 'sides') return [0];
  if (stage === 'play') return [question?.seat ?? turn];
  return units.flatMap(({ faction, placed }, seat) => ((stage === 'factions' ? faction : placed) ? [] : [seat]));
}

/** A Casket that is known to be on the map and in sight. */
export function figureAt({ units }: Field, seat: Seat): Figure {
  const { figure } = at(units, seat);
  if (!figure) throw new RangeError(`Casket ${seat} is not in sight.`);
  return figure;
}

/** The seats of the other side's Caskets that can be attacked. */
export function foesOf({ units }: Field, seat: Seat): Seat[] {
  const { side } = at(units, seat);
  return units.flatMap((unit, other) =>
    unit.side !== side && unit.figure && !unit.hidden && !unit.fallen ? [other] : [],
  );
}

export function isTaken({ units }: Field, hex: Body['hex']): boolean {
  return units.some(({ figure, fallen }) => !fallen && figure?.hex === hex);
}
