import type { Addressed, Chance, Seat } from '../../index.ts';
import type { Event } from './event-types.ts';
import type { State } from './game-types.ts';
import type { Action, Aim, Blow, Creature, Encounter, Hero, Moment, Shared, Strike, Task } from './types.ts';

/** One move being carried out: what a card, encounter, event or relic can read and change. */
export interface Run {
  state: State;
  /** What has happened in this move so far. */
  readonly events: Addressed<Event>[];
  readonly parts: Parts;
  readonly chance: Chance;
  readonly board: Shared;
  /** Throws between encounters. */
  readonly encounter: Encounter;
  hero(seat: Seat): Hero;
  creature(id: number): Creature;
  change(changes: Partial<State>): void;
  changeBoard(changes: Partial<Shared>): void;
  changeEncounter(changes: Partial<Encounter>): void;
  changeHero(seat: Seat, changes: Partial<Hero>): void;
  changeCreature(id: number, changes: Partial<Creature>): void;
  changeBlow(id: number, changes: Partial<Blow>): void;
  /** Adds an event that everyone sees. */
  tell(event: Event): void;
  /** Tells everyone that `cause` took effect, for an effect that has no event type of its own. */
  stir(cause: string, seat?: Seat | null): void;
  /** Records that the rules reveal this secret or random result to all. The conformance kit calls any other a leak. */
  show<Value>(value: Value): Value;
  /** Puts tasks at the front of the agenda. */
  next(...tasks: (Task | string)[]): void;
  /** Calls `call` with the hooks of every part that applies now. */
  each(call: (hooks: Hooks, holder: Seat | null) => void): void;
  /** Lets each part that applies now change a value in turn. Returning `undefined` leaves it as it is. */
  through<Value>(first: Value, bend: (value: Value, hooks: Hooks, holder: Seat | null) => Value | undefined): Value;
}

/** A blow whose damage is being worked out. */
export interface Swing {
  readonly board: Shared;
  readonly blow: Blow;
  readonly target: Creature;
  /** The creatures as they stand just before this blow lands, and the blows before it in the stack. */
  readonly creatures: readonly Creature[];
  readonly earlier: readonly Blow[];
}

export interface Harm {
  readonly seat: Seat;
  readonly amount: number;
  readonly cause: string;
  /** The player whose card or item does it. */
  readonly by?: Seat;
}

export interface Kill {
  readonly creature: Creature;
  readonly seat: Seat;
  readonly excess: number;
}

/**
 * Where a part may bend the rules. Those that take a `Run` act; the others are pure, and see only what is public.
 * `holder` is the seat that has the item, relic or effect, and `null` for an encounter or event.
 * Hooks run in this order: the heroes' items and effects, the event, the encounter.
 */
export interface Hooks<Holder = Seat | null> {
  /** After the encounter's first initiative deal. */
  begin?(run: Run, holder: Holder): void;
  order?(initiative: readonly Seat[], holder: Holder): readonly Seat[];
  /** How many cards a seat sets. */
  attacks?(count: number, seat: Seat, board: Shared, holder: Holder): number;
  allSet?(run: Run, holder: Holder): void;
  damage?(damage: number, swing: Swing, holder: Holder): number;
  /** Whether a revealed blow is safe from actions that would foil it. */
  wards?(blow: Blow, holder: Holder): boolean;
  landed?(run: Run, blow: Blow, holder: Holder): void;
  slain?(run: Run, kill: Kill, holder: Holder): void;
  /** Before the creatures pick their victims. */
  prepare?(run: Run, holder: Holder): void;
  strikes?(strikes: readonly Strike[], board: Shared, holder: Holder): readonly Strike[];
  struck?(run: Run, strike: Strike, lost: number, holder: Holder): void;
  harm?(amount: number, harm: Harm, holder: Holder): number;
  harmed?(run: Run, harm: Harm, holder: Holder): void;
  died?(run: Run, seat: Seat, holder: Holder): void;
  /** An action has taken effect, and `card`, the true one, lies on the discards. */
  resolved?(run: Run, action: Action, card: string, holder: Holder): void;
  handSize?(size: number, seat: Seat, board: Shared, holder: Holder): number;
  /** Whether a seat must throw a drawn card away and draw again. */
  spurns?(card: Part, seat: Seat, board: Shared, holder: Holder): boolean;
  roundEnd?(run: Run, holder: Holder): void;
  end?(run: Run, holder: Holder): void;
}

