// `appearance` can call a move open by mistake, or by being left out. Then `scramble` is the witness: if it deals anew
// what the move chose, the choice is a secret.
import { eventsFor } from '../event.ts';
import { type Applied, type GameTypes, viewOf } from '../game.ts';
import { makePlace, type Place } from '../input-error.ts';
import { hasOwnAppearance } from '../mod/define-game.ts';
import { isRefusal } from '../refusal.ts';
import type { Seat, Viewer } from '../seat.ts';
import { Breach, isSame } from './law.ts';
import { differingPlaces, partAt, valueAt } from './places.ts';
import { verbOf } from './scope.ts';
import { type Made, nameOf, seenBy } from './secrecy.ts';
import { isDue, movesOf, sample, type Trial, tryMove } from './trial.ts';

const WORLDS = 24;
const MOVES_A_WORLD = 8;
/** How often a move must be seen to write the same value again before that is no accident. */
const CONFIRMATIONS = 8;
/** The search is slow, so after this many for one kind of move and one part of the state, they grow ever rarer. */
const FIRST_SEARCHES = 4;

/** A move that might have been made, and what the viewer would have got of it. */
interface Alternative {
  readonly text: string;
  readonly state: unknown;
  readonly events: string;
  readonly view: string;
  readonly shown: string;
}

function alternative<T extends GameTypes>(
  trial: Trial<T>,
  viewer: Viewer,
  move: T['move'],
  { state, events }: Applied<T>,
): Alternative {
  return {
    text: trial.game.makeMove(move),
    state,
    events: JSON.stringify(eventsFor(events, viewer)),
    view: JSON.stringify(seenBy(trial, state, viewer)),
    shown: JSON.stringify(trial.game.shown(state, viewer)),
  };
}

/** The places that a move wrote and that `scramble` then deals anew, if it is their turn to be searched. */
function suspectsOf<T extends GameTypes>(trial: Trial<T>, state: T['state'], viewer: Viewer, made: Made<T>): Place[] {
  const { game, searchChance: chance, searches } = trial;
  const counted = (key: string): number => searches.set(key, (searches.get(key) ?? 0) + 1).get(key) ?? 0;
  const isWhispered = viewer !== 'spectator' && made.events.some(({ to }) => to !== 'all' && to.includes(viewer));
  const kind = `${verbOf(game, made.move)} ${isWhispered}`;
  if (!isDue(counted(kind))) return [];
  const twin = game.scramble(made.state, viewer, chance);
  const places = differingPlaces(state, made.state).filter(
    (place) => !isSame(valueAt(made.state, place), valueAt(twin, place)),
  );
  const due = [...new Set(places.map(partAt))].filter((part) => {
    const count = counted(`${kind} ${part}`);
    return count <= FIRST_SEARCHES || Number.isInteger(Math.log2(count) / 2);
  });
  return places.filter((place) => due.includes(partAt(place)));
}

interface Tried<T extends GameTypes> extends Applied<T> {
  readonly move: T['move'];
}

/** What each move wrote at one place, and how often each value was then written again. */
interface Evidence {
  readonly place: Place;
  readonly written: Map<string, string>;
  readonly confirmed: Map<string, number>;
}

function fits({ place, written, confirmed }: Evidence, text: string, state: unknown): boolean {
  const value = JSON.stringify([valueAt(state, place)]);
  const earlier = written.get(text);
  if (earlier === undefined) written.set(text, value);
  else confirmed.set(value, (confirmed.get(value) ?? 0) + 1);
  return earlier === undefined || earlier === value;
}

function isEnough({ confirmed }: Evidence): boolean {
  // The commonest value does not count: most cards of a deck may be alike.
  const counts = [...confirmed.values()].sort((a, b) => b - a).slice(1);
  return counts.reduce((sum, count) => sum + count, 0) >= CONFIRMATIONS;
}

/** A move that throws is left to the real games, which can show the way to it. */
function unlessThrown<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Tries a seat's moves in twin worlds, to find the places that the move alone decides, whatever the secrets and the luck. */
function chosenAmong<T extends GameTypes>(
  trial: Trial<T>,
  places: readonly Place[],
  seat: Seat,
  newWorld: () => T['state'],
): { chosen: Place[]; tried: Tried<T>[] } {
  const { game, searchChance: chance } = trial;
  const tried: Tried<T>[] = [];
  let open = places.map((place): Evidence => ({ place, written: new Map(), confirmed: new Map() }));
  for (let count = 0; count < WORLDS && open.length > 0; count++) {
    const world = newWorld();
    for (const move of sample(chance, game.moves(viewOf(game, world, seat)), MOVES_A_WORLD)) {
      const result = unlessThrown(() => game.apply(world, seat, move, chance));
      if (!result || isRefusal(result)) continue;
      const text = game.makeMove(move);
      tried.push({ move, ...result });
      open = open.filter((evidence) => fits(evidence, text, result.state));
    }
  }
  return { chosen: open.filter(isEnough).map(({ place }) => place), tried };
}

/** Demands that a viewer cannot tell what a move chose, if `scramble` goes on to deal that anew. */
export function checkSecretChoice<T extends GameTypes>(
  trial: Trial<T>,
  state: T['state'],
  viewer: Viewer,
  made: Made<T>,
): void {
  const { game } = trial;
  const { seat } = made;
  if (viewer === seat || game.outcome(made.state)) return;
  // A move that `appearance` does hide is compared with its lookalikes.
  if (game.appearance(state, seat, made.move, viewer) !== game.appearance(state, seat, made.move, seat)) return;
  const suspects = suspectsOf(trial, state, viewer, made);
  const { chosen, tried } = chosenAmong(trial, suspects, seat, () => game.scramble(state, viewer, trial.searchChance));
  if (chosen.length === 0) return;

  const [real, ...here] = [made.move, ...movesOf(trial, state, seat)].flatMap((move) => {
    const result = tryMove(trial, state, seat, move);
    return isRefusal(result) ? [] : [alternative(trial, viewer, move, result)];
  });
  if (!real) return;
  const all = [...here, ...tried.map((each) => alternative(trial, viewer, each.move, each))];
  for (const place of chosen) {
    const others = all.filter(
      (each) => each.shown === real.shown && !isSame(valueAt(each.state, place), valueAt(real.state, place)),
    );
    const sameView = others.filter(({ view }) => view === real.view);
    if (sameView.some(({ events }) => events === real.events)) continue;
    // A card that is played for all to see may go to a pile that `scramble` shuffles. Only `appearance` can say so.
    const [other] = sameView.length > 0 || hasOwnAppearance(game) ? sameView : others;
    if (!other) continue;
    const how = sameView.length > 0 ? `the events ${real.events} against ${other.events}` : 'the view';
    throw new Breach(
      sameView.length > 0 ? 'event-leak' : 'view-leak',
      `${nameOf(viewer)} can tell "${seat} ${real.text}" from "${seat} ${other.text}" by ${how}, ` +
        `yet \`scramble\` deals ${makePlace(place)} anew as a secret. If the move is secret, tell it to its seat alone ` +
        'and hide it in `appearance`. If it is open, let `scramble` leave that place alone',
      'apply',
    );
  }
}
