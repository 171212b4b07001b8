import { type Card, isAction, type Role, type Target, worksFor } from '@foolsgold/rules/dark-cave';
import { type Cell, cellOf, parseShape, pointOf, type Space } from '@foolsgold/rules/tunnels';
import { listOf } from '../../../shell/words.ts';
import type { Explanation } from '../../../stage/explaining.ts';
import { nameIn, ruleIn } from '../../tabletop/added.ts';
import { cellName, edgeNames } from '../../tunnels/words/naming.ts';
import { edition } from '../edition.ts';
import { t } from './thing-words.ts';

/** A card, a feature, a creature or a clan. */
export function thingName(thing: string): string {
  return nameIn(t, thing);
}

export function thingDoes(thing: string): string {
  return ruleIn(t, thing, { steps: edition.content.steps[thing] ?? 0 });
}

/** For a sentence that has a wording for each built-in creature, and takes a mod's by its name. */
export function creatureValues(creature: string): { creature: string; thing: string; does: string } {
  return { creature, thing: thingName(creature), does: thingDoes(creature) };
}

export function thingExplained(thing: string): string {
  return t('explained', { name: thingName(thing), does: thingDoes(thing) });
}

export function roleValues(role: Role): { role: string; side: string } {
  return { role: t(`role.${role}`), side: t(worksFor(role)) };
}

export function cornerName(cell: Cell): string {
  const { x, y } = pointOf(cell);
  return t(`${y < 0 ? 'N' : 'S'}${x < 0 ? 'W' : 'E'}`);
}

function partName(name: string): string {
  return name.startsWith('C') ? t('middle') : thingName(name);
}

function spaceName(space: Space): string {
  const [, part] = space.split(':');
  const place = cellName(cellOf(space));
  return part === undefined ? place : t('place.part', { place, part: partName(part) });
}

export function placeName(place: Exclude<Target, { kind: 'seat' }>): string {
  if (place.kind === 'edge') return t('place.edge', { place: cellName(place.cell), edge: t(place.edge) });
  return place.kind === 'cell' ? cellName(place.cell) : spaceName(place.space);
}

function edgesOf(shape: string): string {
  return edgeNames(Object.keys(parseShape(shape).open));
}

/** A shape's features, with `water` for its dotted lines. */
function featuresOf(shape: string): string[] {
  return [...parseShape(shape).spaces.flatMap(({ features }) => features), ...(shape.includes('-') ? ['water'] : [])];
}

export function shapeLines(shape: string): string[] {
  return [t('path.open', { edges: edgesOf(shape) }), ...featuresOf(shape).map(thingExplained)];
}

/** Enough to tell a card from any other in a hand. */
export function cardLabel(card: Card): string {
  if (isAction(card)) return thingName(card);
  const features = featuresOf(card).map(thingName);
  return t(features.length > 0 ? 'path.label-with' : 'path.label', {
    edges: edgesOf(card),
    features: listOf(features),
  });
}

export function cardName(card: Card): string {
  return thingName(isAction(card) ? card : 'path');
}

export function explainCard(card: Card): Explanation {
  const lines = isAction(card) ? [thingDoes(card)] : [thingDoes('path'), ...featuresOf(card).map(thingExplained)];
  return { title: cardName(card), lines };
}
