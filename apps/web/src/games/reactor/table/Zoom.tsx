import type { VNode } from 'preact';
import { IconButton } from '../../../shell/Icon.tsx';
import { seesAll } from '../hall/framing.ts';
import { t } from '../words/table-words.ts';
import type { BoardPartProps } from './context.ts';

/** One button in a corner of the hall, which goes closer and back again. */
export function Zoom({ context: { scene, shown, show, picker } }: BoardPartProps): VNode | null {
  const { framing, stage } = show;
  const isWhole = seesAll(stage.camera.lens.value);
  // A scan may be aimed at that very corner.
  if (isWhole && picker.offer?.step === 'scan') return null;
  const own = scene.seat === null ? undefined : shown.units[scene.seat]?.figure?.hex;
  return (
    <div class="rx-zoom">
      {isWhole ? (
        <IconButton icon="plus" label={t('zoom.in')} onClick={() => framing.zoomIn(picker.offer?.spot?.hex ?? own)} />
      ) : (
        <IconButton icon="frame" label={t('zoom.all')} onClick={() => framing.showAll()} />
      )}
    </div>
  );
}
