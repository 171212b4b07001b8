// Rated tables: when one may deal, what may not be done during its match, and what is stored for the ratings.
import { ApiError, type Choices, failure, LIMITS, type RatingObstacle } from '@foolsgold/protocol';
import type { Game, Seat } from '@foolsgold/rules';
import { findGame } from '@foolsgold/rules/games';
import type { Step } from '../db/database.ts';
import type { ServerEvent } from '../jobs/events.ts';
import { calledOffSteps, forfeitStep, playedOutSteps, ratedDealSteps } from '../matches/rated.ts';
import { isStopped, variantOf } from '../matches/scoring.ts';
import { refuse } from '../settings/failures.ts';
import type { Person, TableRecord } from './record.ts';
import type { Services } from './services.ts';
import { inPlay, isSlow, phaseOf, type TableState, takenSeats, withCurrentMatch, withRecord } from './state.ts';

/** Without a clock, whoever is losing could wait until the others leave. */
const RATED_CLOCK = Math.max(...LIMITS.clocks);
/** With more, they could pause as often as the others resume. */
const MOST_PAUSES = 3;

const REASONS: Readonly<Record<RatingObstacle, string>> = {
  mods: 'It has mods.',
  options: 'Its options change the game.',
  bots: 'A bot has a seat.',
  programs: 'A program has a seat.',
  guests: 'Someone is seated without a player of their own.',
  alone: 'It takes at least two.',
};

/** Whether the next deal is to be rated. While the operator has ratings switched off, none is. */
export function isRated({ settings }: Pick<Services, 'settings'>, { choices }: TableRecord): boolean {
  return settings.RATINGS && choices.rated === true;
}

export function isRatedInPlay(state: TableState): boolean {
  return state.record.currentMatch?.ratedAs !== undefined && phaseOf(state) === 'playing';
}

export function withPauseCounted(state: TableState, seat: Seat): TableState {
  if (!isRatedInPlay(state)) return state;
  const { pauses = [] } = inPlay(state).currentMatch;
  if (pauses.filter((by) => by === seat).length >= MOST_PAUSES) refuse('too-many-pauses', { limit: MOST_PAUSES });
  return withCurrentMatch(state, { pauses: [...pauses, seat] });
}

function rulesOf(game: Game, record: TableRecord): string | undefined {
  const options = game.options.parse(record.choices.options);
  const count = takenSeats(record).length;
  if (game.ratedAs) return game.ratedAs(options, count);
  return Object.keys(variantOf(game, options, count)).length === 0 ? 'standard' : undefined;
}

export function obstaclesOf({ games }: Pick<Services, 'games'>, record: TableRecord): RatingObstacle[] {
  const seats = takenSeats(record);
  const game = findGame(record.choices.game, undefined, games);
  const isModded = !game || game.mods !== undefined || Boolean(record.choices.mods?.length);
  const holds: Record<RatingObstacle, boolean> = {
    mods: isModded,
    options: !isModded && rulesOf(game, record) === undefined,
    bots: seats.some(({ bot }) => bot !== null),
    programs: seats.some(({ program }) => program),
    guests: seats.some(({ guest }) => guest),
    alone: seats.length < 2,
  };
  return (Object.keys(holds) as RatingObstacle[]).filter((obstacle) => holds[obstacle]);
}

/** The rules under which the next deal is rated, if it is. A table that is marked rated never deals an unrated match. */
export function ratedRulesOf(services: Services, game: Game, record: TableRecord): string | undefined {
  if (!isRated(services, record)) return undefined;
  const obstacles = obstaclesOf(services, record);
  if (obstacles.length === 0) return rulesOf(game, record);
  const why = failure('not-ratable', { obstacles: obstacles.join(' ') });
  throw new ApiError({ ...why, message: [why.message, ...obstacles.map((it) => REASONS[it])].join(' ') });
}

/** With a shorter clock, a host could have stand-ins play for the others. A slow table may still go live, and back. */
function needSameTerms({ choices, slowAgain }: TableRecord, { rated, clock, turnHours }: Partial<Choices>): void {
  const hours = choices.turnHours ?? slowAgain;
  const isSameHours = turnHours === undefined || turnHours === null || turnHours === hours;
  if (rated === false || (clock !== undefined && clock !== choices.clock) || !isSameHours) refuse('rated-match');
}

/** `state` is `before` with the host's other choices made. */
export function chooseRated(
  services: Services,
  before: TableState,
  state: TableState,
  wanted: Partial<Choices>,
): TableState {
  const { choices } = state.record;
  if (phaseOf(state) === 'playing') {
    if (isRatedInPlay(state)) needSameTerms(before.record, wanted);
    else if (wanted.rated) refuse('between-matches-only');
    return state;
  }
  if (wanted.rated && !services.settings.RATINGS) refuse('ratings-off');
  const rated = (wanted.rated ?? choices.rated) || undefined;
  const chosen = rated === choices.rated ? state : withRecord(state, { choices: { ...choices, rated } });
  if (!isRated(services, chosen.record) || isSlow(chosen.record) || choices.clock !== null) return chosen;
  if (wanted.clock === null) refuse('rated-needs-clock');
  return withRecord(chosen, { choices: { ...chosen.record.choices, clock: RATED_CLOCK } });
}

/** Whether `withGuestsMarked` has anything to ask. */
export function awaitsRatedDeal(services: Services, state: TableState): boolean {
  return isRated(services, state.record) && phaseOf(state) !== 'playing';
}

/** Only the store knows whose a place is. It gives a player one place at a table, so seats that have one are all different. */
export async function withGuestsMarked({ db }: Services, state: TableState): Promise<TableState> {
  const { code, seats } = state.record;
  const places = db.selectFrom('places').select('person').where('code', '=', code);
  const guests = (await places.where('player_id', 'is', null).execute()).map(({ person }) => person);
  const markOf = ({ id }: Person): true | undefined => guests.includes(id) || undefined;
  if (seats.every((person) => person.guest === markOf(person))) return state;
  return withRecord(state, { seats: seats.map((person) => ({ ...person, guest: markOf(person) })) });
}

function hasJustEnded(before: TableState | undefined, { live }: TableState): boolean {
  return Boolean(live?.result) && !(before?.live?.id === live?.id && before?.live?.result);
}

/** These follow the steps for the match's seats and result. */
export function ratedSteps({ db, clock }: Services, before: TableState | undefined, after: TableState): Step[] {
  const { live, record } = after;
  const rules = record.currentMatch?.ratedAs;
  if (!live || rules === undefined) return [];
  const { id: match, result } = live;
  const deal = { match, game: live.match.head.game, rules, seats: [...live.names.keys()] };
  const isStored = before?.live?.id === match;
  const dealt = isStored ? [] : ratedDealSteps(db, deal);
  if (!result) {
    const left = deal.seats.filter((seat) => isStored && record.seats[seat]?.heir && !before.record.seats[seat]?.heir);
    return [...dealt, ...left.map((seat) => forfeitStep(db, { match, seat }))];
  }
  if (!hasJustEnded(before, after)) return dealt;
  const isBySide = !Array.isArray(result.outcome.scores);
  const at = clock.date();
  return [...dealt, ...(isStopped(live) ? calledOffSteps(db, match, at) : playedOutSteps(db, match, at, isBySide))];
}

export function ratedEventsOf(before: TableState, after: TableState): ServerEvent[] {
  const { live, record } = after;
  const isRatedEnd = live && record.currentMatch?.ratedAs !== undefined && hasJustEnded(before, after);
  return isRatedEnd ? [{ type: 'rated-match-ended', match: live.id }] : [];
}
