import { isFoggy, PARTS, pending, type Prompt, type Shared } from '@foolsgold/rules/caverns';
import { listOf } from '../../../shell/words.ts';
import { nameOf } from '../../tabletop/players.ts';
import { said } from '../../../stage/explaining.ts';
import { damageHere, damageOf, suitOf } from '../cards.ts';
import { needOf, type Offer, type Selection, valueOf } from '../play/offer.ts';
import { type HallScene, threatTo } from '../scene.ts';
import { explainThing } from './explanations.ts';
import { actionText, contentText, ruleOf, thingName, whoIs } from './naming.ts';
import { t } from './table-words.ts';

/** What to do or what is going on, and a smaller line on it. */
export type Lines = readonly [main: string, more?: string | undefined];

function windowLine(scene: HallScene, shown: Shared, { moment }: Extract<Prompt, { type: 'window' }>): string {
  const action = shown.actions.at(-1);
  if (action) return actionText(scene, action);
  if (moment === 'attack') {
    const damage = scene.seat === null ? 0 : threatTo(shown, scene.seat);
    const victims = [...new Set(shown.strikes.map(({ victim }) => whoIs(scene, victim)))];
    return damage > 0 ? t('ask.strike.mine', { damage }) : t('ask.strike', { names: listOf(victims) });
  }
  const killers = [...new Set(shown.stack.filter(({ kills, landed }) => kills && !landed).map(({ seat }) => seat))];
  if (killers.length === 0) return t(pending(shown).length === 0 ? 'ask.before' : 'ask.after');
  if (killers.every((seat) => seat === scene.seat)) return t('ask.after.mine');
  return t('ask.after.kill', { count: killers.length, names: listOf(killers.map((seat) => nameOf(scene, seat))) });
}

function selectionLines(scene: HallScene, shown: Shared, offer: Offer, { source }: Selection): Lines | undefined {
  if (!source || source.type === 'option') return undefined;
  const need = offer.need && t(`need.${offer.need}`);
  if (source.type === 'challenge') return [need ?? t('ask.challenge'), t('ask.challenge.rule')];
  const id = source.type === 'item' ? source.id : (scene.own?.hand[source.index] ?? '');
  const [as] = offer.aimed.filter((target) => needOf(target) === 'as').map(valueOf);
  const title = as ? t('as', { card: thingName(id), as: thingName(as) }) : `${thingName(id)}.`;
  const isIdle = offer.move?.type === 'set' && suitOf(as ?? id) !== 'attack';
  const [creature] = offer.aimed.filter((target) => needOf(target) === 'creature').map((each) => Number(valueOf(each)));
  const { lines } = explainThing(as ?? id, damageHere(shown, scene.seat, as ?? id, creature));
  const main = need ? `${title} ${need}` : title;
  const purpose = shown.prompt?.type === 'set' && shown.prompt.purpose;
  if (purpose === 'trial' || purpose === 'risen') return [main, t('ask.bare', { damage: damageOf(id) ?? 0 })];
  return [main, isIdle ? t('ask.idle') : lines.join(' ')];
}

function askedLines(scene: HallScene, shown: Shared, prompt: Prompt, offer: Offer): Lines {
  if (prompt.type === 'camp') return [t('ask.camp'), t('ask.camp.refill')];
  const inFog = isFoggy(PARTS, shown);
  if (prompt.type === 'window') {
    const advice = offer.playable.includes(true) ? t(inFog ? 'ask.window.fog' : 'ask.window') : t('ask.window.none');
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
    return [t('ask.gift', { name: nameOf(scene, seat), item: thingName(item) }), contentText(`${item}.gift`)];
  return [contentText(`ask.${prompt.question}`) ?? thingName(prompt.question)];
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
