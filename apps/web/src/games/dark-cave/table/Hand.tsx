import { clanOf, type Role, worksFor } from '@foolsgold/rules/dark-cave';
import type { VNode } from 'preact';
import { Icon } from '../../../shell/Icon.tsx';
import { roleHidden } from '../../../shell/preferences.ts';
import { explained } from '../../../stage/explaining.ts';
import type { Point } from '../../../stage/geometry.ts';
import { Picture } from '../../../stage/Picture.tsx';
import { Hand as Cards } from '../../tunnels/table/Hand.tsx';
import { nameOf } from '../../tabletop/players.ts';
import { roleArt, roleBackArt } from '../art/index.ts';
import { explainRole } from '../words/explanations.ts';
import { roleValues } from '../words/naming.ts';
import { t } from '../words/table-words.ts';
import type { BoardPartProps } from './context.ts';
import { kit } from './Figures.tsx';
import './hand.css';

function RoleCard({ role }: { readonly role: Role }): VNode {
  const hidden = roleHidden.value;
  return (
    <button
      type="button"
      class="dc-role"
      data-clan={hidden ? undefined : worksFor(role)}

      {...(!hidden && explained(explainRole(role)))}
      onClick={() => (roleHidden.value = !hidden)}
    >
      {hidden ? (
        <Picture class="tn-face" of={roleBackArt} args={[clanOf(role)]} />
      ) : (
        <Picture class="tn-face" of={roleArt} args={[role]} />
      )}
      <span class="visually-hidden">{hidden ? t('role.show') : t('role.hide', roleValues(role))}</span>
      <span class="tn-card-name dc-role-band" aria-hidden="true">
        {hidden && <Icon name="eye-off" />}
        {hidden ? t('role.hidden') : t('role.for', roleValues(role))}
      </span>
    </button>
  );
}

interface HandProps extends BoardPartProps {
  /** A card was dropped on something that is not lit, at this point of the window. */
  readonly onMiss: (pointer: Point, over: Element) => void;
}

/** The viewer's clan card and hand; in a replay with everything open, those of the seat whose turn it is. */
export function Hand({ context: { scene, shown, picker, explain }, onMiss }: HandProps): VNode | null {
  const cards = scene.own?.hand ?? scene.open?.hands[shown.turn.seat];
  if (!cards) return null;
  const { offer, act } = picker;
  const choosing =
    offer && ['pick', 'place', 'discard'].includes(offer.step)
      ? { ...offer.selection, step: offer.step, usable: offer.step === 'discard' ? offer.discardable : offer.playable }
      : undefined;
  const holder = scene.own ? undefined : nameOf(scene, shown.turn.seat);
  return (
    <Cards {...{ kit, cards, holder, choosing, act, explain, onMiss }}>
      {scene.own && <RoleCard role={scene.own.role} />}
    </Cards>
  );
}
