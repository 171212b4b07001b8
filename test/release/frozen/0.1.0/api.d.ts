declare module '0.1.0:@foolsgold/rules' {
    export * from '0.1.0:rules/index';
}

declare module '0.1.0:@foolsgold/rules/games' {
    export * from '0.1.0:rules/games/index';
}

declare module '0.1.0:@foolsgold/rules/tunnels' {
    export * from '0.1.0:rules/tunnels/index';
}

declare module '0.1.0:@foolsgold/rules/dark-cave' {
    export * from '0.1.0:rules/games/dark-cave/index';
}

declare module '0.1.0:@foolsgold/rules/saboteur' {
    export * from '0.1.0:rules/games/saboteur-2/family';
}

declare module '0.1.0:@foolsgold/rules/caverns' {
    export * from '0.1.0:rules/games/caverns/index';
}

declare module '0.1.0:@foolsgold/rules/mod' {
    export * from '0.1.0:rules/mod/index';
}

declare module '0.1.0:@foolsgold/rules/mod-host' {
    export * from '0.1.0:rules/mod/host';
}

declare module '0.1.0:@foolsgold/rules/reactor' {
    export * from '0.1.0:rules/games/reactor/index';
}

declare module '0.1.0:@foolsgold/rules/conformance' {
    export * from '0.1.0:rules/conformance/index';
}

declare module '0.1.0:@foolsgold/rules/scenario' {
    export * from '0.1.0:rules/scenario/index';
}

declare module '0.1.0:@foolsgold/protocol' {
    export * from '0.1.0:protocol/index';
}

declare module '0.1.0:@foolsgold/protocol/client' {
    export * from '0.1.0:protocol/client/index';
}

declare module '0.1.0:@foolsgold/protocol/api' {
    export * from '0.1.0:protocol/client/api';
}

declare module '0.1.0:@foolsgold/protocol/server' {
    export * from '0.1.0:protocol/server/index';
}

declare module '0.1.0:rules/index' {
    export { canonicalJson } from '0.1.0:rules/canonical-json';
    export { type Chance, seededChance } from '0.1.0:rules/chance';
    export { type Addressed, eventsFor, toAll, toSeat } from '0.1.0:rules/event';
    export type { Applied, Claim, Game, GameTypes, Outcome, Players, ScenarioForm, Setup, Timing, View } from '0.1.0:rules/game';
    export { playersOf, viewOf } from '0.1.0:rules/game';
    export { at, distinct, without } from '0.1.0:rules/list';
    export { InputError, makePlace, parseInput, type Place, within } from '0.1.0:rules/input-error';
    export { commitmentOf, logHashOf, seededHead } from '0.1.0:rules/match/hashes';
    export type { Match, Replay, Step } from '0.1.0:rules/match/match';
    export { playEntry, playMove, playText, replay, startMatch } from '0.1.0:rules/match/match';
    export { faultAgainst, parseReceipt, type Receipt, type ReceiptFault } from '0.1.0:rules/match/receipt';
    export { type MatchHead, type MatchRecord, MAX_MODS, MAX_MOVE_LENGTH, type ModStamp, parseRecord, STOP, } from '0.1.0:rules/match/record';
    export { type Facts, isRefusal, type Refusal, refuser } from '0.1.0:rules/refusal';
    export { remembered, rememberedFor } from '0.1.0:rules/remembered';
    export { type Seat, seatsFrom, type Viewer } from '0.1.0:rules/seat';
}

declare module '0.1.0:rules/games/index' {
    import type { Game } from '0.1.0:rules/game';
    /** Every version of every game. An old version stays, so that stored matches stay legal. */
    export const games: readonly Game[];
    /** The given version of a game, or else its newest. */
    export function findGame(id: string, version?: number, among?: readonly Game[]): Game | undefined;
}

declare module '0.1.0:rules/tunnels/index' {
    export { clashes, demandsOn, isJoin, isOpen, shapeAt, type Tiles } from '0.1.0:rules/tunnels/fit';
    export type { Border, Cell, Edge, Point, Side } from '0.1.0:rules/tunnels/grid';
    export { borderOf, EDGES, makeCell, neighbour, OPPOSITE, parseCell, parseEdge, pointOf, sideOf, START, } from '0.1.0:rules/tunnels/grid';
    export { cardOfShape, chainedTo, parseShape, type Shape, type ShapeSpace, turned } from '0.1.0:rules/tunnels/shape';
    export { cellOf, indexOfSpace, makeSpace, parseSpace, type Space, spacesWith } from '0.1.0:rules/tunnels/space';
}

declare module '0.1.0:rules/games/dark-cave/index' {
    import type { Refusal } from '0.1.0:rules/refusal';
    import type { CaveGame } from '0.1.0:rules/games/dark-cave/parts';
    import { type Route } from '0.1.0:rules/games/dark-cave/routes';
    import type { CaveView, Move } from '0.1.0:rules/games/dark-cave/types';
    export { isAction } from '0.1.0:rules/tunnels/cards';
    export type { ActionPart, CavePart, CreaturePart, FeaturePart } from '0.1.0:rules/games/dark-cave/added-parts';
    export { peekAt } from '0.1.0:rules/games/dark-cave/cards/peek';
    export { type Cave, dwarfsOn, groundOf, hasFeature, isFaceDown, type Way, waysFrom } from '0.1.0:rules/games/dark-cave/cave';
    export { isExitGoal } from '0.1.0:rules/games/dark-cave/claims';
    export { dealFor } from '0.1.0:rules/games/dark-cave/content';
    export { carryDwarf, countTools, gainGold, giveTool, loseGold, showRole, spendTool, strideOf } from '0.1.0:rules/games/dark-cave/dwarf';
    export { loseCard } from '0.1.0:rules/games/dark-cave/hand';
    export { placeTile } from '0.1.0:rules/games/dark-cave/laying';
    export { PRESETS } from '0.1.0:rules/games/dark-cave/options';
    export type { CaveGame } from '0.1.0:rules/games/dark-cave/parts';
    export type { Play } from '0.1.0:rules/games/dark-cave/play';
    export type { RefusalCode } from '0.1.0:rules/games/dark-cave/refusals';
    export { clanOf, isSaboteur, worksFor } from '0.1.0:rules/games/dark-cave/roles';
    export type { Route } from '0.1.0:rules/games/dark-cave/routes';
    export { type ClanSum, type Tally, tally } from '0.1.0:rules/games/dark-cave/score';
    export type * from '0.1.0:rules/games/dark-cave/types';
    export const darkCave: CaveGame;
    /** Why the server would refuse a move, from the mover's view alone. */
    export function refusalOf({ seat, shared, own }: CaveView, move: Move, { parts }?: CaveGame): Refusal | undefined;
    /** Where this seat's dwarf, or its creature on the move, can get to now. */
    export function routesFor({ seat, shared }: CaveView, { parts }?: CaveGame): Route[];
}

declare module '0.1.0:rules/games/saboteur-2/family' {
    import type { Refusal } from '0.1.0:rules/refusal';
    import type { Seat } from '0.1.0:rules/seat';
    import type { MineGame } from '0.1.0:rules/games/saboteur/edition';
    import type { Board, MineView, Move } from '0.1.0:rules/games/saboteur/types';
    export { isAction } from '0.1.0:rules/tunnels/cards';
    export type { ActionPart } from '0.1.0:rules/games/saboteur/added-parts';
    export { map } from '0.1.0:rules/games/saboteur/cards/map';
    export { rockfall } from '0.1.0:rules/games/saboteur/cards/rockfall';
    export { hasBrokenTool, TOOLS } from '0.1.0:rules/games/saboteur/cards/tools';
    export { dealFor } from '0.1.0:rules/games/saboteur/deal';
    export type { MineGame } from '0.1.0:rules/games/saboteur/edition';
    export { openGold } from '0.1.0:rules/games/saboteur/imagine';
    export { saboteur } from '0.1.0:rules/games/saboteur/index';
    export { GOLD, isInBounds } from '0.1.0:rules/games/saboteur/laying';
    export { linkedSpaces } from '0.1.0:rules/games/saboteur/link';
    export { goldIn, hasInFront, type Play, roleOf } from '0.1.0:rules/games/saboteur/play';
    export type { RefusalCode } from '0.1.0:rules/games/saboteur/refusals';
    export type * from '0.1.0:rules/games/saboteur/types';
    export { inspect } from '0.1.0:rules/games/saboteur-2/cards/inspect';
    export { swap } from '0.1.0:rules/games/saboteur-2/cards/swap';
    export { saboteur2 } from '0.1.0:rules/games/saboteur-2/index';
    export { countCrystals } from '0.1.0:rules/games/saboteur-2/pay';
    /** Why the server would refuse a move, from the mover's view alone. */
    export function refusalOf({ edition }: MineGame, { seat, shared, own }: MineView, move: Move): Refusal | undefined;
    /** Whether a seat is free of broken tools and traps. */
    export function canDig(board: Board, seat: Seat): boolean;
}

declare module '0.1.0:rules/games/caverns/index' {
    import type { Game } from '0.1.0:rules/index';
    import type { Caverns } from '0.1.0:rules/games/caverns/types';
    /** The rules without the house's adventures. It replays them all the same, since a match carries its own content. */
    export const caverns: Game<Caverns>;
    export { type AdventureListing, ADVENTURES } from '0.1.0:rules/games/caverns/adventures/listing';
    export { faceDown, foes, FULL_LIFE, heroAt, isAlive, isFoggy, living, pending, preyOf, rivalsOf } from '0.1.0:rules/games/caverns/board';
    export type { Event } from '0.1.0:rules/games/caverns/event-types';
    export { forecast } from '0.1.0:rules/games/caverns/forecast';
    export { attackNamed, type Part } from '0.1.0:rules/games/caverns/parts';
    export type { RefusalCode } from '0.1.0:rules/games/caverns/refusals';
    export { cardsDue, strikesOf } from '0.1.0:rules/games/caverns/round';
    export { PARTS } from '0.1.0:rules/games/caverns/standard-parts';
    export { windowMs } from '0.1.0:rules/games/caverns/timing';
    export { favouriteOf } from '0.1.0:rules/games/caverns/traveller';
    export type * from '0.1.0:rules/games/caverns/types';
}

declare module '0.1.0:rules/mod/index' {
    export { withMods } from '0.1.0:rules/mod/combine';
    export { defineGame, type GameDefinition } from '0.1.0:rules/mod/define-game';
    export { ModError, type ModFault } from '0.1.0:rules/mod/fault';
    export type { Frame, GameMod, Mod, Part, Scene, Telling, Variant, Words } from '0.1.0:rules/mod/types';
    export { inLanguage } from '0.1.0:rules/mod/words';
}

declare module '0.1.0:rules/mod/host' {
    export { dataSchema, isGameMod, MOD_NAME, readCodeMod, readDataMod } from '0.1.0:rules/mod/definition';
    export { type Form, formOf } from '0.1.0:rules/mod/form';
    export { jsonSchemaOf } from '0.1.0:rules/mod/json-schema';
    export { LIBRARY, type Library, link, type Script } from '0.1.0:rules/mod/library';
    export { type Edition, gameIdOf, type Lack, Shelf, type ShelvedMod } from '0.1.0:rules/mod/shelf';
    export { folded } from '0.1.0:rules/mod/spelling';
}

declare module '0.1.0:rules/games/reactor/index' {
    export { cardOf, deckOf, FACTIONS, isAttack } from '0.1.0:rules/games/reactor/content';
    export * from '0.1.0:rules/games/reactor/figures';
    export { reactor } from '0.1.0:rules/games/reactor/game';
    export { arcOf, cubeOf, distance, type Facing, FACINGS, facingTowards, type Hex, hexAt, HEXES } from '0.1.0:rules/games/reactor/hex';
    export { neighbour, turnsBetween } from '0.1.0:rules/games/reactor/hex';
    export { costOf, hasExplosives, isSearchOn, isSeeker, startsFor, whyNot } from '0.1.0:rules/games/reactor/legality';
    export * from '0.1.0:rules/games/reactor/map';
    export { movesWith } from '0.1.0:rules/games/reactor/moves';
    export { armourAgainst, BASE_NEED, type Forecast, forecastOf, hindranceOf, ROLLS } from '0.1.0:rules/games/reactor/odds';
    export { type Shot, shotOf, type Stance } from '0.1.0:rules/games/reactor/odds';
    export { type Balance, missionOf, MISSIONS, PRESETS, seekingSide, SIDES } from '0.1.0:rules/games/reactor/options';
    export { patrolGoal, patrolMove } from '0.1.0:rules/games/reactor/patrol';
    export type { RefusalCode } from '0.1.0:rules/games/reactor/refusals';
    export { type Routes, routesFrom, walkBetween } from '0.1.0:rules/games/reactor/routes';
    export { isInShockwave } from '0.1.0:rules/games/reactor/sabotage';
    export { isLineClear } from '0.1.0:rules/games/reactor/sight';
    export type * from '0.1.0:rules/games/reactor/types';
    export { awaitedIn, fieldFor, figureAt, foesOf, isTaken, knownField, outlookOf } from '0.1.0:rules/games/reactor/view';
}

declare module '0.1.0:rules/conformance/index' {
    export { checkConformance, type ConformanceReport, type ConformanceSettings, type Fault } from '0.1.0:rules/conformance/check';
    export type { Law } from '0.1.0:rules/conformance/law';
    export { findShortestFault } from '0.1.0:rules/conformance/shortest';
    export type { Coverage } from '0.1.0:rules/conformance/trial';
}

declare module '0.1.0:rules/scenario/index' {
    export { differences } from '0.1.0:rules/scenario/differences';
    export { type Opening, openScenario } from '0.1.0:rules/scenario/open';
    export { parseScenario, runScenario, type Scenario, type ScenarioResult, type ScenarioRun } from '0.1.0:rules/scenario/run';
}

declare module '0.1.0:protocol/index' {
    export { CODE_LETTERS, parseCode } from '0.1.0:protocol/code';
    export { ApiError, failure, type FailureCode, FAILURES } from '0.1.0:protocol/failure';
    export { LIMITS } from '0.1.0:protocol/limits';
    export type * from '0.1.0:protocol/table';
}

declare module '0.1.0:protocol/client/index' {
    export { connect } from '0.1.0:protocol/client/connection';
    export { keptReceipt } from '0.1.0:protocol/client/receipts';
    export type * from '0.1.0:protocol/client/types';
}

declare module '0.1.0:protocol/client/api' {
    import type { MatchExport, ModListing } from '0.1.0:protocol/table';
    import type { TableSummary, Ticket } from '0.1.0:protocol/client/types';
    export { parseCode } from '0.1.0:protocol/code';
    export { ApiError, type FailureCode, FAILURES } from '0.1.0:protocol/failure';
    export { LIMITS } from '0.1.0:protocol/limits';
    export type { TableSummary, Ticket };
    export interface NewTable {
        readonly name: string;
        readonly game: string;
        /** The game's options, where the defaults will not do. */
        readonly options?: unknown;
        readonly mods?: readonly string[];
        readonly bots?: number;
        /** Deals as soon as the host has connected and given its random input. */
        readonly start?: boolean;
        /** For a server that has answered `password-needed`. */
        readonly password?: string;
    }
    export interface Entrance {
        /** Empty, with `watch`, for a big screen. */
        readonly name: string;
        readonly watch?: boolean;
    }
    /** Opens a table with the caller as its host. Like every call here, it fails with an `ApiError`. */
    export function createTable(url: string, table: NewTable): Promise<Ticket>;
    /** Seats the person if a seat is free in the lobby. Otherwise they watch. */
    export function enterTable(url: string, code: string, entrance: Entrance): Promise<Ticket>;
    export function lookUpTable(url: string, code: string): Promise<TableSummary>;
    /** A match that is over. */
    export function fetchMatch(url: string, id: string): Promise<MatchExport>;
    export function fetchMods(url: string): Promise<readonly ModListing[]>;
}

declare module '0.1.0:protocol/server/index' {
    export type { Entrance, NewTable } from '0.1.0:protocol/client/api';
    export type { TableSummary, Ticket } from '0.1.0:protocol/client/types';
    export { EventPacker } from '0.1.0:protocol/packed-events';
    export * from '0.1.0:protocol/wire';
    export { EntryWriter, isAlike } from '0.1.0:protocol/server/entry-writer';
    export * from '0.1.0:protocol/server/messages';
    export { makeNews, Pocket, RoomState } from '0.1.0:protocol/state';
}

declare module '0.1.0:rules/canonical-json' {
    export function isPlainObject(value: unknown): value is Record<string, unknown>;
    /** JSON with its keys in order, so that equal data is equal text. */
    export function canonicalJson(value: unknown): string;
}

declare module '0.1.0:rules/chance' {
    /** A stream of unbiased random choices. The same key gives the same choices everywhere. */
    export interface Chance {
        /** A whole number from 0 to `bound` − 1. */
        below(bound: number): number;
        pick<Item>(items: readonly Item[]): Item;
        /** A shuffled copy. */
        shuffle<Item>(items: readonly Item[]): Item[];
    }
    /** ChaCha20 under a 256-bit key. Each `stream` number gives choices independent of every other. */
    export function keyedChance(key: Uint8Array, stream: number): Chance;
    /** Chance from any text, for tests, bots and simulations. */
    export function seededChance(seed: string): Chance;
}

declare module '0.1.0:rules/event' {
    import type { Seat, Viewer } from '0.1.0:rules/seat';
    /** An event with its audience. `'all'` includes spectators. */
    export interface Addressed<Event> {
        readonly to: 'all' | readonly Seat[];
        readonly event: Event;
    }
    export function toAll<Event>(event: Event): Addressed<Event>;
    export function toSeat<Event>(seat: Seat, event: Event): Addressed<Event>;
    export function eventsFor<Event>(events: readonly Addressed<Event>[], viewer: Viewer): Event[];
}

declare module '0.1.0:rules/game' {
    import type { ZodType } from 'zod';
    import type { Chance } from '0.1.0:rules/chance';
    import type { Addressed } from '0.1.0:rules/event';
    import type { ModStamp } from '0.1.0:rules/match/record';
    import type { Part } from '0.1.0:rules/mod/types';
    import type { Refusal } from '0.1.0:rules/refusal';
    import type { Seat, Viewer } from '0.1.0:rules/seat';
    /** The types of one game, bundled. All are plain data that survives JSON; `shared` and `own` are objects. */
    export interface GameTypes {
        /** What a host chooses. */
        options: unknown;
        /** Card data. A match stores its own copy, so a later change to a deck cannot alter it. */
        content: unknown;
        state: unknown;
        move: unknown;
        /** What a spectator may know. */
        shared: unknown;
        /** What one seat knows besides. */
        own: unknown;
        event: unknown;
    }
    export interface Players {
        readonly min: number;
        readonly max: number;
    }
    export interface Setup<T extends GameTypes = GameTypes> {
        readonly seats: number;
        readonly options: T['options'];
        readonly content: T['content'];
    }
    /** All that one seat may know. */
    export interface View<T extends GameTypes = GameTypes> {
        readonly seat: Seat;
        readonly shared: T['shared'];
        readonly own: T['own'];
    }
    export interface Applied<T extends GameTypes = GameTypes> {
        readonly state: T['state'];
        readonly events: readonly Addressed<T['event']>[];
    }
    export interface Outcome {
        readonly winners: readonly Seat[];
        /** By side, or one number per seat. */
        readonly scores: Readonly<Record<string, number>> | readonly number[];
    }
    /** How the table's clock treats a position. Everyone may know it. */
    export interface Timing<Move = unknown> {
        /** Clocks restart when this changes, and only then: moves whose number is secret must leave it alone. */
        readonly stretch: string;
        /**
         * A wait of fixed length, which runs even when clocks are off. When it ends, the server plays
         * `fallback` for each seat that is still waited for.
         */
        readonly window?: {
            readonly ms: number;
            readonly fallback: Move;
        };
        /** Milliseconds to read something, such as a round's result, before bots move on and the clock counts. */
        readonly rest?: number;
    }
    /** A thing that a player can say with one tap, truthfully or not, about a seat or a place. */
    export interface Claim {
        readonly about: Seat | string;
        readonly says: string;
        /** In a game of several deals: the one that it is about. */
        readonly round?: number;
    }
    /**
     * A game is one value. Every function is pure: it changes no argument, and its only source of
     * randomness is the `Chance` that it is handed. `checkConformance` tests each promise made here.
     */
    export interface Game<T extends GameTypes = GameTypes> {
        readonly id: string;
        /** Rises when a stored log would play out differently. The old version stays registered. */
        readonly version: number;
        /** Under any options. */
        readonly players: Players;
        /** For a game whose variants seat fewer: the part of `players` that these options allow. */
        playersWith?(options: T['options']): Players;
        /** Reads `{}` as the defaults. */
        readonly options: ZodType<T['options']>;
        readonly content: {
            readonly schema: ZodType<T['content']>;
            readonly standard: T['content'];
            /** The little that a lobby needs of some content. Nothing else of a mod's data is sent to a page before the deal. */
            open?(content: T['content']): unknown;
            /** The part that a match under these options needs. It stores no more, so its export spoils nothing else. */
            used?(content: T['content'], options: T['options']): T['content'];
        };
        setup(setup: Setup<T>, chance: Chance): T['state'];
        /** Who may move now: perhaps several seats, perhaps out of turn. Public, and empty only at the end. */
        waiting(state: T['state']): readonly Seat[];
        timing(state: T['state']): Timing<T['move']>;
        /** A refusal depends only on what `seat` may know. */
        apply(state: T['state'], seat: Seat, move: T['move'], chance: Chance): Applied<T> | Refusal;
        outcome(state: T['state']): Outcome | undefined;
        /** The table agreed to end: score the game as it stands. */
        stop(state: T['state']): T['state'];
        /** Built up from nothing. Parts that a move left alone should stay the same objects, which makes them free to sync. */
        shared(state: T['state']): T['shared'];
        own(state: T['state'], seat: Seat): T['own'];
        /** Every legal move, once each. It reads the view alone, so the list cannot leak. */
        moves(view: View<T>): T['move'][];
        /** Some state that fits the view, for bots. */
        imagine(view: View<T>, chance: Chance): T['state'];
        /** Deals anew all that the rules hide from `viewer`. It never looks at a view, which would copy a leak. */
        scramble(state: T['state'], viewer: Viewer, chance: Chance): T['state'];
        /**
         * What the rules let `viewer` make out of a move: its text if it is made openly, less if it is
         * made face down. Moves of one appearance must look the same to that viewer.
         */
        appearance(state: T['state'], seat: Seat, move: T['move'], viewer: Viewer): string;
        /**
         * The secrets that the rules have shown `viewer` so far, as any plain data, read from the state and
         * never from a view. A move that adds nothing here must tell the viewer nothing beyond its appearance.
         */
        shown(state: T['state'], viewer: Viewer): unknown;
        /** Every card of the game, wherever it now is. The same cards from the deal to the end. */
        census(state: T['state']): string[];
        /** Reads text in any letter case and spacing. */
        parseMove(text: string): T['move'] | Refusal;
        makeMove(move: T['move']): string;
        /** The claims that make sense now. They belong to the table's talk, and change nothing in the game. */
        claims(shared: T['shared']): Claim[];
        isTrue(state: T['state'], claim: Claim): boolean;
        readonly scenario: ScenarioForm<T>;
        /** The same game with one more part from a mod, if it takes any. Throws an `InputError` if the part does not suit. */
        withPart?(part: Part): Game<T>;
        /** The mods that made it. Whoever loads them sets this, and `advise`. */
        readonly mods?: readonly ModStamp[];
        /** The bot that a mod brought with its game. */
        advise?(view: View<T>, chance: Chance): T['move'];
    }
    /** How a game's positions are written in scenario files. */
    export interface ScenarioForm<T extends GameTypes = GameTypes> {
        /** Overrides a fresh set-up. Throws an `InputError` that names the place of a mistake. */
        arrange(state: T['state'], given: unknown): T['state'];
        /** The keys of `given` as they now stand. */
        position(state: T['state']): Record<string, unknown>;
        /** Rewrites a position, or a part of one, so that equal meanings are spelled alike. */
        normalise(state: T['state'], position: Record<string, unknown>): Record<string, unknown>;
        /** The position as text for a terminal. */
        draw(state: T['state']): string;
    }
    /** How many can play with these options, which have been parsed. */
    export function playersOf<T extends GameTypes>(game: Game<T>, options: T['options']): Players;
    export function viewOf<T extends GameTypes>(game: Game<T>, state: T['state'], seat: Seat): View<T>;
}

