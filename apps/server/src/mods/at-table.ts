import type { Choices } from '@foolsgold/protocol';
import type { Game } from '@foolsgold/rules';
import { ModError } from '@foolsgold/rules/mod';
import type { Edition } from '@foolsgold/rules/mod-host';
import { refuse } from '../settings/failures.ts';
import type { ServerMods } from './open.ts';

interface WithMods {
  readonly mods: ServerMods;
}

/** The game with the mods that a host has chosen. Refuses a choice that is not to be had. */
export function withChosen({ mods: { shelf, clashes } }: WithMods, game: Game, names: Choices['mods'] = []): Game {
  if (names.length === 0) return game;
  const missing = names.filter((name) => !shelf.variantsOf(game.id).includes(name));
  if (missing.length > 0) refuse('no-such-mod', { mods: missing.join(', ') });
  const clash = clashes.find(({ mods }) => mods.every((name) => names.includes(name)));
  if (clash) refuse('mods-clash', { mods: clash.mods.join(', ') });
  try {
    return shelf.combine(game, names);
  } catch (error) {
    if (!(error instanceof ModError)) throw error;
    return refuse('mods-clash', { mods: names.join(', ') });
  }
}

/** What a lobby may know of the content that its mods make. Mods that have gone since they were chosen are left out. */
export function openContent(
  { mods: { shelf } }: WithMods,
  game: Game | undefined,
  names: Choices['mods'] = [],
): unknown {
  if (!game?.content.open || names.length === 0) return undefined;
  try {
    const here = names.filter((name) => shelf.variantsOf(game.id).includes(name));
    return game.content.open(shelf.combine(game, here).content.standard);
  } catch {
    return undefined;
  }
}

/** Why a stored match cannot be played now, though nothing is wrong with it. */
export function holdupOf({ mods: { shelf } }: WithMods, edition: Edition): Parameters<typeof refuse> | undefined {
  const lacks = shelf.lacks(edition).filter(({ kind }) => kind !== 'data');
  const [first] = lacks;
  const alike = lacks.filter(({ state }) => state === first?.state);
  return first && [`mod-${first.state}`, { mods: alike.map(({ id }) => id).join(', ') }];
}
