import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { IconButton } from '../../../shell/Icon.tsx';
import { explained } from '../../../stage/explaining.ts';
import { Picture } from '../../../stage/Picture.tsx';
import { ZoomButtons } from '../../tunnels/table/ZoomButtons.tsx';
import { cardBackArt } from '../art/index.ts';
import { t } from '../words/table-words.ts';
import { hasZoomButtons } from './pin-layout.ts';
import type { TableProps } from './table.ts';

const NUMERALS = ['', 'I', 'II', 'III'];

/** The pile and the camera's buttons, at the top of the cave. */
export function Lookout({ table: { shown, show, explain } }: TableProps): VNode {
  const { size, level } = shown.pile;
  const numeral = NUMERALS[level] ?? String(level);
  const explanation = { title: t('pile', { size, level: numeral }), lines: [t('pile.does')] };
  const roomy = useComputed(() => hasZoomButtons(show.stage.camera.lens.value));
  const toggleOverview = (): void => {
    show.overview.value = !show.overview.value;
    show.look();
  };

  return (
    <div class="dc-lookout">
      <button
        type="button"
        class="dc-pile"

        {...explained(explanation)}
        onClick={(event) => explain(explanation, event.currentTarget)}
      >
        {level > 0 ? <Picture class="tn-face" of={cardBackArt} args={[level]} /> : <span class="tn-face" />}
        <b aria-hidden="true">{size}</b>
        <small aria-hidden="true">{numeral}</small>
        <span class="visually-hidden">{explanation.title}</span>
      </button>
      <IconButton icon="frame" label={t('overview')} pressed={show.overview.value} onClick={toggleOverview} />
      {roomy.value && <ZoomButtons camera={show.stage.camera} />}
    </div>
  );
}