declare module '0.1.0:rules/list' {
    /** The item at an index that the caller knows to exist. */
    export function at<Item>(items: readonly Item[], index: number): Item;
    /** `items.with(index, item)` for an index that exists, which V8 does several times slower. */
    export function withItem<Item>(items: readonly Item[], index: number, item: Item): Item[];
    /** The list less one copy of each of `gone`, as far as it has them. */
    export function without<Item>(items: readonly Item[], gone: readonly Item[]): Item[];
    export function distinct<Item>(items: readonly Item[]): Item[];
    /** Orders text by code unit, which is the same on every machine and in every language. */
    export function byText(a: string, b: string): number;
    export function omit<Value>(record: Readonly<Record<string, Value>>, key: string): Record<string, Value>;
}

declare module '0.1.0:rules/input-error' {
    import * as z from 'zod';
    export type Place = readonly PropertyKey[];
    /** A mistake in something that a person wrote or a store kept, with the place where it is. */
    export class InputError extends Error {
        readonly name = "InputError";
        readonly place: Place;
        readonly reason: string;
        constructor(place: Place, reason: string);
    }
    export function makePlace(place: Place): string;
    /** Runs `read`, and places any mistake that it finds under `place`. */
    export function within<Value>(place: Place, read: () => Value): Value;
    export function parseInput<Value>(schema: z.ZodType<Value>, input: unknown, place?: Place): Value;
    /** A schema for text that has a reader of its own, which throws an `InputError`. */
    export function readWith<Value>(read: (text: string) => Value): z.ZodType<Value>;
    /** A whole number that may have been saved in quotes. */
    export function quotedOrNot(number: z.ZodNumber): z.ZodType<number>;
    /** Whether two words are the same but for letter case and one letter that is added, dropped, changed or moved. */
    export function isNearMiss(written: string, known: string): boolean;
    /** The keys of a record that have several spellings, so that a mod's `SN` can stand for its parent's `NS`. */
    export function keySpelledBy(spell: (text: string) => string): z.ZodString;
    export function spellerOf(key: object): ((text: string) => string) | undefined;
    /** A mistake that is found beside others. */
    export interface Slip {
        readonly place: Place;
        readonly reason: string;
        /** Other places that could be the cause just as well. */
        readonly or?: readonly Place[];
    }
    /** For a schema's `transform`, which runs only on a value of the right form: objects to all that `find` finds. */
    export function objectingTo<Value>(find: (value: Value) => Iterable<Slip>): (value: Value, context: z.RefinementCtx) => Value;
}

declare module '0.1.0:rules/match/hashes' {
    import type { MatchHead, MatchRecord } from '0.1.0:rules/match/record';
    /** Published before the players give their random input, so the server cannot choose the deal. */
    export function commitmentOf(seed: string): string;
    export function dealKey({ seed, entropy }: MatchHead): Uint8Array;
    /** Covers all that decides a match. Published when it ends. */
    export function logHashOf(record: MatchRecord): string;
    /** The head of a match with the standard cards, dealt from any text: for tests, tutorials and simulations. */
    export function seededHead(game: {
        id: string;
        version: number;
        mods?: MatchHead['mods'];
        content: {
            standard: unknown;
        };
    }, seats: number, seed: string, options?: unknown): MatchHead;
}

declare module '0.1.0:rules/match/match' {
    import type { Addressed } from '0.1.0:rules/event';
    import { type Game, type GameTypes } from '0.1.0:rules/game';
    import { type Refusal } from '0.1.0:rules/refusal';
    import type { Seat } from '0.1.0:rules/seat';
    import { type MatchHead, type MatchRecord } from '0.1.0:rules/match/record';
    /** A match at one moment. It never changes, so a server can work out a move and drop it if the store fails. */
    export interface Match<T extends GameTypes = GameTypes> {
        readonly game: Game<T>;
        readonly head: MatchHead;
        readonly state: T['state'];
        /** How many log entries led here. */
        readonly length: number;
        readonly key: Uint8Array;
    }
    /** One log entry, and what it did. */
    export interface Step<T extends GameTypes = GameTypes> {
        readonly match: Match<T>;
        readonly entry: string;
        /** Who moved; nobody, for a stop. */
        readonly seat: Seat | undefined;
        readonly events: readonly Addressed<T['event']>[];
    }
    /** Deals. Throws an `InputError` if the head does not suit the game. */
    export function startMatch<T extends GameTypes>(game: Game<T>, head: MatchHead): Match<T>;
    export function playMove<T extends GameTypes>(match: Match<T>, seat: Seat, move: T['move']): Step<T> | Refusal;
    export function playText<T extends GameTypes>(match: Match<T>, seat: Seat, text: string): Step<T> | Refusal;
    export function playEntry<T extends GameTypes>(match: Match<T>, entry: string): Step<T> | Refusal;
    export interface Replay<T extends GameTypes = GameTypes> {
        readonly start: Match<T>;
        readonly steps: readonly Step<T>[];
        readonly end: Match<T>;
    }
    /** The fold behind restart, replay and audit. Throws an `InputError` at the first entry that is not legal. */
    export function replay<T extends GameTypes>(game: Game<T>, { log, ...head }: MatchRecord): Replay<T>;
}

declare module '0.1.0:rules/match/receipt' {
    import type { Seat } from '0.1.0:rules/seat';
    import type { MatchRecord } from '0.1.0:rules/match/record';
    /** What a player's browser keeps, to check the finished match against. */
    export interface Receipt {
        readonly format: 1;
        /** The hash of the server's seed, as published before the deal. */
        readonly commitment: string;
        readonly seat: Seat;
        /** The random input that this player gave after seeing the commitment. */
        readonly entropy: string;
        /** The hash of the whole log, as published at the end. */
        readonly logHash: string;
    }
    export type ReceiptFault = 'seed-changed' | 'entropy-missing' | 'log-changed';
    /** Throws an `InputError`. */
    export function parseReceipt(input: unknown): Receipt;
    /** The first way in which a record is not the match that the receipt was for. */
    export function faultAgainst(record: MatchRecord, receipt: Receipt): ReceiptFault | undefined;
}

declare module '0.1.0:rules/match/record' {
    import type { Seat } from '0.1.0:rules/seat';
    /** Which mod a match used. The hash is of what its author wrote. */
    export interface ModStamp {
        readonly id: string;
        readonly kind: 'data' | 'code' | 'game';
        readonly hash: string;
    }
    /** All that is settled before the first move. */
    export interface MatchHead {
        readonly format: 1;
        readonly game: string;
        readonly version: number;
        /** Absent if it used none. */
        readonly mods?: readonly ModStamp[];
        readonly seats: number;
        readonly options: unknown;
        readonly content: unknown;
        /** The server's 256 random bits, in hex. Secret until the match is over. */
        readonly seed: string;
        /** Each seat's random input, in hex; empty for a seat that gave none. */
        readonly entropy: readonly string[];
    }
    /** A match is its log: everything else about it is a fold over this. */
    export interface MatchRecord extends MatchHead {
        /** Moves in the notation, seat first, as in `0 lay EW 1,0`; or `stop`. */
        readonly log: readonly string[];
    }
    /** The log entry of a table that agreed to end. */
    export const STOP = "stop";
    export const MAX_MOVE_LENGTH = 200;
    export const MAX_SEATS = 64;
    export const MAX_MODS = 16;
    /** Throws an `InputError`. */
    export function parseRecord(input: unknown): MatchRecord;
    export function makeEntry(seat: Seat, moveText: string): string;
    export function parseEntry(entry: string): {
        seat: Seat;
        moveText: string;
    } | undefined;
}

declare module '0.1.0:rules/refusal' {
    export type Facts = Readonly<Record<string, string | number>>;
    /** Why a move was not made: a code, and the facts to explain it in any language. */
    export interface Refusal<Code extends string = string> {
        readonly refused: Code;
        readonly facts: Facts;
        /** The reason in English, for terminals and as the fallback of a page's catalogue. */
        readonly message: string;
    }
    export function isRefusal(value: unknown): value is Refusal;
    /** Makes a game's `refuse` from its reasons, in which `{name}` stands for a fact. */
    export function refuser<Code extends string>(reasons: Readonly<Record<Code, string>>): (code: Code, facts?: Facts) => Refusal<Code>;
}

declare module '0.1.0:rules/remembered' {
    /** Works each text out once. Shapes and cells are text in every state, and are read on every step. */
    export function remembered<Value>(work: (text: string) => Value): (text: string) => Value;
    /** The same for an object that never changes, for as long as it lives. */
    export function rememberedFor<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value;
    /** The same text as the engine keeps it for keys, which spares it a search of all its keys at each `object[text]`. */
    export function asKey(text: string): string;
}

declare module '0.1.0:rules/seat' {
    /** Seats count from 0, and play passes to the next higher one. */
    export type Seat = number;
    export type Viewer = Seat | 'spectator';
    /** Every seat in playing order, beginning with `first`. */
    export function seatsFrom(first: Seat, seats: number): Seat[];
}

declare module '0.1.0:rules/tunnels/fit' {
    import { type Cell, type Edge } from '0.1.0:rules/tunnels/grid';
    import { type Shape } from '0.1.0:rules/tunnels/shape';
    /** The face-up cards: cell → shape as it lies. */
    export type Tiles = Readonly<Record<Cell, string>>;
    export function shapeAt(tiles: Tiles, cell: Cell): Shape | undefined;
    export function isOpen(tiles: Tiles, cell: Cell, edge: Edge): boolean;
    /** Whether two face-up cards meet here, open edge to open edge. */
    export function isJoin(tiles: Tiles, cell: Cell, edge: Edge): boolean;
    /** What a cell's face-up neighbours ask of it, as bits like a shape's `openings`: where there is one, and where that is open. */
    export interface Demands {
        readonly touched: number;
        readonly open: number;
    }
    export function demandsOn(tiles: Tiles, cell: Cell): Demands;
    export function fits({ openings }: Shape, { touched, open }: Demands): boolean;
    /** The edges on which a shape would put a path against a wall, or a wall against a path. */
    export function clashes({ openings }: Shape, { touched, open }: Demands): Edge[];
    /** The cells without a face-up card that an open edge faces, with their demands. */
    export function openEnds(tiles: Tiles): Map<Cell, Demands>;
}

declare module '0.1.0:rules/tunnels/grid' {
    /** `x,y`: x grows to the east, y to the south. */
    export type Cell = string;
    export type Edge = 'N' | 'E' | 'S' | 'W';
    export interface Point {
        readonly x: number;
        readonly y: number;
    }
    export const EDGES: readonly Edge[];
    export const START: Cell;
    export const OPPOSITE: Readonly<Record<Edge, Edge>>;
    export function makeCell(x: number, y: number): Cell;
    /** Reads a cell as people type it. Coordinates have at most four digits. */
    export const parseCell: (text: string) => Cell | undefined;
    export function parseEdge(text: string): Edge | undefined;
    export function pointOf(cell: Cell): Point;
    /** In the order of `EDGES`. */
    export const neighboursOf: (cell: Cell) => readonly Cell[];
    export function neighbour(cell: Cell, edge: Edge): Cell;
    /** The line between two cells, named from the western or northern one: `0,0 E`. */
    export type Border = string;
    export interface Side {
        readonly cell: Cell;
        readonly edge: Edge;
    }
    export function borderOf(cell: Cell, edge: Edge): Border;
    /** A border as seen from the western or northern cell. */
    export function sideOf(border: Border): Side;
}

declare module '0.1.0:rules/tunnels/shape' {
    import { type Edge } from '0.1.0:rules/tunnels/grid';
    /** Where one figure can stand on a card. */
    export interface ShapeSpace {
        readonly edges: readonly Edge[];
        readonly features: readonly string[];
        /** Spaces that follow each other in one part are joined by a dotted line. Parts are not joined. */
        readonly part: number;
        /** What follows the colon in `x,y:name`. */
        readonly name: string;
    }
    /** A path card as it lies. */
    export interface Shape {
        /** One spelling for each meaning. */
        readonly text: string;
        readonly spaces: readonly ShapeSpace[];
        /** For each open edge, the index of the space that touches it. */
        readonly open: Readonly<Partial<Record<Edge, number>>>;
        /** The open edges as bits, in the order of `EDGES`. */
        readonly openings: number;
    }
    /** Reads a shape in any letter case, order and spacing. Throws an `InputError`. */
    export const parseShape: (text: string) => Shape;
    /** The shape after a half turn. */
    export const turned: (text: string) => string;
    /** The name of the card that lies this way or the other way up. */
    export const cardOfShape: (text: string) => string;
    /** The spaces that a dotted line joins to the one at `index`. */
    export function chainedTo({ spaces }: Shape, index: number): number[];
}

declare module '0.1.0:rules/tunnels/space' {
    import type { Tiles } from '0.1.0:rules/tunnels/fit';
    import { type Cell } from '0.1.0:rules/tunnels/grid';
    import { type Shape } from '0.1.0:rules/tunnels/shape';
    /** `x,y` on a card with a single space or a face-down goal, otherwise `x,y:name`. */
    export type Space = string;
    export function cellOf(space: Space): Cell;
    /** The one spelling of a space that states hold. */
    export function makeSpace(cell: Cell, shape: Shape, index: number): Space;
    /** Reads a space as people type it, without yet knowing the card. */
    export function parseSpace(text: string): Space | undefined;
    /** Which of a card's spaces is meant: by its name, any edge that it touches, or any feature that it has. */
    export function indexOfSpace(shape: Shape, space: Space): number | undefined;
    /** The face-up spaces that have a feature, or all of them. Kept for as long as the tiles stay the same. */
    export function spacesWith(tiles: Tiles, feature: string | null): readonly Space[];
}

declare module '0.1.0:rules/games/dark-cave/parts' {
    import type { Game } from '0.1.0:rules/game';
    import type { Seat } from '0.1.0:rules/seat';
    import type { Space } from '0.1.0:rules/tunnels/index';
    import type { CavePart } from '0.1.0:rules/games/dark-cave/added-parts';
    import type { Play } from '0.1.0:rules/games/dark-cave/play';
    import type { RefusalCode } from '0.1.0:rules/games/dark-cave/refusals';
    import type { Board, DarkCave, Target } from '0.1.0:rules/games/dark-cave/types';
    export type Aim = Target['kind'];
    export type TargetOf<Kind extends Aim> = Target & {
        readonly kind: Kind;
    };
    /** All that there is to know about one action card. */
    export interface ActionCard<Kind extends Aim = Aim, Code extends string = RefusalCode> {
        readonly name: string;
        /** What it is played on. Seats, spaces and open edges are known to exist by the time the card sees them. */
        readonly aims: readonly Kind[];
        /** Why it cannot be played there. It is shown only the board, so the answer cannot leak. */
        objection(board: Board, target: TargetOf<Kind>, seat: Seat): Code | undefined;
        play(play: Play, target: TargetOf<Kind>, seat: Seat): void;
    }
    export interface CreatureKind {
        readonly name: string;
        harm(play: Play, victim: Seat): void;
    }
    /** Something that a space can have, written `+name` in a shape. */
    export interface Feature {
        readonly name: string;
        /** What entering costs a dwarf, for planning routes. */
        readonly toll: {
            readonly cards: number;
            readonly gold: number;
        };
        /** Its card was laid or revealed. */
        appear(play: Play, space: Space): void;
        /** A dwarf stepped in. This comes before any creature there attacks. */
        enter(play: Play, seat: Seat): void;
    }
    export function feature(definition: Pick<Feature, 'name'> & Partial<Feature>): Feature;
    /** The cards, creatures and features that a game is played with. The core rules name none of them. */
    export interface Parts {
        readonly actions: ReadonlyMap<string, ActionCard<Aim, string>>;
        /** In the order in which they attack a dwarf who walks in on several. */
        readonly creatures: readonly CreatureKind[];
        readonly features: ReadonlyMap<string, Feature>;
        /** Those of them that came from mods, with their words and pictures. */
        readonly added: ReadonlyMap<string, CavePart>;
    }
    export interface CaveGame extends Game<DarkCave> {
        readonly parts: Parts;
    }
}

declare module '0.1.0:rules/games/dark-cave/routes' {
    import type { Seat } from '0.1.0:rules/seat';
    import type { Space } from '0.1.0:rules/tunnels/index';
    import type { Parts } from '0.1.0:rules/games/dark-cave/parts';
    import type { Board } from '0.1.0:rules/games/dark-cave/types';
    /** A way for the active dwarf, or for the creature on the move, to reach a space in this turn. */
    export interface Route {
        readonly to: Space;
        /** Each space entered, in order: one `step` move each. */
        readonly steps: readonly Space[];
        /** What the dwarf pays on the way. A creature pays nothing. */
        readonly price: {
            readonly cards: number;
            readonly gold: number;
        };
        /** Why nothing can be walked after it. */
        readonly ends: 'goal' | 'exit' | 'attack' | null;
        /** The creatures that attack at its end, and the dwarfs whom they attack. */
        readonly attackers: readonly string[];
        readonly victims: readonly Seat[];
    }
    /** The best route to each space in reach: the cheapest, and then the shortest. Cheapest first. */
    export function routesIn(parts: Parts, board: Board, seat: Seat): Route[];
}

declare module '0.1.0:rules/games/dark-cave/types' {
    import type { View } from '0.1.0:rules/game';
    import type { Seat } from '0.1.0:rules/seat';
    import type { Effect } from '0.1.0:rules/tunnels/added-parts';
    import type { Card, Cards } from '0.1.0:rules/tunnels/cards';
    import type { Border, Cell, Edge, Space, Tiles } from '0.1.0:rules/tunnels/index';
    export type Clan = 'yellow' | 'blue';
    /** The colour is the card's back, and public. A saboteur works for the other colour. */
    export type Role = Clan | `${Clan}-saboteur`;
    export type { Card };
    export interface Options {
        /** What a bite costs: the whole next turn, or only its walk. */
        readonly lindworm: 'turn' | 'move';
        /** Whether gold is taken by choice during the walk, or by itself where the walk stops. */
        readonly vein: 'choice' | 'stop';
        /** Whether an axe serves in the turn in which it is played. */
        readonly freshAxe: boolean;
    }
    /** How the game is set up for one range of player counts. */
    export interface Deal {
        readonly upTo: number;
        readonly roles: readonly Role[];
        readonly rolesShown: boolean;
        readonly goalDistance: number;
        /** How many cards of each level a hand starts with. */
        readonly hand: readonly number[];
    }
    export interface Content {
        readonly start: string;
        /** The four goals: name → shape. */
        readonly goals: Readonly<Record<string, string>>;
        /** For each level, card → count. */
        readonly levels: readonly Readonly<Record<Card, number>>[];
        readonly removedPerLevel: number;
        readonly gold: number;
        /** Steps a turn, for `dwarf` and for each creature. */
        readonly steps: Readonly<Record<string, number>>;
        readonly deals: readonly Deal[];
    }
    export interface Dwarf {
        readonly clan: Clan;
        /** Its clan card, once all have been shown it. */
        readonly role: Role | null;
        /** `null` once it is out. */
        readonly space: Space | null;
        readonly gold: number;
        /** The cards in front of the seat: `boots`, `axe`. */
        readonly tools: readonly Card[];
        readonly paralysed: boolean;
    }
    export interface Web {
        readonly owner: Seat;
        readonly strength: number;
    }
    export interface Creature {
        readonly owner: Seat;
        readonly space: Space;
    }
    export interface Attack {
        readonly creature: string;
        readonly victims: readonly Seat[];
        /** The victims with an axe who have yet to answer; the first is being asked. */
        readonly asking: readonly Seat[];
    }
    export interface Turn {
        /** Counts from 1, skipped turns included. */
        readonly number: number;
        readonly seat: Seat;
        /** A card is to be played, the creature is on the move, or the dwarf walks until `end`. */
        readonly phase: 'card' | 'creature' | 'walk';
        /** What is left to the creature or to the dwarf. */
        readonly steps: number;
        /** The creature that is on the move. */
        readonly creature: string | null;
        /** Attacks not yet settled. While there is one, the game waits for `defend` or `endure`. */
        readonly attacks: readonly Attack[];
        /** Who draws at `end`, and how many. */
        readonly draw: {
            readonly seat: Seat;
            readonly count: number;
        };
        /** Who was given an axe in this turn. */
        readonly freshAxe: Seat | null;
        /** The dwarf has just stood up and pays with this turn's walk. */
        readonly stiff: boolean;
    }
    /** Who looked at which goal (a cell) or clan card (a seat). */
    export interface Peek {
        readonly by: Seat;
        readonly at: Cell | Seat;
    }
    export type Ending = 'clan-out' | 'no-cards' | 'stopped';
    /** What lies open on the table. Whether a move is legal depends on this and the mover's hand alone. */
    export interface Board {
        readonly options: Options;
        readonly content: Content;
        /** Every face-up card: the start, laid cards and revealed goals. */
        readonly tiles: Tiles;
        /** Each goal's name, or `null` while it is face down. */
        readonly goals: Readonly<Record<Cell, string | null>>;
        /** The veins that still hold their gold. */
        readonly veins: readonly Space[];
        readonly webs: Readonly<Record<Border, Web>>;
        readonly creatures: Readonly<Record<string, Creature>>;
        readonly dwarfs: readonly Dwarf[];
        /** The seats that are out, in the order in which they left. */
        readonly escaped: readonly Seat[];
        readonly peeks: readonly Peek[];
        /** How many of each card have been played face up. */
        readonly played: Readonly<Record<Card, number>>;
        /** The luck that mods' parts have had in the open. Absent until there is some. */
        readonly rolls?: readonly number[];
        readonly turn: Turn;
        readonly ending: Ending | null;
    }
    export interface State extends Cards {
        readonly board: Board;
        readonly roles: readonly Role[];
        /** The clan cards that nobody was dealt. */
        readonly aside: readonly Role[];
        readonly goals: Readonly<Record<Cell, string>>;
    }
    export interface Shared extends Board {
        readonly handSizes: readonly number[];
        /** `level` is that of the top card, from 1; 0 when the pile is empty. */
        readonly pile: {
            readonly size: number;
            readonly level: number;
        };
    }
    export interface Own {
        readonly role: Role;
        readonly hand: readonly Card[];
        readonly lost: readonly Card[];
        /** The goals that this seat has peeked at: cell → name. */
        readonly goals: Readonly<Record<Cell, string>>;
        /** For each seat, its clan card if this seat has peeked at it. */
        readonly roles: readonly (Role | null)[];
        /** The clan cards set aside, if this seat was first out. */
        readonly aside: readonly Role[] | null;
    }
    /** What an action card is played on. */
    export type Target = {
        readonly kind: 'seat';
        readonly seat: Seat;
    } | {
        readonly kind: 'cell';
        readonly cell: Cell;
    } | {
        readonly kind: 'space';
        readonly space: Space;
    } | {
        readonly kind: 'edge';
        readonly cell: Cell;
        readonly edge: Edge;
    };
    export type Move = {
        readonly type: 'lay';
        readonly shape: string;
        readonly cell: Cell;
    } | {
        readonly type: 'action';
        readonly card: Card;
        readonly target: Target;
    } | {
        readonly type: 'discard';
        readonly cards: readonly Card[];
    }
    /** Moves the creature in its phase, and otherwise the dwarf. */
     | {
        readonly type: 'step';
        readonly space: Space;
    } | {
        readonly type: 'cut';
        readonly cell: Cell;
        readonly edge: Edge;
    } | {
        readonly type: 'halt' | 'take' | 'end' | 'defend' | 'endure';
    };
    /** Told to all. */
    export type PublicEvent = {
        readonly type: 'turn-began';
        readonly seat: Seat;
    } | {
        readonly type: 'skipped';
        readonly seat: Seat;
        readonly why: 'no-cards' | 'paralysed';
    } | {
        readonly type: 'stood-up';
        readonly seat: Seat;
    } | {
        readonly type: 'laid';
        readonly seat: Seat;
        readonly cell: Cell;
        readonly shape: string;
    }
    /** Every action card begins with this. For `peek`, `swap`, `boots` and `axe` it is all that the table sees. */
     | {
        readonly type: 'played';
        readonly seat: Seat;
        readonly card: Card;
        readonly target: Target;
    } | {
        readonly type: 'discarded';
        readonly seat: Seat;
        readonly count: number;
    } | {
        readonly type: 'drew';
        readonly seat: Seat;
        readonly count: number;
    } | {
        readonly type: 'collapsed';
        readonly cell: Cell;
        readonly shape: string;
    }
    /** A strength of 0 means that the web is gone. `seat` spun it, owns it, cut it or brought the rock down. */
     | {
        readonly type: 'web';
        readonly how: 'spun' | 'aged' | 'cut' | 'fell';
        readonly seat: Seat;
        readonly border: Border;
        readonly strength: number;
    } | {
        readonly type: 'stepped';
        readonly seat: Seat;
        readonly from: Space;
        readonly to: Space;
        readonly ladder: boolean;
    } | {
        readonly type: 'goal-revealed';
        readonly seat: Seat;
        readonly cell: Cell;
        readonly goal: string;
        readonly shape: string;
    }
    /** `to` is a feature or a creature: `tunnel`, `goblin`; `bridge`, `rat`. */
     | {
        readonly type: 'lost-gold' | 'lost-card';
        readonly seat: Seat;
        readonly to: string;
    } | {
        readonly type: 'took-gold';
        readonly seat: Seat;
        readonly space: Space;
    } | {
        readonly type: 'role-shown';
        readonly seat: Seat;
        readonly role: Role;
    } | {
        readonly type: 'escaped';
        readonly seat: Seat;
        readonly gold: number;
    } | {
        readonly type: 'summoned' | 'taken-over';
        readonly seat: Seat;
        readonly creature: string;
        readonly space: Space;
    } | {
        readonly type: 'creature-stepped';
        readonly creature: string;
        readonly from: Space;
        readonly to: Space;
        readonly ladder: boolean;
    } | {
        readonly type: 'creature-left';
        readonly creature: string;
    } | {
        readonly type: 'attacked';
        readonly creature: string;
        readonly space: Space;
        readonly victims: readonly Seat[];
    } | {
        readonly type: 'defended' | 'endured';
        readonly seat: Seat;
        readonly creature: string;
    } | {
        readonly type: 'paralysed';
        readonly seat: Seat;
    } | {
        readonly type: 'gained-gold';
        readonly seat: Seat;
    } | {
        readonly type: 'carried';
        readonly seat: Seat;
        readonly from: Space;
        readonly to: Space;
    } | Effect | {
        readonly type: 'ended';
        readonly ending: Ending;
    };
    /** Told to `seat` alone, right after the public event that it fills in. */
    export type PrivateEvent = {
        readonly type: 'saw-goal';
        readonly seat: Seat;
        readonly cell: Cell;
        readonly goal: string;
    } | {
        readonly type: 'saw-role';
        readonly seat: Seat;
        readonly of: Seat;
        readonly role: Role;
    } | {
        readonly type: 'saw-aside';
        readonly seat: Seat;
        readonly roles: readonly Role[];
    } | {
        readonly type: 'saw-cards';
        readonly seat: Seat;
        readonly how: 'drawn' | 'lost' | 'swapped';
        readonly cards: readonly Card[];
    };
    export type Event = PublicEvent | PrivateEvent;
    export interface DarkCave {
        options: Options;
        content: Content;
        state: State;
        move: Move;
        shared: Shared;
        own: Own;
        event: Event;
    }
    export type CaveView = View<DarkCave>;
}