interface Named {
  readonly id: string;
  /** The hooks that apply while a hero has an effect with this part's id. */
  readonly lasting?: Hooks<Seat>;
  /** The kinds of creature that it brings in by name, which the content must have. */
  readonly summons?: readonly string[];
  /** Runs when the agenda reaches the task `{ do: id }`. */
  resume?(run: Run): void;
  /** Runs once the question with this part's id is answered. `choices` has the answers by seat. */
  answered?(run: Run, choices: readonly (string | null)[], about: Aim): void;
}

export interface AttackCard extends Named {
  readonly kind: 'attack';
  readonly damage: number;
  /** What the player can aim it at, besides a creature. */
  aims?(board: Shared, seat: Seat): Aim[];
  /** Multiplies its own damage, and that of the next card in the stack. */
  factor?(swing: Swing): number;
  readonly nextFactor?: number;
  landed?(run: Run, blow: Blow): void;
  strikes?(strikes: readonly Strike[], blow: Blow, board: Shared): readonly Strike[];
}

export interface ActionCard extends Named {
  readonly kind: 'action';
  readonly when: readonly Moment[];
  /** What it can be aimed at. If the list is empty, it cannot be played now. */
  aims(board: Shared, seat: Seat, parts: Parts): Aim[];
  /** Multiplies the damage of a blow that it has marked. */
  readonly factor?: number;
  play(run: Run, action: Action): void;
}

/** An item or a relic. */
export interface Possession extends Named {
  readonly kind: 'item' | 'relic';
  /** Added to the prestige of whoever holds it. */
  readonly prestige?: number;
  /** A hero who falls loses it, but keeps its prestige. Only version 1 has such relics. */
  readonly honoursTheDead?: boolean;
  readonly held?: Hooks<Seat>;
  readonly when?: readonly (Moment | 'set' | 'camp')[];
  aims?(board: Shared, seat: Seat): Aim[];
  /** The item is already spent, unless the aim names a seat: that is a gift, which must first be accepted. */
  use?(run: Run, seat: Seat, aim: Aim): void;
}

export interface EncounterRule extends Named, Hooks<null> {
  readonly kind: Encounter['kind'];
  /** It changes the damage stack, so the fog of war does not apply in it. */
  readonly tampers?: boolean;
  /** The first creatures, where they are not simply those listed. */
  muster?(listed: readonly string[], board: Shared): readonly string[];
  /** No creature is left. If it summons more, the fight goes on. */
  rally?(run: Run, listed: readonly string[]): void;
}

export interface EventRule extends Named, Hooks<null> {
  readonly kind: 'event' | 'treasure';
  /** Cards are announced and stay face down. */
  readonly veils?: boolean;
  /** No action can be played. */
  readonly silences?: boolean;
}

export type Part = AttackCard | ActionCard | Possession | EncounterRule | EventRule;

/** Every card, item, relic, encounter and event that has code of its own, by id. */
export type Parts = ReadonlyMap<string, Part>;

type Draft<Of> = Omit<Of, 'kind'>;

export const attackCard = (card: Draft<AttackCard>): AttackCard => ({ kind: 'attack', ...card });
export const actionCard = (card: Draft<ActionCard>): ActionCard => ({ kind: 'action', ...card });
export const itemCard = (card: Draft<Possession>): Possession => ({ kind: 'item', ...card });
export const relic = (card: Draft<Possession>): Possession => ({ kind: 'relic', ...card });
export const eventRule = (rule: Draft<EventRule>): EventRule => ({ kind: 'event', ...rule });
export const encounterRule = (rule: Draft<EncounterRule> & Partial<Pick<EncounterRule, 'kind'>>): EncounterRule => ({
  kind: 'fight',
  ...rule,
});

function finder<Of extends Part>(...kinds: Of['kind'][]): (parts: Parts, id?: string | null) => Of | undefined {
  return (parts, id) => {
    const part = parts.get(id ?? '');
    return part && kinds.includes(part.kind) ? (part as Of) : undefined;
  };
}

export const attackNamed = finder<AttackCard>('attack');
export const actionNamed = finder<ActionCard>('action');
export const possessionNamed = finder<Possession>('item', 'relic');
export const encounterNamed = finder<EncounterRule>('fight', 'trap', 'boon', 'challenge');
export const eventNamed = finder<EventRule>('event', 'treasure');

/** Throws if two have one id. */
export function partsOf(list: readonly Part[]): Parts {
  const clash = list.find(({ id }, index) => list.findIndex((other) => other.id === id) !== index);
  if (clash) throw new RangeError(`Two parts of Caverns are called "${clash.id}".`);
  return new Map(list.map((part) => [part.id, part]));
}
