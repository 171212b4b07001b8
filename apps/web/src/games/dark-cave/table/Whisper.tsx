import type { PrivateEvent } from '@foolsgold/rules/dark-cave';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { roleHidden } from '../../../shell/preferences.ts';
import { toScreen } from '../../../stage/lens.ts';
import { Picture } from '../../../stage/Picture.tsx';
import { roleArt, tileArt } from '../art/index.ts';
import { modPictures } from '../edition.ts';
import { dwarfPoint } from '../cave/places.ts';
import { explainRole } from '../words/explanations.ts';
import { describeEvent } from '../words/story.ts';
import { CardFace } from './Figures.tsx';
import type { TableProps } from './table.ts';

const SECRET_MS = 5000;
const BRIEFING_MS = 12_000;
/** Pixels from the foot of the cave within which a note would cover some of a dwarf. */
const NOTE_REACH = 130;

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

interface NoteProps extends TableProps {
  /** For what the live region has already said. */
  readonly silent?: boolean;
  readonly children: ComponentChildren;
}

/** It lies at the foot of the cave, unless that would hide the viewer's dwarf. */
function Note({ table: { scene, shown, show }, silent, children }: NoteProps): VNode {
  const lens = show.stage.camera.lens.value;
  const own = dwarfPoint(shown, scene.seat ?? -1);
  const high = own !== undefined && toScreen(lens, own).y > lens.height - NOTE_REACH;
  return (
    <div class="tn-whisper" data-high={high || undefined} aria-hidden={silent}>
      {children}
    </div>
  );
}

/** What the viewer alone is told: the role at the deal, and each secret as it is seen. It never takes a tap. */
export function Whisper({
  table,
  briefs,
  inLesson,
}: TableProps & { readonly briefs: boolean; readonly inLesson: boolean }): VNode | null {
  const { scene, shown, show, play } = table;
  const secret = show.secret.value;
  const [briefed, setBriefed] = useState(false);
  const firstRound = shown.turn.number <= shown.dwarfs.length;
  const { offer } = play;
  const touched = offer !== undefined && (offer.selection.picked.length > 0 || offer.selection.aim !== null);

  useEffect(() => {
    const timer = setTimeout(() => setBriefed(true), BRIEFING_MS);
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => {
    const timer = secret && setTimeout(() => (show.secret.value = undefined), SECRET_MS);
    return () => clearTimeout(timer);
  }, [secret]);
  // A hint does its own talking.
  useEffect(() => {
    if (inLesson) setBriefed(true);
  }, [inLesson]);
  useEffect(() => {
    if (!touched) return;
    setBriefed(true);
    show.secret.value = undefined;
  }, [touched]);

  if (secret) {
    return (
      <Note table={table} silent>
        <span>{facesOf(secret, shown.content.goals)}</span>
        <p>{describeEvent(secret, scene)}</p>
      </Note>
    );
  }
  if (briefed || !firstRound || !briefs || !scene.own || roleHidden.value) return null;
  const { title, lines } = explainRole(scene.own.role);
  return (
    <Note table={table}>
      <span>
        <Picture class="tn-face" of={roleArt} args={[scene.own.role]} />
      </span>
      <p>
        <strong>{title}</strong>
        {lines[0]}
      </p>
    </Note>
  );
}