declare module '0.1.0:rules/tunnels/cards' {
    import type { Chance } from '0.1.0:rules/chance';
    import type { Viewer } from '0.1.0:rules/seat';
    /** An action's name (`rockfall`), or a path card's shape (`NES+hole`). */
    export type Card = string;
    /** Card → count. */
    export type Deck = Readonly<Record<Card, number>>;
    /** Where the face-down cards are. */
    export interface Cards {
        /** Sorted, so that a card's place tells nothing of where it came from. */
        readonly hands: readonly (readonly Card[])[];
        /** Top card first. */
        readonly pile: readonly Card[];
        /** What each seat discarded or lost. */
        readonly lost: readonly (readonly Card[])[];
        /** What was set aside unseen. */
        readonly removed: readonly Card[];
    }
    /** A deck's cards, in an order that does not depend on how its data was stored. */
    export function cardsOf<Name extends string>(deck: Readonly<Partial<Record<Name, number>>>): Name[];
    /** Every choice of one to `most` cards from a sorted hand, once each. */
    export function handfuls(hand: readonly Card[], most: number): Card[][];
    /** Deals anew every card but those that the viewer holds or put down itself. */
    export function scrambleCards({ hands, lost, pile, removed }: Cards, viewer: Viewer, chance: Chance): Cards;
    /** Whichever mod it is from, an action's name is in small letters, and no shape begins with one. */
    export function isAction(card: Card): boolean;
}

declare module '0.1.0:rules/games/dark-cave/added-parts' {
    import type { Part } from '0.1.0:rules/mod/types';
    import { type ActionCard, type Aim, type CreatureKind, type Feature, type Parts } from '0.1.0:rules/games/dark-cave/parts';
    /** A mod's action card: a built-in one's form, with its words and its picture. It may object with a key of `says`. */
    export interface ActionPart<Kind extends Aim = Aim> extends ActionCard<Kind, string>, Part {
        readonly kind: 'action';
    }
    /** The card that summons it comes with it. How far it moves is content: `steps`. */
    export interface CreaturePart extends CreatureKind, Part {
        readonly kind: 'creature';
    }
    export interface FeaturePart extends Partial<Omit<Feature, 'name'>>, Part {
        readonly kind: 'feature';
    }
    export type CavePart = ActionPart | CreaturePart | FeaturePart;
    /** Throws an `InputError`. */
    export function partsWith(parts: Parts, unchecked: Part): Parts;
}

declare module '0.1.0:rules/games/dark-cave/cards/peek' {
    import type { Seat } from '0.1.0:rules/seat';
    import type { Cell } from '0.1.0:rules/tunnels/index';
    import type { ActionCard } from '0.1.0:rules/games/dark-cave/parts';
    import type { Play } from '0.1.0:rules/games/dark-cave/play';
    /** Shows one seat a goal or another seat's clan card, and notes for all to see that it has looked. */
    export function peekAt(play: Play, seat: Seat, looked: Cell | Seat): void;
    /** All see what was looked at; only the player sees the answer. */
    export const peek: ActionCard<'cell' | 'seat'>;
}

declare module '0.1.0:rules/games/dark-cave/cave' {
    import type { Seat } from '0.1.0:rules/seat';
    import { type Border, type Cell, type Edge, type ShapeSpace, type Space } from '0.1.0:rules/tunnels/index';
    import type { Board } from '0.1.0:rules/games/dark-cave/types';
    /** What is needed to find one's way. A bot can plan on a cave that is not the real one. */
    export type Cave = Pick<Board, 'tiles' | 'goals' | 'webs'>;
    export function isFaceDown({ goals }: Cave, cell: Cell): boolean;
    /** The edges and features of a space on a face-up card. */
    export function groundOf({ tiles }: Cave, space: Space): ShapeSpace | undefined;
    export function hasFeature(cave: Cave, space: Space, feature: string): boolean;
    /** The one spelling of a space, if there is such a space. */
    export function findSpace(cave: Cave, space: Space): Space | undefined;
    export function dwarfsOn({ dwarfs }: Pick<Board, 'dwarfs'>, space: Space): Seat[];
    /** One step that the cave's shape allows. */
    export interface Way {
        readonly to: Space;
        readonly ladder: boolean;
        /** The edge by which it leaves the card, unless it crosses a dotted line or climbs. */
        readonly edge: Edge | null;
        /** The web that bars it. */
        readonly web: Border | null;
    }
    /** Every step from a space, barred or not: those on foot first. A face-down goal leads nowhere. */
    export function waysFrom(cave: Cave, from: Space): readonly Way[];
    /** The steps from a space that no web bars, each destination once. */
    export function openWaysFrom(cave: Cave, from: Space): Way[];
}

declare module '0.1.0:rules/games/dark-cave/claims' {
    import type { Claim } from '0.1.0:rules/game';
    import type { Content, Shared, State } from '0.1.0:rules/games/dark-cave/types';
    export function isExitGoal({ goals }: Content, goal: string): boolean;
    /** Whatever is still face down can be talked about. */
    export function claimsOf({ goals, dwarfs, ending }: Shared): Claim[];
    export function isTrue({ board, goals, roles }: State, { about, says }: Claim): boolean;
}

declare module '0.1.0:rules/games/dark-cave/content' {
    import * as z from 'zod';
    import type { Parts } from '0.1.0:rules/games/dark-cave/parts';
    import type { Content, Deal } from '0.1.0:rules/games/dark-cave/types';
    export const PLAYERS: {
        readonly min: number;
        readonly max: number;
    };
    export function dealFor({ deals }: Content, seats: number): Deal;
    /** How many cards of each level are in the pile after the deal. */
    export function pileSizes(content: Content, seats: number): number[];
    export function contentSchema(parts: Parts): z.ZodType<Content>;
}

declare module '0.1.0:rules/games/dark-cave/dwarf' {
    import type { Seat } from '0.1.0:rules/seat';
    import type { Space } from '0.1.0:rules/tunnels/index';
    import type { Play } from '0.1.0:rules/games/dark-cave/play';
    import type { RefusalCode } from '0.1.0:rules/games/dark-cave/refusals';
    import type { Board, Card } from '0.1.0:rules/games/dark-cave/types';
    export function countTools({ dwarfs }: Board, seat: Seat, tool: Card): number;
    export function giveTool(play: Play, seat: Seat, tool: Card): void;
    export function hasUsableAxe(board: Board, seat: Seat): boolean;
    export function spendTool(play: Play, seat: Seat, tool: Card): void;
    export function gainGold(play: Play, seat: Seat): void;
    /** Sets a dwarf down on a space of a face-up card. It does not enter it, so no feature or creature there acts. */
    export function carryDwarf(play: Play, seat: Seat, space: Space): void;
    export function loseGold(play: Play, seat: Seat, to: string): void;
    export function showRole(play: Play, seat: Seat): void;
    /** Why the active dwarf can neither step, take nor cut. */
    export function hindrance({ dwarfs, turn }: Board): RefusalCode | undefined;
    /** How many steps a seat's dwarf has in a whole walk. */
    export function strideOf(board: Board, seat: Seat): number;
}

declare module '0.1.0:rules/games/dark-cave/hand' {
    import type { Seat } from '0.1.0:rules/seat';
    import type { Play } from '0.1.0:rules/games/dark-cave/play';
    import type { Card } from '0.1.0:rules/games/dark-cave/types';
    export function discard(play: Play, seat: Seat, cards: readonly Card[]): void;
    /** Loses a random card for good. With an empty hand in its own turn, the seat draws one fewer instead. */
    export function loseCard(play: Play, seat: Seat, to: string): void;
}

declare module '0.1.0:rules/games/dark-cave/laying' {
    import { type Cell } from '0.1.0:rules/tunnels/index';
    import type { Play } from '0.1.0:rules/games/dark-cave/play';
    /** Puts a card face up on the table. It needs no link to the start or to a dwarf. */
    export function placeTile(play: Play, cell: Cell, text: string): void;
}

declare module '0.1.0:rules/games/dark-cave/options' {
    import * as z from 'zod';
    import type { Options } from '0.1.0:rules/games/dark-cave/types';
    /** Two published accounts differ: a how-to-play guide, which is the default, and AMIGO's rulebook. */
    export const PRESETS: Readonly<Record<'guide' | 'rulebook', Options>>;
    export const optionsSchema: z.ZodType<Options>;
}

declare module '0.1.0:rules/games/dark-cave/play' {
    import type { Chance } from '0.1.0:rules/chance';
    import type { Seat } from '0.1.0:rules/seat';
    import { TunnelPlay } from '0.1.0:rules/tunnels/play';
    import type { Parts } from '0.1.0:rules/games/dark-cave/parts';
    import type { Dwarf, PrivateEvent, PublicEvent, State, Turn } from '0.1.0:rules/games/dark-cave/types';
    /** One move of The Dark Cave being worked out. */
    export class Play extends TunnelPlay<State, PublicEvent, PrivateEvent> {
        readonly parts: Parts;
        constructor(state: State, parts: Parts, chance: Chance);
        get turn(): Turn;
        dwarf(seat: Seat): Dwarf;
        changeTurn(change: Partial<Turn>): void;
        changeDwarf(seat: Seat, change: Partial<Dwarf>): void;
    }
}

declare module '0.1.0:rules/games/dark-cave/refusals' {
    import { type Facts, type Refusal } from '0.1.0:rules/refusal';
    import { cardRefuser } from '0.1.0:rules/tunnels/added-parts';
    /** A refusal's facts are those of the move (`card`, `cell`, `space`, `edge`, `seat`) and any that its reason names. */
    const REASONS: {
        readonly 'unknown-move': '"{text}" is not a move. Try {verbs} or the name of an action card.';
        readonly 'malformed-move': 'That move is written like this: {example}.';
        readonly 'unknown-card': '"{text}" is neither an action card nor the shape of a path card.';
        readonly 'game-over': 'The game is over.';
        readonly 'not-your-turn': 'The game is waiting for seat {waiting}.';
        readonly 'not-in-hand': 'The hand does not hold {card}.';
        readonly 'wrong-target': 'The {card} card is not played on that.';
        readonly 'cell-taken': 'A card already lies on {cell}.';
        readonly 'edge-mismatch': 'On its {edge} edge the card would put a path against a wall.';
        readonly 'no-path-to-join': 'The card must continue a path: no open edge leads to {cell}.';
        readonly 'no-such-seat': 'There is no seat {seat}.';
        readonly 'own-seat': 'The {card} card is played on another seat.';
        readonly 'not-a-hidden-goal': 'There is no face-down goal on {cell}.';
        readonly 'no-card-there': 'There is no face-up card on {cell}.';
        readonly 'fixed-card': 'The start and the goals cannot be brought down.';
        readonly 'answer-first': 'The attack must be answered first: defend or endure.';
        readonly 'no-attack': 'There is no attack to answer.';
        readonly 'card-first': 'A turn begins with playing or discarding a card.';
        readonly 'card-already-played': "This turn's card has been played.";
        readonly 'creature-first': 'The creature is still on the move: step or halt.';
        readonly 'no-creature-moving': 'No creature is on the move.';
        readonly 'discard-count': 'A discard is one card or two.';
        readonly 'seat-is-out': 'Seat {seat} has left the cave, and cannot be given tools.';
        readonly 'has-boots': 'Seat {seat} already has boots.';
        readonly 'role-already-shown': 'The clan card of seat {seat} is already face up.';
        readonly 'card-occupied': 'A dwarf or a creature stands on {cell}.';
        readonly 'edge-closed': 'The card on {cell} has a wall on its {edge} edge.';
        readonly 'web-already-there': 'There is already a web there.';
        readonly 'not-a-hole': 'A creature comes out of a face-up hole, and {space} is none.';
        readonly 'creature-elsewhere': 'The {card} is already in the cave: name the space where it stands.';
        readonly 'dwarf-is-out': 'The dwarf has left the cave.';
        readonly paralysed: 'The lindworm has paralysed the dwarf: it cannot step, take or cut in this turn.';
        readonly 'no-steps-left': 'No step is left in this turn.';
        readonly 'no-such-space': 'There is no space {space}.';
        readonly 'which-space': 'The card on {cell} has several spaces: name one, as in {example}.';
        readonly 'not-adjacent': '{space} is not one step away.';
        readonly 'web-in-the-way': 'A web bars the way to {space}.';
        readonly 'goal-barred': 'A creature cannot enter a face-down goal.';
        readonly 'no-gold-here': 'There is no gold to take here.';
        readonly 'vein-pays-at-end': "At this table a vein's gold is taken by ending the walk on it.";
        readonly 'no-web-there': 'There is no web there.';
        readonly 'web-out-of-reach': 'A web is cut from a space that touches it.';
        readonly 'no-axe': 'Cutting a web takes an axe.';
        readonly 'axe-too-fresh': 'At this table an axe serves only after the turn in which it was played.';
    };
    export type RefusalCode = keyof typeof REASONS;
    export const refuse: (code: RefusalCode, facts?: Facts) => Refusal<RefusalCode>;
    export const refuseCard: ReturnType<typeof cardRefuser>;
    export {};
}

declare module '0.1.0:rules/games/dark-cave/roles' {
    import type { Clan, Role } from '0.1.0:rules/games/dark-cave/types';
    export const CLANS: readonly Clan[];
    export const ROLES: readonly Role[];
    /** The colour of the card's back. */
    export function clanOf(role: Role): Clan;
    export function isSaboteur(role: Role): boolean;
    export function rivalOf(clan: Clan): Clan;
    export function worksFor(role: Role): Clan;
}

declare module '0.1.0:rules/games/dark-cave/score' {
    import type { Outcome } from '0.1.0:rules/game';
    import type { Seat } from '0.1.0:rules/seat';
    import type { Board, Clan, Ending, State } from '0.1.0:rules/games/dark-cave/types';
    export interface ClanSum {
        readonly workers: readonly Seat[];
        /** What its workers carried out. */
        readonly gold: number;
        /** How many seats work for the other clan. */
        readonly rivals: number;
        readonly score: number;
    }
    export interface Tally {
        readonly clans: Readonly<Record<Clan, ClanSum>>;
        readonly winner: Clan | null;
        /** The scores were level, and the first dwarf out decided. */
        readonly byTieBreak: boolean;
    }
    /** The final sum, worked out. Before the end it counts only the clan cards that are face up. */
    export function tally({ dwarfs, escaped }: Board): Tally;
    export function outcomeOf({ board }: State): Outcome | undefined;
    export function isClanOut({ board, roles }: Pick<State, 'board' | 'roles'>): boolean;
    /** The game is over, and every clan card is shown. */
    export function ended(state: State, ending: Ending): State;
}

declare module '0.1.0:rules/games/saboteur/edition' {
    import type { ZodType } from 'zod';
    import type { Game } from '0.1.0:rules/game';
    import type { Part } from '0.1.0:rules/mod/types';
    import type { Seat } from '0.1.0:rules/seat';
    import type { Lay } from '0.1.0:rules/tunnels/lay';
    import type { Play } from '0.1.0:rules/games/saboteur/play';
    import type { RefusalCode } from '0.1.0:rules/games/saboteur/refusals';
    import type { Board, Card, Content, Options, Role, Saboteur, Share, Target } from '0.1.0:rules/games/saboteur/types';
    export type Aim = Target['kind'];
    /** All that there is to know about one action card. */
    export interface ActionCard<Kind extends Aim = Aim, Code extends string = RefusalCode> {
        readonly name: string;
        /** What it is played on. A seat is known to exist by the time the card sees it. */
        readonly aim: Kind;
        /** Why it cannot be played there. It is shown only the board, so the answer cannot leak. */
        objection(board: Board, target: Target & {
            readonly kind: Kind;
        }, seat: Seat): Code | undefined;
        play(play: Play, target: Target & {
            readonly kind: Kind;
        }, seat: Seat): void;
    }
    /** Everything in which Saboteur and Saboteur 2 differ. */
    export interface Edition {
        readonly id: string;
        readonly players: {
            readonly min: number;
            readonly max: number;
        };
        readonly options: ZodType<Options>;
        readonly standard: Content;
        readonly roles: readonly Role[];
        readonly actions: ReadonlyMap<string, ActionCard<Aim, string>>;
        /** Those of them that came from mods, with their words and pictures. */
        readonly added?: ReadonlyMap<string, Part>;
        readonly features: ReadonlySet<string>;
        /** The cards that can lie in front of a seat. */
        readonly tools: readonly Card[];
        readonly mostDiscards: number;
        /** The moves that it has besides action cards. */
        readonly verbs: readonly string[];
        /** Why this seat can lay no path at all. */
        hindrance(board: Board, seat: Seat): RefusalCode | undefined;
        /** Why a card that matches its neighbours still cannot lie there. */
        layObjection(board: Board, lay: Lay): RefusalCode | undefined;
        /** Works out a finished round. It hands out any nugget cards itself; each share's `gold` is paid for it. */
        pay(play: Play, finisher: Seat | null): Share[];
    }
    export interface MineGame extends Game<Saboteur> {
        readonly edition: Edition;
    }
    export function byName(cards: readonly ActionCard<Aim, string>[]): Edition['actions'];
}

declare module '0.1.0:rules/games/saboteur/types' {
    import type { View } from '0.1.0:rules/game';
    import type { Seat } from '0.1.0:rules/seat';
    import type { Effect } from '0.1.0:rules/tunnels/added-parts';
    import type { Card, Cards, Deck } from '0.1.0:rules/tunnels/cards';
    import type { Goals } from '0.1.0:rules/tunnels/goals';
    import type { Cell, Tiles } from '0.1.0:rules/tunnels/index';
    import type { Lay } from '0.1.0:rules/tunnels/lay';
    export type { Card };
    export type Team = 'blue' | 'green';
    export type Role = 'digger' | 'saboteur' | Team | 'boss' | 'profiteer' | 'geologist';
    export type Tool = 'pick' | 'lamp' | 'cart';
    export interface Options {
        /** Confined: cards lie only in the rectangle that the start and the goals span. */
        readonly bounds: 'confined' | 'open';
        readonly rounds: number;
        /** Saboteur only: one nugget card is drawn for each player, or for each digger. */
        readonly payout?: 'players' | 'diggers';
        /** Saboteur only: the nugget cards pass over a digger with a broken tool. */
        readonly brokenToolsForfeit?: boolean;
    }
    /** How a round is dealt for one range of player counts. */
    export interface Deal {
        readonly upTo: number;
        readonly roles: Readonly<Partial<Record<Role, number>>>;
        readonly hand: number;
    }
    export interface Content {
        readonly start: string;
        /** The three goals: name → shape. The one named `gold` ends the round. */
        readonly goals: Readonly<Record<string, string>>;
        /** How far east of the start the goals lie. */
        readonly goalDistance: number;
        readonly cards: Deck;
        /** How many cards are set aside unseen in each round. */
        readonly setAside: number;
        /** How many nugget cards there are that are worth 1, 2, 3 and so on. */
        readonly nuggets: readonly number[];
        readonly deals: readonly Deal[];
    }
    /** Who looked at which goal (a cell) or role (a seat). `hats` is how often that seat's role had changed by then. */
    export interface Peek {
        readonly by: Seat;
        readonly at: Cell | Seat;
        readonly hats: number;
    }
    /** Why a seat got what it got. */
    export type Reason = 'gold-found' | 'gold-not-found'
    /** A digger with a broken tool, at a table where that forfeits the share. */
     | 'broken-tool' | 'trapped'
    /** A door of the other colour stood on every way to the gold. */
     | 'shut-out'
    /** The other team's digger laid the last card. */
     | 'beaten' | 'always-paid' | 'crystals';
    export interface Share {
        readonly won: boolean;
        readonly why: Reason;
        /** What was paid as a value, which anyone can work out. */
        readonly gold: number;
        /** How many nugget cards were taken face down. */
        readonly nuggets: number;
    }
    /** A finished round, all face up. */
    export interface RoundResult {
        /** Who laid the card that revealed the gold; `null` if the cards ran out. */
        readonly finisher: Seat | null;
        readonly roles: readonly Role[];
        readonly tiles: Tiles;
        readonly goals: Goals;
        readonly tools: readonly (readonly Card[])[];
        readonly shares: readonly Share[];
        readonly thefts: readonly {
            readonly thief: Seat;
            readonly victim: Seat;
        }[];
    }
    export type Ending = 'played' | 'stopped';
    /** What lies open on the table. Whether a move is legal depends on this and the mover's hand alone. */
    export interface Board {
        readonly options: Options;
        readonly content: Content;
        /** Counts from 1. */
        readonly round: number;
        /** Every face-up card: the start, laid cards and revealed goals. */
        readonly tiles: Tiles;
        /** Each goal's name, or `null` while it is face down. */
        readonly goals: Readonly<Record<Cell, string | null>>;
        /** The cards in front of each seat: `break-pick`, `trap`, `theft`. */
        readonly tools: readonly (readonly Card[])[];
        /** The seats that have played a theft in this round, the latest first. */
        readonly thieves: readonly Seat[];
        /** How often each seat's role has changed in this round. */
        readonly hats: readonly number[];
        readonly peeks: readonly Peek[];
        /** How many of each card have been played face up in this round. */
        readonly played: Deck;
        /** The luck that mods' cards have had in the open in this round. Absent until there is some. */
        readonly rolls?: readonly number[];
        /** `number` counts from 1 in each round. Once a round is over, `seat` is the one that played last. */
        readonly turn: {
            readonly number: number;
            readonly seat: Seat;
        };
        /** After a round of Saboteur 2: the thieves yet to steal, the first choosing now, and whom it can rob. */
        readonly robbery: {
            readonly thieves: readonly Seat[];
            readonly victims: readonly Seat[];
        } | null;
        readonly results: readonly RoundResult[];
        readonly ending: Ending | null;
    }
    export interface Purse {
        /** Gold paid as a value. */
        readonly gold: number;
        /** The nugget cards taken in each finished round. */
        readonly nuggets: readonly (readonly number[])[];
    }
    export interface State extends Cards {
        readonly board: Board;
        /** Each seat's role cards in this round: the last is its role, any before it were given up. */
        readonly roles: readonly (readonly Role[])[];
        /** The role cards that nobody was dealt, top first. */
        readonly spareRoles: readonly Role[];
        readonly goals: Goals;
        /** The nugget pile, top first. */
        readonly nuggets: readonly number[];
        /** Nugget cards that were drawn and that nobody could take. */
        readonly forfeited: readonly number[];
        readonly purses: readonly Purse[];
    }
    export interface Shared extends Board {
        readonly handSizes: readonly number[];
        readonly pileSize: number;
        /** Everyone's gold, once the game is over. */
        readonly purses: readonly Purse[] | null;
    }
    export interface Own {
        readonly role: Role;
        readonly hand: readonly Card[];
        /** What this seat has discarded in this round. */
        readonly lost: readonly Card[];
        readonly purse: Purse;
        /** The goals that this seat has looked at: cell → name. */
        readonly goals: Goals;
        /** For each seat, each of its role cards in this round if this seat saw it. All but the last are out of date. */
        readonly roles: readonly (readonly (Role | null)[])[];
    }
    /** What an action card is played on. `tool` says which of its two a double repair mends. */
    export type Target = {
        readonly kind: 'self';
    } | {
        readonly kind: 'seat';
        readonly seat: Seat;
    } | {
        readonly kind: 'tool';
        readonly seat: Seat;
        readonly tool: Tool;
    } | {
        readonly kind: 'cell';
        readonly cell: Cell;
    };
    export type Move = Lay | {
        readonly type: 'action';
        readonly card: Card;
        readonly target: Target;
    } | {
        readonly type: 'discard';
        readonly cards: readonly Card[];
    }
    /** Discards two cards to remove `what` from in front of oneself. */
     | {
        readonly type: 'shed';
        readonly cards: readonly Card[];
        readonly what: Card;
    } | {
        readonly type: 'steal';
        readonly seat: Seat;
    };
    /** Told to all. */
    export type PublicEvent = {
        readonly type: 'round-began';
        readonly round: number;
    } | {
        readonly type: 'turn-began' | 'skipped';
        readonly seat: Seat;
    } | {
        readonly type: 'laid';
        readonly seat: Seat;
        readonly cell: Cell;
        readonly shape: string;
    }
    /** Every action card begins with this. */
     | {
        readonly type: 'played';
        readonly seat: Seat;
        readonly card: Card;
        readonly target: Target;
    } | {
        readonly type: 'discarded' | 'drew';
        readonly seat: Seat;
        readonly count: number;
    }
    /** A card was put in front of `seat`, or taken away from there. */
     | {
        readonly type: 'tool-added' | 'tool-removed';
        readonly seat: Seat;
        readonly card: Card;
    } | {
        readonly type: 'collapsed';
        readonly cell: Cell;
        readonly shape: string;
    } | {
        readonly type: 'goal-revealed';
        readonly cell: Cell;
        readonly goal: string;
        readonly shape: string;
    }
    /** Its result is `results[round - 1]`. */
     | {
        readonly type: 'round-ended';
        readonly round: number;
    } | {
        readonly type: 'stole';
        readonly seat: Seat;
        readonly from: Seat;
    } | {
        readonly type: 'found-nobody-to-rob';
        readonly seat: Seat;
    } | Effect | {
        readonly type: 'ended';
        readonly ending: Ending;
    };
    /** Told to `seat` alone. */
    export type PrivateEvent = {
        readonly type: 'saw-goal';
        readonly seat: Seat;
        readonly cell: Cell;
        readonly goal: string;
    }
    /** When `of` is the seat itself, this is its new role: after a deal, or a change of hats. */
     | {
        readonly type: 'saw-role';
        readonly seat: Seat;
        readonly of: Seat;
        readonly role: Role;
    } | {
        readonly type: 'saw-nuggets';
        readonly seat: Seat;
        readonly nuggets: readonly number[];
    } | {
        readonly type: 'saw-cards';
        readonly seat: Seat;
        readonly how: 'drawn' | 'swapped';
        readonly cards: readonly Card[];
    };
    export type Event = PublicEvent | PrivateEvent;
    export interface Saboteur {
        options: Options;
        content: Content;
        state: State;
        move: Move;
        shared: Shared;
        own: Own;
        event: Event;
    }
    export type MineView = View<Saboteur>;
}

