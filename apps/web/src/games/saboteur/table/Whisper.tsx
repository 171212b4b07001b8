import type { PrivateEvent, Role } from '@foolsgold/rules/saboteur';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { IconButton } from '../../../shell/Icon.tsx';
import { roleHidden } from '../../../shell/preferences.ts';
import { Picture } from '../../../stage/Picture.tsx';
import { ClaimButtons } from '../../tunnels/table/TalkSheet.tsx';
import { roleBackArt } from '../art/index.ts';
import { roleValues, thingDoes } from '../words/naming.ts';
import { describeEvent } from '../words/story.ts';
import { t } from '../words/table-words.ts';
import type { BoardContext, BoardPartProps } from './context.ts';
import { GoalFace, kit, RoleFace } from './Figures.tsx';

const SIGHT_MS = 20_000;
const BRIEFING_MS = 12_000;

type Sight = Extract<PrivateEvent, { type: 'saw-goal' | 'saw-role' }>;

function hasPicked({ picker }: BoardContext): boolean {
  return (picker.offer?.selection.picked.length ?? 0) > 0;
}

/** Calls `done` after a while, or as soon as the player picks up a card. */
function usePassing(context: BoardContext, ms: number, done: () => void): void {
  const touched = hasPicked(context);
  useEffect(() => {
    if (touched) return done();
    const timer = setTimeout(done, ms);
    return () => clearTimeout(timer);
  }, [touched]);
}

/** What a map or an inspection showed, with a tap for each thing to tell the table about it. */
function Finding({ context, sight }: BoardPartProps & { readonly sight: Sight }): VNode {
  const { rules, scene, shown, show, controls } = context;
  const panel = useRef<HTMLDivElement>(null);
  const close = (): void => void (show.secret.value = undefined);
  usePassing(context, SIGHT_MS, () => panel.current?.contains(document.activeElement) || close());
  const isGoal = sight.type === 'saw-goal';
  return (
    <div class="tn-whisper sb-finding" hidden={hasPicked(context)} ref={panel}>
      <span>
        {isGoal ? (
          <GoalFace goal={sight.goal} shape={shown.content.goals[sight.goal]} />
        ) : (
          <RoleFace role={sight.role} />
        )}
      </span>
      <p>
        {describeEvent(sight, scene)}
        {controls && <small aria-hidden="true">{t('claim.title')}</small>}
      </p>
      <IconButton icon="close" label={t('button.close')} onClick={close} />
      <ClaimButtons
        kit={kit}
        scene={scene}
        controls={controls}
        about={isGoal ? sight.cell : sight.of}
        claims={rules.claims(shown)}
        onClose={close}
      />
    </div>
  );
}

function Briefing({
  context,
  role,
  onRead,
}: BoardPartProps & { readonly role: Role; readonly onRead: () => void }): VNode {
  const { scene, shown } = context;
  const hidden = roleHidden.value;
  const title = (shown.hats[scene.seat ?? -1] ?? 0) > 0 ? 'role.new-hat' : 'role.you';
  usePassing(context, BRIEFING_MS, onRead);
  return (
    <div class="tn-whisper sb-briefing" hidden={hasPicked(context)}>
      <span>{hidden ? <Picture class="tn-face" of={roleBackArt} args={[]} /> : <RoleFace role={role} />}</span>
      <p>
        <strong>{hidden ? t('role.new') : t(title, roleValues(role))}</strong>
        {!hidden && thingDoes(role)}
      </p>
    </div>
  );
}

/** What the viewer alone is told: the role at each deal and change of hats, and each secret as it is seen. */
export function Whisper({ context, muffled }: BoardPartProps & { readonly muffled: boolean }): VNode | null {
  const { scene, shown, show, controls, inLesson } = context;
  const hats = shown.hats[scene.seat ?? -1] ?? 0;
  const deal = `${shown.round} ${hats}`;
  const late = shown.turn.number > shown.tools.length;
  const [read, setRead] = useState(late ? deal : '');
  const secret = show.secret.value;
  // A lesson or hint has its own text, so skip the note about the role.
  useEffect(() => {
    if (inLesson) setRead(deal);
  }, [inLesson, deal]);
  if (muffled || shown.results.length >= shown.round) return null;
  if (scene.own && controls && !inLesson && read !== deal && (!late || hats > 0)) {
    return <Briefing key={deal} context={context} role={scene.own.role} onRead={() => setRead(deal)} />;
  }
  const isSight = secret?.type === 'saw-goal' || (secret?.type === 'saw-role' && secret.of !== secret.seat);
  return isSight ? <Finding key={JSON.stringify(secret)} context={context} sight={secret} /> : null;
}
