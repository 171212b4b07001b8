import type { Event } from '@foolsgold/rules/caverns';
import { listOf, type Values } from '../../../shell/words.ts';
import { modSentence } from '../../tabletop/added.ts';
import { nameOf } from '../../tabletop/players.ts';
import type { HallScene } from '../scene.ts';
import { explainEvent } from './explanations.ts';
import {
  actionText,
  causeName,
  creatureName,
  encounterName,
  encounterRule,
  optionName,
  textOf,
  thingName,
  whoIs,
} from './naming.ts';
import { t as refusals } from './refusal-words.ts';
import { t } from './story-words.ts';

type Of<Type extends Event['type']> = Extract<Event, { type: Type }>;

/** Nothing, where the encounter's own line has just named them. */
function arrivalSentence(event: Of<'appeared'>, scene: HallScene): string | undefined {
  const names = listOf([...new Set(event.creatures.map((each) => creatureName(scene, each)))]);
  const before = scene.events[scene.events.indexOf(event) - 1];
  const isTold = before?.type === 'encountered' && encounterName(before.encounter) === names;
  return isTold ? undefined : t('appeared', { names });
}

function woundSentence({ kind, seat, amount, life, cause }: Of<'wounded'>, scene: HallScene): string {
  const creature = causeName(scene, kind);
  if (amount < 0) return t('regained', { creature, amount: -amount, life });
  return t('wounded', { by: seat === null ? causeName(scene, cause) : nameOf(scene, seat), creature, amount, life });
}

function itemSentence({ item, from, to }: Of<'item'>, scene: HallScene): string | undefined {
  const [giver, taker] = [from, to].map((seat) => (seat === null ? undefined : nameOf(scene, seat)));
  if (giver && taker) return t('item.taken', { name: taker, from: giver, item: thingName(item) });
  const name = taker ?? giver;
  return name && t(taker ? 'item.found' : 'item.lost', { name, item: thingName(item) });
}

/** Who chose what, unless what comes of it says so. */
function choiceSentence(event: Of<'chose'>, scene: HallScene): string | undefined {
  const { question, choices } = event;
  const chosenBy = (option: string): string[] =>
    choices.flatMap((each, seat) => (each === option ? [nameOf(scene, seat)] : []));
  if (question === 'gift') return chosenBy('no').map((name) => t('declined', { name }))[0];
  const outcome = question === 'vote' ? scene.events[scene.events.indexOf(event) + 1] : undefined;
  const options = [...new Set(choices)].filter((option) => option !== null);
  const said = options
    .filter((option) => option !== 'abstain' && !/^p\d$/.test(option))
    .map((option) => {
      const way = outcome?.type === 'voted' ? outcome.page.choices[Number(option) - 1] : undefined;
      const text = way ? textOf(way).replace(/\.$/, '') : optionName(scene, question, option);
      return t('chose', { names: listOf(chosenBy(option)), count: chosenBy(option).length, option: text });
    });
  // One voter's wish is the party's decision, which is told next.
  return said.length > (question === 'vote' ? 1 : 0) ? said.join(' ') : undefined;
}

function exchangeSentence({ what, from }: Of<'exchanged'>, scene: HallScene): string {
  const giver = from[scene.seat ?? -1];
  if (giver === undefined || giver === scene.seat) return t(`exchanged.${what}`);
  return t(`exchanged.${what}.mine`, { name: nameOf(scene, giver) });
}

export function describeEvent(event: Event, scene: HallScene): string | undefined {
  const name = 'seat' in event && event.seat !== null ? whoIs(scene, event.seat) : '';
  const names = (seats: readonly number[]): string => listOf(seats.map((seat) => nameOf(scene, seat)));
  switch (event.type) {
    case 'encountered': {
      const { number, encounter } = event;
      return t('encountered', { number, name: encounterName(encounter), rule: encounterRule(encounter) ?? '' }).trim();
    }
    case 'appeared':
      return arrivalSentence(event, scene);
    case 'event': {
      const { title, lines } = explainEvent(event.id, event.relic);
      return event.active ? `${title}: ${lines.join(' ')}` : undefined;
    }
    case 'initiative':
      return t('initiative', { names: names(event.order) });
    case 'round':
      return t('round', { round: event.round });
    case 'revealed': {
      const { seat, card, face } = event.blow;
      return t('revealed', { name: nameOf(scene, seat), card: thingName(card ?? ''), face });
    }
    case 'wounded':
      return woundSentence(event, scene);
    case 'slain':
      return t(name ? 'slain' : 'perished', { name, creature: creatureName(scene, event.creature) });
    case 'played':
      return actionText(scene, event.action);
    case 'cancelled':
      return t('cancelled', { name: nameOf(scene, event.action.seat), card: thingName(event.action.card) });
    case 'used': {
      const { seat = event.seat } = event.aim;
      return t(seat === event.seat ? 'used' : 'used.on', {
        name,
        item: thingName(event.item),
        target: nameOf(scene, seat),
      });
    }
    case 'shielded':
      return t('shielded', { name, traveller: whoIs(scene, 'traveller') });
    case 'challenged': {
      const values = { name, owner: nameOf(scene, event.owner), as: thingName(event.as), card: thingName(event.card) };
      return t(event.as === event.card ? 'challenged.true' : 'challenged.lie', values);
    }
    case 'life': {
      const values = { name, amount: Math.abs(event.change), life: event.life, cause: causeName(scene, event.cause) };
      return t(event.change < 0 ? 'life.lost' : 'life.gained', values);
    }
    case 'prestige': {
      const values = { name, amount: Math.abs(event.change), cause: causeName(scene, event.cause) };
      return t(event.change < 0 ? 'prestige.lost' : 'prestige.gained', values);
    }
    case 'died':
    case 'revived':
      return t(event.type, { name });
    case 'drew-cards':
      return event.seat === scene.seat && event.cards.length > 0
        ? t('drew', { cards: listOf(event.cards.map(thingName)) })
        : undefined;
    case 'item':
      return itemSentence(event, scene);
    case 'exchanged':
      return exchangeSentence(event, scene);
    case 'stirred': {
      const key = `stirred.${event.cause}`;
      const own = t.has(key) ? t(key, { name }) : modSentence(event.cause, 'stirred', { name });
      return own ?? t('stirred', { cause: causeName(scene, event.cause) });
    }
    case 'chose':
      return choiceSentence(event, scene);
    case 'page':
      return `${textOf(event.page.title)}. ${textOf(event.page.text)}`;
    case 'voted': {
      const choice = event.page.choices[event.choice];
      return choice && t(event.byLot ? 'voted.lot' : 'voted', { choice: textOf(choice) });
    }
    case 'treasure':
      return t(name ? 'treasure' : 'treasure.none', {
        name,
        contest: thingName(event.id),
        relic: thingName(event.relic),
      });
    case 'tied':
      return t('tied', { names: names(event.seats) });
    case 'ended':
      return t('ended', { count: event.ending.winners.length, names: names(event.ending.winners) });
    default:
      return undefined;
  }
}

export function describeRefusal(code: string, facts: Values): string | undefined {
  return refusals.has(code) ? refusals(code, facts) : undefined;
}
