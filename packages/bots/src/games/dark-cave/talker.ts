import { at, type Seat } from '@foolsgold/rules';
import { type DarkCave, type Event, isExitGoal, worksFor } from '@foolsgold/rules/dark-cave';
import { type Deed, lastTurnIn, type Minutes, type Talker } from '../../talk/talker.ts';
import { suspicionsIn } from './reading.ts';
import { Witness } from './sharp/evidence.ts';

/** The evidence, as a logarithm of odds, that makes a deed as telling as any. */
const TELLING = 2;
/** Below this, a web or a rockfall was not plainly meant for anyone. */
const PLAIN = 0.3;
/** An attack or a gift that tells nothing, as where all wear one colour, is still talked about. */
const SLIGHT = 0.1;

/** `evidence` is what the deed added to the odds that its doer is a saboteur. */
function judged(event: Event, by: Seat, evidence: number): Pick<Deed, 'kind' | 'guilt'> | undefined {
  const isGift =
    event.type === 'played' &&
    (event.card === 'boots' || event.card === 'axe') &&
    event.target.kind === 'seat' &&
    event.target.seat !== by;
  const isTrap = event.type === 'played' && (event.card === 'web' || event.card === 'rockfall');
  const isAttack = event.type === 'attacked' && !event.victims.includes(by);
  if (!isGift && !isAttack && !isTrap) return undefined;
  if (Math.abs(evidence) < PLAIN) {
    return isTrap ? undefined : isGift ? { kind: 'gave', guilt: -SLIGHT } : { kind: 'attacked', guilt: SLIGHT };
  }
  const guilt = Math.max(-1, Math.min(1, evidence / TELLING));
  if (isGift) return { kind: guilt > 0 ? 'helped-rival' : 'helped-own', guilt };
  return { kind: guilt > 0 ? 'hurt-own' : 'hurt-rival', guilt };
}

/** The latest path of each seat that has played no card but peeks, boots and axes. */
function peacefulIn(events: readonly Event[]): Deed[] {
  const paths = new Map<Seat, number>();
  const troublemakers = new Set<Seat>();
  events.forEach((event, index) => {
    if (event.type === 'laid') paths.set(event.seat, index);
    if (event.type === 'played' && !['peek', 'boots', 'axe'].includes(event.card)) troublemakers.add(event.seat);
  });
  return [...paths].flatMap(([by, event]) =>
    troublemakers.has(by) ? [] : { by, kind: 'peaceful', event, guilt: -SLIGHT },
  );
}

function deedsIn({ shared, events }: Minutes<DarkCave>): Deed[] {
  const witness = new Witness(shared);
  const deeds = peacefulIn(events);
  let by: Seat = 0;
  /** The creature that `by` is moving. One that a dwarf walks into is nobody's deed. */
  let hunting: string | undefined;
  events.forEach((event, index) => {
    if (event.type === 'played') [by, hunting] = [event.seat, event.card];
    else if (event.type === 'stepped' || event.type === 'turn-began') hunting = undefined;
    const before = at(witness.guilt, by);
    witness.note(event);
    if (event.type === 'attacked' && event.creature !== hunting) return;
    const deed = judged(event, by, at(witness.guilt, by) - before);
    if (deed) deeds.push({ ...deed, by, event: index });
  });
  return deeds;
}

export const talker: Talker<DarkCave> = {
  movesInTurn: 3,
  lullIn(minutes) {
    const { turn } = minutes.shared;
    if (turn.phase !== 'card' || turn.attacks.length > 0) return undefined;
    const isStirring = (event: Event): boolean =>
      event.type === 'attacked' || event.type === 'collapsed' || (event.type === 'web' && event.how === 'spun');
    return lastTurnIn(minutes.events).some(isStirring) ? 'stirred' : 'calm';
  },
  deedsIn,
  hasLooked: ({ peeks }, seat, about) => peeks.some((peek) => peek.by === seat && peek.at === about),
  lookIn({ events }, seat, about) {
    const index = events.findLastIndex((event) => {
      if (event.type !== 'played' || event.seat !== seat || event.card !== 'peek') return false;
      const { target } = event;
      return (target.kind === 'seat' && target.seat === about) || (target.kind === 'cell' && target.cell === about);
    });
    return index < 0 ? undefined : index;
  },
  isRefuted({ goals, content }, { about, says }) {
    const goal = goals[about];
    return typeof goal === 'string' && isExitGoal(content, goal) !== (says === 'exit');
  },
  suspicionsIn,
  isCandid: ({ view: { own, shared } }, about) => worksFor(own.role) === at(shared.dwarfs, about).clan,
  goodNameFor: () => 'loyal',
};
