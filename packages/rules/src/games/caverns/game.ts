import * as z from 'zod';
import type { Game } from '../../index.ts';
import { type Box, boxWith } from './added-parts.ts';
import { ADVENTURES } from './adventures/listing.ts';
import { apply } from './apply.ts';
import { contentSchema } from './content.ts';
import type { Content } from './content-types.ts';
import { PLAYERS } from './creatures.ts';
import { outcomeOf, stop } from './ending.ts';
import { movesIn } from './legality.ts';
import { makeMove, parseMove } from './move-text.ts';
import type { Parts } from './parts.ts';
import { arrange, draw, normalise, positionOf } from './position.ts';
import { appearance, census, imagine, ownOf, scramble, shown } from './secrets.ts';
import { dealt, setOut, usedOf } from './setup.ts';
import { withFirstPage } from './story.ts';
import { timingOf } from './timing.ts';
import type { Caverns } from './game-types.ts';
import type { Options } from './types.ts';

/** The game with what it is made of, mods and all. */
export interface CavernsGame extends Game<Caverns> {
  readonly parts: Parts;
  /** The mods' parts, with their words and pictures. */
  readonly added: Box['added'];
}

const options: z.ZodType<Options> = z.strictObject({
  events: z.boolean().default(true),
  deadly: z.boolean().default(false),
  quest: z.boolean().default(false),
  adventure: z
    .enum(ADVENTURES.map(({ id }) => id))
    .nullable()
    .default(null),
  windows: z.enum(['short', 'normal', 'long']).default('normal'),
});

function rulesWith(parts: Parts, standard: Content): Omit<Game<Caverns>, 'version'> {
  return {
    id: 'caverns',
    players: PLAYERS,
    options,
    content: {
      schema: contentSchema(parts),
      standard,
      used: usedOf,
      open: ({ adventure }) => ({ own: adventure?.title ?? null }),
    },

    setup: (setup, chance) => setOut(dealt(parts, setup, chance)),
    waiting: ({ board }) => board.waiting,
    timing: ({ board }) => timingOf(board),
    hasWindows: true,
    apply: (state, seat, move, chance) => apply(parts, state, seat, move, chance),
    outcome: outcomeOf,
    stop,
    optionsThatCount: (chosen) => ({ ...chosen, windows: 'normal' }),

    shared: ({ board }) => board,
    own: ownOf,
    moves: (view) => movesIn(parts, view),
    imagine: (view, chance, memory) =>
      imagine(parts, { ...standard, adventures: {} }, view, memory?.events ?? [], chance),

    scramble: (state, viewer, chance) => scramble(parts, state, viewer, chance),
    appearance: (_, seat, move, viewer) => appearance(seat, move, viewer),
    shown,
    census: (state) => census(parts, state),

    parseMove,
    makeMove,
    // Nothing here stays hidden long enough to be claimed and judged. The fog has lies of its own, which are moves.
    claims: () => [],
    isTrue: () => false,

    scenario: {
      arrange: (state, given) => arrange(parts, state, given),
      position: positionOf,
      normalise: (_, position) => normalise(position),
      draw,
    },
  };
}

/** In version 1 a fallen hero kept the prestige of their relics, and no event told an adventure's first page. */
export function cavernsWith(box: Box): CavernsGame {
  const { parts, standard, added } = box;
  const firstParts: Parts = new Map(
    [...parts].map(([id, part]) => [id, part.kind === 'relic' ? { ...part, honoursTheDead: true } : part]),
  );
  const rules = rulesWith(parts, standard);
  return {
    ...rules,
    version: 2,
    parts,
    added,
    withPart: (part) => cavernsWith(boxWith(box, part)),
    previous: { ...rulesWith(firstParts, standard), version: 1 },
    apply: (state, seat, move, chance) => withFirstPage(state, rules.apply(state, seat, move, chance)),
  };
}
