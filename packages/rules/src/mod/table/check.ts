import { canonicalJson } from '../../canonical-json.ts';
import { type Chance, seededChance } from '../../chance.ts';
import { eventsFor } from '../../event.ts';
import { type Game, playersOf, viewOf } from '../../game.ts';
import { InputError } from '../../input-error.ts';
import { byText } from '../../list.ts';
import { seededHead } from '../../match/hashes.ts';
import { playMove, startMatch } from '../../match/match.ts';
import { isRefusal } from '../../refusal.ts';
import { type Seat, seatsFrom } from '../../seat.ts';
import type { TableKit } from './kit.ts';
import { type TableReader, tableReader } from './reading.ts';

/** Whether a game ends is for the conformance kit to say. */
const MOST_MOVES = 500;

export interface TableCheck {
  readonly seed: string;
  /** At each player count. */
  readonly games: number;
  readonly options?: unknown;
}

/** A mistake in a kit, or what it threw, and the game that led there. */
export interface TableFault {
  readonly error: unknown;
  readonly seats: number;
  /** The text that it was dealt from: a scenario's `seed`. */
  readonly deal: string;
  readonly log: readonly string[];
}

/** Every legal move can be tapped, and no two are made alike. */
function checkGestures(game: Game, reader: TableReader, state: unknown, seat: Seat): void {
  const view = viewOf(game, state, seat);
  const layout = reader.layout(view);
  const taken = new Map<string, string>();
  for (const move of game.moves(view)) {
    const { seats = [], cards = [], spots = [], button } = reader.gesture(move, view, layout);
    const key = canonicalJson([...[seats, cards, spots].map((taps) => taps.map(String).sort(byText)), button]);
    const [text, other] = [game.makeMove(move), taken.get(key)];
    if (other !== undefined)
      throw new InputError([], `table.gesture: "${other}" and "${text}" have the same taps and the same button`);
    taken.set(key, text);
  }
}

function checkLayouts(game: Game, reader: TableReader, state: unknown, seats: readonly Seat[]): void {
  const shared = game.shared(state);
  reader.layout({ seat: null, shared, own: null });
  for (const seat of seats) reader.layout(viewOf(game, state, seat));
  for (const claim of game.claims(shared)) reader.claim(claim);
}

function checkGame(game: Game, kit: TableKit, head: ReturnType<typeof seededHead>, chance: Chance, log: string[]) {
  const reader = tableReader(kit, head.seats);
  const seats = seatsFrom(0, head.seats);
  let match = startMatch(game, head);
  checkLayouts(game, reader, match.state, seats);
  while (!game.outcome(match.state) && log.length < MOST_MOVES) {
    const seat = chance.pick(game.waiting(match.state));
    checkGestures(game, reader, match.state, seat);
    const view = viewOf(game, match.state, seat);
    const advised = game.advise && chance.below(2) === 0 ? game.advise(view, chance) : undefined;
    const step = playMove(match, seat, advised ?? chance.pick(game.moves(view)));
    if (isRefusal(step)) return;
    match = step.match;
    log.push(step.entry);
    for (const event of new Set(seats.flatMap((each) => eventsFor(step.events, each)))) reader.tell(event);
    checkLayouts(game, reader, match.state, game.outcome(match.state) ? seats : [seat, chance.pick(seats)]);
    // A table can agree to stop anywhere.
    if (!game.outcome(match.state)) checkLayouts(game, reader, game.stop(match.state), [seat]);
  }
}

/** Plays seeded games at every player count, and asks the kit for all that a page would. */
export function checkTable(game: Game, kit: TableKit, { seed, games, options = {} }: TableCheck): TableFault | null {
  const { min, max } = playersOf(game, game.options.parse(options));
  for (let seats = min; seats <= max; seats++) {
    for (let round = 0; round < games; round++) {
      const deal = `${seed}/table/${seats}/${round}`;
      const log: string[] = [];
      try {
        checkGame(game, kit, seededHead(game, seats, deal, options), seededChance(`${deal}/moves`), log);
      } catch (error) {
        return { error, seats, deal, log };
      }
    }
  }
  return null;
}
