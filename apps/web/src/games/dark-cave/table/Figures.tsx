import type { Seat } from '@foolsgold/rules';
import { type Card, type Clan, isAction } from '@foolsgold/rules/dark-cave';
import type { VNode } from 'preact';
import { Icon, type IconName } from '../../../shell/Icon.tsx';
import { Picture } from '../../../stage/Picture.tsx';
import { modPart } from '../../tabletop/added.ts';
import type { Kit } from '../../tunnels/table/kit.ts';
import { actionArt, clanEmblem, dwarfPortrait, tileArt, tokenArt, type TokenName } from '../art/index.ts';
import { modPictures } from '../edition.ts';
import { cardLabel, cardName, explainCard } from '../words/naming.ts';
import { t } from '../words/table-words.ts';
import '../../tunnels/table/figures.css';
import './figures.css';

export function CardFace({ card }: { readonly card: Card }): VNode {
  if (isAction(card)) return <Picture class="tn-face" of={actionArt} args={[card, modPart(card)?.svg]} />;
  return <Picture class="tn-face" of={tileArt} args={[card, { seed: 0, kind: 'path' }, modPictures(card)]} />;
}

export function TokenIcon({ name }: { readonly name: TokenName }): VNode {
  return <Picture class={`tn-token dc-token-${name}`} of={tokenArt} args={[name]} />;
}

/** A mod's card that lies in front of a seat. */
export function ModToken({ card }: { readonly card: Card }): VNode | null {
  const picture = modPart(card)?.svg;
  return picture ? <Picture class="tn-token" of={String} args={[picture]} /> : null;
}

export function Emblem({ clan }: { readonly clan: Clan }): VNode {
  return <Picture class="tn-token dc-emblem" of={clanEmblem} args={[clan]} />;
}

export function Portrait({ seat, clan = null }: { readonly seat: Seat; readonly clan?: Clan | null }): VNode {
  return <Picture class="tn-portrait" of={dwarfPortrait} args={[seat, clan]} />;
}

const GOAL_TOKENS: readonly TokenName[] = ['exit', 'ladder', 'hole', 'vein'];

export function GoalIcon({ goal }: { readonly goal: string }): VNode {
  return <TokenIcon name={GOAL_TOKENS.find((token) => token === goal) ?? 'eye'} />;
}

const CLAIM_ICONS: Readonly<Record<string, IconName>> = {
  exit: 'check',
  'not-exit': 'close',
  saboteur: 'mask',
  loyal: 'shield',
};

export const kit: Kit = {
  isAction,
  face: (card) => <CardFace card={card} />,
  cardName,
  cardLabel,
  explainCard,
  portrait: (seat) => <Portrait seat={seat} />,
  claimSign: (says) => <Icon name={CLAIM_ICONS[says] ?? 'claim'} />,
  claimLabel(says) {
    const key = `claim.${says}`;
    return t.has(key) ? t(key) : says;
  },
};
