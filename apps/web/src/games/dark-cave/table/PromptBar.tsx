import type { VNode } from 'preact';
import { type Command, confirming } from '../../tabletop/choosing/Commands.tsx';
import { commonButton, type Prompt, PromptBar as Bar } from '../../tunnels/table/PromptBar.tsx';
import { nameOf } from '../../tabletop/players.ts';
import { canPause, type Input } from '../play/choosing.ts';
import type { Offer } from '../play/offer.ts';
import { confirmLabel, harmsOneself, promptOf } from '../words/prompt.ts';
import { describeEvent, describeRefusal } from '../words/story.ts';
import { t } from '../words/table-words.ts';
import type { BoardContext, BoardPartProps } from './context.ts';
import { Portrait } from './Figures.tsx';
import './prompt-bar.css';

function commandsOf(offer: Offer, { scene }: BoardContext, inLesson: boolean): Command<Input>[] {
  const { shared } = scene;
  const { step, plan, aimed, deeds, selection } = offer;
  const deed = deeds.find((name) => name === selection.aim);
  if (deed) return [confirming(t('button.confirm'), deed)];
  if (plan) {
    const pause: Command<Input> = { name: 'pause', label: t('button.pause'), input: { type: 'pause' } };
    return [
      ...(aimed && aimed.plans.length > 1 ? [commonButton('turn')] : []),
      ...(canPause(offer, shared.turn.steps) && !inLesson ? [pause] : []),
      {
        ...confirming(confirmLabel(plan, shared), step === 'discard' ? step : 'confirm'),
        tone: harmsOneself(offer, scene) ? 'danger' : 'primary',
      },
    ];
  }
  if (offer.host) return [];
  if (step === 'pick' || step === 'place')
    return offer.discardable.includes(true) ? [commonButton('discard', offer.lit.length > 0)] : [];
  return deeds.map((name) => ({ name, label: t(`button.${name}`), input: { type: 'aim', key: name } }));
}

/** The prompt for a viewer who cannot move now. */
function waitingPrompt({ scene, shown, show }: BoardContext): Prompt {
  const caption = show.caption.value && describeEvent(show.caption.value, scene);
  const asked = shown.turn.attacks[0]?.asking[0];
  if (shown.ending !== null) return [t('prompt.over'), caption];
  if (asked !== undefined && asked !== scene.seat && shown === scene.shared) {
    return [t('prompt.asked', { name: nameOf(scene, asked) }), caption];
  }
  return [
    shown.turn.seat === scene.seat ? t('prompt.yours') : t('prompt.turn', { name: nameOf(scene, shown.turn.seat) }),
    caption,
  ];
}

/** What to do now, in one line, and the buttons that do it. */
export function PromptBar({ context, inLesson }: BoardPartProps & { readonly inLesson: boolean }): VNode {
  const { scene, shown, picker } = context;
  const { offer, objection } = picker;
  const { seat } = shown.turn;
  return (
    <Bar
      step={offer?.step}
      prompt={offer ? promptOf(offer, scene) : waitingPrompt(context)}
      reason={objection && describeRefusal(objection.refusal.refused, objection.refusal.facts, scene)}
      portrait={shown.ending === null && <Portrait seat={seat} clan={shown.dwarfs[seat]?.clan ?? null} />}
      commands={offer ? commandsOf(offer, context, inLesson) : []}
      hasPicked={offer?.step === 'discard' || offer?.host !== undefined}
      picker={picker}
    />
  );
}
