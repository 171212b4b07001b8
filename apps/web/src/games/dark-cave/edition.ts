import { type Card, type CaveGame, type Content, darkCave } from '@foolsgold/rules/dark-cave';
import { modPart } from '../tabletop/added.ts';

/** The numbers of the content that words quote. */
export type Figures = Pick<Content, 'steps' | 'gold'>;

/** The rules and the figures of the table on show, mods and all. The board and the lobby set them first. */
export const edition: { rules: CaveGame; content: Figures } = { rules: darkCave, content: darkCave.content.standard };

/** The pictures that mods have for a card: its own, or those of its features. */
export function modPictures(card: Card): Record<string, string> {
  const parts = (card.match(/[a-z]+/g) ?? []).flatMap((name) => modPart(name) ?? []);
  return Object.fromEntries(parts.map(({ name, svg }) => [name, svg]));
}
