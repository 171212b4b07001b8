import type { Seat } from '@foolsgold/rules';
import { type Card, type Clan, isAction } from '@foolsgold/rules/dark-cave';
import type { VNode } from 'preact';
import { svgUrl } from '../../../art/svg.ts';
import { actionArt, clanEmblem, dwarfPortrait, tileArt, tokenArt, type TokenName } from '../art/index.ts';
import './pictures.css';

/** A deck has only so many drawings, so this stays small. */
const urls = new Map<string, string>();

interface PictureProps<Args extends unknown[]> {
  /** The drawing's function, which is called once for the same arguments. */
  readonly of: (...args: Args) => string;
  readonly args: Args;
  readonly class?: string | undefined;
}

const draughtsmen: unknown[] = [];

/** A drawing as decoration: what is around it carries the name. */
export function Picture<Args extends unknown[]>({ of, args, class: name }: PictureProps<Args>): VNode {
  if (!draughtsmen.includes(of)) draughtsmen.push(of);
  const key = JSON.stringify([draughtsmen.indexOf(of), args]);
  const url = urls.get(key) ?? svgUrl(of(...args));
  urls.set(key, url);
  return <img class={name} src={url} alt="" draggable={false} />;
}

export function CardFace({ card }: { readonly card: Card }): VNode {
  if (isAction(card)) return <Picture class="dc-face" of={actionArt} args={[card]} />;
  return <Picture class="dc-face" of={tileArt} args={[card, { seed: 0, kind: 'path' }]} />;
}

export function TokenIcon({ name }: { readonly name: TokenName }): VNode {
  return <Picture class="dc-token" of={tokenArt} args={[name]} />;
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
