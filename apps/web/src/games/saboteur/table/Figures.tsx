import type { Seat } from '@foolsgold/rules';
import { type Card, GOLD, isAction } from '@foolsgold/rules/saboteur';
import type { VNode } from 'preact';
import { Icon } from '../../../shell/Icon.tsx';
import { Picture } from '../../../stage/Picture.tsx';
import { modPart } from '../../tabletop/added.ts';
import type { Kit } from '../../tunnels/table/kit.ts';
import { actionArt, dwarfPortrait, goalArt, roleArt, roleEmblem, tileArt, tokenArt } from '../art/index.ts';
import { cardLabel, explainCard, kindOf, thingName } from '../words/naming.ts';
import { t } from '../words/table-words.ts';
import '../../tunnels/table/figures.css';

export function CardFace({ card }: { readonly card: Card }): VNode {
  if (isAction(card)) return <Picture class="tn-face" of={actionArt} args={[card, modPart(card)?.svg]} />;
  return <Picture class="tn-face" of={tileArt} args={[card, { seed: 0, kind: 'path' }]} />;
}

export function GoalFace({
  goal,
  shape = 'NESW',
}: {
  readonly goal: string;
  readonly shape?: string | undefined;
}): VNode {
  return <Picture class="tn-face" of={goalArt} args={[goal, shape]} />;
}

export function RoleFace({ role }: { readonly role: string }): VNode {
  return <Picture class="tn-face" of={roleArt} args={[role]} />;
}

export function Token({ name }: { readonly name: string }): VNode {
  return <Picture class="tn-token" of={tokenArt} args={[name]} />;
}

export function Emblem({ role }: { readonly role: string }): VNode {
  return <Picture class="tn-token" of={roleEmblem} args={[role]} />;
}

export function Portrait({ seat }: { readonly seat: Seat }): VNode {
  return <Picture class="tn-portrait" of={dwarfPortrait} args={[seat]} />;
}

export const kit: Kit = {
  isAction,
  face: (card) => <CardFace card={card} />,
  cardName: (card) => thingName(kindOf(card)),
  cardLabel,
  explainCard,
  portrait: (seat) => <Portrait seat={seat} />,
  claimSign: (says) =>
    says === GOLD ? <Token name="gold" /> : says === 'not-gold' ? <Icon name="close" /> : <Emblem role={says} />,
  claimLabel: (says) => (says === GOLD ? t('claim.gold') : says === 'not-gold' ? t('claim.not-gold') : thingName(says)),
};
