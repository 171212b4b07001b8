import type { VNode } from 'preact';
import { IconButton } from '../../../shell/Icon.tsx';
import { explained } from '../../../stage/explaining.ts';
import { Picture } from '../../../stage/Picture.tsx';
import { ZoomButtons } from '../../tunnels/table/ZoomButtons.tsx';
import { cardBackArt } from '../art/index.ts';
import { t } from '../words/table-words.ts';
import type { BoardPartProps } from './context.ts';
import './lookout.css';

const NUMERALS = ['', 'I', 'II', 'III'];

/** The pile and the camera's buttons. */
export function Lookout({ context: { shown, show, explain } }: BoardPartProps): VNode {
  const { size, level } = shown.pile;
  const numeral = NUMERALS[level] ?? String(level);
  const explanation = { title: t('pile', { size, level: numeral }), lines: [t('pile.does')] };
  const toggleOverview = (): void => {
    show.overview.value = !show.overview.value;
    show.look();
  };

  return (
    <div class="dc-lookout">
      <span
        class="dc-pile"
        role="img"
        aria-label={explanation.title}
        {...explained(explanation)}
        onClick={(event) => explain(explanation, event.currentTarget)}
      >
        {level > 0 ? <Picture class="tn-face" of={cardBackArt} args={[level]} /> : <span class="tn-face" />}
        <b>{size}</b>
        <small>{numeral}</small>
      </span>
      <span class="dc-camera">
        <IconButton icon="frame" label={t('overview')} pressed={show.overview.value} onClick={toggleOverview} />
        <ZoomButtons camera={show.stage.camera} />
      </span>
    </div>
  );
}
