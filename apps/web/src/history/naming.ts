// The player's words for the roles, options and mods in a result.
import type { Variant } from '@foolsgold/protocol';
import { signal } from '@preact/signals';
import { svgUrl } from '../art/svg.ts';
import { GLOSSARIES } from '../games/glossaries.ts';
import type { Glossary } from '../shell/glossary.ts';
import { listingOf } from '../shell/listings.ts';
import { modWords, serverMods } from '../shell/mods/catalogue.ts';
import { labelOf } from '../shell/plain/telling.ts';
import { language } from '../shell/words.ts';
import { t } from './words.ts';

const glossaries = signal<ReadonlyMap<string, Glossary>>(new Map());
const pictures = new Map<string, string>();

/** A game that has no glossary, or whose glossary cannot be fetched, is told in the words of its rules. */
export async function loadGlossaries(games: readonly { readonly game: string }[]): Promise<void> {
  const missing = [...new Set(games.map(({ game }) => game))].filter((game) => !glossaries.peek().has(game));
  await Promise.allSettled(
    missing.map(async (game) => {
      const loaded = await GLOSSARIES.get(game)?.();
      if (loaded) glossaries.value = new Map([...glossaries.peek(), [game, loaded.glossary]]);
    }),
  );
}

function pictureUrl(key: string, draw: (() => string) | undefined): string | undefined {
  if (draw && !pictures.has(key)) pictures.set(key, svgUrl(draw()));
  return pictures.get(key);
}

/** None for the game of a mod that the server no longer has. */
export function coverOf(game: string): string | undefined {
  const listing = listingOf(game);
  return pictureUrl(game, listing && (() => listing.picture()));
}

export function roleOf(game: string, role: string): { name: string; picture: string | undefined } {
  const known = glossaries.value.get(game)?.role?.(role);
  return { name: known?.name ?? labelOf(role), picture: pictureUrl(`${game} ${role}`, known?.picture) };
}

function describeOption(game: string, key: string, chosen: unknown): string {
  const plain = { label: labelOf(key), value: typeof chosen === 'string' ? labelOf(chosen) : JSON.stringify(chosen) };
  const known = glossaries.value.get(game)?.option(key, chosen);
  const { label, value } = known ?? (typeof chosen === 'boolean' ? { label: plain.label } : plain);
  if (value !== undefined) return t('rules.option', { label, value });
  return chosen === false ? t('rules.off', { label }) : label;
}

/** Its mods and changed options. Empty for the standard rules. */
export function describeVariant({ game, mods, variant }: Variant): string {
  const titles = mods.map((id) => modWords(serverMods.value.find((mod) => mod.id === id)?.title ?? id));
  return [...titles, ...Object.entries(variant).map(([key, value]) => describeOption(game, key, value))].join(' · ');
}

export function numberText(value: number, style?: 'percent'): string {
  return new Intl.NumberFormat(language.value.tag, { style }).format(value);
}
