import type { VNode } from 'preact';
import { commonButton, type Prompt, PromptBar as Bar, type PromptButton } from '../../tunnels/table/PromptBar.tsx';
import { nameOf } from '../../tabletop/players.ts';
import { canPause, type Input } from '../play/choosing.ts';
import type { Offer } from '../play/offer.ts';
import { confirmLabel, promptOf } from '../words/prompt.ts';
import { describeEvent, describeRefusal } from '../words/story.ts';
import { t } from '../words/table-words.ts';
import { Portrait } from './Figures.tsx';
import type { Table, TableProps } from './table.ts';
import './prompt-bar.css';

type Button = PromptButton<Input>;

function buttonsOf(offer: Offer, { scene: { shared } }: Table, inLesson: boolean): Button[] {
  const { step, plan, aimed, deeds, selection } = offer;
  const cancel = commonButton('cancel');
  const confirm = (name: string): Button[] =>
    plan ? [{ name, label: confirmLabel(plan, shared), input: { type: 'confirm' }, confirms: true }] : [];

  if (step === 'discard') return [cancel, ...confirm('discard')];
  if (step === 'pick' || step === 'place') {
    const discards = offer.discardable.includes(true) ? [commonButton('discard', offer.lit.length > 0)] : [];
    return [...(aimed && aimed.plans.length > 1 ? [commonButton('turn')] : discards), ...confirm('confirm')];
  }
  if (aimed) {
    const pause: Button = { name: 'pause', label: t('button.pause'), input: { type: 'pause' } };
    return [cancel, ...(canPause(offer, shared.turn.steps) && !inLesson ? [pause] : []), ...confirm('confirm')];
  }
  return deeds.map((deed) => {
    const confirms = selection.aim === deed;
    return {
      name: deed,
      label: t(confirms ? 'button.confirm' : `button.${deed}`),
      input: { type: 'tap', key: deed },
      confirms,
    };
  });
}

/** For whoever has nothing to do. */
function waitingPrompt({ scene, shown, show }: Table): Prompt {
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
export function PromptBar({ table, inLesson }: TableProps & { readonly inLesson: boolean }): VNode {
  const { scene, shown, play } = table;
  const { offer, objection } = play;
  const { seat } = shown.turn;
  return (
    <Bar
      step={offer?.step}
      prompt={offer ? promptOf(offer, scene) : waitingPrompt(table)}
      reason={objection && describeRefusal(objection.refusal.refused, objection.refusal.facts, scene)}
      portrait={shown.ending === null && <Portrait seat={seat} clan={shown.dwarfs[seat]?.clan ?? null} />}
      buttons={offer ? buttonsOf(offer, table, inLesson) : []}
      sending={play.sending}
      act={play.act}
    />
  );
}
