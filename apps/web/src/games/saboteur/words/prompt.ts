import { type Card, canDig, hasInFront, isAction, type Move } from '@foolsgold/rules/saboteur';
import { listOf } from '../../../shell/words.ts';
import { modPart } from '../../tabletop/added.ts';
import type { Prompt } from '../../tunnels/table/PromptBar.tsx';
import { nameOf } from '../../tabletop/players.ts';
import type { Offer } from '../play/offer.ts';
import type { MineScene } from '../scene.ts';
import { burdenName, cardName, isDeadEnd, kindOf, rowOf, thingDoes, thingName, toolOf } from './naming.ts';
import { t } from './table-words.ts';

function hintOf(card: Card): string | undefined {
  const key = `hint.${kindOf(card)}`;
  if (!isAction(card)) return isDeadEnd(card) ? t('prompt.dead-end') : undefined;
  if (modPart(card)) return thingDoes(card);
  return t.has(key) ? t(key) : undefined;
}

function question({ card, target }: Extract<Move, { type: 'action' }>, scene: MineScene): string {
  const key = `prompt.${kindOf(card)}`;
  if (modPart(card) || !t.has(key)) {
    const thing = target.kind === 'tool' ? `${cardName(card)} (${thingName(target.tool)})` : cardName(card);
    if (target.kind === 'self') return thing;
    return target.kind === 'cell'
      ? t('prompt.mod-place', { thing })
      : t('prompt.mod-seat', { thing, name: nameOf(scene, target.seat) });
  }
  if (target.kind === 'self') return t(key);
  if (target.kind === 'cell') return t(key, { row: rowOf(target.cell) });
  return t(key, {
    name: nameOf(scene, target.seat),
    mine: String(target.seat === scene.seat),
    tool: toolOf(card, target),
  });
}

function uselessness(card: Card, { shared, seat }: MineScene): string {
  const key = `no-use.${kindOf(card)}`;
  if (isAction(card)) return t.has(key) ? t(key) : t('prompt.no-use');
  if (seat === null || canDig(shared, seat)) return t('prompt.nowhere');
  return t(hasInFront(shared, seat, 'trap') ? 'prompt.trapped' : 'prompt.broken');
}

function placePrompt({ lit, move, otherwise }: Offer, card: Card, scene: MineScene, inLesson: boolean): Prompt {
  if (move?.type === 'action') return [question(move, scene), move.target.kind === 'self' ? hintOf(card) : undefined];
  if (move) return [t('prompt.lay'), hintOf(card) ?? (otherwise && t('prompt.either-way'))];
  const [first] = lit;
  if (!first) return inLesson ? [t('prompt.lesson')] : [uselessness(card, scene), t('prompt.or-discard')];
  return [
    t(typeof first.place === 'number' ? 'prompt.seat' : card === 'map' ? 'prompt.goal' : 'prompt.place'),
    hintOf(card),
  ];
}

function pickHint({ playable, burdens }: Offer, { shared, seat }: MineScene, inLesson: boolean): string {
  if (inLesson)
    return playable.includes(true)
      ? t('prompt.bright')
      : t('prompt.button', { button: t(burdens.length > 0 ? 'button.shed' : 'button.discard') });
  if (seat !== null && !canDig(shared, seat))
    return t('prompt.hindered', { trapped: String(hasInFront(shared, seat, 'trap')) });
  return t(playable.includes(true) ? 'prompt.play-or-discard' : 'prompt.only-discard');
}

export function promptOf(offer: Offer, scene: MineScene, inLesson: boolean): Prompt {
  const { step, card, move, burdens, mostDiscards: most, selection } = offer;
  const count = selection.picked.length;
  if (card !== undefined) return placePrompt(offer, card, scene, inLesson);
  if (move?.type === 'steal') return [t('prompt.rob', { name: nameOf(scene, move.seat) })];
  if (move?.type === 'shed') return [t('prompt.shed-ready'), t('prompt.shed-what', { what: burdenName(move.what) })];
  if (step === 'steal') return [t('prompt.steal'), t('prompt.steal-how')];
  if (step === 'shed') {
    const removes = burdens.length === 1 ? t('prompt.shed-what', { what: listOf(burdens.map(burdenName)) }) : '';
    return [t('prompt.shed'), `${removes} ${t('prompt.shed-draws')}`];
  }
  if (step === 'pick') return [t('prompt.pick'), pickHint(offer, scene, inLesson)];
  return [
    t('prompt.discard', { count }),
    count < most && most > 1 ? t('prompt.discard-more', { most }) : t('prompt.face-down'),
  ];
}
