import { at } from '@foolsgold/rules';
import {
  awaitedIn,
  bonusFrom,
  cardOf,
  costOf,
  distance,
  EXITS,
  type Field,
  figureAt,
  hasExplosives,
  type Hex,
  isInShockwave,
  isSearchOn,
  isSeeker,
  isWrecked,
  movesWith,
  searchRangeOf,
  SHOCKWAVE,
} from '@foolsgold/rules/reactor';
import { listOf } from '../../../shell/words.ts';
import { said } from '../../../stage/explaining.ts';
import type { Aim } from '../play/aim.ts';
import { chargesLacking, deadlineOf, isTooLate } from '../play/deadlines.ts';
import type { Selection, Offer, Situation, Spot } from '../play/selection.ts';
import { toolsOf } from '../play/tools.ts';
import { isGiveaway } from '../play/walks.ts';
import { latestBlow } from '../report/blows.ts';
import { type HallScene, nameOf } from '../scene.ts';
import { goalOf } from './explanations.ts';
import { cardName, cardText } from './naming.ts';
import { placeOf } from './places.ts';
import { verdictOf } from './story.ts';
import { sumOf } from './sums.ts';
import { t } from './table-words.ts';
import { t as things } from './thing-words.ts';

/** What to do now, and a line more about it. */
export type Prompt = readonly [line: string, detail: string];

function sentences(...lines: readonly (string | false | undefined)[]): string {
  return said(lines).join(' ');
}

/** For whoever has nothing to decide. */
export function waitingPrompt(scene: HallScene, field: Field): Prompt {
  const { ending, stage, question, turn, units, mission } = field;
  if (ending) return [t('over'), verdictOf(ending, mission)];
  const goal = stage === 'sides' || scene.seat === null ? '' : goalOf(field, at(units, scene.seat).side);
  if (stage !== 'play')
    return [t('waiting', { names: listOf(awaitedIn(field).map((seat) => nameOf(scene, seat))) }), goal];
  if (question) return [t(`asked.${question.kind}`, { name: nameOf(scene, question.seat) }), ''];
  const name = nameOf(scene, turn);
  if (!at(units, turn).figure) return [t('turn.unseen', { name }), t('turn.unseen.hint')];
  return [turn === scene.seat ? t('turn.mine') : t('turn.other', { name }), goal];
}

/** What lowers the chance to hit, which is what a player can do something about. */
function oddsOf({ shot: { changes, penalty, sure }, percent }: Aim): string | false {
  if (sure || percent === 100) return t('attack.sure');
  const { range, attacker, target } = changes;
  const causes = [
    ['range', range],
    ['attacker', attacker],
    ['target', target],
    ['dark', penalty],
  ] as const;
  const named = causes.flatMap(([cause, by]) => (by > 0 ? [t(`change.${cause}`)] : []));
  return named.length > 0 && t('attack.harder', { causes: listOf(named) });
}

function searchNudge({ field }: Situation, suspects: readonly Hex[]): string {
  return suspects.length > 0 ? t('walk.search', { sensors: field.options.sensors }) : t('walk.catch');
}

function nudge(scene: HallScene, situation: Situation, { spots }: Offer, suspects: readonly Hex[]): string {
  const { field, seat } = situation;
  const refill = scene.events.findLast((event) => event.type === 'refilled');
  const usable = toolsOf(situation).flatMap(({ tool, isUsable }) => (isUsable ? [tool] : []));
  const { sp, hex } = figureAt(field, seat);
  const deadline = deadlineOf(situation);
  if (sp === 0 && spots.length === 0) return t(refill?.stunned ? 'walk.stunned' : 'walk.spent');
  if (deadline) return t(`due.${deadline}`, { count: chargesLacking(field) });
  if (hasExplosives(field, seat)) {
    if (isWrecked(field)) return t(EXITS.includes(hex) ? 'tool.escape.does' : 'walk.escape');
    if (field.mission !== 'two-saboteurs' && isTooLate(situation)) return t('walk.too-late');
  }
  if (at(field.units, seat).hidden && isGiveaway(situation, hex)) return t('walk.still');
  if (usable.includes('detonate') && chargesLacking(field) === 0) return t('walk.detonate');
  if (usable.includes('plant')) return t('walk.plant');
  return isSeeker(field, seat) && isSearchOn(field) ? searchNudge(situation, suspects) : t('walk.hint');
}

/** How many of the hexes on which someone can hide would be searched from these centres. */
function coverageOf(centres: readonly Hex[], range: number, suspects: readonly Hex[]): string {
  const count = suspects.filter((hex) => centres.some((centre) => distance(hex, centre) <= range)).length;
  return t('covers', { count, all: suspects.length });
}

function arrivalPrompt({ field, seat }: Situation, offer: Offer, spot: Spot, suspects: readonly Hex[]): Prompt {
  const { aim, sketch, step } = offer;
  const route = spot.route ?? [spot.hex];
  const view = aim
    ? t('walk.aim', { card: cardName(aim.card), percent: aim.percent })
    : sketch.sight?.isClear === false && t('walk.covered');
  const search = isSeeker(field, seat) && suspects.length > 0 && coverageOf(route, searchRangeOf(field), suspects);
  return [
    t(step === 'blink' ? 'blink.to' : 'walk.to', { steps: route.length, cost: spot.cost ?? 0 }),
    sentences(!search && !aim && !offer.warns && t('walk.ends', { place: placeOf(spot.hex) }), search, view),
  ];
}

