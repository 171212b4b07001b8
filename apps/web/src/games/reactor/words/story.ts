import { cardOf, type Content, type Ending, type Event, type Mission } from '@foolsgold/rules/reactor';
import { listOf, type Values } from '../../../shell/words.ts';
import { type HallScene, nameOf } from '../scene.ts';
import { cardName } from './naming.ts';
import { t as refusals } from './refusal-words.ts';
import { t } from './story-words.ts';
import { t as things } from './thing-words.ts';

export function verdictOf({ winner }: Ending, mission: Mission): string {
  return t('wins', {
    winner: winner === 'saboteur' && mission === 'two-saboteurs' ? 'saboteurs' : (winner ?? 'nobody'),
  });
}

export function reasonOf({ cause, perfect }: Ending): string {
  return t(`why.${perfect ? 'perfect' : cause}`);
}

/** The dice as they lie, and what they had to show, darkness included. */
export function rollOf(
  content: Content,
  { card, dice, sum, need }: Extract<Event, { readonly type: 'attacked' }>,
): Values {
  const pips = dice[0] + dice[1];
  return { card: cardName(card), pips, need: Math.max(0, need + pips - sum), sure: String(cardOf(content, card).sure) };
}

export function describeEvent(event: Event, scene: HallScene): string | undefined {
  if (event.type === 'ended') return `${verdictOf(event.ending, scene.shared.mission)}. ${reasonOf(event.ending)}`;
  if (event.type === 'sided') return t('sided', { name: nameOf(scene, event.sides.indexOf('defender')) });
  const name = nameOf(scene, event.seat);
  switch (event.type) {
    case 'picked':
      return t('picked', { name, faction: things(event.faction) });
    case 'started':
      return t('started', { name, hex: event.figure.hex });
    case 'turn-began':
      return t(event.hidden ? 'turn.unseen' : 'turn', { name, round: event.round });
    case 'refilled':
      return event.stunned ? t('stunned', { name }) : undefined;
    case 'faced':
      return t('faced', { name, facing: things(event.facing) });
    case 'played':
    case 'reacted':
      return t(event.type, { name, card: cardName(event.card) });
    case 'scanned':
      return t('scanned', { name, hex: event.hex, found: String(event.found) });
    case 'attacked':
      return t('attacked', {
        ...rollOf(scene.shared.content, event),
        name,
        target: nameOf(scene, event.target),
        result: event.result,
      });
    case 'defended': {
      const { absorbed, dice } = event;
      const values = { name, absorbed, points: dice.length, cancelled: dice.filter(Boolean).length };
      return absorbed + values.cancelled === 0 ? undefined : t(absorbed > 0 ? 'defended' : 'defended.dice', values);
    }
    case 'revealed': {
      const found = t('revealed', { name, by: event.by, hex: event.figure.hex });
      const reactors = listOf(event.charges.map(String));
      return reactors ? `${found} ${t('revealed.charges', { reactors })}` : found;
    }
    case 'detonated':
      return t('detonated', { name, count: event.reactors.length, reactors: listOf(event.reactors.map(String)) });
    default:
      return t(event.type, { ...event, name });
  }
}

export function describeRefusal(code: string, facts: Values): string | undefined {
  return refusals.has(code) ? refusals(code, facts) : undefined;
}
