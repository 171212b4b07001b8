import {
  cardOf,
  type Content,
  type Ending,
  type Event,
  isSeeker,
  isWrecked,
  type Mission,
} from '@foolsgold/rules/reactor';
import { listOf, type Values } from '../../../shell/words.ts';
import { latestBlow } from '../report/blows.ts';
import { type HallScene, nameOf } from '../scene.ts';
import { cardName } from './naming.ts';
import { coordinatesOf, placeOf } from './places.ts';
import { t as refusals } from './refusal-words.ts';
import { t } from './story-words.ts';
import { sumOf, whomOf } from './sums.ts';
import { t as things } from './thing-words.ts';

export function verdictOf({ winner }: Ending, mission: Mission): string {
  return t('wins', {
    winner: winner === 'saboteur' && mission === 'two-saboteurs' ? 'saboteurs' : (winner ?? 'nobody'),
  });
}

/** Who fell last, and to what. */
function deathOf(scene: HallScene): string {
  const { events, shared } = scene;
  const falls = events.flatMap((event) => (event.type === 'fell' ? [event.seat] : []));
  const seat = falls.at(-1) ?? shared.units.findIndex(({ fallen }) => fallen);
  const harm = events.findLast((event) => event.type === 'harmed' && event.seat === seat);
  const card = cardName(latestBlow(shared.content, events)?.attack.card ?? '');
  return t('why.killed', { whom: whomOf(scene, seat), by: harm?.type === 'harmed' ? harm.by : 'other', card });
}

/** Why the game ended, as the viewer would put it. */
export function reasonOf(scene: HallScene, { cause, perfect }: Ending): string {
  const { shared } = scene;
  const { mission, destroyed, options, units } = shared;
  const hider = units.findIndex((_, seat) => !isSeeker(shared, seat));
  if (perfect) return t('why.perfect');
  if (cause === 'killed') return deathOf(scene);
  if (cause === 'caught')
    return mission === 'two-saboteurs' ? t('why.both-caught') : t('why.caught', { whom: whomOf(scene, hider) });
  if (cause !== 'time') return t(`why.${cause}`);
  if (mission === 'reversed') return t('why.unfound', { whom: whomOf(scene, hider) });
  if (mission === 'two-saboteurs') return t('why.at-large');
  return isWrecked(shared) ? t('why.trapped') : t('why.time', { count: destroyed.length, needed: options.reactors });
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
  if (event.type === 'ended')
    return `${verdictOf(event.ending, scene.shared.mission)}. ${reasonOf(scene, event.ending)}`;
  if (event.type === 'sided') return t('sided', { name: nameOf(scene, event.sides.indexOf('defender')) });
  const name = nameOf(scene, event.seat);
  switch (event.type) {
    case 'picked':
      return t('picked', { name, faction: things(event.faction) });
    case 'started':
      return t('started', { name, place: placeOf(event.figure.hex) });
    case 'stepped':
    case 'blinked':
      return t(event.type, { name, place: placeOf(event.hex), ...coordinatesOf(event.hex) });
    case 'harmed': {
      const loss = t('harmed', { ...event, name });
      const blow =
        event.by === 'attack' &&
        latestBlow(scene.shared.content, scene.events.slice(0, scene.events.indexOf(event) + 1));
      return blow && blow.terms.length > 1 ? `${loss} ${t('harmed.why', { sum: sumOf(blow.terms) })}` : loss;
    }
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
      return t('scanned', { name, place: placeOf(event.hex), found: String(event.found) });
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
      const found = t('revealed', { name, by: event.by, place: placeOf(event.figure.hex) });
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
