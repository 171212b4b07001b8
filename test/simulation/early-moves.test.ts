// What the page shows of a move before the answer must be what the server then sends, in every position.
import { expect, test } from '@jest/globals';
import { foresight as caverns } from '../../apps/web/src/games/caverns/play/foresight.ts';
import { foresight as cave } from '../../apps/web/src/games/dark-cave/play/foresight.ts';
import { foresight as hall } from '../../apps/web/src/games/reactor/play/foresight.ts';
import { foresight as mine } from '../../apps/web/src/games/saboteur/play/foresight.ts';
import { type Moment, momentsOf } from '../../apps/web/src/games/tabletop/test/playing.ts';
import type { Foresight } from '../../apps/web/src/shell/game-page.ts';
import { foresee } from '../../apps/web/src/shell/table/foresee.ts';
import { caverns as cavernsOfPage } from '../../packages/rules/src/games/caverns/index.ts';
import { PRESETS } from '../../packages/rules/src/games/dark-cave/index.ts';
import { findGame } from '../../packages/rules/src/games/index.ts';
import { canonicalJson, eventsFor, seededHead, startMatch, viewOf, without } from '../../packages/rules/src/index.ts';

const SEEDS = Number(process.env['EARLY_SEEDS'] ?? 1);
/** A walk is sent as one list of moves. */
const MOST_MOVES = 6;

type Table = readonly [seats: number, options?: object];

const missions = ['sweep', 'motion'].flatMap((sensors): Table[] => [
  [1, { variant: 'solo', sensors }],
  [2, { sensors }],
  [2, { variant: 'reversed', sensors }],
  [2, { variant: 'time-bomb', sensors }],
  [3, { sensors }],
]);

/** Each game, its tables, and kinds of event that these must show early. */
const GAMES: readonly [string, Foresight, readonly Table[], string][] = [
  ['saboteur', mine, [[3], [7]], 'laid played discarded tool-added tool-removed collapsed'],
  ['saboteur-2', mine, [[2], [6]], 'laid played discarded tool-added tool-removed collapsed'],
  [
    'dark-cave',
    cave,
    [2, 4, 6, 8].map((seats) => [seats, seats % 4 ? PRESETS.rulebook : PRESETS.guide]),
    'laid played discarded stepped web summoned creature-stepped attacked',
  ],
  ['reactor', hall, [...missions, ...missions], 'picked started stepped faced planted played turn-began'],
  [
    'caverns',
    caverns,
    [
      [3, { quest: true }],
      [3, { adventure: 'last-lantern' }],
    ],
    'set played used',
  ],
];

/** The moves that one seat makes from here on, with nobody else's between them. */
function runFrom(moments: readonly Moment[], index: number): Moment[] {
  const next = moments.slice(index, index + MOST_MOVES);
  const end = next.findIndex(({ step }) => step.seat !== next[0].step.seat);
  return end < 0 ? next : next.slice(0, end);
}

test.each(GAMES)(
  'in %s, the events that are shown early are the first that the server tells',
  (id, foresight, tables, kinds) => {
    const game = findGame(id)!;
    // A page has no adventure's text.
    const rules = id === 'caverns' ? cavernsOfPage : game;
    const seen = new Set<string>();
    const faults: object[] = [];
    const counts = { moves: 0, early: 0 };
    for (let seed = 0; seed < SEEDS * tables.length; seed++) {
      const [seats, options] = tables[seed % tables.length];
      const start = startMatch(game, seededHead(game, seats, `early ${seed}`, options));
      const moments = [...momentsOf(game, start, seats, seed)];
      for (const [index, { before, step }] of moments.entries()) {
        const [run, seat] = [runFrom(moments, index), step.seat!];
        const moves = run.map(({ step: { entry } }) => entry.replace(/^\d+ /, ''));
        const told = run.flatMap(({ step: { events } }) => eventsFor(events, seat));
        const view = viewOf(game, before.state, seat);
        const { early, own } = foresee(rules, foresight, view, moves);

        const first = told.slice(0, early.length);
        if (canonicalJson(early) !== canonicalJson(first)) faults.push({ seed, moves, early, first });
        if (early.length > 0 && early.length === told.length) {
          const { hand } = game.own(run.at(-1)!.step.match.state, seat);
          // Only the Sabotage Mission draws cards without an event.
          const wrongCards = [...without(own.hand, hand), ...(id === 'reactor' ? [] : without(hand, own.hand))];
          if (wrongCards.length > 0) faults.push({ seed, moves, wrongCards });
        }
        for (const { type } of early) seen.add(type);
        counts.moves += 1;
        counts.early += Number(early.length > 0);
      }
    }
    if (SEEDS > 1) process.stdout.write(`${id}: ${counts.early} of ${counts.moves} positions showed something early\n`);
    expect(faults.slice(0, 3)).toEqual([]);
    expect([...seen]).toEqual(expect.arrayContaining(kinds.split(' ')));
  },
);
