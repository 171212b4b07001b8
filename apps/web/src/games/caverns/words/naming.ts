import type { Seat } from '@foolsgold/rules';
import type { Action, Aim, Creature, Encounter, Shared, Text } from '@foolsgold/rules/caverns';
import { language, listOf } from '../../../shell/words.ts';
import { modPart, modSentence, modText } from '../../tabletop/added.ts';
import { nameOf } from '../../tabletop/players.ts';
import type { HallScene } from '../scene.ts';
import { t as content } from './content-words.ts';
import { t } from './story-words.ts';

/** An adventure's words, in the player's language if its author wrote them. */
export function textOf(text: Text): string {
  return text[language.value.tag] ?? text.en;
}

export function languageOf(text: Text): string {
  return text[language.value.tag] === undefined ? 'en' : language.value.tag;
}

export function contentText(key: string): string | undefined {
  return content.has(key) ? content(key) : undefined;
}

export function thingName(id: string): string {
  const added = modPart(id);
  return added ? modText(added.title) : (contentText(id) ?? id);
}

export function ruleOf(id: string | null): string | undefined {
  const added = modPart(id ?? '');
  return added ? modText(added.does) : contentText(`${id}.does`);
}

export function encounterName({ id, name }: Encounter): string {
  return name ? textOf(name) : thingName(id);
}

/** An adventure's plain fight has no rule to tell, even under the id of one that has. */
export function encounterRule({ id, rule, name }: Encounter): string | undefined {
  return ruleOf(rule ?? (name ? null : id));
}

export function travellerName({ traveller }: Shared): string {
  return traveller?.name ? textOf(traveller.name) : thingName(traveller?.look ?? '');
}

export function whoIs(scene: HallScene, seat: Seat | 'traveller'): string {
  return seat === 'traveller' ? travellerName(scene.shared) : nameOf(scene, seat);
}

export function creatureName(scene: HallScene, { kind, name, seat }: Creature): string {
  if (seat !== null) return t('risen', { name: nameOf(scene, seat) });
  return name ? textOf(name) : thingName(kind);
}

/** An adventure's own creature or encounter is known by the name under which it came. */
export function causeName({ events }: HallScene, cause: string): string {
  const key = `cause.${cause}`;
  if (t.has(key)) return t(key);
  for (const event of events) {
    const met = event.type === 'encountered' && event.encounter.id === cause ? event.encounter : undefined;
    const name = (event.type === 'appeared' ? event.creatures.find(({ kind }) => kind === cause) : met)?.name;
    if (name) return textOf(name);
  }
  return thingName(cause);
}

/** A blow's id is its seat plus a multiple of ten. */
export const ownerOf = (blow: number): Seat => blow % 10;

/** Whom a card is pointed at, in a few words. */
export function aimText(scene: HallScene, { seat, item, blows = [] }: Aim): string {
  const seats = [...blows.map(ownerOf), ...(seat === undefined ? [] : [seat])];
  return listOf(seats.map((each) => nameOf(scene, each))) + (item ? ` (${thingName(item)})` : '');
}

export function actionText(scene: HallScene, { seat, card, aim, face }: Action): string {
  const target = aimText(scene, aim);
  return t(target ? 'played.on' : 'played', { name: nameOf(scene, seat), card: thingName(card), face, target });
}

export function optionName(scene: HallScene, question: string, option: string): string {
  if (/^p\d$/.test(option)) return nameOf(scene, Number(option.slice(1)));
  return modSentence(question, `ask-${option}`, {}) ?? contentText(`ask.${question}.${option}`) ?? option;
}