declare module '0.1.0:rules/games/saboteur/added-parts' {
    import type { Part } from '0.1.0:rules/mod/types';
    import type { ActionCard, Aim, Edition } from '0.1.0:rules/games/saboteur/edition';
    /** A mod's action card: a built-in one's form, with its words and its picture. It may object with a key of `says`. */
    export interface ActionPart<Kind extends Aim = Aim> extends ActionCard<Kind, string>, Part {
        readonly kind: 'action';
    }
    /** Throws an `InputError`. */
    export function editionWith(edition: Edition, unchecked: Part): Edition;
}

declare module '0.1.0:rules/games/saboteur/cards/map' {
    import type { ActionCard } from '0.1.0:rules/games/saboteur/edition';
    /** All see which goal was looked at; only the player sees what it is. */
    export const map: ActionCard<'cell'>;
}

declare module '0.1.0:rules/games/saboteur/cards/rockfall' {
    import type { ActionCard } from '0.1.0:rules/games/saboteur/edition';
    /** Removes a laid card; never the start or a goal. */
    export const rockfall: ActionCard<'cell'>;
}

declare module '0.1.0:rules/games/saboteur/cards/tools' {
    import type { Seat } from '0.1.0:rules/seat';
    import type { ActionCard } from '0.1.0:rules/games/saboteur/edition';
    import type { Board, Card, Tool } from '0.1.0:rules/games/saboteur/types';
    export const TOOLS: readonly Tool[];
    export function broken(tool: Tool): Card;
    export function hasBrokenTool(board: Pick<Board, 'tools'>, seat: Seat): boolean;
    export const toolCards: readonly ActionCard[];
}

declare module '0.1.0:rules/games/saboteur/deal' {
    import type { Chance } from '0.1.0:rules/chance';
    import type { Setup } from '0.1.0:rules/game';
    import type { Seat } from '0.1.0:rules/seat';
    import type { Board, Content, Deal, Saboteur, State } from '0.1.0:rules/games/saboteur/types';
    export function dealFor({ deals }: Content, seats: number): Deal;
    export function nuggetCards({ nuggets }: Content): number[];
    /** What lasts from one round to the next. */
    interface Lasting extends Pick<State, 'nuggets' | 'forfeited' | 'purses'> {
        readonly board: Pick<Board, 'options' | 'content' | 'results'>;
    }
    /** Deals everything anew but the gold. */
    export function dealRound({ board, nuggets, forfeited, purses }: Lasting, first: Seat, chance: Chance): State;
    export function setup({ seats, options, content }: Setup<Saboteur>, chance: Chance): State;
    export {};
}

declare module '0.1.0:rules/games/saboteur/imagine' {
    import type { Chance } from '0.1.0:rules/chance';
    import type { Seat } from '0.1.0:rules/seat';
    import type { MineView, Shared, State } from '0.1.0:rules/games/saboteur/types';
    /** What a seat has been paid as a value, and has stolen or lost to thieves: anyone can add it up. */
    export function openGold({ results }: Pick<Shared, 'results'>, seat: Seat): number;
    export function imagine(view: MineView, chance: Chance): State;
}

declare module '0.1.0:rules/games/saboteur/index' {
    import type { MineGame } from '0.1.0:rules/games/saboteur/edition';
    export const saboteur: MineGame;
}

declare module '0.1.0:rules/games/saboteur/laying' {
    import type { Seat } from '0.1.0:rules/seat';
    import { type Cell } from '0.1.0:rules/tunnels/index';
    import type { Lay } from '0.1.0:rules/tunnels/lay';
    import type { Play } from '0.1.0:rules/games/saboteur/play';
    import type { RefusalCode } from '0.1.0:rules/games/saboteur/refusals';
    import type { Board } from '0.1.0:rules/games/saboteur/types';
    export const GOLD = "gold";
    /** The goals lie this far north and south of the start, and level with it. */
    export const SPREAD = 2;
    export function isInBounds({ options, content }: Pick<Board, 'options' | 'content'>, cell: Cell): boolean;
    /** The card matches its neighbours, so it is open wherever a linked edge faces it. */
    export function unlinked({ tiles }: Board, { cell }: Lay): RefusalCode | undefined;
    export function lay(play: Play, seat: Seat, { shape: text, cell }: Lay): void;
    export function isGoldFound({ goals }: Board): boolean;
}

declare module '0.1.0:rules/games/saboteur/link' {
    import { type Cell, type Edge, type Space, type Tiles } from '0.1.0:rules/tunnels/index';
    /**
     * The spaces that a tunnel links to the start, where every ladder counts as the start.
     * A space that has the feature `barrier` is not entered.
     */
    export function linkedSpaces(tiles: Tiles, barrier?: string): ReadonlySet<Space>;
    /** The edges of a cell that an open edge faces which is linked to the start. */
    export function linkedEdgesAt(tiles: Tiles, cell: Cell): Edge[];
}

declare module '0.1.0:rules/games/saboteur/play' {
    import type { Chance } from '0.1.0:rules/chance';
    import type { Seat } from '0.1.0:rules/seat';
    import { TunnelPlay } from '0.1.0:rules/tunnels/play';
    import type { Edition } from '0.1.0:rules/games/saboteur/edition';
    import type { Board, Card, PrivateEvent, PublicEvent, Purse, Role, State } from '0.1.0:rules/games/saboteur/types';
    export function hasInFront({ tools }: Pick<Board, 'tools'>, seat: Seat, card: Card): boolean;
    export function roleOf({ roles }: Pick<State, 'roles'>, seat: Seat): Role;
    export function goldIn({ gold, nuggets }: Purse): number;
    /** One move of Saboteur being worked out. */
    export class Play extends TunnelPlay<State, PublicEvent, PrivateEvent> {
        readonly edition: Edition;
        /** Who draws after the move, and how many, if it is not one card for the mover. */
        drawing: {
            readonly seat: Seat;
            readonly count: number;
        } | undefined;
        constructor(state: State, edition: Edition, chance: Chance);
        get seats(): Seat[];
        /** A seat has at most one of each. */
        addTool(seat: Seat, card: Card): void;
        removeTool(seat: Seat, card: Card): void;
        addGold(seat: Seat, gold: number): void;
    }
}

declare module '0.1.0:rules/games/saboteur/refusals' {
    import { type Facts, type Refusal } from '0.1.0:rules/refusal';
    import { cardRefuser } from '0.1.0:rules/tunnels/added-parts';
    /** A refusal's facts are those of the move (`card`, `cell`, `seat`, `tool`) and any that its reason names. */
    const REASONS: {
        readonly 'unknown-move': '"{text}" is not a move. Try {verbs} or the name of an action card.';
        readonly 'malformed-move': 'That move is written like this: {example}.';
        readonly 'unknown-card': '"{text}" is neither an action card nor the shape of a path card.';
        readonly 'game-over': 'The game is over.';
        readonly 'not-your-turn': 'The game is waiting for seat {waiting}.';
        readonly 'not-in-hand': 'The hand does not hold {card}.';
        readonly 'wrong-target': 'The {card} card is not played on that.';
        readonly 'cell-taken': 'A card already lies on {cell}.';
        readonly 'edge-mismatch': 'On its {edge} edge the card would put a path against a wall.';
        readonly 'no-path-to-join': 'The card must continue a path: no open edge leads to {cell}.';
        readonly 'no-such-seat': 'There is no seat {seat}.';
        readonly 'own-seat': 'The {card} card is played on another seat.';
        readonly 'not-a-hidden-goal': 'There is no face-down goal on {cell}.';
        readonly 'no-card-there': 'There is no face-up card on {cell}.';
        readonly 'fixed-card': 'The start and the goals cannot be brought down.';
        readonly 'discard-count': 'A discard has at most {most} card(s).';
        readonly 'tool-broken': 'No path can be laid with a broken tool.';
        readonly 'out-of-bounds': 'At this table the mine is confined, and {cell} lies outside it.';
        readonly 'not-linked': 'The card must join a tunnel that is linked to the start.';
        readonly 'already-broken': 'Seat {seat} already has that tool broken.';
        readonly 'not-broken': 'Seat {seat} does not have that tool broken.';
        readonly 'cannot-mend': 'The {card} card does not mend a {tool}.';
        readonly trapped: 'A trapped dwarf lays no paths.';
        readonly 'ladder-beside-goal': 'A ladder may not lie beside a goal.';
        readonly 'already-trapped': 'Seat {seat} is already trapped.';
        readonly 'not-trapped': 'Seat {seat} is not trapped.';
        readonly 'already-thief': 'A theft already lies in front of this seat.';
        readonly 'no-theft': 'No theft lies in front of seat {seat}.';
        readonly 'no-role-left': 'There is no undealt role card left.';
        readonly 'shed-count': 'Shedding takes two cards.';
        readonly 'nothing-to-shed': 'No {card} lies in front of this seat.';
        readonly 'steal-first': 'The round is over, and the thief must steal.';
        readonly 'not-stealing': 'Thieves steal when the round is over.';
        readonly 'rob-another': 'A thief robs another seat.';
        readonly 'no-gold-to-steal': 'Seat {seat} has no gold.';
    };
    export type RefusalCode = keyof typeof REASONS;
    export const refuse: (code: RefusalCode, facts?: Facts) => Refusal<RefusalCode>;
    export const refuseCard: ReturnType<typeof cardRefuser>;
    export {};
}

declare module '0.1.0:rules/games/saboteur-2/cards/inspect' {
    import type { ActionCard } from '0.1.0:rules/games/saboteur/edition';
    /** All see whose role was looked at; only the player sees what it is. */
    export const inspect: ActionCard<'seat'>;
}

declare module '0.1.0:rules/games/saboteur-2/cards/swap' {
    import type { ActionCard } from '0.1.0:rules/games/saboteur/edition';
    /** Trades whole hands. The other seat draws instead of the player. */
    export const swap: ActionCard<'seat'>;
}

declare module '0.1.0:rules/games/saboteur-2/index' {
    import type { MineGame } from '0.1.0:rules/games/saboteur/edition';
    export const saboteur2: MineGame;
}

declare module '0.1.0:rules/games/saboteur-2/pay' {
    import type { Seat } from '0.1.0:rules/seat';
    import { type Tiles } from '0.1.0:rules/tunnels/index';
    import { type Play } from '0.1.0:rules/games/saboteur/play';
    import type { Share } from '0.1.0:rules/games/saboteur/types';
    export function countCrystals(tiles: Tiles): number;
    export function payWinners(play: Play, finisher: Seat | null): Share[];
}

declare module '0.1.0:rules/games/caverns/types' {
    import type { Seat } from '0.1.0:rules/index';
    import type { Content } from '0.1.0:rules/games/caverns/content-types';
    import type { Event } from '0.1.0:rules/games/caverns/event-types';
    /** An adventure's own words, by language tag. English is always there. Plain text, never markup. */
    export type Text = Readonly<Record<string, string>> & {
        readonly en: string;
    };
    export interface Options {
        /** Events, Treasures and relics. */
        readonly events: boolean;
        /** The starred events too. */
        readonly deadly: boolean;
        /** A traveller joins an ordinary game. An adventure brings its own, or none. */
        readonly quest: boolean;
        /** A house adventure's id, or `null` for encounters drawn at random. A mod's adventure overrides it. */
        readonly adventure: string | null;
        /** How long an answer window stays open. */
        readonly windows: 'short' | 'normal' | 'long';
    }
    /** Something that lasts on a hero: for some rounds, this one included, or with `null` to the encounter's end. */
    export interface Effect {
        readonly id: string;
        readonly rounds: number | null;
    }
    export interface Hero {
        /** Which character this is, 0 to 5. It starts as the seat, and moves with the character. */
        readonly figure: number;
        readonly life: number;
        /** With that of its relics. It can be negative. */
        readonly prestige: number;
        /** How many cards are in hand. */
        readonly cards: number;
        /** Face up: items and relics. */
        readonly items: readonly string[];
        readonly effects: readonly Effect[];
        /** The number of the encounter in which it died. */
        readonly fell: number | null;
        /** Earned by shielding the traveller. */
        readonly favour: number;
        /** In this encounter: damage dealt and taken, and actions played. */
        readonly tally: {
            readonly dealt: number;
            readonly taken: number;
            readonly actions: number;
        };
    }
    /** Whom a creature attacks. A number is an initiative card, and wraps round. The hitters are those of this round. */
    export type Prey = number | 'last' | 'front-half' | 'first-hitter' | 'hardest' | 'softest' | 'leader' | 'weakest' | 'richest' | 'everyone' | 'nobody';
    export interface Creature {
        /** From 1 in each encounter. */
        readonly id: number;
        readonly kind: string;
        /** The house creature that it is drawn as, which is `kind` unless an adventure made it. */
        readonly look: string;
        /** Only for one that an adventure named. */
        readonly name: Text | null;
        /** What is left after the blows that have landed. A dead creature stays in the list, at 0. */
        readonly life: number;
        readonly most: number;
        readonly prestige: number;
        readonly prey: Prey;
        readonly damage: number;
        /** A barrier: the creature whose damage it takes first. It cannot be aimed at, and need not die. */
        readonly guards: number | null;
        /** The dead seat that plays it. */
        readonly seat: Seat | null;
        /** Why it does not attack just now: `asleep` or `casting`. */
        readonly mood: string | null;
        /** Items that it has swallowed. */
        readonly loot: readonly string[];
    }
    /** What a card is pointed at. Each card uses the keys that it needs: see `moves`. */
    export interface Aim {
        /** Left out while there is only one to strike. */
        readonly creature?: number;
        readonly seat?: Seat;
        readonly item?: string;
        readonly blows?: readonly number[];
    }
    /** A card set this round. */
    export interface Blow {
        /** The seat, plus 10 for each card that it has already set this round. */
        readonly id: number;
        readonly seat: Seat;
        /** `announced`: in the fog, still face down, and open to a challenge until it lands. */
        readonly face: 'down' | 'announced' | 'up';
        /** What it counts as. `null` while it is face down. */
        readonly card: string | null;
        readonly aim: Aim;
        /** The creature that it strikes, the damage, and whether that kills: a forecast until it has `landed`. */
        readonly target: number | null;
        readonly damage: number;
        readonly kills: boolean;
        readonly landed: boolean;
        /** The actions that doubled or halved it. */
        readonly marks: readonly string[];
        /** What made it do nothing: an action, or `fog-of-war` for a lie that was caught. */
        readonly foiled: string | null;
    }
    /** A creature's attack that is about to fall. */
    export interface Strike {
        readonly creature: number;
        readonly victim: Seat | 'traveller';
        readonly damage: number;
    }
    /** An action that waits for answers. */
    export interface Action {
        readonly seat: Seat;
        readonly card: string;
        readonly aim: Aim;
        readonly face: 'announced' | 'up';
    }
    export interface Encounter {
        readonly id: string;
        /** The house encounter whose rule it follows, which is `id` unless an adventure made it; `null` for a plain fight. */
        readonly rule: string | null;
        /** Only for one that an adventure named. */
        readonly name: Text | null;
        readonly kind: 'fight' | 'trap' | 'boon' | 'challenge';
        /** For the blow that ends it. */
        readonly bonus: number;
        readonly round: number;
        readonly phase: number;
        /** The event in force, and the relic that it awards if it is a Treasure. */
        readonly event: string | null;
        readonly relic: string | null;
        /** Who has wounded a creature, latest last. Only the last two are kept. */
        readonly hitters: readonly Seat[];
        /** The latest kill, and the damage that it had to spare. */
        readonly kill: {
            readonly seat: Seat;
            readonly excess: number;
        } | null;
    }
    export interface Traveller {
        readonly look: string;
        /** Only for an adventure's. */
        readonly name: Text | null;
        readonly life: number;
        readonly most: number;
        /** What each round of creature attacks costs her, or whoever shields her. Only the last in initiative may. */
        readonly damage: number;
    }
    /** The passage of an adventure that the party has reached. */
    export interface Page {
        readonly title: Text;
        readonly text: Text;
        /** Filled when the vote opens. The first is the option `1`. */
        readonly choices: readonly Text[];
    }
    export type Moment = 'before' | 'after' | 'attack' | 'answer';
    /** What the table waits for. */
    export type Prompt = 
    /** Between encounters: `discard`, `use`, then `ready`. */
    {
        readonly type: 'camp';
    }
    /** `set`. For a `trial` the card is only compared; a `risen` creature aims it at a seat. */
     | {
        readonly type: 'set';
        readonly purpose: 'attack' | 'counter' | 'trial' | 'risen';
    }
    /** `pass`, `hold`, `play`, `use`, `challenge` or `shield`. Who is asked never depends on a hand. */
     | {
        readonly type: 'window';
        readonly moment: Moment;
        readonly held: boolean;
    }
    /**
     * `choose`, in secret until all have. The house questions and their options:
     * `read` (on), `vote` (1, 2, …, abstain), `gift` (yes, no), `ragnarok` (yes, no), `reapers-bell` (p0, p1, …),
     * `shrine` (mercy, glory), `blood-altar` (0, 10, 20, 30). A gift is `about` its giver and item.
     */
     | {
        readonly type: 'choose';
        readonly question: string;
        readonly options: readonly string[];
        readonly about: Aim;
    };
    /** A step that the rules have yet to take. A page has no use for it. */
    export type Task = {
        readonly do: string;
    } | {
        readonly prompt: Prompt;
        readonly seats: readonly Seat[] | null;
    };
    export interface Ending {
        readonly why: 'finished' | 'wiped-out' | 'stopped';
        /** What decided it. With `prestige`, a traveller's favourite wins too. */
        readonly by: 'prestige' | 'favour' | 'life' | 'survivors' | 'nobody';
        readonly winners: readonly Seat[];
    }
    export interface Shared {
        readonly options: Options;
        /** The deck as it was at the deal. */
        readonly deck: Readonly<Record<string, number>>;
        /** The current encounter's number, or in camp the last one's; and how many there are, unless a story decides. */
        readonly number: number;
        readonly length: number | null;
        readonly heroes: readonly Hero[];
        /** Living seats, holder of card 1 first. */
        readonly initiative: readonly Seat[];
        /** `null` between encounters. */
        readonly encounter: Encounter | null;
        readonly creatures: readonly Creature[];
        /** This round's cards, in the order in which they turn. */
        readonly stack: readonly Blow[];
        readonly strikes: readonly Strike[];
        /** Each answers the one before it. */
        readonly actions: readonly Action[];
        readonly traveller: Traveller | null;
        readonly story: {
            readonly id: string;
            readonly title: Text;
            readonly page: Page | null;
        } | null;
        /** `null` at the end. */
        readonly prompt: Prompt | null;
        readonly waiting: readonly Seat[];
        /** Rises with each new prompt. */
        readonly step: number;
        readonly agenda: readonly Task[];
        /** Gifts turned down since the last encounter began, as giver and receiver. They cannot be offered again. */
        readonly declined: readonly (readonly [Seat, Seat])[];
        /** The encounters met so far. */
        readonly met: readonly string[];
        readonly pile: number;
        readonly ending: Ending | null;
    }
    /** A card on the table as its owner knows it. */
    export interface Hidden {
        readonly card: string;
        /** What it is announced as, if that is a lie. */
        readonly as?: string;
        readonly aim: Aim;
    }
    export interface Own {
        readonly hand: readonly string[];
        /** This seat's cards in the stack that are not face up, by the blow's id. */
        readonly set: Readonly<Record<string, Hidden>>;
        /** Its answer to the open question. */
        readonly choice: string | null;
    }
    /**
     * As text: `set hew`, `set ugly c2 p1`, `set stab-and-grab p1 potion`, `set jab as cleave`, `play trip b2`,
     * `play jab as trip b2`, `use potion`, `use potion p1`, `challenge b2`, `challenge` (the latest action),
     * `discard jab`, `choose mercy`, `ready`, `pass`, `hold` (more time for everyone, once a window), `shield`.
     */
    export type Move = ({
        readonly type: 'set' | 'play';
    } & Hidden) | {
        readonly type: 'use';
        readonly card: string;
        readonly aim: Aim;
    } | {
        readonly type: 'challenge';
        readonly aim: Aim;
    } | {
        readonly type: 'discard';
        readonly card: string;
    } | {
        readonly type: 'choose';
        readonly option: string;
    } | {
        readonly type: 'ready' | 'pass' | 'hold' | 'shield';
    };
    export interface State {
        /** All that is public. */
        readonly board: Shared;
        readonly content: Content;
        readonly hands: readonly (readonly string[])[];
        /** Top card first. */
        readonly pile: readonly string[];
        /** Face down, since unturned cards and lies end up here. */
        readonly discards: readonly string[];
        /** The true cards of `board.stack`, by id, and of `board.actions`. */
        readonly set: Readonly<Record<string, Hidden>>;
        readonly played: readonly string[];
        readonly choices: readonly (string | null)[];
        /** The events and relics still in the box. */
        readonly events: readonly string[];
        readonly relics: readonly string[];
        /** What a scenario has put on top of the encounters, and the initiative deals that it has fixed. */
        readonly rigged: {
            readonly encounters: readonly string[];
            readonly deals: readonly (readonly Seat[])[];
        };
        /** The passages read, the current one last, and the flags that they have set. */
        readonly trail: readonly string[];
        readonly flags: readonly string[];
        /** What the last move turned face up for everyone, or drew by lot. */
        readonly shown: readonly string[];
    }
    export interface Caverns {
        options: Options;
        content: Content;
        state: State;
        move: Move;
        shared: Shared;
        own: Own;
        event: Event;
    }
}

