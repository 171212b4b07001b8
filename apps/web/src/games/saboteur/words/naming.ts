import { type Card, isAction, type Role, type Target, TOOLS } from '@foolsgold/rules/saboteur';
import { type Cell, parseShape, pointOf } from '@foolsgold/rules/tunnels';
import { listOf } from '../../../shell/words.ts';
import type { Explanation } from '../../../stage/explaining.ts';
import { nameIn, ruleIn } from '../../tabletop/added.ts';
import { edgeNames } from '../../tunnels/words/naming.ts';
import { t } from './thing-words.ts';

export function thingName(thing: string): string {
  return nameIn(t, thing);
}

export function thingDoes(thing: string): string {
  return ruleIn(t, thing);
}

export function roleValues(role: Role): { role: string; aim: string } {
  return { role: t(role), aim: t(`${role}.aim`) };
}

export function rowOf(goal: Cell): 'north' | 'middle' | 'south' {
  const { y } = pointOf(goal);
  return y < 0 ? 'north' : y > 0 ? 'south' : 'middle';
}

/** `break` and `repair` for the cards about tools, and any other action's own name. */
export function kindOf(action: Card): string {
  return action.replace(/^(break|repair)-.*/, '$1');
}

/** The tool that a card breaks or mends on this target. */
export function toolOf(card: Card, target: Target): string {
  return target.kind === 'tool' ? target.tool : (TOOLS.find((tool) => card.endsWith(tool)) ?? '');
}

export function isDeadEnd(shape: string): boolean {
  return parseShape(shape).spaces.every(({ edges, features }) => edges.length < 2 && !features.includes('ladder'));
}

export function featuresOf(shape: string): string[] {
  return parseShape(shape).spaces.flatMap(({ features }) => features);
}

function traitsOf(shape: string): string[] {
  const form = isDeadEnd(shape) ? ['dead-end'] : parseShape(shape).spaces.length > 1 ? ['apart'] : [];
  return [...form, ...featuresOf(shape)];
}

function traitLines(shape: string): string[] {
  return traitsOf(shape).map((trait) => t('explained', { name: thingName(trait), does: thingDoes(trait) }));
}

/** The open edges, tunnel by tunnel where a card has several that lead somewhere. */
function openings(shape: string): string {
  const { spaces, open } = parseShape(shape);
  return isDeadEnd(shape) ? edgeNames(Object.keys(open)) : spaces.map(({ edges }) => edgeNames(edges)).join('; ');
}

export function shapeLines(shape: string): string[] {
  return [t('path.open', { edges: openings(shape) }), ...traitLines(shape)];
}

export function cardName(card: Card): string {
  if (!isAction(card)) return t(isDeadEnd(card) ? 'dead-end' : 'path');
  const [kind = '', tool = '', other] = card.split('-');
  if (kind === 'break') return t('break.card', { tool: thingName(tool) });
  if (kind !== 'repair') return thingName(card);
  return t(other ? 'repair.either' : 'repair.of', { tool: thingName(tool), other: thingName(other ?? '') });
}

/** A card as it lies in front of a seat: a broken tool, a trap or a theft. */
export function burdenName(card: Card): string {
  return kindOf(card) === 'break' ? t('break.of', { tool: toolOf(card, { kind: 'self' }) }) : cardName(card);
}

export function cardLabel(card: Card): string {
  if (isAction(card)) return cardName(card);
  const traits = traitsOf(card).map(thingName);
  return t(traits.length > 0 ? 'path.label-with' : 'path.label', { edges: openings(card), features: listOf(traits) });
}

export function explainCard(card: Card): Explanation {
  return {
    title: cardName(card),
    lines: isAction(card) ? [thingDoes(kindOf(card))] : [t('path.does'), ...traitLines(card)],
  };
}
