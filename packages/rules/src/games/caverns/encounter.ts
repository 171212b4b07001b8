import { without } from '../../index.ts';
import { foes, isAlive, living, seatsOf } from './board.ts';
import type { EncounterData } from './content-types.ts';
import { adventureOf, summon } from './creatures.ts';
import { end, leaders } from './ending.ts';
import { addPrestige, discard, refill } from './hands.ts';
import { encounterNamed, eventNamed, type Run } from './parts.ts';
import { ask } from './run.ts';
import { sweep } from './stack.ts';
import type { State } from './game-types.ts';
import type { Encounter } from './types.ts';

/** The last place on an event's track, which stands for every later encounter too. */
export const TRACK_END = 10;

export const NO_TALLY = { dealt: 0, taken: 0, actions: 0 } as const;

function encounterData(state: State, id: string): EncounterData {
  const data = adventureOf(state)?.encounters?.[id] ?? state.content.encounters[id];
  if (!data) throw new RangeError(`There is no encounter "${id}".`);
  return data;
}

/** Those that could come next. The first, any that pays a bonus, and a tie-break have a creature. */
function candidates({ content, board: { number, met, length } }: State): string[] {
  const needsFight = number === 0 || content.bonuses[number] !== 0 || length === null;
  return Object.entries(content.encounters)
    .filter(([, { creatures, final }]) => (creatures.length > 0 || !needsFight) && (!final || number + 1 === length))
    .map(([id]) => id)
    .filter((id) => !met.includes(id))
    .sort();
}

/** A final encounter comes as often as if it had been dealt with the others and then moved to the end. */
function drawEncounter(run: Run): string {
  const { rigged, content, board } = run.state;
  const [fixed, ...encounters] = rigged.encounters;
  run.change({ rigged: { ...rigged, encounters } });
  const open = candidates(run.state);
  const finals = open.filter((id) => content.encounters[id]?.final);
  const isFinal = run.chance.below(Object.keys(content.encounters).length) < finals.length * (board.length ?? 0);
  const others = without(open, finals);
  return fixed ?? run.chance.pick(isFinal || others.length === 0 ? finals : others);
}

function drawEvent(run: Run): void {
  const { events, relics, content, board } = run.state;
  if (events.length === 0) return;
  const id = run.show(run.chance.pick(events));
  const rule = eventNamed(run.parts, id);
  const isTreasure = rule?.kind === 'treasure';
  const isSkipped = rule?.veils ? encounterNamed(run.parts, run.encounter.rule)?.tampers : isTreasure && !relics[0];
  const active = !isSkipped && content.events[id]?.track.includes(Math.min(board.number, TRACK_END)) === true;
  const relic = active && isTreasure ? run.show(run.chance.pick(relics)) : null;
  run.change({ events: without(events, [id]), relics: relics.filter((other) => other !== relic) });
  if (active) run.changeEncounter({ event: id, relic });
  run.tell({ type: 'event', id, active, relic });
}

export function meet(run: Run, id: string, bonus: number): void {
  const { creatures, rule: ruleId = id, name = null } = encounterData(run.state, id);
  const rule = encounterNamed(run.parts, ruleId);
  const kind = rule?.kind ?? 'fight';
  const fresh = { round: 0, phase: 1, event: null, relic: null, hitters: [], kill: null };
  const isFight = kind === 'fight';
  const encounter: Encounter = { id, rule: rule?.id ?? null, name, kind, bonus: isFight ? bonus : 0, ...fresh };
  const number = run.board.number + 1;
  run.changeBoard({ encounter, number, met: [...run.board.met, run.show(id)], declined: [] });
  for (const seat of seatsOf(run.board)) run.changeHero(seat, { tally: NO_TALLY });
  run.tell({ type: 'encountered', number, encounter });
  run.next('deal', 'begin', ...(isFight ? ['round', 'won'] : []), 'finish', 'leave');
  if (!isFight) return;
  summon(run, rule?.muster?.(creatures, run.board) ?? creatures);
  drawEvent(run);
}

export function meetNext(run: Run): void {
  const { content, board } = run.state;
  run.next('onward');
  meet(run, drawEncounter(run), board.story ? 0 : (content.bonuses[board.number] ?? 0));
}

/** No creature is left: either the next phase begins, or the last blow takes the bonus. */
export function win(run: Run): void {
  encounterNamed(run.parts, run.encounter.rule)?.rally?.(run, encounterData(run.state, run.encounter.id).creatures);
  if (foes(run.board).length > 0) return run.next('tidy', 'deal', 'round', 'won');
  const { kill, bonus } = run.encounter;
  if (kill && isAlive(run.board, kill.seat)) addPrestige(run, kill.seat, bonus, 'bonus');
}

export function leave(run: Run): void {
  sweep(run);
  discard(
    run,
    run.board.creatures.flatMap(({ loot }) => loot),
  );
  for (const seat of seatsOf(run.board)) run.changeHero(seat, { effects: [] });
  run.changeBoard({ encounter: null, creatures: [] });
  run.tell({ type: 'cleared', number: run.board.number });
}

export function camp(run: Run): void {
  if (run.board.number === 0) return;
  run.tell({ type: 'camped' });
  run.next(ask({ type: 'camp' }), 'refill');
}

export function refillAll(run: Run): void {
  for (const seat of living(run.board)) refill(run, seat);
}

/** Goes on to the next encounter, or ends the game. A tie stands only when no encounter is left to settle it. */
export function onward(run: Run): void {
  const { number, length } = run.board;
  const isDone = number >= (length ?? 0);
  const seats = leaders(run.board);
  if ((isDone && seats.length === 1) || candidates(run.state).length === 0) return end(run, 'finished', 'prestige');
  if (isDone) run.tell({ type: 'tied', seats });
  run.next('camp', 'meet');
}