declare module '0.1.0:rules/games/caverns/adventures/listing' {
    import type { Text } from '0.1.0:rules/games/caverns/types';
    /** What a lobby may know of an adventure. */
    export interface AdventureListing {
        readonly id: string;
        readonly title: Text;
        readonly blurb: Text;
    }
    export const LAST_LANTERN: {
        title: {
            en: string;
            de: string;
        };
        blurb: {
            en: string;
            de: string;
        };
    };
    export const BRASS_MAZE: {
        title: {
            en: string;
            de: string;
        };
        blurb: {
            en: string;
            de: string;
        };
    };
    export const ADVENTURES: readonly AdventureListing[];
}

declare module '0.1.0:rules/games/caverns/board' {
    import { type Seat } from '0.1.0:rules/index';
    import { type Hooks, type Parts } from '0.1.0:rules/games/caverns/parts';
    import type { Blow, Creature, Hero, Prey, Shared } from '0.1.0:rules/games/caverns/types';
    export const FULL_LIFE = 100;
    export function heroAt(board: Shared, seat: Seat): Hero;
    export function isAlive(board: Shared, seat: Seat): boolean;
    export function seatsOf({ heroes }: Shared): Seat[];
    export function living(board: Shared): Seat[];
    export function rivalsOf(board: Shared, seat: Seat): Seat[];
    /** Whether it must yet die. */
    export function isFoe({ life, guards }: Creature): boolean;
    export function foes({ creatures }: Pick<Shared, 'creatures'>): Creature[];
    /** The living, and the dead who play a creature. */
    export function players(board: Shared): Seat[];
    /** The blows that have been revealed and can still be answered. */
    export function pending({ stack }: Shared): Blow[];
    export function faceDown({ stack }: Shared): Blow[];
    export function isVictim({ strikes }: Shared, seat: Seat): boolean;
    /** All that share the highest measure, in the order given. */
    export function highest<Item>(items: readonly Item[], measure: (item: Item) => number): Item[];
    /** The one with the highest measure, unless it is shared. */
    export function soleHighest<Item>(items: readonly Item[], measure: (item: Item) => number): Item | undefined;
    /** Whom a rule of attack picks now. A tie goes against the earlier initiative. */
    export function preyOf(board: Shared, prey: Prey): Seat[];
    export function isFoggy(parts: Parts, { encounter }: Shared): boolean;
    /** The hooks that apply now, each with its holder, in the order in which they have their say. */
    export function inForce(parts: Parts, board: Shared): [Hooks, Seat | null][];
}

declare module '0.1.0:rules/games/caverns/event-types' {
    import type { Seat } from '0.1.0:rules/index';
    import type { Action, Aim, Blow, Creature, Encounter, Ending, Page, Strike } from '0.1.0:rules/games/caverns/types';
    /**
     * In the order in which things happen. All are public but `drew-cards`. A `cause` is the id of a card, item, relic,
     * event, creature or encounter, or else `kill`, `bonus`, `gift`, `story` or `traveller`.
     */
    export type Event = {
        readonly type: 'camped';
    } | {
        readonly type: 'encountered';
        readonly number: number;
        readonly encounter: Encounter;
    } | {
        readonly type: 'appeared';
        readonly creatures: readonly Creature[];
        readonly phase: number;
    }
    /** One that is not `active` is discarded. */
     | {
        readonly type: 'event';
        readonly id: string;
        readonly active: boolean;
        readonly relic: string | null;
    } | {
        readonly type: 'initiative';
        readonly order: readonly Seat[];
    } | {
        readonly type: 'round';
        readonly round: number;
    } | {
        readonly type: 'set';
        readonly seat: Seat;
        readonly blow: number;
    }
    /** Turned up, or in the fog announced. */
     | {
        readonly type: 'revealed';
        readonly blow: Blow;
    }
    /** Damage to a creature, or with a negative amount healing. `life` is what is left. */
     | {
        readonly type: 'wounded';
        readonly creature: number;
        readonly kind: string;
        readonly seat: Seat | null;
        readonly amount: number;
        readonly life: number;
        readonly cause: string;
    } | {
        readonly type: 'slain';
        readonly creature: Creature;
        readonly seat: Seat | null;
    } | {
        readonly type: 'played';
        readonly action: Action;
    }
    /** An action took effect, or was cancelled. */
     | {
        readonly type: 'resolved' | 'cancelled';
        readonly action: Action;
    } | {
        readonly type: 'used';
        readonly seat: Seat;
        readonly item: string;
        readonly aim: Aim;
    } | {
        readonly type: 'held' | 'shielded';
        readonly seat: Seat;
    }
    /** `seat` challenged the card of `owner`, announced `as` one thing, and it was `card`. */
     | {
        readonly type: 'challenged';
        readonly seat: Seat;
        readonly owner: Seat;
        readonly as: string;
        readonly card: string;
    }
    /** Creatures wind up. The harm follows the window. */
     | {
        readonly type: 'threatened';
        readonly strikes: readonly Strike[];
    } | {
        readonly type: 'struck';
        readonly strike: Strike;
    }
    /** A change of life, negative for harm. `life` is what is left. */
     | {
        readonly type: 'life';
        readonly seat: Seat | 'traveller';
        readonly change: number;
        readonly life: number;
        readonly cause: string;
    } | {
        readonly type: 'prestige';
        readonly seat: Seat;
        readonly change: number;
        readonly prestige: number;
        readonly cause: string;
    } | {
        readonly type: 'died' | 'revived';
        readonly seat: Seat | 'traveller';
    } | {
        readonly type: 'drew';
        readonly seat: Seat;
        readonly count: number;
    } | {
        readonly type: 'drew-cards';
        readonly seat: Seat;
        readonly cards: readonly string[];
    } | {
        readonly type: 'discarded';
        readonly seat: Seat;
    }
    /** An item or relic changed hands. `null` is the pile, a chest or a creature. */
     | {
        readonly type: 'item';
        readonly item: string;
        readonly from: Seat | null;
        readonly to: Seat | null;
    }
    /** Seat `n` now has what seat `from[n]` had: the whole character, or only its hand. */
     | {
        readonly type: 'exchanged';
        readonly what: 'characters' | 'hands';
        readonly from: readonly Seat[];
    }
    /** A rule of this id did something that has no event of its own: a dragon woke, a goblin fled, a gorgon stared. */
     | {
        readonly type: 'stirred';
        readonly cause: string;
        readonly seat: Seat | null;
    }
    /** By seat; `null` for one that was not asked. */
     | {
        readonly type: 'chose';
        readonly question: string;
        readonly choices: readonly (string | null)[];
    } | {
        readonly type: 'page';
        readonly page: Page;
    }
    /** The choice that the party follows, counted from 0 in `page.choices`. */
     | {
        readonly type: 'voted';
        readonly page: Page;
        readonly choice: number;
        readonly byLot: boolean;
    } | {
        readonly type: 'treasure';
        readonly id: string;
        readonly relic: string;
        readonly seat: Seat | null;
    } | {
        readonly type: 'cleared';
        readonly number: number;
    } | {
        readonly type: 'tied';
        readonly seats: readonly Seat[];
    } | {
        readonly type: 'ended';
        readonly ending: Ending;
    };
}

declare module '0.1.0:rules/games/caverns/forecast' {
    import { type Parts } from '0.1.0:rules/games/caverns/parts';
    import type { Blow, Creature, Shared } from '0.1.0:rules/games/caverns/types';
    export interface Forecast {
        readonly stack: readonly Blow[];
        readonly creatures: readonly Creature[];
    }
    /** How damage to a creature is shared out: a barrier takes it first, and the excess gets through. */
    export function shares<Of extends Creature>(creatures: readonly Of[], target: Of, damage: number): [Of, number][];
    /** What the revealed blows will do if nobody answers. A blow whose creature is dead goes to the first that lives. */
    export function forecast(parts: Parts, board: Shared): Forecast;
}

