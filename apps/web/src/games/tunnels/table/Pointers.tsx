import type { VNode } from 'preact';
import type { Camera } from '../../../stage/camera.ts';
import type { Box } from '../../../stage/geometry.ts';
import { type Place, pointersTo, shotBeyond } from '../../../stage/pointing.ts';
import { t } from '../words/table-words.ts';
import { styleOf } from './placing.ts';

interface PointersProps {
  readonly camera: Camera;
  readonly places: readonly Place[];
  /** Other buttons over the picture. */
  readonly buttons?: readonly Box[];
}

/** Counts at each edge the places on offer beyond it, and goes there. The keys reach those places by themselves. */
export function Pointers({ camera, places, buttons }: PointersProps): VNode {
  const lens = camera.lens.value;
  const pointers = camera.isAtRest ? pointersTo(lens, places, buttons) : [];
  return (
    <>
      {pointers.map((pointer) => (
        <button
          key={pointer.side}
          type="button"
          class="tn-pointer"
          tabIndex={-1}
          style={styleOf(pointer.box)}
          data-side={pointer.side}
          data-places={pointer.places.map(({ key }) => key).join(';')}
          aria-label={t('pointer', { count: pointer.places.length, side: pointer.side })}
          onClick={() => void camera.frame(shotBeyond(lens, pointer))}
        >
          <b>{pointer.places.length}</b>
        </button>
      ))}
    </>
  );
}
