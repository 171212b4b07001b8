import type { Seat } from '@foolsgold/rules';
import type { VNode } from 'preact';
import { dwarfPortrait } from '../../art/dwarfs/crew.ts';
import { maskedNugget } from '../../art/logo.ts';
import { place } from '../../art/pen.ts';
import { svg, svgUrl } from '../../art/svg.ts';
import { explained, said } from '../../stage/explaining.ts';
import { Picture } from '../../stage/Picture.tsx';
import { type Piece, pieceName } from './labels.ts';
import type { Places } from './spread.ts';
import { t } from './words.ts';

const urls = new Map<string, string>();
/** A layout may make its backdrop anew for each position. */
const MOST_URLS = 300;

/** A mod's SVG. As an image it can neither run a script nor fetch anything. */
export function Art({ svg: markup, class: name }: { readonly svg: string; readonly class?: string }): VNode {
  if (urls.size > MOST_URLS) urls.clear();
  const url = urls.get(markup) ?? svgUrl(markup);
  urls.set(markup, url);
  return <img class={name} src={url} alt="" draggable={false} />;
}

export function Face({ seat }: { readonly seat: Seat }): VNode {
  return <Picture class="pl-face" of={dwarfPortrait} args={[seat]} />;
}

const emblem = (): string => svg(100, 100, place(0, 0, 1, maskedNugget()));

export function CardBack(): VNode {
  return (
    <span class="pl-back">
      <Picture of={emblem} args={[]} />
    </span>
  );
}

export function explainedPiece(piece: Piece): Record<string, string> {
  return explained({ title: pieceName(piece), lines: said([piece.does]) });
}

/** What is inside an element of the class `pl-card`. */
export function CardFace({ piece }: { readonly piece: Piece }): VNode {
  // The longest line, if the name has two at most.
  const letters = Math.max(piece.name.length / 2 + 1, ...piece.name.split(' ').map(({ length }) => length));
  return (
    <>
      <Art svg={piece.svg} />
      <span class="pl-caption" style={{ '--letters': letters }}>
        {piece.name}
      </span>
      {piece.count !== undefined && <b class="pl-count">{piece.count}</b>}
    </>
  );
}

/** Decoration: what is around it says its name. `null` is an empty place. */
export function Token({ piece }: { readonly piece: Piece | null }): VNode {
  return (
    <span class="pl-token" data-empty={piece ? undefined : ''}>
      {piece && <Art key={piece.key} svg={piece.svg} />}
      {piece?.count !== undefined && <b class="pl-count">{piece.count}</b>}
    </span>
  );
}

export function SmallTrack({ steps }: { readonly steps: Places }): VNode {
  return (
    <span class="pl-steps" aria-hidden="true">
      {steps.map((piece, index) => (
        <Token key={index} piece={piece} />
      ))}
    </span>
  );
}

/** The filled steps of a track, each with its number. */
export function stepLines(steps: Places): string[] {
  return steps.flatMap((piece, index) => (piece ? [t('step', { step: index + 1, name: pieceName(piece) })] : []));
}
