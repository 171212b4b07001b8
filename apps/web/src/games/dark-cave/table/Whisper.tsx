import type { PrivateEvent } from '@foolsgold/rules/dark-cave';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { roleHidden } from '../../../shell/preferences.ts';
import { Picture } from '../../../stage/Picture.tsx';
import { roleArt, tileArt } from '../art/index.ts';
import { modPictures } from '../edition.ts';
import { explainRole } from '../words/explanations.ts';
import { describeEvent } from '../words/story.ts';
import type { BoardPartProps } from './context.ts';
import { CardFace } from './Figures.tsx';

const SECRET_MS = 5000;
const BRIEFING_MS = 12_000;

function facesOf(secret: PrivateEvent, goals: Readonly<Record<string, string>>): ComponentChildren {
  if (secret.type === 'saw-cards')
    return secret.how === 'lost' && secret.cards.map((card) => <CardFace key={card} card={card} />);
  if (secret.type === 'saw-goal') {
    const shape = goals[secret.goal] ?? 'NESW';
    return <Picture class="tn-face" of={tileArt} args={[shape, { seed: 0, kind: 'goal' }, modPictures(shape)]} />;
  }
  const roles = secret.type === 'saw-role' ? [secret.role] : secret.roles;
  return roles.map((role, index) => <Picture key={index} class="tn-face" of={roleArt} args={[role]} />);
}

/** What the viewer alone is told: the role at the deal, and each secret as it is seen. */
export function Whisper({
  context,
  briefs,
  inLesson,
}: BoardPartProps & { readonly briefs: boolean; readonly inLesson: boolean }): VNode | null {
  const { scene, shown, show, picker } = context;
  const secret = show.secret.value;
  const [briefed, setBriefed] = useState(false);
  const firstRound = shown.turn.number <= shown.dwarfs.length;
  const { offer } = picker;
  const touched = offer !== undefined && (offer.selection.picked.length > 0 || offer.selection.aim !== null);
  // Hiding a note resizes the cave, so keep it while the player is choosing a place to tap.
  const isChoosing = (offer?.lit.length ?? 0) > 0;

  useEffect(() => {
    const timer = setTimeout(() => setBriefed(true), BRIEFING_MS);
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => {
    const timer = secret && !isChoosing ? setTimeout(() => (show.secret.value = undefined), SECRET_MS) : undefined;
    return () => clearTimeout(timer);
  }, [secret, isChoosing]);
  // A lesson or hint has its own text, so skip the note about the role.
  useEffect(() => {
    if (inLesson) setBriefed(true);
  }, [inLesson]);
  useEffect(() => {
    if (!touched) return;
    setBriefed(true);
    show.secret.value = undefined;
  }, [touched]);

  if (touched) return null;
  if (secret) {
    return (
      // Hidden from screen readers, which have already heard it from the live region.
      <div class="tn-whisper" aria-hidden="true">
        <span>{facesOf(secret, shown.content.goals)}</span>
        <p>{describeEvent(secret, scene)}</p>
      </div>
    );
  }
  if (briefed || !firstRound || !briefs || !scene.own || roleHidden.value) return null;
  const { title, lines } = explainRole(scene.own.role);
  return (
    <div class="tn-whisper">
      <span>
        <Picture class="tn-face" of={roleArt} args={[scene.own.role]} />
      </span>
      <p>
        <strong>{title}</strong>
        {lines[0]}
      </p>
    </div>
  );
}
