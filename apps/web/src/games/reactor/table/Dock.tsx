import { figureAt, movesWith } from '@foolsgold/rules/reactor';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from '../../../shell/Icon.tsx';
import { explained } from '../../../stage/explaining.ts';
import { arrowAmong } from '../../../stage/focus.ts';
import { type Command, Commands, confirming } from '../../tabletop/choosing/Commands.tsx';
import { KEYS } from '../../tabletop/choosing/keys.ts';
import { suspectHexes } from '../detective/suspects.ts';
import { aimOf } from '../play/aim.ts';
import { type Input, mayPass } from '../play/choosing.ts';
import type { Offer, Situation } from '../play/selection.ts';
import { isPickable, toolsOf } from '../play/tools.ts';
import { nameOf } from '../scene.ts';
import { cardName, cardText } from '../words/naming.ts';
import { offerPrompt, waitingPrompt } from '../words/prompt.ts';
import { describeRefusal } from '../words/story.ts';
import { t } from '../words/table-words.ts';
import { warningOf } from '../words/warnings.ts';
import type { BoardPartProps } from './context.ts';
import { CardFace, SignIcon } from './Figures.tsx';
import './dock.css';

interface SeatedProps extends BoardPartProps {
  readonly situation: Situation;
}

function commandsOf(situation: Situation, offer: Offer, isGrave: boolean): Command<Input>[] {
  const { step, moves, spot } = offer;
  const { stage, question } = situation.field;
  if (moves.length > 0 || spot) {
    const label =
      step === 'end' && isGrave ? t('end.anyway') : t('confirm', { step: stage === 'starts' ? 'start' : step });
    return [{ ...confirming(label), tone: isGrave ? 'danger' : 'primary' }];
  }
  const label = t('pass', { step: question?.kind ?? '' });
  return mayPass(situation) ? [{ name: 'decline', label, input: { type: 'decline' }, sends: 'at-once' }] : [];
}

function PromptBar({ context }: BoardPartProps): VNode {
  const { situation, offer, selection, objection } = context.picker;
  const [line, detail] =
    situation && offer
      ? offerPrompt(context.scene, situation, offer, selection, suspectHexes(context.suspects))
      : waitingPrompt(context.scene, context.shown);
  const warning = situation && offer && warningOf(situation, offer);
  const problem = objection?.refusal ?? offer?.refusal;
  const hasChosen = Object.values(selection)
    .flat()
    .some((part) => part !== undefined);
  const text = (
    <>
      <strong>{line}</strong>
      {(problem || warning) && (
        <span class="problem">{problem ? describeRefusal(problem.refused, problem.facts) : warning} </span>
      )}
      {!problem && detail}
    </>
  );
  return (
    <div class="rx-prompt" data-step={offer?.step} data-warns={warning ? '' : undefined}>
      {/* The shell's live region tells of what others do. */}
      <p>
        <span role="status">{offer && text}</span>
        {!offer && text}
      </p>
      {situation && offer && (
        <Commands
          class="rx-buttons"
          picker={context.picker}
          commands={commandsOf(situation, offer, Boolean(warning))}
          hasPicked={hasChosen}
        />
      )}
    </div>
  );
}

function PinBar({ context: { pinning } }: BoardPartProps): VNode {
  return (
    <div class="rx-prompt" data-step="pin">
      <p>
        <span role="status">
          <strong>{t('pin', { count: pinning.pins.length })}</strong>
          {t('pin.hint')}
        </span>
      </p>
      <div class="rx-buttons">
        {pinning.pins.length > 0 && <IconButton icon="discard" label={t('pin.clear')} onClick={pinning.clear} />}
        <button type="button" class="button primary" onClick={() => pinning.setOn(false)}>
          {t('pin.done')}
        </button>
      </div>
    </div>
  );
}

