import { at, type Seat } from '@foolsgold/rules';
import { type Event, GOLD, type Role, type Saboteur } from '@foolsgold/rules/saboteur';
import { best } from '../../best.ts';
import { type Deed, lastTurnIn, type Minutes, type Talker } from '../../talk/talker.ts';
import { pieceOf } from './pieces.ts';
import { suspicionsIn } from './reading.ts';
import { believe } from './sharp/belief.ts';
import { gainsOf } from './sharp/deeds.ts';

/** How guilty each kind of deed looks. */
const GUILT = {
  'dead-end': 1,
  'caved-in': 0.9,
  detour: 0.6,
  hindered: 0.35,
  passed: 0.15,
  idled: 0.1,
  mended: -0.3,
  dug: -0.6,
  cleared: -0.8,
};

function isDeadEnd(shape: string): boolean {
  const { branches, hasLadder, hasCrystal } = pieceOf(shape);
  return branches === 0 && !hasLadder && !hasCrystal;
}

function seatAimedAt(event: Event): Seat | undefined {
  return event.type === 'played' && 'seat' in event.target ? event.target.seat : undefined;
}

/** The index of the event from which on a seat has had its present role. */
function dealtAt(events: readonly Event[], seat?: Seat): number {
  const isNewHat = (event: Event): boolean =>
    event.type === 'played' && event.card === 'hats' && seatAimedAt(event) === seat;
  return events.findLastIndex((event) => event.type === 'round-began' || isNewHat(event));
}

/** `gains` is by how many cards it shortened the way to each goal that is still face down. */
function kindOfChange(event: Event, gains: readonly number[]): keyof typeof GUILT | undefined {
  const gain = gains.reduce((sum, each) => sum + each, 0) / Math.max(1, gains.length);
  if (event.type !== 'laid') return gain > 0.3 ? 'cleared' : gain < -0.3 ? 'caved-in' : undefined;
  if (isDeadEnd(event.shape)) return 'dead-end';
  return gain > 0.3 ? 'dug' : gain < -0.3 ? 'detour' : gain <= 0 ? 'idled' : undefined;
}

function kindOfPlay(card: string): keyof typeof GUILT | undefined {
  if (card === 'trap' || /^break-(pick|lamp|cart)$/.test(card)) return 'hindered';
  return card === 'free' || /^repair(-(pick|lamp|cart))+$/.test(card) ? 'mended' : undefined;
}

function deedsIn({ shared, events }: Minutes<Saboteur>): Deed[] {
  const start = dealtAt(events) + 1;
  const round = events.slice(start);
  const gains = gainsOf(shared, round);
  const goals = Object.values(shared.goals);
  const burdens = shared.tools.map(() => 0);
  const deeds: Deed[] = [];
  const note = (by: Seat, kind: keyof typeof GUILT | undefined, event: number): void => {
    if (kind) deeds.push({ by, kind, event, guilt: GUILT[kind] });
  };
  let play = { by: 0, event: 0 };
  round.forEach((event, offset) => {
    const index = start + offset;
    if (event.type === 'laid' || event.type === 'played') play = { by: event.seat, event: index };
    if (event.type === 'laid' || event.type === 'collapsed') {
      const hidden = gains(event).filter((_, goal) => goals[goal] === null);
      note(play.by, kindOfChange(event, hidden), play.event);
    } else if (event.type === 'played' && seatAimedAt(event) !== event.seat) {
      note(event.seat, kindOfPlay(event.card), index);
    } else if (event.type === 'discarded' && burdens[event.seat] === 0) note(event.seat, 'passed', index);
    else if ((event.type === 'tool-added' || event.type === 'tool-removed') && event.card !== 'theft') {
      burdens[event.seat] = at(burdens, event.seat) + (event.type === 'tool-added' ? 1 : -1);
    }
  });
  const since = shared.tools.map((_, seat) => dealtAt(events, seat));
  return deeds.filter(({ by, event }) => event > at(since, by));
}

export const talker: Talker<Saboteur> = {
  movesInTurn: 1,
  lullIn({ events }) {
    const isStirring = (event: Event): boolean =>
      event.type === 'collapsed' || event.type === 'goal-revealed' || (event.type === 'laid' && isDeadEnd(event.shape));
    return lastTurnIn(events).some(isStirring) ? 'stirred' : 'calm';
  },
  deedsIn,
  hasLooked: ({ peeks }, seat, about) => peeks.some((peek) => peek.by === seat && peek.at === about),
  lookIn({ events }, seat, about) {
    const index = events.findLastIndex((event) => {
      if (event.type !== 'played' || event.seat !== seat) return false;
      const { card, target } = event;
      return target.kind === 'cell'
        ? card === 'map' && target.cell === about
        : card === 'inspect' && seatAimedAt(event) === about;
    });
    return index > dealtAt(events, typeof about === 'number' ? about : undefined) ? index : undefined;
  },
  isRefuted({ goals }, { about, says }) {
    const goal = goals[about];
    return typeof goal === 'string' && (goal === GOLD) !== (says === 'gold');
  },
  suspicionsIn,
  isCandid: ({ view }) => view.own.role !== 'saboteur',
  goodNameFor(sight, about, chance) {
    const { roles, evidence } = believe(sight);
    if (evidence.roles.includes('digger')) return 'digger';
    const { seat, own, shared } = sight.view;
    if (about === seat && own.role !== 'saboteur' && own.role !== 'profiteer') return own.role;
    // Saboteur 2 has no word for a digger of either team, so it names the likelier one, and sticks to a bluff.
    const teams: Role[] = chance.shuffle(['blue', 'green']);
    const isBluff = (team: Role): boolean =>
      sight.claims.some(
        (old) => old.by === seat && old.about === seat && old.round === shared.round && old.says === team,
      );
    return best(teams, (team) => (about === seat ? Number(isBluff(team)) : (at(roles, about)[team] ?? 0))) ?? 'blue';
  },
};
