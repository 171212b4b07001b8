import type { Facts } from '@foolsgold/rules';
import { type Event, GOLD, type PrivateEvent, type RoundResult } from '@foolsgold/rules/saboteur';
import { roleHidden } from '../../../shell/preferences.ts';
import { listOf } from '../../../shell/words.ts';
import { modPart, modSentence } from '../../tabletop/added.ts';
import { nameOf } from '../../tabletop/players.ts';
import { eventBeside } from '../../tunnels/words/beside.ts';
import { cellName } from '../../tunnels/words/naming.ts';
import { isDefence, type Spoken } from '../../tunnels/words/reasons.ts';
import type { MineScene } from '../scene.ts';
import { burdenName, cardName, featuresOf, isDeadEnd, kindOf, roleValues, rowOf, toolOf } from './naming.ts';
import { t as refusals } from './refusal-words.ts';
import { t } from './story-words.ts';

function describePlay({ seat, card, target }: Extract<Event, { type: 'played' }>, scene: MineScene): string {
  const [name, kind] = [nameOf(scene, seat), kindOf(card)];
  if (modPart(card) || !t.has(kind)) {
    const thing = cardName(card);
    if (target.kind === 'cell') return t('mod.place', { name, thing, place: cellName(target.cell) });
    if (target.kind === 'self' || target.seat === seat) return t('mod.self', { name, thing });
    return t('mod.seat', { name, thing, other: nameOf(scene, target.seat) });
  }
  if (target.kind === 'cell') return t(kind, { name, row: rowOf(target.cell), place: cellName(target.cell) });
  const other = target.kind === 'self' ? seat : target.seat;
  return t(kind, { name, other: nameOf(scene, other), self: String(other === seat), tool: toolOf(card, target) });
}

function describeSecret(event: PrivateEvent, scene: MineScene): string {
  switch (event.type) {
    case 'saw-goal':
      return t('saw.goal', { row: rowOf(event.cell), goal: event.goal });
    case 'saw-role':
      if (event.of !== event.seat) return t('saw.role', { name: nameOf(scene, event.of), ...roleValues(event.role) });
      return roleHidden.value ? t('saw.hidden-role') : t('saw.own-role', roleValues(event.role));
    case 'saw-nuggets':
      return t('saw.nuggets', {
        count: event.nuggets.length,
        gold: event.nuggets.reduce((sum, value) => sum + value, 0),
      });
    case 'saw-cards':
      return t(`saw.${event.how}`, { cards: listOf(event.cards.map(cardName)), count: event.cards.length });
  }
}

export function describeFinish({ finisher }: RoundResult, scene: MineScene): string {
  return finisher === null ? t('round.lost') : t('round.found', { name: nameOf(scene, finisher) });
}

function describeResult(round: number, scene: MineScene): string | undefined {
  const result = scene.shared.results[round - 1];
  if (!result) return undefined;
  const names = result.shares.flatMap(({ won }, seat) => (won ? [nameOf(scene, seat)] : []));
  return `${describeFinish(result, scene)} ${t('round.winners', { round, count: names.length, names: listOf(names) })}`;
}

export function describeEvent(event: Event, scene: MineScene): string | undefined {
  const name = 'seat' in event ? nameOf(scene, event.seat) : '';
  switch (event.type) {
    case 'turn-began':
    case 'drew':
    case 'collapsed':
    case 'tool-added':
      return undefined;
    case 'tool-removed': {
      // A repair is told by its card.
      const isShed = eventBeside(event, -1, scene)?.type === 'discarded';
      return isShed ? t('shed', { name, what: burdenName(event.card) }) : undefined;
    }
    case 'skipped':
      return t('skipped.no-cards', { name });
    case 'laid': {
      const [feature = ''] = featuresOf(event.shape);
      const key = isDeadEnd(event.shape) ? 'laid.dead-end' : feature ? 'laid.feature' : 'laid';
      return t(key, { name, feature, place: cellName(event.cell) });
    }
    case 'played':
      return describePlay(event, scene);
    case 'goal-revealed':
      return t(event.goal === GOLD ? 'goal.gold' : 'goal.stone', { row: rowOf(event.cell) });
    case 'round-ended':
      return describeResult(event.round, scene);
    case 'stole':
      return t('stole', { name, other: nameOf(scene, event.from) });
    case 'effect':
      return modSentence(event.part, event.says, { name, other: nameOf(scene, event.other ?? event.seat) });
    case 'ended':
      return t(`ended.${event.ending}`);
    case 'discarded':
      // The price of a shed is told with what it bought.
      return eventBeside(event, 1, scene)?.type === 'tool-removed' ? undefined : t(event.type, { ...event, name });
    case 'round-began':
    case 'found-nobody-to-rob':
      return t(event.type, { ...event, name });
    default:
      // With every hand open, nobody is "you".
      return event.seat === scene.seat ? describeSecret(event, scene) : undefined;
  }
}

/** A claim names its round once that is over. */
export function describeClaim(spoken: Spoken, scene: MineScene): string {
  const { about, says, round } = spoken;
  const claim =
    typeof about === 'number'
      ? t('claim.role', { name: nameOf(scene, about), role: says, self: String(isDefence(spoken)) })
      : t(says === GOLD ? 'claim.gold' : 'claim.not-gold', { row: rowOf(about) });
  const { results, options } = scene.shared;
  return round !== undefined && round <= results.length && options.rounds > 1
    ? t('claim.in-round', { claim, round })
    : claim;
}

export function describeRefusal(code: string, facts: Facts, scene: MineScene): string | undefined {
  const name = nameOf(scene, Number(facts['waiting'] ?? facts['seat']));
  const ofMod = modSentence(String(facts['card']), code, { name: nameOf(scene, scene.seat ?? 0), other: name });
  return ofMod ?? (refusals.has(code) ? refusals(code, { ...facts, name }) : undefined);
}
