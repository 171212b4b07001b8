import type { VNode } from 'preact';
import { IconButton } from '../../../shell/Icon.tsx';
import type { Camera } from '../../../stage/camera.ts';
import { t } from '../words/table-words.ts';

const ZOOM_STEP = 1.35;

export function ZoomButtons({ camera }: { readonly camera: Camera }): VNode {
  return (
    <span class="tn-zoom" data-repeats>
      <IconButton icon="minus" label={t('zoom.out')} onClick={() => camera.zoom(1 / ZOOM_STEP)} />
      <IconButton icon="plus" label={t('zoom.in')} onClick={() => camera.zoom(ZOOM_STEP)} />
    </span>
  );
}
