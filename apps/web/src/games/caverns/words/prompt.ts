import { isFoggy, pending, type Prompt, rivalsOf, type Shared } from '@foolsgold/rules/caverns';
import { listOf } from '../../../shell/words.ts';
import { modSentence } from '../../tabletop/added.ts';
import { nameOf } from '../../tabletop/players.ts';
import { said } from '../../../stage/explaining.ts';
import { damageHere, damageOf, suitOf } from '../cards.ts';
import { edition } from '../edition.ts';
import { needOf, type Offer, type Selection, valueOf } from '../play/offer.ts';
import { type HallScene, threatTo } from '../scene.ts';
import { explainThing } from './explanations.ts';
import { actionText, contentText, creatureName, ownerOf, ruleOf, thingName, whoIs } from './naming.ts';
import { t } from './table-words.ts';

/** What to do or what is going on, and a smaller line on it. */
export type Lines = readonly [main: string, more?: string | undefined];

function windowLine(scene: HallScene, shown: Shared, { moment }: Extract<Prompt, { type: 'window' }>): string {
  const action = shown.actions.at(-1);
  if (action) return actionText(scene, action);
  if (moment === 'attack') {
    const damage = scene.seat === null ? 0 : threatTo(shown, scene.seat);
    const victims = [...new Set(shown.strikes.map(({ victim }) => whoIs(scene, victim)))];
    if (victims.length === 0) return t('ask.strike.none');
    return damage > 0 ? t('ask.strike.mine', { damage }) : t('ask.strike', { names: listOf(victims) });
  }
  const killers = [...new Set(shown.stack.filter(({ kills, landed }) => kills && !landed).map(({ seat }) => seat))];
  if (killers.length === 0) return t(pending(shown).length === 0 ? 'ask.before' : 'ask.after');
  if (killers.every((seat) => seat === scene.seat)) return t('ask.after.mine');
  return t('ask.after.kill', { count: killers.length, names: listOf(killers.map((seat) => nameOf(scene, seat))) });
}

/** Whom and what a card is aimed at, including a target that went without saying. */
function targetLine(scene: HallScene, shown: Shared, { aimed }: Offer): string | undefined {
  const names = aimed.flatMap((target) => {
    const [need, value] = [needOf(target), valueOf(target)];
    if (need === 'item') return thingName(value);
    if (need === 'blow') return nameOf(scene, ownerOf(Number(value)));
    if (need === 'seat') return Number(value) === scene.seat ? [] : nameOf(scene, Number(value));
    const creature = shown.creatures.find(({ id }) => need === 'creature' && id === Number(value));
    return creature ? creatureName(scene, creature) : [];
  });
  return names.length > 0 ? t('aimed', { targets: names.join(', ') }) : undefined;
}

/** A flask is aimed at nobody, and so its victims are named here. */
function splashLine(scene: HallScene, shown: Shared, id: string): string | undefined {
  if (id !== 'fire-flask' || scene.seat === null) return undefined;
  const rivals = rivalsOf(shown, scene.seat).map((seat) => nameOf(scene, seat));
  return rivals.length > 0 ? t('victims.flask', { names: listOf(rivals) }) : undefined;
}