function Tools({ context: { picker, pinning }, situation }: SeatedProps): VNode {
  return (
    <div class="rx-tools">
      {pinning.isOffered && (
        <button
          type="button"
          class="button"
          data-pins
          aria-pressed={pinning.isOn}
          aria-keyshortcuts={KEYS.pin}
          onClick={() => pinning.setOn(!pinning.isOn)}
          {...explained({ title: t('tool.pin'), lines: [t('pin.hint'), t('key', { key: KEYS.pin })] })}
        >
          <SignIcon sign="pin" />
          <span>{t('tool.pin')}</span>
        </button>
      )}
      {toolsOf(situation).map(({ tool, cost, isUsable }) => (
        <button
          key={tool}
          type="button"
          class="button"
          data-tool={tool}
          aria-pressed={picker.selection.tool === tool}
          aria-disabled={!picker.offer || !isUsable}
          aria-keyshortcuts={KEYS[tool]}
          onClick={() => picker.act({ type: tool })}
          {...explained({
            title: t(`tool.${tool}`),
            lines: [t(`tool.${tool}.does`), t('key', { key: KEYS[tool] })],
          })}
        >
          <SignIcon sign={tool} />
          <span>{t(`tool.${tool}`)}</span>
          {cost > 0 && <b class="rx-cost">{cost}</b>}
        </button>
      ))}
    </div>
  );
}

/** The best chance to hit with a card, as things stand. */
function chanceWith(situation: Situation, card: string): number | undefined {
  const chances = movesWith(situation, card).flatMap((move) =>
    move.type === 'attack'
      ? (aimOf(situation, card, move.target, figureAt(situation.field, situation.seat))?.percent ?? [])
      : [],
  );
  return chances.length > 0 ? Math.max(...chances) : undefined;
}

function Hand({ context: { picker }, situation }: SeatedProps): VNode {
  const { hand, field } = situation;
  const { tool, cards = [] } = picker.selection;
  const discards = tool === 'end' || tool === 'plant';
  return (
    <div
      class="rx-hand"
      role="group"
      aria-label={t('hand')}
      data-discards={discards || undefined}
      onKeyDown={(event) => arrowAmong(event, event.currentTarget.querySelectorAll('button'))}
    >
      {hand.map((card, index) => {
        const isUsable = picker.offer && isPickable(situation, picker.selection, index);
        const percent = isUsable && !discards ? chanceWith(situation, card) : undefined;
        return (
          <button
            key={`${card} ${index - hand.indexOf(card)}`}
            type="button"
            data-card={card}
            data-usable={isUsable}
            aria-pressed={cards.includes(index)}
            onClick={() => picker.act({ type: 'card', index })}
            {...explained({ title: cardName(card), lines: [cardText(field.content, card)] })}
          >
            <CardFace content={field.content} name={card} />
            <span class="visually-hidden">
              {percent === undefined ? cardName(card) : t('card-chance', { card: cardName(card), percent })}
            </span>
            {percent !== undefined && (
              <span class="rx-chance" aria-hidden="true">
                {t('percent', { percent })}
              </span>
            )}
          </button>
        );
      })}
    </div>
  );
}

/** In a replay with everything open: the hand of the Casket in turn. */
function OpenHand({ context: { scene, shown } }: BoardPartProps): VNode | null {
  const hand = scene.open?.caskets[shown.turn]?.hand;
  if (!hand) return null;
  return (
    <div class="rx-hand" role="group" aria-label={t('hand.of', { name: nameOf(scene, shown.turn) })}>
      {hand.map((card, index) => (
        <span
          key={`${card} ${index - hand.indexOf(card)}`}
          role="img"
          aria-label={cardName(card)}
          {...explained({ title: cardName(card), lines: [cardText(shown.content, card)] })}
        >
          <CardFace content={shown.content} name={card} />
        </span>
      ))}
    </div>
  );
}

/** What to do now, the tools and the hand. */
export function Dock({ context }: BoardPartProps): VNode {
  const { situation, offer } = context.picker;
  const dock = useRef<HTMLDivElement>(null);
  // With a large font the dock scrolls, and the question at its top has to be seen.
  useLayoutEffect(() => dock.current?.scrollTo({ top: 0 }), [offer?.step, offer?.moves.length === 0]);
  const isArmed = situation !== undefined && (situation.field.stage === 'starts' || situation.field.stage === 'play');
  return (
    <div class="rx-dock" ref={dock}>
      {context.pinning.isOn ? <PinBar context={context} /> : <PromptBar context={context} />}
      {isArmed && <Tools context={context} situation={situation} />}
      {isArmed ? <Hand context={context} situation={situation} /> : <OpenHand context={context} />}
    </div>
  );
}
