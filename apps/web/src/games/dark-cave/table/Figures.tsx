import type { Seat } from '@foolsgold/rules';
import { type Card, type Clan, isAction } from '@foolsgold/rules/dark-cave';
import type { VNode } from 'preact';
import { Picture } from '../../../stage/Picture.tsx';
import { actionArt, clanEmblem, dwarfPortrait, tileArt, tokenArt, type TokenName } from '../art/index.ts';
import './figures.css';

export function CardFace({ card }: { readonly card: Card }): VNode {
  if (isAction(card)) return <Picture class="dc-face" of={actionArt} args={[card]} />;
  return <Picture class="dc-face" of={tileArt} args={[card, { seed: 0, kind: 'path' }]} />;
}

export function TokenIcon({ name }: { readonly name: TokenName }): VNode {
  return <Picture class={`dc-token dc-token-${name}`} of={tokenArt} args={[name]} />;
}

export function Emblem({ clan }: { readonly clan: Clan }): VNode {
  return <Picture class="dc-token dc-emblem" of={clanEmblem} args={[clan]} />;
}

export function Portrait({ seat, clan = null }: { readonly seat: Seat; readonly clan?: Clan | null }): VNode {
  return <Picture class="dc-portrait" of={dwarfPortrait} args={[seat, clan]} />;
}

const GOAL_TOKENS: readonly TokenName[] = ['exit', 'ladder', 'hole', 'vein'];

export function GoalIcon({ goal }: { readonly goal: string }): VNode {
  return <TokenIcon name={GOAL_TOKENS.find((token) => token === goal) ?? 'eye'} />;
}
