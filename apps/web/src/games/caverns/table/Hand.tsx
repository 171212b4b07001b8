import { isFoggy } from '@foolsgold/rules/caverns';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { explained } from '../../../stage/explaining.ts';
import { nameOf } from '../../tabletop/players.ts';
import { damageHere, fanned, suitOf } from '../cards.ts';
import { edition } from '../edition.ts';
import { figureOf } from '../scene.ts';
import { explainThing } from '../words/explanations.ts';
import { t } from '../words/table-words.ts';
import type { BoardPartProps } from './context.ts';
import { Emblem, Face, Portrait, Spoken } from './Figures.tsx';
import { useWidthInEms } from './use-width.ts';

/** In ems. */
const ITEM = 2.75;

export function Hand({ context: { scene, shown, picker, explain } }: BoardPartProps): VNode {
  const { offer, selection } = picker;
  const attacking = shown.prompt?.type === 'set' && !isFoggy(edition.rules.parts, shown);
  const { source, discards } = selection;
  const hand = scene.own?.hand ?? [];
  return (
    <div class="cv-hand" role="group" aria-label={t('hand')} data-choosing={offer ? '' : undefined}>
      {fanned(hand).map(([index, card]) => {
        const damage = offer && damageHere(shown, scene.seat, card);
        const explanation = explainThing(card, damage);
        const usable = offer?.playable[index] ?? false;
        const discarded = discards.includes(index);
        return (
          <button
            key={`${card} ${hand.slice(0, index).filter((other) => other === card).length}`}
            type="button"
            aria-pressed={usable ? discarded || (source?.type === 'card' && source.index === index) : undefined}
            data-card={card}
            data-usable={usable}
            data-idle={(attacking && suitOf(card) !== 'attack') || undefined}
            data-discarded={discarded || undefined}
            {...explained(explanation)}
            onClick={({ currentTarget }) => {
              if (usable) return picker.act({ type: 'pick', source: { type: 'card', index } });
              explain(explanation, currentTarget);
              picker.act({ type: 'hold' });
            }}
          >
            <Spoken text={explanation.title} />
            <Face card={card} damage={damage} />
          </button>
        );
      })}
    </div>
  );
}

/** The viewer's items and relics, those that can be used now first. */
export function Belt({ context: { scene, shown, picker, explain } }: BoardPartProps): VNode {
  const items = shown.heroes[scene.seat ?? -1]?.items ?? [];
  const { source } = picker.selection;
  const isUsable = (id: string): boolean =>
    picker.offer?.moves.some((move) => move.type === 'use' && move.card === id) ?? false;
  const kinds = [...new Set(items)].sort((a, b) => Number(isUsable(b)) - Number(isUsable(a)));
  const belt = useRef<HTMLDivElement>(null);
  const hasMore = kinds.length * ITEM > useWidthInEms(belt);
  return (
    <div class="cv-belt" ref={belt} role="group" aria-label={t('belt')} data-more={hasMore || undefined}>
      {kinds.map((id) => {
        const explanation = explainThing(id);
        const count = items.filter((item) => item === id).length;
        return (
          <button
            key={id}
            type="button"
            aria-label={explanation.title}
            aria-pressed={isUsable(id) ? source?.type === 'item' && source.id === id : undefined}
            data-item={id}
            data-count={count > 1 ? count : undefined}
            {...explained(explanation)}
            onClick={({ currentTarget }) =>
              isUsable(id)
                ? picker.act({ type: 'pick', source: { type: 'item', id } })
                : explain(explanation, currentTarget)
            }
          >
            <Emblem id={id} />
          </button>
        );
      })}
    </div>
  );
}

/** Every player's hand, for a replay that shows all secrets. */
export function OpenHands({ context: { scene, shown } }: BoardPartProps): VNode {
  return (
    <div class="cv-open">
      {scene.open?.hands.map((hand, seat) => (
        <div key={seat} role="group" aria-label={nameOf(scene, seat)}>
          <Portrait figure={figureOf(shown, seat)} />
          {fanned(hand).map(([index, card]) => (
            <span key={index} role="img" aria-label={explainThing(card).title} {...explained(explainThing(card))}>
              <Face card={card} />
            </span>
          ))}
        </div>
      ))}
    </div>
  );
}
