import type { Facts } from '@foolsgold/rules';
import type { Event, PrivateEvent } from '@foolsgold/rules/dark-cave';
import { cellOf, sideOf } from '@foolsgold/rules/tunnels';
import { listOf } from '../../../shell/words.ts';
import { modPart, modSentence } from '../../tabletop/added.ts';
import { nameOf } from '../../tabletop/players.ts';
import { eventBeside } from '../../tunnels/words/beside.ts';
import { cellName } from '../../tunnels/words/naming.ts';
import { isDefence, type Spoken } from '../../tunnels/words/reasons.ts';
import type { CaveScene } from '../scene.ts';
import { cardName, cornerName, creatureValues, placeName, roleValues, thingName } from './naming.ts';
import { t as refusals } from './refusal-words.ts';
import { t } from './story-words.ts';

/** A creature or a web has an event of its own, which says more. */
function describePlay(
  { seat, card, target }: Extract<Event, { type: 'played' }>,
  scene: CaveScene,
): string | undefined {
  const name = nameOf(scene, seat);
  if (modPart(card)?.kind === 'action') {
    const thing = thingName(card);
    if (target.kind !== 'seat') return t('mod.place', { name, thing, place: placeName(target) });
    return t(target.seat === seat ? 'mod.self' : 'mod.seat', { name, thing, other: nameOf(scene, target.seat) });
  }
  if (target.kind === 'cell') {
    const { cell } = target;
    return card === 'peek'
      ? t('peek.goal', { name, corner: cornerName(cell) })
      : t('rockfall', { name, place: cellName(cell) });
  }
  if (target.kind !== 'seat') return undefined;
  const values = { name, card, other: nameOf(scene, target.seat) };
  if (card === 'peek') return t('peek.seat', values);
  if (card === 'swap') return t('swap', values);
  return t(target.seat === seat ? 'tool.self' : 'tool.other', values);
}

function describeSecret(event: PrivateEvent, scene: CaveScene): string {
  switch (event.type) {
    case 'saw-goal':
      return t(event.goal === 'exit' ? 'saw.exit' : 'saw.no-exit', { corner: cornerName(event.cell) });
    case 'saw-role':
      return t('saw.role', { name: nameOf(scene, event.of), ...roleValues(event.role) });
    case 'saw-aside':
      return t('saw.aside', { roles: listOf(event.roles.map((role) => roleValues(role).role)) });
    case 'saw-cards': {
      const cause = eventBeside<Event>(event, -1, scene);
      const to = cause?.type === 'lost-card' ? cause.to : '';
      return t(`saw.${event.how}`, { cards: listOf(event.cards.map(cardName)), count: event.cards.length, to });
    }
  }
}

/** A walk is told once, where it ends, and by the goal's own event if it ends on one. */
function isPassingThrough(event: Event, scene: CaveScene): boolean {
  const [last, next] = [eventBeside(event, -1, scene)?.type, eventBeside(event, 1, scene)?.type];
  return next === event.type || next === 'goal-revealed' || last === 'goal-revealed';
}

export function describeEvent(event: Event, scene: CaveScene): string | undefined {
  const name = 'seat' in event ? nameOf(scene, event.seat) : '';
  switch (event.type) {
    case 'turn-began':
    case 'drew':
    case 'collapsed':
      return undefined;
    case 'skipped':
      return t(`skipped.${event.why}`, { name });
    case 'laid':
      return t('laid', { name, place: cellName(event.cell) });
    case 'played':
      return describePlay(event, scene);
    case 'web': {
      const place = placeName({ kind: 'edge', ...sideOf(event.border) });
      return t(`web.${event.how}`, { name, place, strength: event.strength });
    }
    case 'stepped':
      if (!event.ladder && isPassingThrough(event, scene)) return undefined;
      return t(event.ladder ? 'climbed' : 'walked', { name, place: cellName(cellOf(event.to)) });
    case 'creature-stepped':
      if (isPassingThrough(event, scene)) return undefined;
      return t('prowled', { ...creatureValues(event.creature), place: cellName(cellOf(event.to)) });
    case 'goal-revealed':
      return t(event.goal === 'exit' ? 'goal.exit' : 'goal.other', { name, corner: cornerName(event.cell) });
    case 'role-shown':
      return t('role-shown', { name, ...roleValues(event.role) });
    case 'summoned':
    case 'taken-over':
      return t(event.type, { name, ...creatureValues(event.creature), place: cellName(cellOf(event.space)) });
    case 'attacked':
      return t('attacked', {
        ...creatureValues(event.creature),
        names: listOf(event.victims.map((seat) => nameOf(scene, seat))),
      });
    case 'creature-left':
      return t(event.type, creatureValues(event.creature));
    case 'lost-gold':
    case 'lost-card':
      return t(event.type, { name, to: event.to, thing: thingName(event.to) });
    case 'carried':
      return t(event.type, { name, place: cellName(cellOf(event.to)) });
    case 'effect':
      return modSentence(event.part, event.says, { name, other: nameOf(scene, event.other ?? event.seat) });
    case 'ended':
      return t(`ended.${event.ending}`);
    case 'saw-goal':
    case 'saw-role':
    case 'saw-aside':
    case 'saw-cards':
      // With every hand open, nobody is "you".
      return event.seat === scene.seat ? describeSecret(event, scene) : undefined;
    default:
      return t(event.type, { ...event, name });
  }
}

export function describeClaim(spoken: Spoken, scene: CaveScene): string {
  const { about, says } = spoken;
  if (isDefence(spoken)) return t('claim.defence');
  const key = `claim.${says}`;
  if (!t.has(key)) return says;
  return t(key, typeof about === 'string' ? { corner: cornerName(about) } : { name: nameOf(scene, about) });
}

export function describeRefusal(code: string, facts: Facts, scene: CaveScene): string | undefined {
  const ofMod = modSentence(String(facts['card']), code, {
    name: nameOf(scene, scene.seat ?? 0),
    other: nameOf(scene, Number(facts['seat'])),
  });
  if (ofMod !== undefined) return ofMod;
  if (!refusals.has(code)) return undefined;
  return refusals(code, { ...facts, name: nameOf(scene, Number(facts['waiting'] ?? facts['seat'])) });
}
