import { at } from '@foolsgold/rules';
import {
  awaitedIn,
  cardOf,
  costOf,
  distance,
  EXITS,
  type Field,
  figureAt,
  hasExplosives,
  isInShockwave,
  isSearchOn,
  isSeeker,
  isWrecked,
  movesWith,
  SHOCKWAVE,
  WALKABLE,
} from '@foolsgold/rules/reactor';
import { listOf } from '../../../shell/words.ts';
import { said } from '../../../stage/explaining.ts';
import type { Aim } from '../play/aim.ts';
import type { Selection, Offer, Situation } from '../play/selection.ts';
import { toolsOf } from '../play/tools.ts';
import { type HallScene, nameOf } from '../scene.ts';
import { goalOf } from './explanations.ts';
import { cardName, cardText } from './naming.ts';
import { verdictOf } from './story.ts';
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

/** The darkness is counted into the sum that is needed, since that is what the dice must show. */
function oddsOf({ shot: { changes, need, penalty, sure }, forecast }: Aim): string {
  if (sure) return t('attack.sure');
  const { range, attacker, target, arc, aim } = changes;
  const causes = [
    ['range', range],
    ['moves', attacker + target],
    ['dark', penalty],
    ['arc', arc],
    ['aim', aim],
  ] as const;
  const parts = causes.flatMap(([cause, by]) =>
    by === 0 ? [] : [`${t(`change.${cause}`)}\u00a0${by > 0 ? '+' : '−'}${Math.abs(by)}`],
  );
  return t('attack.odds', {
    hits: forecast.hits,
    need: Math.max(0, need + penalty),
    changes: parts.length > 0 ? ` (${parts.join(', ')})` : '',
  });
}

function nudge(scene: HallScene, situation: Situation, { spots }: Offer): string {
  const { field, seat } = situation;
  const refill = scene.events.findLast((event) => event.type === 'refilled');
  const usable = toolsOf(situation).flatMap(({ tool, isUsable }) => (isUsable ? [tool] : []));
  const { sp, hex } = figureAt(field, seat);
  if (sp === 0 && spots.length === 0) return t(refill?.stunned ? 'walk.stunned' : 'walk.spent');
  if (isWrecked(field) && hasExplosives(field, seat))
    return t(EXITS.includes(hex) ? 'tool.escape.does' : 'walk.escape');
  if (usable.includes('detonate') && field.charges.length + field.destroyed.length >= field.options.reactors)
    return t('walk.detonate');
  if (usable.includes('plant')) return t('walk.plant');
  return t(isSeeker(field, seat) && isSearchOn(field) ? 'walk.search' : 'walk.hint');
}

function arrivalHint({ warns, aim, sketch }: Offer): string {
  const view = aim
    ? t('walk.aim', { card: cardName(aim.card), percent: aim.percent })
    : sketch.sight?.isClear === false && t('walk.covered');
  return sentences(warns && t('warns.sensor'), view) || t('again');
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
  const count = field.options.reactors - field.destroyed.length - reactors.length;
  const victims = field.units.flatMap(({ figure }, other) =>
    other !== seat && figure && isInShockwave(figure.hex, reactors) ? [nameOf(scene, other)] : [],
  );
  return [
    t('detonate', { count: reactors.length }),
    sentences(
      at(field.units, seat).hidden && t('warns.reveal'),
      isInShockwave(figureAt(field, seat).hex, reactors)
        ? t('detonate.hurts', { damage: SHOCKWAVE.damage })
        : t('detonate.clear'),
      victims.length > 0 && t('detonate.hits', { names: listOf(victims) }),
      count > 0 && t('detonate.short', { count }),
      priceOf(situation, offer),
    ),
  ];
}

export function offerPrompt(scene: HallScene, situation: Situation, offer: Offer, selection: Selection): Prompt {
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
      if (spot) return [t('walk.to', { hex: spot.hex, cost: spot.cost ?? 0 }), arrivalHint(offer)];
      return step === 'blink'
        ? [t(step), cardText(field.content, card)]
        : [t(step, { sp: figureAt(field, seat).sp }), nudge(scene, situation, offer)];
    case 'attack':
    case 'card':
      if (!aim) return [cardName(card), cardText(field.content, card)];
      return [
        t('attack', { card: cardName(card), percent: aim.percent }),
        sentences(
          offer.warns && t('warns.reveal'),
          oddsOf(aim),
          t('attack.damage', { damage: aim.shot.damage, arc: aim.shot.arc, name: nameOf(scene, aim.target) }),
          priceOf(situation, offer),
        ),
      ];
    case 'reaction': {
      const { card: weapon = '', damage = 0 } = field.question?.kind === 'reaction' ? field.question.hit : {};
      const canReact = hand.some((each) => movesWith(situation, each).length > 0);
      return [t(step, { card: cardName(weapon), damage }), t(canReact ? 'reaction.hint' : 'reaction.none')];
    }
    case 'alarm':
    case 'parting':
      return [t(step), t(`${step}.hint`)];
    case 'scan': {
      const { scanRadius: radius } = field.options;
      if (!spot) return [t(step), t('scan.hint', { radius })];
      const count = WALKABLE.filter((hex) => distance(hex, spot.hex) <= radius).length;
      return [
        t('scan.at', { hex: spot.hex }),
        sentences(t('scan.covers', { count, all: WALKABLE.length }), priceOf(situation, offer)),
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
      return [
        t(step),
        sentences(card ? t('end.with', { count: cards.length }) : t('end.hint'), sp > 0 && t('end.unspent', { sp })),
      ];
    }
  }
}
