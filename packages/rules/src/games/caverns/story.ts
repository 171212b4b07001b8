import { type Applied, at, distinct, isRefusal, type Refusal, toAll } from '../../index.ts';
import { highest, preyOf } from './board.ts';
import type { Fortune, Passage, Way } from './content-types.ts';
import { adventureOf } from './creatures.ts';
import { meet } from './encounter.ts';
import { end } from './ending.ts';
import { addPrestige } from './hands.ts';
import { harm, heal } from './heroes.ts';
import type { Run } from './parts.ts';
import { question } from './run.ts';
import { changeTraveller } from './traveller.ts';
import type { Caverns, State } from './game-types.ts';
import type { Page } from './types.ts';

/** The one flag that the rules set themselves. */
export const TRAVELLER_LOST = 'traveller-lost';

export function openWays<Of extends Way>(ways: readonly Of[], flags: readonly string[]): Of[] {
  return ways.filter((way) => (way.if === undefined || flags.includes(way.if)) && !flags.includes(way.unless ?? ''));
}

/** An imagined state has no story to read, and so ends with the page that it is on. */
function passageOf({ state }: Run): Partial<Passage> {
  return adventureOf(state)?.passages[state.trail.at(-1) ?? ''] ?? { ending: 'prestige' };
}

function open<Of extends Way>({ state, board }: Run, ways: readonly Of[] = []): Of[] {
  return openWays(ways, board.traveller?.life === 0 ? [...state.flags, TRAVELLER_LOST] : state.flags);
}

function turnTo(run: Run, page: Page | null): void {
  const { story } = run.board;
  if (story) run.changeBoard({ story: { ...story, page } });
  if (page) run.tell({ type: 'page', page });
}

/** The deal tells no events, so the page that it opened is told with the first move. */
export function withFirstPage(before: State, applied: Applied<Caverns> | Refusal): Applied<Caverns> | Refusal {
  const { board, trail, choices } = before;
  const isFirstMove = board.number === 0 && trail.length === 1 && choices.every((choice) => choice === null);
  const page = isFirstMove && board.story?.page;
  return page && !isRefusal(applied)
    ? { ...applied, events: [toAll({ type: 'page', page }), ...applied.events] }
    : applied;
}

function befall(run: Run, { who, life = 0, prestige = 0 }: Fortune): void {
  if (who === 'traveller') return changeTraveller(run, life, 'story');
  for (const seat of preyOf(run.board, who)) {
    addPrestige(run, seat, prestige, 'story');
    if (life < 0) harm(run, { seat, amount: -life, cause: 'story' });
    else heal(run, seat, life, 'story');
  }
}

function offerChoices(run: Run): void {
  const { title, text, choices } = passageOf(run);
  const ways = open(run, choices);
  if (!title || !text) return;
  turnTo(run, { title, text, choices: ways.map((way) => way.text) });
  run.next(question('vote', [...ways.map((_, index) => String(index + 1)), 'abstain']));
}

function isFirstVisit({ state: { trail } }: Run): boolean {
  return trail.indexOf(trail.at(-1) ?? '') === trail.length - 1;
}

/** The party camps before the page that leads into an encounter, so that nothing comes between the two. */
export function enter(run: Run, id: string): void {
  run.change({ trail: [...run.state.trail, run.show(id)] });
  const isCamping = run.board.number > 0 && isFirstVisit(run) && passageOf(run).encounter !== undefined;
  if (isCamping) run.next('close-page', 'camp', 'open-page');
  else openPage(run);
}

export function openPage(run: Run): void {
  const isNew = isFirstVisit(run);
  const { title, text, sets, effects = [], encounter, choices, ending } = passageOf(run);
  if (sets) run.change({ flags: distinct([...run.state.flags, sets]) });
  const isMet = isNew && encounter !== undefined;
  const isVote = choices !== undefined && !isMet;
  if (isVote) offerChoices(run);
  else if (title && text) turnTo(run, { title, text, choices: [] });
  for (const effect of isNew ? effects : []) befall(run, effect);
  if (isMet) run.next(question('read', ['on']), 'close-page', 'meet-in-story', 'read-on');
  else if (!isVote) run.next(...(ending ? [] : [question('read', ['on'])]), 'read-on');
}

export function closePage(run: Run): void {
  turnTo(run, null);
}

export function meetInStory(run: Run): void {
  const { encounter, bonus = 0 } = passageOf(run);
  if (encounter) meet(run, encounter, bonus);
}

export function readOn(run: Run): void {
  const { next, choices, ending } = passageOf(run);
  if (ending === 'prestige') run.next('onward');
  else if (ending) end(run, 'finished', ending);
  else if (choices) offerChoices(run);
  else enter(run, at(open(run, next), 0).to);
}

/** Most votes win, and a deadlock is settled by lot. The choices are known by their text, as they were offered. */
export function countVotes(run: Run, votes: readonly (string | null)[]): void {
  const page = run.board.story?.page;
  if (!page) return;
  const top = highest([...page.choices.keys()], (index) => votes.filter((vote) => vote === String(index + 1)).length);
  const choice = run.show(run.chance.pick(top));
  run.tell({ type: 'voted', page, choice, byLot: top.length > 1 });
  const way = passageOf(run).choices?.find(({ text }) => text.en === at(page.choices, choice).en);
  if (way) enter(run, way.to);
  else run.next('onward');
}
