import type { Move } from '@foolsgold/rules/saboteur';
import type { VNode } from 'preact';
import type { Point } from '../../../stage/geometry.ts';
import { type Command, confirming } from '../../tabletop/choosing/Commands.tsx';
import { cellAt } from '../../tunnels/grid.ts';
import { Hand } from '../../tunnels/table/Hand.tsx';
import { commonButton, type Prompt, PromptBar } from '../../tunnels/table/PromptBar.tsx';
import { nameOf } from '../../tabletop/players.ts';
import type { Input } from '../play/choosing.ts';
import type { Offer } from '../play/offer.ts';
import { awaitedSeat, resultOf } from '../scene.ts';
import { burdenName, thingName, toolOf } from '../words/naming.ts';
import { promptOf } from '../words/prompt.ts';
import { describeEvent, describeFinish, describeRefusal } from '../words/story.ts';
import { t } from '../words/table-words.ts';
import type { BoardContext, BoardPartProps } from './context.ts';
import { kit, Portrait, Token } from './Figures.tsx';

/** Switches to the other way up, the other tool, or another card to shed. */
function turnButton(otherwise: Move): Command<Input> {
  const button = commonButton('turn');
  if (otherwise.type !== 'shed' && otherwise.type !== 'action') return button;
  const token = otherwise.type === 'shed' ? otherwise.what : toolOf(otherwise.card, otherwise.target);
  const what = otherwise.type === 'shed' ? burdenName(token) : thingName(token);
  const sign = (
    <>
      {button.sign}
      <Token name={token} />
    </>
  );
  return { ...button, label: t('button.instead', { what }), sign };
}

function commandsOf({ step, move, otherwise, lit, mostDiscards, burdens }: Offer): Command<Input>[] {
  const turn = otherwise ? [turnButton(otherwise)] : [];
  const isFaceDown = step === 'discard' || step === 'shed';
  if (move) {
    const label = t(`button.${move.type === 'action' ? 'play' : move.type}`);
    return [...turn, confirming(label, isFaceDown ? step : 'confirm')];
  }
  if (isFaceDown) return [];
  const sheds = burdens.length > 0 && lit.length === 0;
  return [
    ...(sheds ? [{ name: 'shed', label: t('button.shed'), input: { type: 'shed' } as const }] : []),
    ...(mostDiscards > 0 ? [commonButton('discard', lit.length > 0 || sheds)] : []),
  ];
}

/** The prompt for a viewer who cannot move now. */
function waitingPrompt({ scene, shown, show }: BoardContext): Prompt {
  const event = show.caption.value;
  const result = resultOf(shown);
  const caption =
    result && event?.type === 'round-ended' ? describeFinish(result, scene) : event && describeEvent(event, scene);
  const name = nameOf(scene, awaitedSeat(shown));
  if (shown.ending !== null) return [t('prompt.over'), caption];
  if (shown.robbery && awaitedSeat(shown) !== scene.seat) return [t('prompt.thief', { name }), caption];
  if (result) return [t('prompt.round-over', { round: shown.round }), caption];
  return [shown.turn.seat === scene.seat ? t('prompt.yours') : t('prompt.turn', { name }), caption];
}

/** The prompt and the viewer's hand; in a replay with everything open, that of the seat whose turn it is. */
export function Dock({ context }: BoardPartProps): VNode {
  const { scene, shown, show, picker, inLesson, explain } = context;
  const { offer, objection } = picker;
  const cards = scene.own?.hand ?? scene.open?.hands[shown.turn.seat];
  const dropAside = (pointer: Point, over: Element): void => {
    const seat = over.closest('[data-seat]')?.getAttribute('data-seat');
    if (seat) picker.tryPlace(Number(seat));
    else if (over.closest('.viewport')) picker.tryPlace(cellAt(show.stage.fromWindow(pointer)));
  };
  return (
    <div class="tn-dock">
      <PromptBar
        step={offer?.step}
        prompt={offer ? promptOf(offer, scene, inLesson) : waitingPrompt(context)}
        reason={objection && describeRefusal(objection.refusal.refused, objection.refusal.facts, scene)}
        portrait={
          shown.ending === null &&
          (shown.robbery !== null || !resultOf(shown)) && <Portrait seat={awaitedSeat(shown)} />
        }
        commands={offer ? commandsOf(offer) : []}
        hasPicked={offer !== undefined && offer.selection.mode !== 'play'}
        picker={picker}
      />
      {cards && (
        <Hand
          kit={kit}
          cards={cards}
          holder={scene.own ? undefined : nameOf(scene, shown.turn.seat)}
          choosing={
            offer && offer.step !== 'steal' ? { ...offer.selection, step: offer.step, usable: offer.usable } : undefined
          }
          act={picker.act}
          explain={explain}
          onMiss={dropAside}
        />
      )}
    </div>
  );
}