/** What the move that is previewed takes from the player. */
function priceOf(situation: Situation, { moves: [move] }: Offer): string | undefined {
  if (!move) return undefined;
  const sp = costOf(situation, move);
  const hp = move.type === 'attack' ? cardOf(situation.field.content, move.card).burn : 0;
  return sp + hp > 0 ? t('price', { sp, hp }) : undefined;
}

function blastPrompt(scene: HallScene, situation: Situation, offer: Offer): Prompt {
  const { field, seat } = situation;
  const reactors = field.charges.map(({ reactor }) => reactor);
  const count = chargesLacking(field);
  const victims = field.units.flatMap(({ figure }, other) =>
    other !== seat && figure && isInShockwave(figure.hex, reactors) ? [nameOf(scene, other)] : [],
  );
  return [
    t('detonate', { count: reactors.length }),
    sentences(
      isInShockwave(figureAt(field, seat).hex, reactors)
        ? t('detonate.hurts', { damage: SHOCKWAVE.damage })
        : t('detonate.clear'),
      victims.length > 0 && t('detonate.hits', { names: listOf(victims) }),
      count > 0 && t('detonate.short', { count }),
      priceOf(situation, offer),
    ),
  ];
}

/** `suspects` are the hexes of the detective's map. What `warningOf` says goes before the detail. */
export function offerPrompt(
  scene: HallScene,
  situation: Situation,
  offer: Offer,
  selection: Selection,
  suspects: readonly Hex[] = [],
): Prompt {
  const { field, seat, hand } = situation;
  const { step, spot, aim } = offer;
  const cards = (selection.cards ?? []).flatMap((index) => hand[index] ?? []);
  const [card = ''] = cards;
  switch (step) {
    case 'side':
      return [t(step), selection.side ? t('again') : things(field.mission)];
    case 'faction':
      return [t(step), selection.faction ? t('again') : goalOf(field, at(field.units, seat).side)];
    case 'start':
      return [t(step), t(spot ? 'again' : 'start.hint')];
    case 'face': {
      const line = field.stage === 'play' ? 'face.to' : 'spot.facing';
      return [spot?.facing ? t(line, { facing: things(spot.facing), cost: spot.cost ?? 0 }) : t(step), t('face.hint')];
    }
    case 'walk':
    case 'blink':
      if (spot) return arrivalPrompt(situation, offer, spot, suspects);
      return step === 'blink'
        ? [t(step), cardText(field.content, card)]
        : [t(step, { sp: figureAt(field, seat).sp }), nudge(scene, situation, offer, suspects)];
    case 'attack':
    case 'card':
      if (!aim) return [cardName(card), cardText(field.content, card)];
      return [
        t('attack', { card: cardName(card), percent: aim.percent }),
        sentences(
          t('attack.damage', {
            damage: aim.shot.damage,
            arc: aim.shot.arc,
            name: nameOf(scene, aim.target),
            bonus: bonusFrom(aim.shot.arc),
          }),
          priceOf(situation, offer),
          oddsOf(aim),
        ),
      ];
    case 'reaction': {
      const { card: weapon = '', damage = 0 } = field.question?.kind === 'reaction' ? field.question.hit : {};
      const canReact = hand.some((each) => movesWith(situation, each).length > 0);
      const { terms = [] } = latestBlow(field.content, scene.events) ?? {};
      return [
        t(step, { card: cardName(weapon), damage }),
        sentences(terms.length > 1 && sumOf(terms), t(canReact ? 'reaction.hint' : 'reaction.none')),
      ];
    }
    case 'alarm':
    case 'parting':
      return [t(step), t(`${step}.hint`)];
    case 'scan': {
      const { scanRadius: radius } = field.options;
      if (!spot) return [t(step), t('scan.hint', { radius })];
      return [
        t('scan.at', { place: placeOf(spot.hex) }),
        sentences(suspects.length > 0 && coverageOf([spot.hex], radius, suspects), priceOf(situation, offer)),
      ];
    }
    case 'plant':
      return [
        t(step),
        sentences(
          card ? t('plant.with', { card: cardName(card) }) : t('plant.hint'),
          !at(field.units, seat).hidden && t('plant.alarm'),
          priceOf(situation, offer),
        ),
      ];
    case 'detonate':
      return blastPrompt(scene, situation, offer);
    case 'escape':
      return [t(step), sentences(t('tool.escape.does'), priceOf(situation, offer))];
    case 'end': {
      const { sp } = figureAt(field, seat);
      if (deadlineOf(situation)) return [t(step), card ? t('end.with', { count: cards.length }) : ''];
      return [
        t(step),
        sentences(card ? t('end.with', { count: cards.length }) : t('end.hint'), sp > 0 && t('end.unspent', { sp })),
      ];
    }
  }
}
