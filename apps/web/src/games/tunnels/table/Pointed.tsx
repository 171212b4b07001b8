import type { Cell } from '@foolsgold/rules/tunnels';
import type { VNode } from 'preact';
import type { Camera } from '../../../stage/camera.ts';
import { boxOver, styleOf } from './placing.ts';

/** A frame round the card that a review is speaking of. The review brings its style. */
export function Pointed({ camera, cell }: { readonly camera: Camera; readonly cell: Cell }): VNode {
  return <span class="review-pointed" style={styleOf(boxOver(camera.lens.value, cell))} />;
}
