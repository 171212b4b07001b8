import { type Sight, sightOf as sightFrom } from '@foolsgold/bots';
import { type Claim, eventsFor, isRefusal, playMove, type Seat, seededChance, type Step } from '@foolsgold/rules';
import { broughtBotIn } from '@foolsgold/rules/mod-host';
import { BotSuspended, isDeep, type Kind, type Mind, type Question } from '../bots/thinker.ts';
import { claimsBy, isNoticed, type LiveMatch, mayClaim, withClaim } from '../matches/live-match.ts';
import { report } from '../settings/failures.ts';
import { withStep } from './commands/moves.ts';
import type { Services } from './services.ts';
import { standingAnswer } from './standing.ts';
import { inPlay, type TableState } from './state.ts';

/** A bound on the moves of one act, so that a game that never shows anything cannot hold the event loop. */
const LONGEST_ACT = 32;
/** As long as the longest wait that any pace gives a bot to think in. */
const LONGEST_COVER_MS = 1200;

/** All that a person in the seat has seen and heard, and nothing else. */
export function sightOf(live: LiveMatch, seat: Seat): Sight {
  const events = eventsFor(live.events, seat);
  return sightFrom({ seat, shared: live.shared, own: live.owns[seat], events, claims: live.claims });
}

/** Fresh bits, never the match's seed: a bot's choices would otherwise say something about the deal. */
function freshSeed({ random }: Services): string {
  return random(32).toString('hex');
}

/** Which bot has a seat. It is a mod's only while that mod is still here. */
export function kindAt({ mods }: Services, { record }: TableState, { match }: LiveMatch, seat: Seat): Kind {
  const bot = record.seats[seat]?.bot ?? null;
  return { bot, brought: broughtBotIn(mods.shelf, match.head, bot) };
}

function questionFor(services: Services, state: TableState, live: LiveMatch, seat: Seat): Question {
  const { game } = live.match;
  return { ...kindAt(services, state, live, seat), game, sight: sightOf(live, seat), seed: freshSeed(services) };
}

function mustPlay(live: LiveMatch, seat: Seat, move: unknown): Step {
  const step = playMove(live.match, seat, move);
  if (isRefusal(step)) throw new RangeError('The game refused a move that was made for a seat.');
  return step;
}

/** Throws if the game has no move that works. */
function anyStep(services: Services, live: LiveMatch, seat: Seat): Step {
  const moves = live.match.game.moves(sightOf(live, seat).view);
  return mustPlay(live, seat, seededChance(freshSeed(services)).pick(moves));
}

function reportBot(services: Services, { record }: TableState, error: unknown): void {
  if (!(error instanceof BotSuspended)) report(services, 'bot', error, record.code);
}

/** The seat's standing answer or the bot's move, or any legal one if the bot fails. */
async function botStep(services: Services, mind: Mind, state: TableState, seat: Seat): Promise<Step> {
  const { live } = inPlay(state);
  try {
    const left = standingAnswer(state, seat)?.move;
    if (left) return mustPlay(live, seat, left({ seat, shared: live.shared, own: live.owns[seat] }));
    return mustPlay(live, seat, await mind.move(questionFor(services, state, live, seat)));
  } catch (error) {
    reportBot(services, state, error);
    return anyStep(services, live, seat);
  }
}

/** Only a bot that owns its seat talks. A stand-in would be putting words into a person's mouth. */
async function botTalk(services: Services, mind: Mind, state: TableState, seat: Seat): Promise<Claim[]> {
  const { live, record } = state;
  if (!live || live.result || !record.seats[seat]?.bot) return [];
  try {
    const claims = await mind.speak(questionFor(services, state, live, seat));
    return claims.filter((claim) => mayClaim(live, claim));
  } catch (error) {
    reportBot(services, state, error);
    return [];
  }
}

function withTalk({ settings }: Services, state: TableState, seat: Seat, claims: readonly Claim[]): TableState {
  let { live } = state;
  for (const claim of claims) {
    if (live && claimsBy(live, seat).length < settings.MAX_CLAIMS) live = withClaim(live, seat, claim);
  }
  return { ...state, live };
}

/** Carries out what a bot has decided. It can be applied to a later state of the table, as long as nobody has moved since. */
export type Act = (state: TableState) => TableState;

async function thinkOut(services: Services, mind: Mind, before: TableState, seat: Seat): Promise<Act> {
  const acts: Act[] = [];
  let state = before;
  while (acts.length < LONGEST_ACT) {
    const { live } = inPlay(state);
    const step = await botStep(services, mind, state, seat);
    const moved = withStep(state, step);
    const claims = await botTalk(services, mind, moved, seat);
    acts.push((table) => withTalk(services, withStep(table, step), seat, claims));
    state = withTalk(services, moved, seat, claims);
    if (!state.live || isNoticed(live, state.live)) break;
  }
  return (table) => acts.reduce((next, act) => act(next), table);
}

/**
 * A bot's moves up to the first that the table can notice. The time that this takes must not tell their number, so it
 * queues once for all of them, and thinks during the table's wait. What the queue has used up of that wait is waited again.
 */
export async function botAct(services: Services, before: TableState, seat: Seat): Promise<Act> {
  const { clock, thinker } = services;
  const { live } = inPlay(before);
  const { match, timing } = live;
  const kind = kindAt(services, before, live, seat);
  // No extra wait where there is no wait, or in a timed window, which would close before the last bots had answered.
  const longest = (before.record.pace === 'instant' && !isDeep(kind)) || timing.window ? 0 : LONGEST_COVER_MS;
  const asked = clock.now();
  let covered: Promise<void> | undefined;
  const think = (mind: Mind): Promise<Act> => {
    const cover = Math.min(clock.now() - asked, longest);
    if (cover > 0) covered = new Promise((resolve) => clock.after(cover, resolve));
    return thinkOut(services, mind, before, seat);
  };
  const act = await thinker.lend(match.game, think, kind);
  await covered;
  return act;
}

/** Plays a window's fallback for each seat that let it pass. */
export function closeWindow(services: Services, before: TableState): TableState {
  const { waiting, timing } = inPlay(before).live;
  return waiting.reduce((state, seat) => {
    const { live } = state;
    if (!live || live.timing.stretch !== timing.stretch || !live.waiting.includes(seat)) return state;
    const step = playMove(live.match, seat, timing.window?.fallback);
    return withStep(state, isRefusal(step) ? anyStep(services, live, seat) : step);
  }, before);
}
