import { type Bot, botsFor, type HeardClaim, type Sight } from '@foolsgold/bots';
import { type Chance, eventsFor, isRefusal, playMove, type Seat, seededChance, type Step } from '@foolsgold/rules';
import { report, type Services } from '../services.ts';
import { bareClaim, claimsBy, type LiveMatch, mayClaim, withClaim } from './live-match.ts';
import { withStep } from './moves.ts';
import { inPlay, type TableState } from './state.ts';

/** A bound on the moves of one act, so that a game that never shows anything cannot hold the event loop. */
const LONGEST_ACT = 32;

/** All that a person in the seat has seen and heard, and nothing else. */
export function sightOf(live: LiveMatch, seat: Seat): Sight {
  const latest = new Map<string, HeardClaim>();
  for (const claim of live.claims) {
    const key = JSON.stringify([claim.by, claim.about, claim.round]);
    latest.delete(key);
    latest.set(key, { by: claim.by, ...bareClaim(claim) });
  }
  const view = { seat, shared: live.shared, own: live.owns[seat] };
  return { view, events: eventsFor(live.events, seat), claims: [...latest.values()] };
}

/** From fresh bits, never from the match's seed: a bot's choices would otherwise say something about the deal. */
function freshChance({ random }: Services): Chance {
  return seededChance(random(32).toString('hex'));
}

function botIn({ record }: TableState, { match }: LiveMatch, seat: Seat): Bot {
  const bots = botsFor(match.game);
  return bots.find(({ name }) => name === record.seats[seat]?.bot) ?? bots[0];
}

function mustPlay(live: LiveMatch, seat: Seat, move: unknown): Step {
  const step = playMove(live.match, seat, move);
  if (isRefusal(step)) throw new RangeError('The game refused a move that was made for a seat.');
  return step;
}

/** The bot's move, or any legal one if the bot fails. Throws if the game has none that works. */
function botStep(services: Services, state: TableState, seat: Seat): Step {
  const { live } = inPlay(state);
  const sight = sightOf(live, seat);
  const chance = freshChance(services);
  try {
    return mustPlay(live, seat, botIn(state, live, seat).move(sight, chance));
  } catch (error) {
    report(services, 'bot', error, state.record.code);
    return mustPlay(live, seat, chance.pick(live.match.game.moves(sight.view)));
  }
}

/** Only a bot that owns its seat talks. A stand-in would be putting words into a person's mouth. */
function withTalk(services: Services, state: TableState, seat: Seat): TableState {
  let { live } = state;
  if (!live || live.result || !state.record.seats[seat]?.bot) return state;
  try {
    for (const claim of botIn(state, live, seat).speak(sightOf(live, seat), freshChance(services))) {
      if (claimsBy(live, seat).length < services.settings.MAX_CLAIMS && mayClaim(live, claim))
        live = withClaim(live, seat, claim);
    }
  } catch (error) {
    report(services, 'bot', error, state.record.code);
  }
  return { ...state, live };
}

function isNoticed(before: LiveMatch, step: Step, after: LiveMatch): boolean {
  const face = ({ shared, waiting, timing, claims }: LiveMatch): string =>
    JSON.stringify([shared, waiting, timing.stretch, claims.length]);
  return step.events.some(({ to }) => to === 'all') || after.result !== null || face(before) !== face(after);
}

/** A bot's moves up to the first that the table can notice. Those before it take no time, which keeps their number secret. */
export function botAct(services: Services, before: TableState, seat: Seat): TableState {
  let state = before;
  for (let count = 0; count < LONGEST_ACT; count++) {
    const { live } = inPlay(state);
    const step = botStep(services, state, seat);
    state = withTalk(services, withStep(state, step), seat);
    if (!state.live || isNoticed(live, step, state.live)) break;
  }
  return state;
}

/** Plays a window's fallback for each seat that let it pass. */
export function closeWindow(services: Services, before: TableState): TableState {
  const { waiting, timing } = inPlay(before).live;
  return waiting.reduce((state, seat) => {
    const { live } = state;
    if (!live || live.timing.stretch !== timing.stretch || !live.waiting.includes(seat)) return state;
    const step = playMove(live.match, seat, timing.window?.fallback);
    return withStep(state, isRefusal(step) ? botStep(services, state, seat) : step);
  }, before);
}
