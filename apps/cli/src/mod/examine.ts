import { type Bot, botsFor, simulate } from '@foolsgold/bots';
import { botFrom } from '@foolsgold/bots/host';
import { at, type Chance, type Game, InputError, playersOf, type View } from '@foolsgold/rules';
import { type ConformanceReport, type Fault, findShortestFault, type Scope } from '@foolsgold/rules/conformance';
import { findGame } from '@foolsgold/rules/games';
import { withMods } from '@foolsgold/rules/mod';
import { checkTable, gameIdOf, hasOnlyBots, isGameMod, type Shelf } from '@foolsgold/rules/mod-host';
import type { Scenario } from '@foolsgold/rules/scenario';
import { complaintText, isTimeUp, type ReadMod, withinTime } from '@foolsgold/server/mods';

export interface Effort {
  readonly games: number;
  readonly seed: string;
  readonly options?: unknown;
  /** How many seconds a bot has for an answer. */
  readonly timeout: number;
}

export interface Examination {
  readonly games: number;
  readonly positions: number;
  /** The functions of its parts that no game came to call, and that were therefore not tested. */
  readonly unreached: readonly string[];
  /** What the leak test looked for, and what it took on trust. Absent after a fault in the kit. */
  readonly scope?: Scope;
  readonly fault: { readonly law: string; readonly detail: string; readonly scenario?: Scenario } | null;
}

type Choose = (view: View, chance: Chance) => unknown;

/** Picks the first word of a move, then the move: one card's few targets are not lost among the many places to lay. */
function byVerb(game: Game): Choose {
  return (view, chance) => {
    const moves = game.moves(view).map((move) => ({ move, verb: game.makeMove(move).split(' ')[0] }));
    const wanted = chance.pick([...new Set(moves.map(({ verb }) => verb))]);
    return chance.pick(moves.filter(({ verb }) => verb === wanted)).move;
  };
}

/** The same bot with a time limit. Once it has hung, it fails at once, so that the check waits for it only once. */
function timed(bot: Bot, seconds: number): Bot {
  let hung: Error | undefined;
  function within<Value>(work: () => Value): Value {
    if (hung) throw hung;
    try {
      return withinTime(seconds * 1000, work);
    } catch (error) {
      if (!isTimeUp(error)) throw error;
      hung = new InputError([], `the bot ${bot.name} gave no answer in ${seconds} s. --timeout allows more time`);
      throw hung;
    }
  }
  return {
    name: bot.name,
    move: (sight, chance) => within(() => bot.move(sight, chance)),
    speak: (sight, chance) => within(() => bot.speak(sight, chance)),
  };
}

/** A bot gets further than chance does. Here it has no memory of events; where it fails for that, chance steps in. */
function byBot(game: Game, bot: Bot): Choose {
  const anyMove = byVerb(game);
  return (view, chance) => {
    try {
      const text = game.makeMove(bot.move({ view, events: [], claims: [] }, chance));
      return game.moves(view).find((move) => game.makeMove(move) === text) ?? anyMove(view, chance);
    } catch {
      return anyMove(view, chance);
    }
  };
}

function isGroupOfHooks(value: unknown): value is object {
  if (typeof value !== 'object' || value === null || Object.getPrototypeOf(value) !== Object.prototype) return false;
  return Object.values(value).every((each) => typeof each === 'function');
}

/** The same part, which strikes each of its functions off a list when it is called, those in groups of hooks too. */
function watched<Of extends object>(part: Of, path: string, unreached: Set<string>): Of {
  const entries = Object.entries(part).map(([key, value]: [string, unknown]) => {
    const name = `${path}.${key}`;
    if (isGroupOfHooks(value)) return [key, watched(value, name, unreached)] as const;
    if (typeof value !== 'function') return [key, value] as const;
    unreached.add(name);
    return [
      key,
      (...given: unknown[]): unknown => (unreached.delete(name), Reflect.apply(value, part, given)),
    ] as const;
  });
  return Object.fromEntries(entries) as unknown as Of;
}

function thrownText(mod: ReadMod, error: Pick<Error, 'message' | 'stack'>): string {
  return mod.explain(error).map(complaintText).join('; ');
}

/** The author's own function behind a fault: one of their game, or that of the card which the last move plays. */
function suspectIn({ mod }: ReadMod, { suspect, record }: Fault): { name: string; written: unknown } | undefined {
  if (isGameMod(mod)) return suspect ? { name: suspect, written: Reflect.get(mod.game, suspect) } : undefined;
  const words = record.log.at(-1)?.split(' ') ?? [];
  const part = mod.parts?.find(({ name }) => words.includes(name));
  return part && 'play' in part && suspect === 'apply' ? { name: `${part.name}.play`, written: part.play } : undefined;
}

