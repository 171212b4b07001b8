import type { VNode } from 'preact';
import { Icon, type IconName } from '../../../shell/Icon.tsx';
import { canPause, type Input } from '../play/choosing.ts';
import type { Offer } from '../play/offer.ts';
import { nameOf } from '../scene.ts';
import { confirmLabel, type Prompt, promptOf } from '../words/prompt.ts';
import { describeEvent, describeRefusal } from '../words/story.ts';
import { t } from '../words/table-words.ts';
import { Portrait } from './Figures.tsx';
import type { Table, TableProps } from './table.ts';
import './prompt-bar.css';

interface Button {
  /** Buttons of one name are one element, which keeps the focus. */
  readonly name: string;
  readonly label: string;
  readonly input: Input;
  /** Shown in place of the label. */
  readonly icon?: IconName;
  readonly confirms?: boolean;
}

function buttonsOf(offer: Offer, { scene: { shared } }: Table, inLesson: boolean): Button[] {
  const { step, plan, aimed, deeds, selection } = offer;
  const cancel: Button = { name: 'cancel', label: t('button.cancel'), icon: 'close', input: { type: 'cancel' } };
  const confirm = (name: string): Button[] =>
    plan ? [{ name, label: confirmLabel(plan, shared), input: { type: 'confirm' }, confirms: true }] : [];

  if (step === 'discard') return [cancel, ...confirm('discard')];
  if (step === 'pick' || step === 'place') {
    const discard: Button = { name: 'discard', label: t('button.discard'), input: { type: 'discard' } };
    const turn: Button = { name: 'turn', label: t('button.turn'), icon: 'rotate', input: { type: 'turn' } };
    const discards = offer.discardable.includes(true)
      ? [offer.lit.length > 0 ? { ...discard, icon: 'discard' as const } : discard]
      : [];
    return [...(aimed && aimed.plans.length > 1 ? [turn] : discards), ...confirm('confirm')];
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
  const [line, detail] = offer ? promptOf(offer, scene) : waitingPrompt(table);
  const reason = objection && describeRefusal(objection.refusal.refused, objection.refusal.facts, scene);

  return (
    <div class="dc-prompt" data-step={offer?.step}>
      {!offer && shown.ending === null && (
        <Portrait seat={shown.turn.seat} clan={shown.dwarfs[shown.turn.seat]?.clan ?? null} />
      )}
      {/* The shell's live region tells of what others do. */}
      <p class="dc-prompt-text">
        <span role="status">
          {offer && <strong>{line}</strong>}
          {offer && (reason ? <span class="problem">{reason}</span> : <span>{detail}</span>)}
        </span>
        {!offer && <strong>{line}</strong>}
        {!offer && <span>{detail}</span>}
      </p>
      <div class="dc-buttons">
        {offer &&
          buttonsOf(offer, table, inLesson).map(({ name, label, icon, input, confirms }) => (
            <button
              key={name}
              type="button"
              class={confirms ? 'button primary' : 'button'}
              data-button={name}
              data-confirms={confirms || undefined}
              aria-label={icon && label}
              title={icon && label}
              aria-disabled={play.sending}
              onClick={() => play.act(input)}
            >
              {icon && <Icon name={icon} />}
              <span class={icon && 'dc-roomy'}>{label}</span>
            </button>
          ))}
      </div>
    </div>
  );
}