declare module '0.1.0:rules/games/caverns/parts' {
    import type { Seat } from '0.1.0:rules/index';
    import type { Run } from '0.1.0:rules/games/caverns/run';
    import type { Action, Aim, Blow, Creature, Encounter, Moment, Shared, Strike } from '0.1.0:rules/games/caverns/types';
    /** A blow whose damage is being worked out. */
    export interface Swing {
        readonly board: Shared;
        readonly blow: Blow;
        readonly target: Creature;
        /** All creatures as this blow finds them, and the blows before it in the stack. */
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
     * Heroes' parts come first, then the event, and the encounter has the last word.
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
        /** What it does on a hero, as an effect of its id. */
        readonly lasting?: Hooks<Seat>;
        /** The kinds of creature that it brings in by name, which the content must have. */
        readonly summons?: readonly string[];
        /** The task `{ do: id }`. */
        resume?(run: Run): void;
        /** The answers to the question of its id, by seat. */
        answered?(run: Run, choices: readonly (string | null)[], about: Aim): void;
    }
    export interface AttackCard extends Named {
        readonly kind: 'attack';
        readonly damage: number;
        /** What it names besides a creature. */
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
        /** With none, it cannot be played now. */
        aims(board: Shared, seat: Seat, parts: Parts): Aim[];
        /** Multiplies the damage of a blow that it has marked. */
        readonly factor?: number;
        play(run: Run, action: Action): void;
    }
    /** An item or a relic. */
    export interface Possession extends Named {
        readonly kind: 'item' | 'relic';
        /** It counts for whoever has it. */
        readonly prestige?: number;
        readonly held?: Hooks<Seat>;
        readonly when?: readonly (Moment | 'set' | 'camp')[];
        aims?(board: Shared, seat: Seat): Aim[];
        /** The item is already spent, unless the aim names a seat: that is a gift, which must first be accepted. */
        use?(run: Run, seat: Seat, aim: Aim): void;
    }
    export interface EncounterRule extends Named, Hooks<null> {
        readonly kind: Encounter['kind'];
        /** It tampers with the damage stack, so no fog falls. */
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
    /** Everything coded that a game can hold, by id. */
    export type Parts = ReadonlyMap<string, Part>;
    type Draft<Of> = Omit<Of, 'kind'>;
    export const attackCard: (card: Draft<AttackCard>) => AttackCard;
    export const actionCard: (card: Draft<ActionCard>) => ActionCard;
    export const itemCard: (card: Draft<Possession>) => Possession;
    export const relic: (card: Draft<Possession>) => Possession;
    export const eventRule: (rule: Draft<EventRule>) => EventRule;
    export const encounterRule: (rule: Draft<EncounterRule> & Partial<Pick<EncounterRule, 'kind'>>) => EncounterRule;
    export const attackNamed: (parts: Parts, id?: string | null) => AttackCard | undefined;
    export const actionNamed: (parts: Parts, id?: string | null) => ActionCard | undefined;
    export const possessionNamed: (parts: Parts, id?: string | null) => Possession | undefined;
    export const encounterNamed: (parts: Parts, id?: string | null) => EncounterRule | undefined;
    export const eventNamed: (parts: Parts, id?: string | null) => EventRule | undefined;
    /** Throws if two have one id. */
    export function partsOf(list: readonly Part[]): Parts;
    export {};
}

declare module '0.1.0:rules/games/caverns/refusals' {
    import { type Facts, type Refusal } from '0.1.0:rules/index';
    const REASONS: {
        readonly unreadable: 'That is not a move. Try "set jab", "play trip b1", "use potion", "pass" or "ready".';
        readonly 'not-asked': 'This seat is not being asked for anything.';
        readonly 'not-now': 'That cannot be done at this moment.';
        readonly 'not-in-hand': 'There is no {card} in this hand.';
        readonly 'no-such-item': 'This hero has no {card}.';
        readonly 'no-fog': 'A card can pass for another only in the fog.';
        readonly 'bad-lie': 'A card cannot be announced as {card} here.';
        readonly 'card-not-now': 'The {card} card cannot be played at this moment.';
        readonly 'bad-aim': 'That needs another target, such as in "{example}".';
        readonly 'no-such-option': 'The options are {options}.';
    };
    export type RefusalCode = keyof typeof REASONS;
    export const refuse: (code: RefusalCode, facts?: Facts) => Refusal<RefusalCode>;
    export {};
}

declare module '0.1.0:rules/games/caverns/round' {
    import type { Seat } from '0.1.0:rules/index';
    import { type Parts } from '0.1.0:rules/games/caverns/parts';
    import { type Run } from '0.1.0:rules/games/caverns/run';
    import type { Shared, Strike } from '0.1.0:rules/games/caverns/types';
    export function dealInitiative(run: Run): void;
    /** How many more cards a seat must set this round. */
    export function cardsDue(parts: Parts, board: Shared, seat: Seat): number;
    export function startRound(run: Run): void;
    /** The attacks that the creatures would make now. */
    export function strikesOf(parts: Parts, board: Shared): readonly Strike[];
    export function threaten(run: Run): void;
    export function strike(run: Run): void;
    /** Clears the table, lets effects wear off, and has everyone draw one. */
    export function tidy(run: Run): void;
    export function closeRound(run: Run): void;
}

declare module '0.1.0:rules/games/caverns/standard-parts' {
    import { type Parts } from '0.1.0:rules/games/caverns/parts';
    /** Whatever these files export is a part, so a new one is named nowhere else in the code. */
    export const PARTS: Parts;
}

declare module '0.1.0:rules/games/caverns/timing' {
    import type { Timing } from '0.1.0:rules/index';
    import type { Move, Shared } from '0.1.0:rules/games/caverns/types';
    /** How long the open window lasts after its rest, unless everyone passes sooner. Nothing hidden has a say in it. */
    export function windowMs({ prompt, options }: Shared): number;
    export function timingOf(board: Shared): Timing<Move>;
}

declare module '0.1.0:rules/games/caverns/traveller' {
    import type { Seat } from '0.1.0:rules/index';
    import type { Run } from '0.1.0:rules/games/caverns/run';
    import type { Shared, Strike } from '0.1.0:rules/games/caverns/types';
    /** Whenever creatures attack, the first of them has a swipe at the traveller too. */
    export function withTraveller(strikes: readonly Strike[], { traveller }: Shared): readonly Strike[];
    /** She walks at the rear, so only the last in initiative can reach her. */
    export function mayShield({ strikes, initiative, prompt }: Shared, seat: Seat): boolean;
    export function shield(run: Run, seat: Seat): void;
    export function changeTraveller(run: Run, amount: number, cause: string): void;
    /** The one living hero who has shielded her most often, while she lives. */
    export function favouriteOf(board: Shared): Seat | undefined;
}

declare module '0.1.0:rules/mod/combine' {
    import type { Game, GameTypes } from '0.1.0:rules/game';
    import type { Variant } from '0.1.0:rules/mod/types';
    type Named = readonly (readonly [string, Variant])[];
    /** The game with the mods' parts, and with its own content still. Throws a `ModError`. */
    export function withParts<T extends GameTypes>(parent: Game<T>, mods: Named): Game<T>;
    /** The game that a parent and its mods, by name, make together. Their order does not matter. Throws a `ModError`. */
    export function withMods<T extends GameTypes>(parent: Game<T>, mods: Readonly<Record<string, Variant>>): Game<T>;
    export {};
}

declare module '0.1.0:rules/mod/define-game' {
    import type { Game, GameTypes } from '0.1.0:rules/game';
    type Optional = 'version' | 'options' | 'content' | 'timing' | 'appearance' | 'claims' | 'isTrue' | 'scenario';
    export type GameDefinition<T extends GameTypes> = Omit<Game<T>, Optional> & Partial<Pick<Game<T>, Optional>>;
    /**
     * Fills in what a simple game need not say: it has no options, content or claims, every move is made openly, and the
     * clock restarts when the game comes to wait for other seats.
     */
    export function defineGame<T extends GameTypes>(game: GameDefinition<T>): Game<T>;
    export {};
}

declare module '0.1.0:rules/mod/fault' {
    import * as z from 'zod';
    import { InputError, type Slip } from '0.1.0:rules/input-error';
    /** A mistake, by its place in what the mod's author wrote. */
    export interface ModFault extends Pick<Slip, 'place' | 'reason'> {
        readonly mod: string;
    }
    /** Every fault that keeps some mods from making a game. */
    export class ModError extends InputError {
        readonly faults: readonly ModFault[];
        constructor(faults: readonly ModFault[]);
    }
    export const callable: z.ZodType;
    export function quoted(value: unknown): string;
    /** All that a schema objects to, and not only the first. */
    export function slipsAgainst(schema: z.ZodType, value: unknown): Slip[];
}

declare module '0.1.0:rules/mod/types' {
    import type { Chance } from '0.1.0:rules/chance';
    import type { Claim, Game, GameTypes, Outcome, View } from '0.1.0:rules/game';
    import type { Seat } from '0.1.0:rules/seat';
    /** Plain text in English, or in several languages by their tags. A page never reads it as markup. */
    export type Words = string | {
        readonly en: string;
        readonly [language: string]: string;
    };
    /** What a mod adds to a game, such as a card. Each game that takes parts says what more its kinds need. */
    export interface Part {
        readonly kind: string;
        /** In moves, shapes and decks: 2 to 20 small letters. */
        readonly name: string;
        readonly title: Words;
        /** What it does, for the card's tip and the rules. */
        readonly does: Words;
        /** A whole SVG document with a square `viewBox`. It is only ever shown as an image. */
        readonly svg: string;
        /** Sentences for its own events and refusals, by key. `{name}` and `{other}` stand for players. */
        readonly says?: Readonly<Record<string, Words>>;
    }
    interface About {
        /** The format of mods. Left out, it is 1. */
        readonly format?: 1;
        readonly title: Words;
        /** A sentence for the lobby. */
        readonly about?: Words;
    }
    /** Changes a game: its content alone, as a data file does, or with new parts too. */
    export interface Variant extends About {
        /** The id of the game. */
        readonly parent: string;
        readonly parts?: readonly Part[];
        /** The differences from the parent's content. */
        readonly content?: unknown;
    }
    /** Whom a sentence is about, and whom it is for. */
    export interface Telling {
        readonly names: readonly string[];
        /** The reader's language, such as `en`. */
        readonly language: string;
    }
    /** A whole game. Without the optional parts, the page shows moves, events and claims as the rules spell them. */
    export interface GameMod<T extends GameTypes = GameTypes> extends About {
        readonly game: Game<T>;
        /** The rules. An empty line starts a paragraph. */
        readonly help?: Words;
        readonly credit?: Words;
        /** The keys of `shared` that are lists with an item for each seat, which the page then shows at the seats. */
        readonly perSeat?: readonly string[];
        /** A better player than the random one that every game gets. */
        bot?(view: View<T>, chance: Chance): T['move'];
        /** What the player is asked to do. */
        prompt?(view: View<T>, telling: Telling): string;
        describeMove?(move: T['move'], telling: Telling): string;
        /** A sentence for the log, or `undefined` for an event not worth one. */
        describeEvent?(event: T['event'], telling: Telling): string | undefined;
        describeClaim?(claim: Claim, telling: Telling): string;
    }
    export type Mod = Variant | GameMod;
    /** What a mod's own scene is to draw. */
    export interface Frame<T extends GameTypes = GameTypes> extends Telling {
        /** Of the canvas, in CSS pixels. */
        readonly width: number;
        readonly height: number;
        /** `null`, as is `own`, for a spectator. */
        readonly seat: Seat | null;
        readonly shared: T['shared'];
        readonly own: T['own'] | null;
        readonly waiting: readonly Seat[];
        /** What the viewer can play now. */
        readonly moves: readonly T['move'][];
        /** All that the viewer has been told, oldest first. */
        readonly events: readonly T['event'][];
        readonly outcome: Outcome | null;
        /** The viewer has asked for less motion. */
        readonly isStill: boolean;
    }
    /**
     * The default export of a game's `scene.ts`. It is handed a PixiJS `Application` once, and gives the function that
     * is called whenever the match or the size changes. The page renders after each call, and while the ticker runs.
     */
    export type Scene<T extends GameTypes, Application> = (app: Application, play: (move: T['move']) => void) => (frame: Frame<T>) => void;
    export {};
}

declare module '0.1.0:rules/mod/words' {
    import type { Words } from '0.1.0:rules/mod/types';
    /** The text for a language, or else the English. In it, `{key}` stands for one of `values`. */
    export function inLanguage(words: Words, language: string, values?: Readonly<Record<string, string | number>>): string;
}

declare module '0.1.0:rules/mod/definition' {
    import * as z from 'zod';
    import type { GameMod, Mod } from '0.1.0:rules/mod/types';
    export const MOD_NAME: RegExp;
    /** A data file, but for its `content`, which the parent's schema is the judge of. */
    export const dataSchema: z.ZodObject;
    export function isGameMod(mod: Mod): mod is GameMod;
    /** What a data file holds, as people write it. Throws a `ModError`. */
    export function readDataMod(mod: string, data: unknown): Mod;
    /** What a module exports as its default: a mod, or a bare game. Throws a `ModError`. */
    export function readCodeMod(mod: string, exported: unknown): Mod;
}

declare module '0.1.0:rules/mod/form' {
    import type * as z from 'zod';
    type Schema = z.core.$ZodType;
    /** What a schema takes, with its wrappers off: enough to read a person's spelling by it, or to draw a form. */
    export type Form = {
        readonly type: 'object';
        readonly shape: Readonly<Record<string, Schema>>;
        readonly rest: Schema | undefined;
    } | {
        readonly type: 'record';
        readonly key: Schema;
        readonly value: Schema;
    } | {
        readonly type: 'list';
        readonly items: readonly Schema[];
        readonly rest: Schema | undefined;
    } | {
        readonly type: 'choice';
        readonly values: readonly unknown[];
    } | {
        readonly type: 'union';
        readonly options: readonly Schema[];
    } | {
        readonly type: 'number';
        readonly isWhole: boolean;
        readonly least: number | undefined;
        readonly most: number | undefined;
    } | {
        readonly type: 'boolean' | 'string' | 'other';
    };
    export function formOf(schema: Schema | undefined): Form;
    /** The schema of what lies under a key or at an index. */
    export function schemaAt(form: Form, key: string | number): Schema | undefined;
    export function accepts(schema: Schema | undefined, value: unknown): boolean;
    export {};
}

declare module '0.1.0:rules/mod/json-schema' {
    import type { Game } from '0.1.0:rules/game';
    /** For editors: the form of a data mod of one game. It asks for the clean spelling, and leaves the rest to the check. */
    export function jsonSchemaOf({ id, content }: Game): object;
}

declare module '0.1.0:rules/mod/library' {
    /** Modules by the name under which a mod imports them. */
    export type Library = Readonly<Record<string, () => Promise<object>>>;
    /** A mod's files as one function, which is handed its imports: the same in the server, a bot's thread and the page. */
    export type Script = (require: (name: string) => object | undefined, module: {
        exports: {
            default?: unknown;
        };
    }) => void;
    /** What a mod may import of this package. It gets the host's own copy, and so needs none installed beside it. */
    export const LIBRARY: Library;
    /** Runs a script, and gives its default export. */
    export function link(script: Script, imports: readonly string[], library: Library): Promise<unknown>;
}

declare module '0.1.0:rules/mod/shelf' {
    import type { Game } from '0.1.0:rules/game';
    import type { MatchHead, ModStamp } from '0.1.0:rules/match/record';
    import type { Mod } from '0.1.0:rules/mod/types';
    export interface ShelvedMod {
        readonly stamp: ModStamp;
        readonly mod: Mod;
    }
    /** A mod that a match used, and that is not here as it was. */
    export interface Lack extends ModStamp {
        readonly state: 'missing' | 'changed';
    }
    /** What says which rules a match is played by. */
    export type Edition = Pick<MatchHead, 'game' | 'version' | 'mods'>;
    export function gameIdOf(mod: Mod): string;
    /** The games and the mods that are at hand, and the games that they make together. */
    export class Shelf {
        #private;
        constructor(games: readonly Game[]);
        /** Those that it began with, and those that mods brought. */
        get games(): readonly Game[];
        get mods(): readonly ShelvedMod[];
        /** Takes a mod that works by itself. A game must come before its variants. Throws a `ModError`. */
        add(shelved: ShelvedMod): void;
        get gameIds(): string[];
        /** The names of the mods that change a game. */
        variantsOf(game: string): string[];
        /** A game with some of its variants, for a new match. Throws an `InputError`, which for a clash is a `ModError`. */
        combine(game: Game, names: readonly string[]): Game;
        lacks({ mods }: Pick<Edition, 'mods'>): Lack[];
        /** The rules of a match, if its game and its code are here. It has its own copy of the content, so data is not needed. */
        rulesOf(edition: Edition): Game | undefined;
    }
}

declare module '0.1.0:rules/mod/spelling' {
    import type * as z from 'zod';
    import { type Place, type Slip } from '0.1.0:rules/input-error';
    import { type Form } from '0.1.0:rules/mod/form';
    type Schema = z.core.$ZodType | undefined;
    /** A value as its schema spells it. */
    export interface Reading {
        readonly value: unknown;
        readonly slips: readonly Slip[];
        /** For each key or index of the value: how it was written, and its own reading. */
        readonly within: ReadonlyMap<PropertyKey, readonly [PropertyKey, Reading]>;
    }
    /** `Goal Distance`, `goal_distance` and `goalDistance` are one word. */
    export function folded(text: string): string;
    /** The one spelling of a key. `known` are those that the parent has there. Throws an `InputError`. */
    export function readKey(form: Form, written: string, known?: readonly string[]): string;
    /** A map's entries under their proper keys: key, key as written, value. Two spellings of one card add up. */
    export function readEntries(form: Form, map: Readonly<Record<string, unknown>>, slips: Slip[], known?: readonly string[]): [string, string, unknown][];
    /** Reads a whole value as people write it. What cannot be made to fit is left for the schema to object to. */
    export function read(schema: Schema, value: unknown): Reading;
    /** A place in a value that was read, as its author wrote it. */
    export function asWritten(reading: Reading, place: Place): Place;
    export {};
}

declare module '0.1.0:rules/games/reactor/content' {
    import * as z from 'zod';
    import type { Card, CardName, Content, Faction } from '0.1.0:rules/games/reactor/types';
    export const FACTIONS: readonly ['church', 'dwarves', 'elves', 'ossuarium'];
    export const cardNameSchema: z.ZodString;
    export const contentSchema: z.ZodType<Content>;
    export function deckOf(content: Content, faction: Faction): CardName[];
    /** A card that is known to be in the game. */
    export function cardOf({ cards }: Content, name: CardName): Card;
    export function isAttack({ kind }: Card): boolean;
}

declare module '0.1.0:rules/games/reactor/figures' {
    import type { Table } from '0.1.0:rules/games/reactor/types';
    export const HAND_SIZE = 6;
    /** No card draws beyond this. */
    export const HAND_LIMIT = 8;
    export const MOST_ARMOUR = 3;
    export const MOST_WOUNDS = 3;
    export const SCAN_RANGE = 8;
    export const DETONATE_COST = 1;
    export const ESCAPE_COST = 1;
    export const ALARM_SP = 2;
    export const SHOCKWAVE: {
        readonly damage: 8;
        readonly range: 5;
    };
    export const DARKNESS: {
        readonly penalty: 2;
        readonly sight: 6;
        readonly scanCost: 6;
    };
    /** The rounds that follow the one in which enough reactors are destroyed. */
    export const OVERTIME = 10;
    /** Time bomb: the only round for a detonation. Planting ends with the one before. */
    export const ZERO_HOUR = 7;
    export function isDark({ destroyed }: Pick<Table, 'destroyed'>): boolean;
    export function scanCostOf(table: Table): number;
    export function isWrecked({ destroyed, options }: Table): boolean;
}

declare module '0.1.0:rules/games/reactor/game' {
    import type { Game } from '0.1.0:rules/index';
    import type { Reactor } from '0.1.0:rules/games/reactor/types';
    export const reactor: Game<Reactor>;
}

declare module '0.1.0:rules/games/reactor/hex' {
    /** `column,row` from 0. Hexes are pointy-top, and odd rows are shifted right. */
    export type Hex = string;
    /** Clockwise. */
    export const FACINGS: readonly ['E', 'SE', 'SW', 'W', 'NW', 'NE'];
    export type Facing = (typeof FACINGS)[number];
    /** Three coordinates that sum to 0, in which distances and angles are whole-number sums. */
    export type Cube = readonly [number, number, number];
    export const SIZE = 14;
    export function hexAt(column: number, row: number): Hex;
    /** Row by row. */
    export const HEXES: readonly Hex[];
    export function isHex(text: string): boolean;
    export function cubeOf(hex: Hex): Cube;
    export function vector(from: Hex, to: Hex): Cube;
    /** In hexes, through walls. */
    export function distance(from: Hex, to: Hex): number;
    export function neighbour(hex: Hex, facing: Facing): Hex | undefined;
    /** The 60° turns between two facings, the short way round. */
    export function turnsBetween(from: Facing, to: Facing): number;
    /** Where `other` lies for one who stands on `hex`. A hex on the line between two arcs is in the more forward one. */
    export function arcOf(hex: Hex, facing: Facing, other: Hex): 'front' | 'flank' | 'rear';
    /** The facing that points most nearly at `other`. */
    export function facingTowards(hex: Hex, other: Hex): Facing;
}

declare module '0.1.0:rules/games/reactor/legality' {
    import { type Refusal, type Seat } from '0.1.0:rules/index';
    import { type Hex } from '0.1.0:rules/games/reactor/hex';
    import type { Field, Move, Outlook } from '0.1.0:rules/games/reactor/types';
    type Verdict = Refusal | undefined;
    export function isSeeker(field: Field, seat: Seat): boolean;
    export function hasExplosives(field: Field, seat: Seat): boolean;
    /** Whether a scan could still do anything. Among two saboteurs, one who showed itself has yet to be caught. */
    export function isSearchOn(field: Field): boolean;
    export function startsFor(field: Field, seat: Seat): readonly Hex[];
    /** The SP of a move that is otherwise legal. */
    export function costOf({ field, seat }: Outlook, move: Move): number;
    /** Why a move cannot be made. It sees only what the mover knows, so no refusal can tell a secret. */
    export function whyNot(outlook: Outlook, move: Move): Verdict;
    export {};
}

declare module '0.1.0:rules/games/reactor/map' {
    import { type Hex } from '0.1.0:rules/games/reactor/hex';
    /** `W` for the perimeter, `#` a wall, `.` floor, `E` the exit, or a reactor's number. */
    export function terrainOf(hex: Hex): string;
    export function isWalkable(hex: Hex): boolean;
    export const SENSOR_RANGE = 3;
    export const WALKABLE: readonly Hex[];
    export const EXITS: readonly Hex[];
    export const REACTORS: readonly number[];
    /** Where the side with the sensors starts. */
    export const POST: Hex;
    /** Where the side that hides may start. */
    export const STARTS: readonly Hex[];
    export function hexesOfReactor(reactor: number): readonly Hex[];
    export function distanceToReactor(hex: Hex, reactor: number): number;
    /** The hexes from which a reactor can be charged. */
    export function berthsOf(reactor: number): readonly Hex[];
    /** The walkable hexes one step away. */
    export function waysFrom(hex: Hex): readonly Hex[];
}

declare module '0.1.0:rules/games/reactor/moves' {
    import type { CardName, Move, Outlook } from '0.1.0:rules/games/reactor/types';
    /** The legal moves that play this card. */
    export function movesWith(outlook: Outlook, card: CardName): Move[];
    export function movesIn(outlook: Outlook): Move[];
}

declare module '0.1.0:rules/games/reactor/odds' {
    import type { Arc, Body, Card } from '0.1.0:rules/games/reactor/types';
    export const DIE_FACES = 6;
    export const ROLLS: number;
    export const BASE_NEED = 5;
    /** This sum ignores reactions, armour and defence dice. */
    export const CRITICAL = 10;
    /** One defence die in this many cancels its point. */
    export const DEFENCE_ODDS = 3;
    /** As much of a Casket as an attack goes by. */
    export type Stance = Pick<Body, 'hex' | 'facing' | 'moved'>;
    /** An attack before its dice. */
    export interface Shot {
        /** Where the attacker stands, as the target sees it. */
        readonly arc: Arc;
        /** What is added to the sum that is needed, by cause. */
        readonly changes: Readonly<Record<'range' | 'attacker' | 'target' | 'arc' | 'aim', number>>;
        readonly need: number;
        /** What is taken off the dice. */
        readonly penalty: number;
        readonly sure: boolean;
        readonly damage: number;
    }
    export type Hindrance = 'out-of-range' | 'too-dark' | 'not-in-front' | 'no-sight';
    /** Why a weapon cannot be brought to bear, if it cannot. */
    export function hindranceOf({ kind, range }: Pick<Card, 'kind' | 'range'>, from: Pick<Body, 'hex' | 'facing'>, target: Body['hex'], isDark: boolean): Hindrance | undefined;
    export function shotOf(card: Card, attacker: Stance, target: Stance, isDark: boolean): Shot;
    export function isHit({ need, sure }: Shot, sum: number): boolean;
    export function bonusFor(sum: number): number;
    export function afterArmour(damage: number, armour: number): number;
    export function armourAgainst(card: Card, { armour, brace }: Pick<Body, 'armour' | 'brace'>): number;
    export interface Forecast {
        /** Of the 36 rolls. */
        readonly hits: number;
        /** The mean over hits and misses, after armour and defence dice, if there is no reaction. */
        readonly damage: number;
    }
    export function forecastOf(shot: Shot, armour: number): Forecast;
}

declare module '0.1.0:rules/games/reactor/options' {
    import * as z from 'zod';
    import type { Mission, Options, Side, Table } from '0.1.0:rules/games/reactor/types';
    export const SIDES: readonly ['saboteur', 'defender'];
    /** The seats that each mission takes. */
    export const MISSIONS: Readonly<Record<Mission, number>>;
    export type Balance = Omit<Options, 'variant' | 'firstSeat'>;
    /** The printed scan covers most of the map, which leaves little room to hide. */
    export const PRESETS: Readonly<Record<'printed' | 'deep-cover', Balance>>;
    export const optionsSchema: z.ZodType<Options>;
    export function missionOf({ variant }: Options, seats: number): Mission;
    /** The side that has the sensors and the scan. The other starts hidden, and goes first. */
    export function seekingSide({ mission }: Pick<Table, 'mission'>): Side;
    export function otherSide(side: Side): Side;
}

declare module '0.1.0:rules/games/reactor/patrol' {
    import type { Move, Outlook } from '0.1.0:rules/games/reactor/types';
    /** The reactor that the patrol heads for. A game of twelve rounds begins the tour again. */
    export function patrolGoal(round: number): number;
    /** The scripted Defender. Like any player it sees only its own side's view, and it leaves nothing to chance. */
    export function patrolMove(outlook: Outlook): Move;
}

declare module '0.1.0:rules/games/reactor/refusals' {
    import { type Facts, type Refusal } from '0.1.0:rules/index';
    const REASONS: {
        readonly 'unknown-move': '"{text}" is not a move. Moves begin with one of: {verbs}.';
        readonly 'malformed-move': 'That move is written like this: {example}.';
        readonly 'not-your-turn': 'It is not your turn.';
        readonly 'sides-first': 'Choose a side first.';
        readonly 'factions-first': 'Pick a faction first.';
        readonly 'starts-first': 'Choose a start first.';
        readonly 'already-set-up': 'The game is already set up.';
        readonly 'answer-first': 'Answer first, or pass.';
        readonly 'nothing-to-answer': 'There is nothing to answer.';
        readonly 'not-a-start': 'You cannot start on {hex}.';
        readonly 'too-few-sp': 'That costs {cost} SP, and you have {sp}.';
        readonly 'not-adjacent': '{hex} is not one step away.';
        readonly 'hex-blocked': 'Nothing can stand on {hex}.';
        readonly 'hex-taken': 'A Casket stands on {hex}.';
        readonly 'already-facing': 'You already face that way.';
        readonly 'not-in-hand': 'You do not hold {card}.';
        readonly 'wrong-card': 'The card {card} is not played that way.';
        readonly 'too-weak': 'Burning {burn} cards would be the end of you.';
        readonly 'no-target': 'There is no enemy to be seen in seat {target}.';
        readonly 'out-of-range': 'The target is out of range.';
        readonly 'too-dark': 'In the dark you see only {sight} hexes.';
        readonly 'no-sight': 'Something blocks the line of sight.';
        readonly 'not-in-front': 'The target is not in your front half.';
        readonly 'no-scanner': 'Your side has no scan.';
        readonly 'nobody-to-find': 'There is nobody left to find.';
        readonly 'scan-too-far': 'The centre of a scan is within {range} hexes.';
        readonly 'no-explosives': 'Your side has no charges.';
        readonly 'not-beside-reactor': 'You do not stand beside reactor {reactor}.';
        readonly 'already-charged': 'Reactor {reactor} already has a charge.';
        readonly 'already-destroyed': 'Reactor {reactor} is already destroyed.';
        readonly 'too-late-to-plant': 'Charges can be planted only up to round {round}.';
        readonly 'no-charge': 'No charge is planted.';
        readonly 'just-planted': 'A charge cannot go off in the turn of the latest plant.';
        readonly 'not-zero-hour': 'The time bomb goes off in round {round}, and in no other.';
        readonly 'not-at-exit': 'You do not stand on an exit.';
        readonly 'too-few-destroyed': 'You can leave once {needed} reactors are destroyed.';
    };
    export type RefusalCode = keyof typeof REASONS;
    export const refuse: (code: RefusalCode, facts?: Facts) => Refusal<RefusalCode>;
    export {};
}

declare module '0.1.0:rules/games/reactor/routes' {
    import type { Hex } from '0.1.0:rules/games/reactor/hex';
    /** For each hex that can be reached, the hexes stepped on to get there. */
    export type Routes = ReadonlyMap<Hex, readonly Hex[]>;
    /** The shortest walks of at most `steps` that enter no barred hex. */
    export function routesFrom(start: Hex, steps: number, isBarred: (hex: Hex) => boolean): Routes;
    /** The steps between two hexes of an empty map. */
    export function walkBetween(from: Hex, to: Hex): number;
}

declare module '0.1.0:rules/games/reactor/sabotage' {
    import type { Seat } from '0.1.0:rules/index';
    import type { Draft } from '0.1.0:rules/games/reactor/draft';
    import type { Hex } from '0.1.0:rules/games/reactor/hex';
    import type { CardName } from '0.1.0:rules/games/reactor/types';
    export function plant(draft: Draft, seat: Seat, reactor: number, card: CardName): void;
    export function isInShockwave(hex: Hex, reactors: readonly number[]): boolean;
    export function detonate(draft: Draft, seat: Seat): void;
    export function flee(draft: Draft, seat: Seat): void;
}

declare module '0.1.0:rules/games/reactor/sight' {
    import { type Hex } from '0.1.0:rules/games/reactor/hex';
    /** Whether the line between two centres is clear. Along an edge one clear side will do, and a corner does not block. */
    export function isLineClear(from: Hex, to: Hex): boolean;
}

declare module '0.1.0:rules/games/reactor/types' {
    import type { Seat, View } from '0.1.0:rules/index';
    import type { Facing, Hex } from '0.1.0:rules/games/reactor/hex';
    export type Side = 'saboteur' | 'defender';
    export type Mission = 'duel' | 'solo' | 'reversed' | 'time-bomb' | 'two-saboteurs';
    export type Faction = 'church' | 'dwarves' | 'elves' | 'ossuarium';
    export interface Options {
        /** `auto` goes by the seats: Solo for one, the duel for two, Two saboteurs for three. */
        readonly variant: Mission | 'auto';
        /** What seat 0 plays. */
        readonly firstSeat: Side | 'choice' | 'random';
        readonly rounds: 8 | 10 | 12;
        readonly scanRadius: 2 | 5 | 6;
        readonly reactors: 3 | 4;
        readonly scanCost: 3 | 4;
        readonly plantCost: 2 | 3;
    }
    export type CardName = string;
    /** A card is its figures. One that it lacks is 0. */
    export interface Card {
        readonly kind: 'melee' | 'ranged' | 'action' | 'reaction';
        readonly cost: number;
        /** Its owner loses this many cards. */
        readonly burn: number;
        readonly damage: number;
        readonly range: number;
        /** Taken off the sum that it needs. */
        readonly aim: number;
        /** It cannot miss. */
        readonly sure: boolean;
        /** It ignores armour and bracing. */
        readonly pierce: boolean;
        /** Wounds that it opens, if any damage gets through. */
        readonly bleed: number;
        /** SP that the target's next turn lacks, if any damage gets through. Several do not add up. */
        readonly slow: number;
        /** The most cards that it wins back, one for each point of damage. */
        readonly drain: number;
        /** Steps that cost no SP. */
        readonly steps: number;
        /** How far it teleports. */
        readonly blink: number;
        /** Armour until its owner's next turn. */
        readonly brace: number;
        readonly armour: number;
        readonly draw: number;
        /** Damage that it takes off a hit. */
        readonly block: number;
        /** Damage that it deals to the attacker, with no armour or dice. */
        readonly thorns: number;
    }
    export interface Army {
        readonly sp: number;
        /** The hit points with which it returns from its first fall. */
        readonly returns: number;
        readonly deck: Readonly<Record<CardName, number>>;
    }
    export interface Content {
        readonly cards: Readonly<Record<CardName, Card>>;
        readonly factions: Readonly<Record<Faction, Army>>;
    }
    /** A Casket on the map. All of it is secret while the Casket is hidden. */
    export interface Body {
        readonly hex: Hex;
        readonly facing: Facing;
        readonly sp: number;
        /** Steps that are paid for, by a card. */
        readonly steps: number;
        /** Whether this turn's free rotation is used. */
        readonly turned: boolean;
        /** Hexes moved in its latest turn. */
        readonly moved: number;
        /** Whether it has planted in its latest turn. */
        readonly planted: boolean;
        /** SP from alarms, kept for its next turn. */
        readonly kept: number;
        readonly armour: number;
        readonly brace: number;
        readonly wounds: number;
        /** SP that its next turn lacks. */
        readonly slowed: number;
        /** Its next turn has no SP. */
        readonly stunned: boolean;
        readonly returned: boolean;
    }
    export interface Piles {
        /** The top card first. */
        readonly draw: readonly CardName[];
        readonly hand: readonly CardName[];
        readonly discard: readonly CardName[];
        /** Removed by damage. */
        readonly lost: readonly CardName[];
    }
    export interface Footprint {
        readonly hex: Hex;
        readonly round: number;
        readonly hidden: boolean;
    }
    /** What everyone knows of a Casket, hidden or not. */
    export interface Badge {
        readonly side: Side;
        readonly faction: Faction | null;
        readonly hidden: boolean;
        /** Found by a sensor or a scan, or killed. */
        readonly caught: boolean;
        readonly fallen: boolean;
    }
    /** Casket n belongs to seat n. In Solo, Casket 1 is the patrol and has no seat. */
    export interface Casket extends Badge, Piles {
        /** `null` until it has taken its start. */
        readonly body: Body | null;
        readonly trail: readonly Footprint[];
    }
    export interface Charge {
        readonly reactor: number;
        readonly by: Seat;
    }
    export type Arc = 'front' | 'flank' | 'rear';
    /** An attack that has hit, and is not yet settled. */
    export interface Hit {
        readonly by: Seat;
        readonly target: Seat;
        readonly card: CardName;
        readonly damage: number;
    }
    /** A decision out of turn: a reaction, an attack on the alarm's SP, or the free attack on one who escapes. */
    export type Question = {
        readonly kind: 'reaction';
        readonly seat: Seat;
        readonly hit: Hit;
    } | {
        readonly kind: 'alarm' | 'parting';
        readonly seat: Seat;
        readonly target: Seat;
    };
    export type Cause = 'escaped' | 'destroyed' | 'killed' | 'caught' | 'time' | 'both-fell' | 'stopped';
    export interface Ending {
        readonly cause: Cause;
        readonly winner: Side | null;
        /** Solo, won by a Saboteur that stayed hidden until the blast. */
        readonly perfect: boolean;
    }
    /** The part of a position that is never secret. */
    export interface Table {
        readonly options: Options;
        readonly content: Content;
        readonly mission: Mission;
        readonly stage: 'sides' | 'factions' | 'starts' | 'play';
        readonly round: number;
        readonly lastRound: number;
        readonly turn: Seat;
        readonly question: Question | null;
        /** Counts the questions asked, so that each has a clock of its own. */
        readonly asked: number;
        /** Whether the Casket in turn leaves once the questions are answered. */
        readonly escaping: boolean;
        readonly destroyed: readonly number[];
        readonly ending: Ending | null;
    }
    export interface State extends Table {
        readonly caskets: readonly Casket[];
        readonly charges: readonly Charge[];
        /** The dice, and the patrol's moves, that the latest move laid open. */
        readonly aired: readonly string[];
    }
    /** A body as it is seen, with the sizes of its piles. */
    export interface Figure extends Body {
        readonly hp: number;
        readonly hand: number;
        readonly draw: number;
    }
    export interface Unit extends Badge {
        readonly placed: boolean;
        /** `null` if it is not on the map, or the viewer cannot see it. */
        readonly figure: Figure | null;
        /** Its route. The other side gets it when the game is over. */
        readonly trail: readonly Footprint[];
    }
    /** A position as far as someone knows it. */
    export interface Field extends Table {
        readonly units: readonly Unit[];
        readonly charges: readonly Charge[];
    }
    export interface Own extends Omit<Piles, 'draw'> {
        /** The Caskets of its side, as that side sees them. */
        readonly team: readonly (Unit | null)[];
        readonly charges: readonly Charge[];
    }
    export type Move = {
        readonly type: 'side';
        readonly side: Side;
    } | {
        readonly type: 'pick';
        readonly faction: Faction;
    } | {
        readonly type: 'start';
        readonly hex: Hex;
        readonly facing: Facing;
    } | {
        readonly type: 'step';
        readonly hex: Hex;
    } | {
        readonly type: 'scan';
        readonly hex: Hex;
    } | {
        readonly type: 'face';
        readonly facing: Facing;
    } | {
        readonly type: 'attack';
        readonly card: CardName;
        readonly target: Seat;
    } | {
        readonly type: 'play';
        readonly card: CardName;
        readonly hex: Hex | null;
    } | {
        readonly type: 'react';
        readonly card: CardName;
    } | {
        readonly type: 'plant';
        readonly reactor: number;
        readonly card: CardName;
    } | {
        readonly type: 'end';
        readonly cards: readonly CardName[];
    } | {
        readonly type: 'detonate';
    } | {
        readonly type: 'escape';
    } | {
        readonly type: 'pass';
    };
    export type Giveaway = 'sensor' | 'scan' | 'attack' | 'blast' | 'fall';
    export type Harm = 'attack' | 'shockwave' | 'bleed' | 'burn' | 'thorns';
    /** What one Casket did or suffered. It reaches the other side only while that Casket is in the open. */
    export type Deed = {
        readonly type: 'started';
        readonly figure: Figure;
    } | {
        readonly type: 'refilled';
        readonly sp: number;
        readonly stunned: boolean;
    } | {
        readonly type: 'stepped' | 'blinked';
        readonly hex: Hex;
        readonly sp: number;
    } | {
        readonly type: 'faced';
        readonly facing: Facing;
        readonly sp: number;
    } | {
        readonly type: 'played' | 'reacted';
        readonly card: CardName;
    } | {
        readonly type: 'planted';
        readonly reactor: number;
    } | {
        readonly type: 'scanned';
        readonly hex: Hex;
        readonly found: boolean;
    } | {
        readonly type: 'attacked';
        readonly target: Seat;
        readonly card: CardName;
        readonly arc: Arc;
        readonly dice: readonly [number, number];
        /** Less the darkness. */
        readonly sum: number;
        readonly need: number;
        readonly result: 'miss' | 'hit' | 'critical';
    }
    /** One defence die for each point that armour left: true if it cancelled its point. */
     | {
        readonly type: 'defended';
        readonly absorbed: number;
        readonly dice: readonly boolean[];
    } | {
        readonly type: 'harmed';
        readonly by: Harm;
        readonly damage: number;
        readonly hp: number;
    } | {
        readonly type: 'wounded';
        readonly wounds: number;
    } | {
        readonly type: 'slowed';
        readonly sp: number;
    } | {
        readonly type: 'drained';
        readonly cards: number;
        readonly hp: number;
    } | {
        readonly type: 'returned';
        readonly hp: number;
    } | {
        readonly type: 'discarded';
        readonly cards: number;
    } | {
        readonly type: 'revealed';
        readonly by: Giveaway;
        readonly figure: Figure;
        readonly charges: readonly number[];
    } | {
        readonly type: 'detonated';
        readonly reactors: readonly number[];
    } | {
        readonly type: 'alarmed' | 'fleeing' | 'caught' | 'fell';
    };
    export type Event = (Deed & {
        readonly seat: Seat;
    }) | {
        readonly type: 'sided';
        readonly sides: readonly Side[];
    } | {
        readonly type: 'picked';
        readonly seat: Seat;
        readonly faction: Faction;
    } | {
        readonly type: 'turn-began';
        readonly seat: Seat;
        readonly round: number;
        readonly hidden: boolean;
    } | {
        readonly type: 'ended';
        readonly ending: Ending;
    };
    export interface Reactor {
        options: Options;
        content: Content;
        state: State;
        move: Move;
        shared: Field;
        own: Own;
        event: Event;
    }
    export type ReactorView = View<Reactor>;
    /** All that one Casket's pilot goes by. */
    export interface Outlook {
        readonly field: Field;
        readonly seat: Seat;
        readonly hand: readonly CardName[];
    }
}

declare module '0.1.0:rules/games/reactor/view' {
    import { type Seat } from '0.1.0:rules/index';
    import type { Body, Casket, Field, Figure, Outlook, Own, Piles, ReactorView, Side, State, Table } from '0.1.0:rules/games/reactor/types';
    export function hpOf({ draw, hand, discard }: Piles): number;
    export function figureOf(piles: Piles, body: Body): Figure;
    /** Whose eyes: a side's, a spectator's, or those of a replay with everything open. */
    export type Eyes = Side | 'spectator' | 'open';
    /** Whether these eyes may know a Casket's past too. */
    export function isPrivy({ ending }: Table, eyes: Eyes, { side }: Casket): boolean;
    export function isSeen(table: Table, eyes: Eyes, casket: Casket): boolean;
    export function fieldFor(state: State, eyes: Eyes): Field;
    export function ownOf(state: State, seat: Seat): Own;
    /** What everyone knows, with what one seat knows besides. */
    export function knownField(shared: Field, own: Own): Field;
    export function outlookOf({ seat, shared, own }: ReactorView): Outlook;
    export function outlookFor(state: State, seat: Seat): Outlook;
    /** The Caskets that must act now, the patrol among them. */
    export function awaitedIn({ ending, stage, question, turn, units }: Field): Seat[];
    /** A Casket that is known to be on the map and in sight. */
    export function figureAt({ units }: Field, seat: Seat): Figure;
    /** The seats of the other side's Caskets that can be attacked. */
    export function foesOf({ units }: Field, seat: Seat): Seat[];
    export function isTaken({ units }: Field, hex: Body['hex']): boolean;
}

declare module '0.1.0:rules/conformance/check' {
    import { type Chance } from '0.1.0:rules/chance';
    import { type Game, type GameTypes, type Players, type View } from '0.1.0:rules/game';
    import { type MatchRecord } from '0.1.0:rules/match/record';
    import { type Law } from '0.1.0:rules/conformance/law';
    import { type Coverage, type Trial } from '0.1.0:rules/conformance/trial';
    export interface ConformanceSettings<T extends GameTypes = GameTypes> {
        readonly seed?: string;
        /** Games at each player count. */
        readonly games?: number;
        readonly options?: unknown;
        readonly content?: T['content'];
        /** A game that is still going after this many moves is taken never to end. */
        readonly mostMoves?: number;
        /** Plays instead of chance, to reach what random play seldom does. */
        readonly choose?: (view: View<T>, chance: Chance) => T['move'];
    }
    export interface Fault {
        readonly law: Law;
        readonly detail: string;
        /** The match up to the fault. If that is in a move, it is the last of the log. */
        readonly record: MatchRecord;
        /** The text that it was dealt from: a scenario's `seed`. */
        readonly deal: string;
    }
    export interface ConformanceReport {
        /** The first one found. */
        readonly fault: Fault | null;
        readonly coverage: Readonly<Coverage>;
    }
    /** One game from the deal that some text gives, up to `longest` moves. */
    export function checkOneGame<T extends GameTypes>(game: Game<T>, settings: ConformanceSettings<T>, seats: number, deal: string, longest: number, trial?: Trial<T>): Fault | null;
    /** Plays a log, leaving out what is refused, and checks its last move and the positions before and after it. */
    export function checkLastMove<T extends GameTypes>(game: Game<T>, { deal, record }: Fault): Fault | null;
    /** Throws an `InputError` if the options do not suit the game. */
    export function playersFor<T extends GameTypes>(game: Game<T>, { options }: ConformanceSettings<T>): Players;
    /** Plays seeded games at every player count, and tests each promise of the Game contract at every position. */
    export function checkConformance<T extends GameTypes>(game: Game<T>, settings?: ConformanceSettings<T>): ConformanceReport;
}

declare module '0.1.0:rules/conformance/law' {
    /** The promises of the Game contract, by the names under which a fault is reported. */
    export type Law = 'ends' | 'waiting' | 'moves-agree' | 'move-text' | 'pure' | 'json' | 'replay' | 'census' | 'imagine' | 'stop' | 'scramble' | 'view-leak' | 'refusal-leak' | 'event-leak' | 'throws';
    export class Breach extends Error {
        readonly law: Law;
        constructor(law: Law, detail: string);
    }
    export function demand(law: Law, holds: boolean, detail: () => string): void;
    /** Demands the same bytes, since even the order of keys could tell a secret. */
    export function demandSame(law: Law, what: string, one: unknown, other: unknown): void;
    export function isSame(one: unknown, other: unknown): boolean;
}

declare module '0.1.0:rules/conformance/shortest' {
    import type { Game, GameTypes } from '0.1.0:rules/game';
    import { type ConformanceReport, type ConformanceSettings } from '0.1.0:rules/conformance/check';
    /** As `checkConformance`, but on a fault it goes on to look for the shortest game that breaks the same law. */
    export function findShortestFault<T extends GameTypes>(game: Game<T>, settings?: ConformanceSettings<T>): ConformanceReport;
}

declare module '0.1.0:rules/conformance/trial' {
    import { type Chance } from '0.1.0:rules/chance';
    import { type Applied, type Game, type GameTypes, type View } from '0.1.0:rules/game';
    import type { Refusal } from '0.1.0:rules/refusal';
    import type { Seat } from '0.1.0:rules/seat';
    /** How much a run looked at. A zero would mean that a law was never put to the test. */
    export interface Coverage {
        games: number;
        positions: number;
        /** Scrambled worlds, and those among them that did differ from the real one. */
        twins: number;
        differingTwins: number;
        refusalsCompared: number;
        /** Moves that showed a viewer nothing, and so had to look the same in both worlds. */
        movesCompared: number;
    }
    /** What the checks of one run share. */
    export interface Trial<T extends GameTypes> {
        readonly game: Game<T>;
        readonly chance: Chance;
        readonly coverage: Coverage;
        /** Moves that were legal at some time. Tried at other times, they probe what is refused. */
        readonly probes: T['move'][];
        /** The log entry that is being tried, which is the last move of a game that fails. */
        trying?: string | undefined;
    }
    export function sealedView<T extends GameTypes>({ game }: Trial<T>, state: T['state'], seat: Seat): View<T>;
    export function movesOf<T extends GameTypes>(trial: Trial<T>, state: T['state'], seat: Seat): T['move'][];
    export function sample<Item>(chance: Chance, items: readonly Item[], count: number): Item[];
    /** Applies a move with the same luck every time, so that two spellings of one move come out alike. */
    export function tryMove<T extends GameTypes>(trial: Trial<T>, state: T['state'], seat: Seat, move: T['move']): Applied<T> | Refusal;
}

declare module '0.1.0:rules/scenario/differences' {
    import type { ScenarioRun } from '0.1.0:rules/scenario/run';
    /** How a result falls short of a scenario's `expect`, a line each. Throws an `InputError` if that is malformed. */
    export function differences(run: ScenarioRun, expectation: unknown): string[];
}

declare module '0.1.0:rules/scenario/open' {
    import type { Game, GameTypes } from '0.1.0:rules/game';
    import { type Match } from '0.1.0:rules/match/match';
    export interface Opening {
        readonly players: number;
        readonly options?: unknown;
        /** Overrides the set-up. With `null` the deal stands just as it fell, even as to who starts. */
        readonly given?: unknown;
        /** Any text. It decides what `given` leaves open, and what is left to chance later. */
        readonly seed?: string;
    }
    /** A match at a scenario's position. Throws an `InputError`. */
    export function openScenario<T extends GameTypes>(game: Game<T>, opening: Opening): Match<T>;
}

declare module '0.1.0:rules/scenario/run' {
    import { type Game, type GameTypes, type Outcome } from '0.1.0:rules/game';
    import { type Match } from '0.1.0:rules/match/match';
    import type { Shelf } from '0.1.0:rules/mod/shelf';
    import type { Seat } from '0.1.0:rules/seat';
    import { type Opening } from '0.1.0:rules/scenario/open';
    export interface Scenario extends Opening {
        readonly name?: string;
        readonly game: string;
        /** The names of the mods that change the game. */
        readonly mods?: readonly string[];
        /** Each starts with its seat. */
        readonly moves: readonly string[];
        /** A part of the result, for `differences`. */
        readonly expect?: unknown;
    }
    export interface ScenarioResult {
        readonly refused: {
            readonly at: number;
            readonly code: string;
            readonly message: string;
        } | null;
        readonly position: Record<string, unknown>;
        readonly waiting: readonly Seat[];
        readonly legal: readonly string[];
        readonly outcome: Outcome | null;
    }
    export interface ScenarioRun<T extends GameTypes = GameTypes> {
        /** After the last move that was not refused. */
        readonly match: Match<T>;
        readonly result: ScenarioResult;
    }
    /** Throws an `InputError`. Keys that it does not know are people's notes, unless they look like a slip. */
    export function parseScenario(input: unknown): Scenario;
    /** Plays a scenario's moves up to the first that is refused. Throws an `InputError` if it cannot be set up. */
    export function runScenario(scenario: Scenario, among: readonly Game[], shelf?: Pick<Shelf, 'combine'>): ScenarioRun;
}

declare module '0.1.0:protocol/code' {
    /** No vowels, so a code spells no word; no digits, and none of I, L, O, Q, U and V, which pass for each other. */
    export const CODE_LETTERS = "BCDFGHJKMNPRSTWXZ";
    /** Reads a code in any case, with spaces or dashes, or out of a pasted link. */
    export function parseCode(text: string): string | undefined;
}

declare module '0.1.0:protocol/failure' {
    import type { Facts } from '0.1.0:@foolsgold/rules';
    import type { Failure } from '0.1.0:protocol/table';
    /** Every way in which the platform says no. `{name}` stands for a fact. A game's refusals have their own codes. */
    export const FAILURES: {
        readonly offline: 'The server cannot be reached.';
        readonly 'server-error': 'Something went wrong on the server.';
        readonly 'server-full': 'The server has no room for another table.';
        readonly 'storage-failed': 'The server could not save that, so it did not happen. Nothing is lost: try again.';
        readonly 'cluster-down': 'The server has lost touch with the rest of its cluster. Nothing is lost: try again.';
        readonly 'wrong-protocol': 'This page is out of date. Reload it.';
        readonly 'wrong-origin': 'That request came from another site.';
        readonly 'not-found': 'There is nothing at this address.';
        readonly 'bad-message': 'The server did not understand that: {reason}.';
        readonly 'too-large': 'A message has at most {limit} bytes.';
        readonly 'too-fast': 'That was too much at once. Wait a moment.';
        readonly 'too-many-guesses': 'Too many wrong codes. Try again in {seconds} seconds.';
        readonly 'too-many-tables': 'Too many tables were opened from this address. Try again in {seconds} seconds.';
        readonly 'too-many-passwords': 'Too many wrong passwords. Try again in {seconds} seconds.';
        readonly 'password-needed': 'This server needs a password to open a table.';
        readonly 'wrong-password': 'That is not the password.';
        readonly 'operator-only': 'That is for whoever runs the server.';
        readonly 'no-such-table': 'There is no table with that code.';
        readonly 'no-such-match': 'There is no finished match at that link.';
        readonly 'no-such-game': 'This server does not have that game.';
        readonly 'no-such-mod': 'This server has no such mod for the game: {mods}.';
        readonly 'mods-clash': 'These mods cannot be played together: {mods}.';
        readonly 'mod-missing': 'This match needs a mod that the server lacks: {mods}. It is kept for when the mod is back.';
        readonly 'mod-changed': 'A mod has changed since this match: {mods}. The match is kept for when the mod is back as it was.';
        readonly 'bad-ticket': 'Your place at this table is gone.';
        readonly 'table-locked': 'The host has locked this table.';
        readonly 'table-full': 'All {limit} seats are taken.';
        readonly 'too-many-watchers': 'This table has no room for more spectators: the limit is {limit}.';
        readonly 'name-missing': 'Type a name.';
        readonly 'name-too-long': 'A name has at most {limit} characters.';
        readonly 'host-only': 'Only the host can do that.';
        readonly 'players-only': 'Only a seated player can do that.';
        readonly 'between-matches-only': 'That has to wait until the match is over.';
        readonly 'no-match': 'No match is being played.';
        readonly 'no-such-person': 'That person is not at this table.';
        readonly 'no-such-bot': 'No such bot plays this game.';
        readonly 'bad-options': 'Those options do not fit the game: {reason}.';
        readonly 'too-few-players': 'This game needs at least {limit} players.';
        readonly 'too-many-players': 'This game is for at most {limit} players.';
        readonly 'host-must-sit': 'The last person with a seat cannot get up.';
        readonly 'chat-empty': 'Type something to say.';
        readonly 'chat-too-long': 'A chat line has at most {limit} characters.';
        readonly 'bad-claim': 'That cannot be claimed now.';
        readonly 'too-many-claims': 'A player makes at most {limit} claims in a match.';
        readonly paused: 'The match is paused.';
        readonly 'stale-move': 'The game has moved on since you chose that move.';
        readonly 'game-failed': 'The game could not handle that, so nothing has changed.';
        readonly 'match-set-aside': 'The last match could not go on, and was set aside.';
    };
    export type FailureCode = keyof typeof FAILURES;
    export function failure(code: FailureCode, facts?: Facts): Failure;
    /** A failure that is thrown: by the calls of `@foolsgold/protocol/api`, and inside the server. */
    export class ApiError extends Error implements Failure {
        readonly name = "ApiError";
        readonly code: string;
        readonly facts: Facts;
        constructor({ code, facts, message }: Failure);
    }
}

declare module '0.1.0:protocol/limits' {
    /** Limits that a page and the server must agree on. Text is counted in characters as a reader sees them. */
    export const LIMITS: {
        readonly name: 20;
        readonly chat: 300;
        /** The length of a table's code. */
        readonly code: 6;
        /** The turn clocks on offer, in seconds. */
        readonly clocks: readonly [30, 60, 120, 300];
        /** Moves in one message. */
        readonly moves: 16;
    };
}

declare module '0.1.0:protocol/table' {
    import type { Claim, Facts, MatchRecord, ModStamp, Outcome, Players, Seat } from '0.1.0:@foolsgold/rules';
    import type { Words } from '0.1.0:@foolsgold/rules/mod';
    /** One place at the table. Its index is its seat in the match. */
    export interface SeatInfo {
        /** Stays with its occupant when others leave the lobby. Public, and no key to anything. */
        readonly id: number;
        /** A person's name, or a dwarfish one that the server gave a bot. */
        readonly name: string;
        /** The kind of bot that owns the seat; `null` for a person. */
        readonly bot: string | null;
        readonly present: boolean;
        /** A bot is playing for this person until they are back. */
        readonly standIn: boolean;
        /** Matches won at this table. */
        readonly wins: number;
    }
    export interface Watcher {
        readonly id: number;
        readonly name: string;
    }
    export type Pace = 'relaxed' | 'brisk' | 'instant';
    /** What the host chooses. */
    export interface Choices {
        readonly game: string;
        /** The names of the mods that change the game. Another game starts with none. */
        readonly mods?: readonly string[];
        readonly options: unknown;
        /** Seconds a turn, or `null` for no clock. */
        readonly clock: number | null;
        /** A locked table admits nobody new, not even to watch. */
        readonly locked: boolean;
    }
    /** What everyone at a table knows of it. */
    export interface TableInfo extends Choices {
        readonly code: string;
        /**
         * The link that friends can open: under `PUBLIC_URL`, or on the local network for someone at the server's own
         * machine. When it is `null` the page's own address serves.
         */
        readonly link: string | null;
        /** With mods: what the game lets a lobby know of the content that they make. */
        readonly content?: unknown;
        readonly phase: 'lobby' | 'playing' | 'over';
        /** The `id` of the host. */
        readonly host: number;
        readonly seats: readonly SeatInfo[];
        /** Spectators who are present and gave a name. */
        readonly watchers: readonly Watcher[];
        /** The kinds of bot that can play the chosen game, the default first. */
        readonly botKinds: readonly string[];
        readonly pace: Pace;
        /** The seat that paused the match. */
        readonly pausedBy: Seat | null;
        /** The seats that vote to end and score the match, and how many must. */
        readonly stopVotes: readonly Seat[];
        readonly stopVotesNeeded: number;
        /** The hash of the seed of the next deal. */
        readonly commitment: string;
        /** `match-set-aside` from when a damaged match sends the table back to the lobby until the next deal. */
        readonly notice?: 'match-set-aside';
    }
    export interface ChatLine {
        readonly id: number;
        /** The speaker's `id`. */
        readonly by: number;
        readonly name: string;
        readonly text: string;
    }
    export interface MadeClaim extends Claim {
        readonly by: Seat;
        /** Whether it was true when it was made; `null` until the match is over. */
        readonly truth: boolean | null;
    }
    /** A seat's private note about another. */
    export type Mark = 'friend' | 'unsure' | 'foe';
    /** The current match, or the one just finished, as one viewer may know it. */
    export interface MatchInfo {
        /** Unguessable. Once the match is over, `fetchMatch` gives its export to anyone who has this. */
        readonly id: string;
        readonly game: string;
        readonly version: number;
        readonly mods?: readonly ModStamp[];
        /** The seats' names at the deal. */
        readonly names: readonly string[];
        /** The hash of this match's seed, as published before the deal. */
        readonly commitment: string;
        readonly shared: unknown;
        /** `null` for a spectator. */
        readonly own: unknown;
        /** How many moves this seat has made, a stand-in's included. Absent for a spectator. */
        readonly played?: number;
        readonly waiting: readonly Seat[];
        /** When the running clock or window ends, on this device's `Date.now()`, and its whole length. */
        readonly deadline: {
            readonly at: number;
            readonly ms: number;
        } | null;
        /** Every event of the match that this viewer was told, oldest first, also after a rejoin. */
        readonly events: readonly unknown[];
        /** Oldest first. A later claim by one seat about one thing outdates the earlier, but both are kept. */
        readonly claims: readonly MadeClaim[];
        /** Once it is over. */
        readonly result: {
            readonly outcome: Outcome;
            readonly seed: string;
            readonly logHash: string;
        } | null;
    }
    export interface You {
        readonly id: number;
        /** `null` for a spectator. */
        readonly seat: Seat | null;
        /** For each seat. */
        readonly marks: readonly (Mark | null)[];
    }
    /** All that one client knows. A part that did not change stays the same object from one snapshot to the next. */
    export interface Snapshot {
        readonly table: TableInfo;
        readonly you: You;
        readonly match: MatchInfo | null;
        readonly chat: readonly ChatLine[];
    }
    /** Everything but moves that a client can ask of its table. People and bots are named by `id`. */
    export type Command = {
        readonly type: 'choose';
        readonly choices: Partial<Choices>;
    } | {
        readonly type: 'add-bot';
        readonly bot?: string;
    }
    /** The host removes a bot or a person. In a match, a removed person's seat goes to a bot. */
     | {
        readonly type: 'remove';
        readonly id: number;
    }
    /** The host deals: the first match, or a rematch. */
     | {
        readonly type: 'start';
    }
    /** The host takes a finished table back to the lobby. */
     | {
        readonly type: 'lobby';
    } | {
        readonly type: 'rename';
        readonly name: string;
    }
    /** Between matches: a spectator takes a free seat, a player gets up to watch. */
     | {
        readonly type: 'sit' | 'watch';
    }
    /** Gives the place up for good. In a match, the seat goes to a bot. */
     | {
        readonly type: 'leave';
    } | {
        readonly type: 'chat';
        readonly text: string;
    } | {
        readonly type: 'claim';
        readonly claim: Claim;
    } | {
        readonly type: 'mark';
        readonly seat: Seat;
        readonly mark: Mark | null;
    } | {
        readonly type: 'pace';
        readonly pace: Pace;
    } | {
        readonly type: 'pause';
        readonly paused: boolean;
    } | {
        readonly type: 'vote-stop';
        readonly stop: boolean;
    }
    /** Takes the seat back from a stand-in after timing out. Making a move does so too. */
     | {
        readonly type: 'back';
    };
    /** Why the table, or the game's rules, said no. */
    export interface Failure {
        readonly code: string;
        readonly facts: Facts;
        /** In English. */
        readonly message: string;
    }
    export type Answer = {
        readonly ok: true;
    } | ({
        readonly ok: false;
    } & Failure);
    /** A finished match, as it is downloaded and shared. */
    export interface MatchExport extends MatchRecord {
        readonly names: readonly string[];
        /** `after` is how many log entries there were when the claim was made. */
        readonly claims: readonly (Claim & {
            readonly by: Seat;
            readonly after: number;
        })[];
    }
    /** A module of a mod. Its default export is a function that is handed its imports. */
    export interface ModScript {
        /** From the front page. */
        readonly path: string;
        readonly imports: readonly string[];
    }
    /** A mod that a server has. */
    export interface ModListing extends ModStamp {
        /** The id of the game that it changes, or is. */
        readonly game: string;
        readonly title: Words;
        readonly about?: Words;
        /** For a whole game. */
        readonly credit?: Words;
        readonly players?: Players;
        /** The names of the mods that it cannot be played with. */
        readonly clashes: readonly string[];
        readonly script?: ModScript;
        readonly scene?: ModScript;
    }
}

declare module '0.1.0:protocol/client/connection' {
    import type { Connection, ConnectOptions } from '0.1.0:protocol/client/types';
    /** Doubles, with jitter, so that the clients of a restarted server do not all knock at once. */
    export function retryDelay(failures: number, random: number): number;
    /** Takes a ticket's place at its table, from any other tab that holds it, and keeps it until `close`. */
    export function connect(options: ConnectOptions): Connection;
}

declare module '0.1.0:protocol/client/receipts' {
    import type { Receipt } from '0.1.0:@foolsgold/rules';
    import type { EntropyRequest } from '0.1.0:protocol/wire';
    import type { Known } from '0.1.0:protocol/client/snapshots';
    import type { Keeper } from '0.1.0:protocol/client/types';
    /** The receipt for a finished match that was played with this keeper, away from its table. */
    export function keptReceipt(keeper: Keeper, matchId: string): Receipt | undefined;
    /** One person's random input and receipts. Memory stands in for a keeper that is missing or full. */
    export class Receipts {
        #private;
        constructor(keeper: Keeper | undefined);
        /** Another tab may have written since. */
        reload(): void;
        /** Notes what the server now says, and returns the random input that it still lacks. */
        follow({ snapshot: { table, you, match }, mine }: Known): EntropyRequest | undefined;
        receipt({ snapshot: { you, match } }: Known): Receipt | undefined;
    }
}

declare module '0.1.0:protocol/client/types' {
    import type { Receipt } from '0.1.0:@foolsgold/rules';
    import type { Answer, Command, Failure, Snapshot, TableInfo } from '0.1.0:protocol/table';
    /** The key to one place at one table. Whoever holds the token holds the seat. */
    export interface Ticket {
        readonly code: string;
        readonly token: string;
    }
    /** What anyone with the code may learn before entering. */
    export interface TableSummary extends Pick<TableInfo, 'code' | 'game' | 'phase' | 'locked'> {
        readonly names: readonly string[];
        readonly seatFree: boolean;
    }
    export type Status = 'connecting' | 'online'
    /** The connection is lost, and is being mended. */
     | 'offline'
    /** Another tab or device took the seat. `resume` takes it back. */
     | 'replaced'
    /** The ticket opens nothing any more: the table expired, or this person left or was removed. */
     | 'gone';
    /** Where the random input and the receipts outlive a reload. `localStorage` fits. */
    export interface Keeper {
        getItem(key: string): string | null;
        setItem(key: string, value: string): void;
        removeItem(key: string): void;
    }
    export interface ConnectOptions {
        /** The address of the server's front page. */
        readonly url: string;
        readonly ticket: Ticket;
        readonly keeper?: Keeper;
    }
    /** One place at one table, across any number of sockets. It rejoins by itself for as long as it is open. */
    export interface Connection {
        readonly status: Status;
        /** `undefined` until first online. It stays while offline. */
        readonly snapshot: Snapshot | undefined;
        /** Names the page that the server now serves. An open page reloads when this changes. */
        readonly build: string | undefined;
        /** While offline: why the server keeps the table shut, if its match waits for a mod. */
        readonly holdup: Failure | undefined;
        /** Calls back after each change of status or snapshot; a move's view and events arrive together. Returns the undo. */
        subscribe(listener: () => void): () => void;
        /**
         * Plays moves in the notation, without the seat, in order. If one is refused, those before it stand
         * and the answer is its refusal: taking them back would let a player probe the future for free. Sent again
         * after a rejoin until answered, and counted once. When it resolves, the snapshot already shows what was played.
         */
        move(moves: readonly string[]): Promise<Answer>;
        /** Never rejects. */
        send(command: Command): Promise<Answer>;
        /** This player's receipt for the finished match, if this keeper gave the seat's random input. */
        receipt(): Receipt | undefined;
        /** Checks the connection at once, as after waking a phone, and takes a replaced seat back. */
        resume(): void;
        close(): void;
    }
}

declare module '0.1.0:protocol/packed-events' {
    /** A type, and then the names of the other fields. */
    export type Form = readonly string[];
    /** The forms of one match. */
    export class EventPacker {
        #private;
        get forms(): readonly Form[];
        /** For events that everyone is told. New forms are listed. */
        packPublic(events: readonly unknown[]): string;
        /** An event of a new form goes whole, since the list would tell the others of it. */
        packPrivate(events: readonly unknown[]): string;
    }
    export function unpackEvents(forms: readonly Form[], text: string): unknown[];
}

declare module '0.1.0:protocol/wire' {
    import type { Form } from '0.1.0:protocol/packed-events';
    import type { Answer, ChatLine, Command, MadeClaim, MatchInfo, TableInfo, You } from '0.1.0:protocol/table';
    /** Rises when a client of the last build could no longer follow. */
    export const PROTOCOL = 1;
    /** The Colyseus message types. Each carries UTF-8 JSON as bytes. */
    export const MESSAGE: {
        readonly ask: 1;
        readonly answer: 2;
    };
    /** How often the server sends a beat on a socket that has carried nothing else, so that its client can tell a quiet table from a dead line. */
    export const BEAT_MS = 5000;
    /** A beat is an empty frame. One of this byte alone says that the next may take `RESTING_BEAT_MS`. */
    export const RESTING_BEAT = 0;
    export const RESTING_BEAT_MS: number;
    /** Why the server closed a socket. After any code but `replaced` and `gone`, a client rejoins. */
    export const CLOSED: {
        readonly again: 4100;
        readonly replaced: 4101;
        readonly gone: 4102;
        readonly flood: 4103;
    };
    export interface SessionRequest {
        readonly protocol: number;
        readonly token: string;
        /** Names one tab across its sockets. */
        readonly holder: string;
        /** Whether to take the place from another holder. A rejoin does not, so two tabs never fight. */
        readonly takeOver: boolean;
    }
    export interface Session {
        /** The socket to open, under `api/`. It works once. */
        readonly socket: string;
        readonly build: string;
        readonly maxMessageBytes: number;
        /** The front page on the local network, for a client on the server's own machine: no phone can open `localhost`. */
        readonly nearby?: string;
    }
    export interface MoveRequest {
        readonly type: 'move';
        readonly match: string;
        /** How many moves this seat had made before these. */
        readonly after: number;
        /** The stretch that the moves were chosen in, unless they follow moves that are still unanswered. */
        readonly stretch?: string;
        readonly moves: readonly string[];
    }
    export interface EntropyRequest {
        readonly type: 'entropy';
        readonly commitment: string;
        readonly entropy: string;
    }
    export type Request = Command | MoveRequest | EntropyRequest;
    export interface Ask {
        readonly id: number;
        readonly request: Request;
    }
    export interface Reply {
        /** `null` if the message was too broken to have one. */
        readonly id: number | null;
        readonly answer: Answer;
    }
    /** The part of the synced state that everyone gets. Its deadline is on the server's clock. */
    export interface PublicSide {
        readonly table: TableInfo;
        readonly match: (Omit<MatchInfo, 'own' | 'played' | 'events' | 'claims'> & {
            readonly stretch: string;
        }) | null;
        /** What the numbers in packed events stand for. */
        readonly forms: readonly Form[];
    }
    /** The part of the synced state behind one client's view. */
    export interface PrivateSide {
        readonly you: You;
        readonly own: unknown;
        readonly played: number | null;
        /** This person's random input as the server holds it: for the next deal, and in the current match. */
        readonly entropy: {
            readonly next: string;
            readonly dealt: string;
        };
    }
    /** Replaces a list from index `from` on. */
    export interface Tail<Item> {
        readonly from: number;
        readonly items: readonly Item[];
    }
    /** What a socket is told besides the state and the events, when there is any of it. */
    export interface Talk {
        /** The events of this update are the match's from its start. */
        readonly anew?: true;
        /** The server's clock, with each new deadline. */
        readonly now?: number;
        readonly claims?: Tail<MadeClaim>;
        /** Lines that this socket has not had yet. */
        readonly chat?: readonly ChatLine[];
    }
    /** How many chat lines a table keeps. */
    export const CHAT_HISTORY = 100;
    /** The key of the entry for a whole document. */
    export const ROOT = "";
    /** An entry that begins with one of these is an object or an array whose members are entries of their own. */
    export const BRANCH: {
        readonly object: '#';
        readonly array: '@';
    };
}

declare module '0.1.0:protocol/server/entry-writer' {
    /** The part of a `MapSchema` that is written to. */
    export interface Entries {
        get(key: string): string | undefined;
        set(key: string, text: string): unknown;
        delete(key: string): unknown;
    }
    /** Whether two values have the same JSON. It may say no where `undefined` or -0 is involved. */
    export function isAlike(one: unknown, other: unknown): boolean;
    /**
     * Mirrors immutable JSON data into small entries of text, and touches only what changed. What it writes depends on the
     * values alone, never on which objects are reused, since that could differ with a secret.
     */
    export class EntryWriter {
        #private;
        constructor(entries: Entries);
        /** At least as many bytes as the entries take when encoded. */
        get bytes(): number;
        write(value: unknown): void;
    }
}

declare module '0.1.0:protocol/server/messages' {
    import * as z from 'zod';
    import type { Entrance, NewTable } from '0.1.0:protocol/client/api';
    import type { Ask, SessionRequest } from '0.1.0:protocol/wire';
    export const paceSchema: z.ZodEnum<{
        brisk: "brisk";
        instant: "instant";
        relaxed: "relaxed";
    }>;
    export const markSchema: z.ZodEnum<{
        foe: "foe";
        friend: "friend";
        unsure: "unsure";
    }>;
    export const claimSchema: z.ZodObject<{
        about: z.ZodUnion<readonly [z.ZodInt, z.ZodString]>;
        says: z.ZodString;
        round: z.ZodOptional<z.ZodInt>;
    }, z.core.$strip>;
    export const askIdSchema: z.ZodType<Pick<Ask, 'id'>>;
    export const askSchema: z.ZodType<Ask>;
    export const newTableSchema: z.ZodType<NewTable>;
    export const entranceSchema: z.ZodType<Entrance>;
    export const protocolSchema: z.ZodType<Pick<SessionRequest, 'protocol'>>;
    export const sessionSchema: z.ZodType<SessionRequest>;
}

declare module '0.1.0:protocol/state' {
    import { type SchemaType } from '@colyseus/schema';
    /**
     * One socket's private side, and the latest news for it alone. With the news in the state, an update is a single patch.
     * It holds only text, and never passes to another socket.
     */
    export const Pocket: import("@colyseus/schema").SchemaWithExtendsConstructor<{
        entries: import("@colyseus/schema").FieldBuilder<import("@colyseus/schema").MapSchema<string, string>, true, false>;
        events: import("@colyseus/schema").FieldBuilder<string, true, false>;
        talk: import("@colyseus/schema").FieldBuilder<string, true, false>;
    }, import("@colyseus/schema").BuilderInitProps<{
        entries: import("@colyseus/schema").FieldBuilder<import("@colyseus/schema").MapSchema<string, string>, true, false>;
        events: import("@colyseus/schema").FieldBuilder<string, true, false>;
        talk: import("@colyseus/schema").FieldBuilder<string, true, false>;
    }>, typeof import("@colyseus/schema").Schema>;
    export type Pocket = SchemaType<typeof Pocket>;
    /** All that Colyseus syncs. Nothing in it is the true state: both sides are filtered before they get here. */
    export const RoomState: import("@colyseus/schema").SchemaWithExtendsConstructor<{
        entries: import("@colyseus/schema").FieldBuilder<import("@colyseus/schema").MapSchema<string, string>, true, false>;
        events: import("@colyseus/schema").FieldBuilder<string, true, false>;
        pockets: import("@colyseus/schema").FieldBuilder<import("@colyseus/schema").MapSchema<{
            entries: import("@colyseus/schema").MapSchema<string, string>;
            events: string;
            talk: string;
        } & {} & import("@colyseus/schema").Schema<any> & import("@colyseus/schema").Schema<unknown>, string>, true, false>;
    }, import("@colyseus/schema").BuilderInitProps<{
        entries: import("@colyseus/schema").FieldBuilder<import("@colyseus/schema").MapSchema<string, string>, true, false>;
        events: import("@colyseus/schema").FieldBuilder<string, true, false>;
        pockets: import("@colyseus/schema").FieldBuilder<import("@colyseus/schema").MapSchema<{
            entries: import("@colyseus/schema").MapSchema<string, string>;
            events: string;
            talk: string;
        } & {} & import("@colyseus/schema").Schema<any> & import("@colyseus/schema").Schema<unknown>, string>, true, false>;
    }>, typeof import("@colyseus/schema").Schema>;
    export type RoomState = SchemaType<typeof RoomState>;
    /** News counts when its field changes, so a digit before the JSON makes it differ from the last. */
    export function makeNews(last: string, json: string): string;
    /** The JSON in a field of news, unless that is as it last was. */
    export function readNews(last: string, field: string): string | undefined;
}

declare module '0.1.0:rules/tunnels/added-parts' {
    import type { ZodType } from 'zod';
    import type { Part } from '0.1.0:rules/mod/types';
    import { type Facts, type Refusal } from '0.1.0:rules/refusal';
    import type { Seat } from '0.1.0:rules/seat';
    /** A sentence of a mod's part for the log: `says` is its key, and `seat` and `other` fill it in. */
    export interface Effect {
        readonly type: 'effect';
        readonly part: string;
        readonly says: string;
        readonly seat: Seat;
        readonly other?: Seat;
    }
    /** Throws an `InputError` unless a mod's part has the form that a game asks for, and a name that is free in it. */
    export function checkPart(part: Part, schema: ZodType, game: string, isTaken: boolean): void;
    /** Refuses an action card for one of its game's reasons or, if it is a mod's, for one of its own. */
    export function cardRefuser(reasons: Readonly<Record<string, string>>): (part: Part | undefined, code: string, facts: Facts) => Refusal;
}

declare module '0.1.0:rules/tunnels/play' {
    import type { Chance } from '0.1.0:rules/chance';
    import { type Addressed } from '0.1.0:rules/event';
    import type { Seat } from '0.1.0:rules/seat';
    import type { Card, Cards } from '0.1.0:rules/tunnels/cards';
    interface TunnelState extends Cards {
        /** What lies open. `played` counts each card that has been played face up. */
        readonly board: {
            readonly played: Readonly<Record<Card, number>>;
            readonly rolls?: readonly number[];
        };
    }
    type DrawEvent = {
        readonly type: 'drew';
        readonly seat: Seat;
        readonly count: number;
    } | {
        readonly type: 'saw-cards';
        readonly seat: Seat;
        readonly how: 'drawn' | 'swapped';
        readonly cards: readonly Card[];
    };
    /**
     * One move being worked out. It gathers the events and holds the latest state; every change makes
     * a new state, so the one that it started from is never touched.
     */
    export class TunnelPlay<State extends TunnelState, Public, Private extends {
        readonly seat: Seat;
    }> {
        state: State;
        readonly events: Addressed<Public | Private | DrawEvent>[];
        readonly chance: Chance;
        constructor(state: State, chance: Chance);
        get board(): State['board'];
        change(change: Partial<State>): void;
        changeBoard(change: Partial<State['board']>): void;
        /** Picks by luck that everyone sees. What is picked by `chance` is a secret, and the leak test holds it to that. */
        pickOpenly<Item>(items: readonly Item[]): Item;
        tell(event: Public): void;
        /** Tells the event's own seat alone. */
        whisper(event: Private): void;
        hand(seat: Seat): readonly Card[];
        setHand(seat: Seat, cards: readonly Card[]): void;
        playFaceUp(seat: Seat, card: Card): void;
        putFaceDown(seat: Seat, cards: readonly Card[]): void;
        /** Draws while the pile lasts. */
        draw(seat: Seat, count: number): void;
        swapHands(one: Seat, other: Seat): void;
    }
    export {};
}

declare module '0.1.0:rules/tunnels/lay' {
    import type { Card } from '0.1.0:rules/tunnels/cards';
    import { type Tiles } from '0.1.0:rules/tunnels/fit';
    import type { GoalTable } from '0.1.0:rules/tunnels/goals';
    import type { Cell } from '0.1.0:rules/tunnels/grid';
    export interface Lay {
        readonly type: 'lay';
        /** As it will lie. */
        readonly shape: string;
        readonly cell: Cell;
    }
    /** Every place and way up in which one of these path cards matches its neighbours and continues a path. */
    export function fittingLays(tiles: Tiles, goals: GoalTable['goals'], cards: readonly Card[]): Lay[];
}

declare module '0.1.0:rules/tunnels/goals' {
    import type { Chance } from '0.1.0:rules/chance';
    import type { Seat, Viewer } from '0.1.0:rules/seat';
    import { type Tiles } from '0.1.0:rules/tunnels/fit';
    import type { Cell, Edge } from '0.1.0:rules/tunnels/grid';
    /** Cell → the name of the goal that lies there. */
    export type Goals = Readonly<Record<Cell, string>>;
    /** What all can see of the goals: a name, or `null` while face down; and who has looked at what. */
    export interface GoalTable {
        readonly goals: Readonly<Record<Cell, string | null>>;
        readonly peeks: readonly {
            readonly by: Seat;
            readonly at: Cell | Seat;
        }[];
    }
    /** How a goal lies when it is reached by these edges: joined to one, and then matching as many neighbours as it can. */
    export function goalAsReached(tiles: Tiles, cell: Cell, text: string, edges: readonly Edge[]): string;
    export function canBeReachedFromAnySide(text: string): boolean;
    export function hasPeeked({ peeks }: GoalTable, viewer: Viewer, thing: Cell | Seat): boolean;
    /** The goals that a seat has looked at. */
    export function peekedGoals(table: GoalTable, goals: Goals, viewer: Viewer): Goals;
    /** The goals that are face up, or that the viewer has looked at. */
    export function knownGoals(table: GoalTable, goals: Goals, viewer: Viewer): Goals;
    export function scrambleGoals(table: GoalTable, goals: Goals, viewer: Viewer, chance: Chance): Goals;
    /** Puts the goals of the box on the cells, each one that has been seen where it was seen. */
    export function imagineGoals(table: GoalTable, peeked: Goals, box: readonly string[], chance: Chance): Goals;
    export function faceDown(goals: Goals): GoalTable['goals'];
}

declare module '0.1.0:rules/games/caverns/content-types' {
    import type { Ending, Prey, Text } from '0.1.0:rules/games/caverns/types';
    /** One number, or one each for 3, 4, 5 and 6 players at the start. */
    export type Scaled = number | readonly number[];
    export interface CreatureData {
        readonly life: Scaled;
        readonly prestige: number;
        readonly prey: Prey;
        readonly damage: Scaled;
        readonly name?: Text;
        readonly look?: string;
    }
    export interface EncounterData {
        /** Those that are there from the start. A trap, boon or challenge has none. */
        readonly creatures: readonly string[];
        /** The coded encounter whose rule it follows. Left out, it is the one of its own id, if there is one. */
        readonly rule?: string;
        readonly name?: Text;
        /** Met only as the last encounter. */
        readonly final?: boolean;
    }
    export interface EventData {
        /** The encounter numbers at which it takes effect. 10 stands for 10 and up. */
        readonly track: readonly number[];
        readonly starred?: boolean;
    }
    /** A way on, which is open `if` one flag is set and `unless` another is. */
    export interface Way {
        readonly to: string;
        readonly if?: string;
        readonly unless?: string;
    }
    /** What a passage does to the party. */
    export interface Fortune {
        readonly who: Prey | 'traveller';
        readonly life?: number;
        readonly prestige?: number;
    }
    /** It has exactly one of `next`, `choices` and `ending`. What it does, it does on the first visit only. */
    export interface Passage {
        readonly title: Text;
        readonly text: Text;
        readonly sets?: string;
        readonly effects?: readonly Fortune[];
        readonly encounter?: string;
        readonly bonus?: number;
        /** The first that is open. */
        readonly next?: readonly Way[];
        readonly choices?: readonly (Way & {
            readonly text: Text;
        })[];
        readonly ending?: Ending['by'];
    }
    export interface TravellerData {
        readonly look: string;
        readonly name?: Text;
        readonly life: number;
        readonly damage: number;
    }
    export interface Adventure {
        readonly format: 1;
        readonly title: Text;
        readonly start: string;
        readonly traveller?: TravellerData;
        /** New ones, and changes to the house's, for this adventure alone. */
        readonly creatures?: Readonly<Record<string, Partial<CreatureData>>>;
        readonly encounters?: Readonly<Record<string, EncounterData>>;
        readonly passages: Readonly<Record<string, Passage>>;
    }
    export interface Content {
        readonly deck: Readonly<Record<string, number>>;
        /** The bonus prestige of each encounter, which also says how many a game has. */
        readonly bonuses: readonly number[];
        readonly creatures: Readonly<Record<string, CreatureData>>;
        readonly encounters: Readonly<Record<string, EncounterData>>;
        readonly events: Readonly<Record<string, EventData>>;
        readonly relics: readonly string[];
        readonly quest: TravellerData;
        /** Those that the option `adventure` picks from, and a mod's own, which is told whatever the option says. */
        readonly adventures: Readonly<Record<string, Adventure>>;
        readonly adventure: Adventure | null;
    }
}

declare module '0.1.0:rules/games/caverns/run' {
    import { type Addressed, type Chance, type Seat } from '0.1.0:rules/index';
    import type { Event } from '0.1.0:rules/games/caverns/event-types';
    import type { Hooks, Parts } from '0.1.0:rules/games/caverns/parts';
    import type { Aim, Blow, Creature, Encounter, Hero, Prompt, Shared, State, Task } from '0.1.0:rules/games/caverns/types';
    /** One move being carried out. It steps from state to state, changes none of them, and collects the events. */
    export class Run {
        state: State;
        readonly events: Addressed<Event>[];
        readonly parts: Parts;
        readonly chance: Chance;
        constructor(parts: Parts, state: State, chance: Chance);
        get board(): Shared;
        get encounter(): Encounter;
        hero(seat: Seat): Hero;
        creature(id: number): Creature;
        change(changes: Partial<State>): void;
        changeBoard(changes: Partial<Shared>): void;
        changeEncounter(changes: Partial<Encounter>): void;
        changeHero(seat: Seat, changes: Partial<Hero>): void;
        changeCreature(id: number, changes: Partial<Creature>): void;
        changeBlow(id: number, changes: Partial<Blow>): void;
        tell(event: Event): void;
        /** Tells of a deed that has no event of its own. */
        stir(cause: string, seat?: Seat | null): void;
        /** Marks a secret, or a lot, as rightly made known to all. The conformance kit takes any other for a leak. */
        show<Value>(value: Value): Value;
        /** Puts tasks ahead of all others. */
        next(...tasks: (Task | string)[]): void;
        /** Lets every part in force act. */
        each(call: (hooks: Hooks, holder: Seat | null) => void): void;
        /** Hands a value through every part in force. */
        through<Value>(first: Value, bend: (value: Value, hooks: Hooks, holder: Seat | null) => Value | undefined): Value;
    }
    /** Without `seats`, it goes to all whom it concerns when its time comes. */
    export function ask(prompt: Prompt, seats?: readonly Seat[] | null): Task;
    export function question(id: string, options: readonly string[], seats?: readonly Seat[], about?: Aim): Task;
}

declare module '0.1.0:rules/games/reactor/draft' {
    import { type Addressed, type Chance, type Seat } from '0.1.0:rules/index';
    import type { Body, Casket, Deed, Event, State } from '0.1.0:rules/games/reactor/types';
    /** A move being worked out: the state so far, which is replaced and never changed, and what there is to tell. */
    export class Draft {
        state: State;
        readonly events: Addressed<Event>[];
        readonly chance: Chance;
        constructor(state: State, chance: Chance);
        casket(seat: Seat): Casket;
        body(seat: Seat): Body;
        /** The Caskets that are still standing. */
        get standing(): Seat[];
        set(change: Partial<State>): void;
        setCasket(seat: Seat, change: Partial<Casket>): void;
        setBody(seat: Seat, change: Partial<Body>): void;
        /** Tells of a Casket: everyone, or only its own side while it is hidden. Every deed passes through here. */
        tell(seat: Seat, deed: Deed): void;
        announce(event: Event): void;
        air(what: string): void;
        /** Throws a die in the open: 0 to `faces` − 1. */
        roll(faces: number): number;
    }
}

declare module '0.1.0:protocol/client/snapshots' {
    import type { Snapshot } from '0.1.0:protocol/table';
    import { type PrivateSide, type PublicSide, type Talk } from '0.1.0:protocol/wire';
    import { type ReadableEntries, type Touch } from '0.1.0:protocol/client/entry-reader';
    /** One document's entries, and those that the latest patch set or deleted. */
    export interface Synced {
        readonly entries: ReadableEntries;
        readonly touched: readonly Touch[];
    }
    /** One whole update from the server. */
    export interface Update {
        readonly publicSide: Synced;
        readonly privateSide: Synced;
        /** Packed. */
        readonly events: string | undefined;
        readonly talk: Talk;
    }
    /** A snapshot, with what only the connection needs. */
    export interface Known {
        readonly snapshot: Snapshot;
        readonly shown: PublicSide;
        readonly mine: PrivateSide;
    }
    /** Folds the updates of any number of sockets into snapshots that share all that did not change. */
    export class Snapshots {
        #private;
        get known(): Known | undefined;
        take(update: Update, nearby?: string): Known;
    }
}

declare module '0.1.0:protocol/client/entry-reader' {
    /** The part of a `MapSchema` that is read. */
    export interface ReadableEntries {
        get(key: string): string | undefined;
        keys(): Iterable<string>;
    }
    /** An entry that a patch set or deleted, with the text that it had before. */
    export interface Touch {
        readonly key: string;
        readonly was: string | undefined;
    }
    /** Rebuilds what an `EntryWriter` wrote. A part that did not change stays the same object, also from one socket to the next. */
    export class EntryReader<Value> {
        #private;
        /** `touched` has each entry that has changed since the last call with this source, once. */
        read(source: ReadableEntries, touched?: readonly Touch[]): Value;
    }
}