function detailOf(mod: ReadMod, fault: Fault): string {
  const { law, detail } = fault;
  const suspect = suspectIn(mod, fault);
  const origin = mod.rules?.originOf(suspect?.written);
  if (!/\n\s+at /.test(detail))
    return suspect && origin ? complaintText({ ...origin, reason: `in ${suspect.name}: ${detail}` }) : detail;
  const [message = ''] = detail.split('\n');
  const [thrown] = mod.explain({ message, stack: detail });
  const what = law === 'pure' ? `it changes what it was handed: ${message}` : (thrown?.reason ?? message);
  // Of a card's functions, only the stack knows which one threw.
  const name = isGameMod(mod.mod) ? suspect?.name : /at (?:\S+\.)?(\w+) \(foolsgold-mod:/.exec(detail)?.[1];
  const where = thrown?.line === undefined ? (origin ?? { file: mod.found.entry }) : thrown;
  return complaintText({ ...where, reason: name ? `in ${name}: ${what}` : what });
}

function faultOf(mod: ReadMod, fault: Fault): Examination['fault'] {
  const { law, record, deal } = fault;
  const { game, seats, options, log } = record;
  const mods = isGameMod(mod.mod) ? [] : [mod.stamp.id];
  const scenario = {
    name: `${mod.stamp.id} breaks the law ${law}`,
    game,
    mods,
    players: seats,
    options,
    seed: deal,
    given: null,
    moves: log,
  };
  return { law, detail: detailOf(mod, fault), scenario };
}

/** What neither of two runs put to the test. */
function together(one: Scope, other: Scope): Scope {
  const either = (key: keyof Scope): string[] => [...new Set([...one[key], ...other[key]])].sort();
  const secret = either('secret');
  const isTested = (part: string): boolean => secret.some((each) => each === part || each.startsWith(`${part}.`));
  return {
    secret,
    assumedPublic: either('assumedPublic').filter((part) => !isTested(part)),
    assumedOpen: either('assumedOpen'),
    uncompared: either('uncompared').filter((verb) => !one.compared.includes(verb) && !other.compared.includes(verb)),
    compared: either('compared'),
  };
}

/** Each kind of bot at one table, and each that the mod brings at its own, at the smallest and the largest. */
function botFault(
  mod: ReadMod,
  game: Game,
  bots: readonly Bot[],
  { seed, options, timeout }: Effort,
): Examination['fault'] {
  try {
    const { min, max } = playersOf(game, game.options.parse(options ?? {}));
    for (const players of new Set([min, max])) {
      const { finished } = simulate({ game, players, games: 1, seed, options, bots: bots.slice(0, players) });
      if (finished === 0) return { law: 'bots', detail: `a game of ${players} bots does not end` };
      for (const [name, given] of Object.entries((!isGameMod(mod.mod) && mod.mod.bots) || {})) {
        const bot = timed(botFrom(name, given, game), timeout);
        const played = simulate({ game, players, games: 1, seed, options, bots: [bot] });
        if (played.finished === 0) return { law: 'bots', detail: `a game of ${players} ${name} bots does not end` };
      }
    }
    return null;
  } catch (error) {
    return { law: 'bots', detail: thrownText(mod, error as Error) };
  }
}

/** A mistake in how a game describes its table. */
function tableFault(mod: ReadMod, game: Game, effort: Effort): Examination['fault'] {
  const kit = isGameMod(mod.mod) ? mod.mod.table : undefined;
  const fault = kit && checkTable(game, kit, effort);
  if (!fault) return null;
  const { error, seats: players, deal: seed, log: moves } = fault;
  const name = `${mod.stamp.id} breaks the law table`;
  const scenario = { name, game: game.id, mods: [], players, options: effort.options ?? {}, seed, given: null, moves };
  return { law: 'table', detail: thrownText(mod, error as Error), scenario };
}

/** Runs the conformance kit on the game that a mod makes, played by chance and by a bot, and then lets bots play it. */
export function examine(shelf: Shelf, mod: ReadMod, effort: Effort): Examination {
  const definition = mod.mod;
  const parent = findGame(gameIdOf(definition), undefined, shelf.games);
  if (!parent) throw new RangeError(`The shelf has no game for ${mod.stamp.id}.`);
  const unreached = new Set<string>();
  let game = parent;
  if (!isGameMod(definition) && !hasOnlyBots(definition)) {
    const parts = definition.parts?.map((part) => watched(part, part.name, unreached));
    game = { ...withMods(parent, { [mod.stamp.id]: { ...definition, parts } }), mods: [mod.stamp] };
  }
  const bots = botsFor(game).map((bot) => timed(bot, effort.timeout));
  if (hasOnlyBots(definition))
    return { games: 0, positions: 0, unreached: [], fault: botFault(mod, game, bots, effort) };

  const total = { games: 0, positions: 0 };
  const scopes: Scope[] = [];
  for (const [player, choose] of Object.entries({ chance: byVerb(game), bot: byBot(game, at(bots, 0)) })) {
    const settings = { ...effort, seed: `${effort.seed}/${player}`, choose };
    const { fault, coverage, scope }: ConformanceReport = findShortestFault(game, settings);
    scopes.push(scope);
    total.games += coverage.games;
    total.positions += coverage.positions;
    if (fault) return { ...total, unreached: [], fault: faultOf(mod, fault) };
  }
  const fault = botFault(mod, game, bots, effort) ?? tableFault(mod, game, effort);
  return { ...total, unreached: [...unreached], scope: scopes.reduce(together), fault };
}