function selectionLines(scene: HallScene, shown: Shared, offer: Offer, { source }: Selection): Lines | undefined {
  if (!source || source.type === 'option') return undefined;
  const need = offer.need ? t(`need.${offer.need}`) : targetLine(scene, shown, offer);
  if (source.type === 'shield') {
    const damage = threatTo(shown, 'traveller');
    return [t('ask.shield', { traveller: whoIs(scene, 'traveller') }), t('ask.shield.price', { damage })];
  }
  if (source.type === 'challenge') {
    const action = shown.actions.at(-1);
    const whom = need ?? (action && t('aimed', { targets: nameOf(scene, action.seat) }));
    return [said([t('ask.challenge'), whom]).join(' '), t('ask.challenge.rule')];
  }
  const id = source.type === 'item' ? source.id : (scene.own?.hand[source.index] ?? '');
  const [as] = offer.aimed.filter((target) => needOf(target) === 'as').map(valueOf);
  const title = as ? t('as', { card: thingName(id), as: thingName(as) }) : `${thingName(id)}.`;
  const isIdle = offer.move?.type === 'set' && suitOf(as ?? id) !== 'attack';
  const [creature] = offer.aimed.filter((target) => needOf(target) === 'creature').map((each) => Number(valueOf(each)));
  const { lines } = explainThing(as ?? id, damageHere(shown, scene.seat, as ?? id, creature));
  const main = said([title, need ?? splashLine(scene, shown, id)]).join(' ');
  const purpose = shown.prompt?.type === 'set' && shown.prompt.purpose;
  if (purpose === 'trial' || purpose === 'risen') return [main, t('ask.bare', { damage: damageOf(id) ?? 0 })];
  return [main, isIdle ? t('ask.idle') : lines.join(' ')];
}

function askedLines(scene: HallScene, shown: Shared, prompt: Prompt, offer: Offer): Lines {
  if (prompt.type === 'camp') return [t('ask.camp'), t('ask.camp.refill')];
  const inFog = isFoggy(edition.rules.parts, shown);
  if (prompt.type === 'window') {
    const noCard = offer.moves.some(({ type }) => type === 'use') ? 'ask.window.item' : 'ask.window.none';
    const advice = offer.playable.includes(true) ? t(inFog ? 'ask.window.fog' : 'ask.window') : t(noCard);
    // A lesson narrows the moves, and then says itself what to do.
    const isWhole = offer.moves.length > 1;
    return [
      windowLine(scene, shown, prompt),
      ruleOf(shown.actions.at(-1)?.card ?? null) ?? (isWhole ? advice : undefined),
    ];
  }
  if (prompt.type === 'set') {
    const values = { place: shown.initiative.indexOf(scene.seat ?? -1) + 1, count: shown.initiative.length };
    return [
      t(`ask.${prompt.purpose}`),
      said([prompt.purpose === 'attack' && t('ask.attack.place', values), inFog && t('ask.bluff')]).join(' '),
    ];
  }
  const { seat, item } = prompt.about;
  if (seat !== undefined && item)
    return [
      t('ask.gift', { name: nameOf(scene, seat), item: thingName(item) }),
      contentText(`${item}.gift`) ?? ruleOf(item),
    ];
  const { question } = prompt;
  return [modSentence(question, 'ask', {}) ?? contentText(`ask.${question}`) ?? thingName(question)];
}

export function promptLines(scene: HallScene, shown: Shared, offer: Offer | undefined, selection: Selection): Lines {
  const { prompt } = shown;
  if (!prompt) return [t('over')];
  if (offer) return selectionLines(scene, shown, offer, selection) ?? askedLines(scene, shown, prompt, offer);
  const fallen = shown.heroes[scene.seat ?? -1]?.life === 0 ? t('fallen') : undefined;
  if (prompt.type === 'window') return [windowLine(scene, shown, prompt), fallen];
  // A lesson that is being read waits for its reader too.
  const others = shown.waiting.filter((seat) => seat !== scene.seat || shown.waiting.length === 1);
  return [t('waiting', { names: listOf(others.map((seat) => nameOf(scene, seat))) }), fallen];
}

/** How far the party has come. Whether anything comes next is the scene's to say, since the show learns it last. */
export function progressOf({ shared }: HallScene, { number, length, encounter }: Shared): string {
  if (!encounter && shared.ending && shared.number === number) return t('progress.over', { count: number });
  const next = encounter ? number : number + 1;
  const progress =
    length === null || next > length ? t('progress.open', { number: next }) : t('progress', { number: next, length });
  if (!encounter) return t('progress.next', { progress });
  return encounter.kind === 'fight' && encounter.round > 0
    ? `${progress} · ${t('round', { round: encounter.round })}`
    : progress;
}
