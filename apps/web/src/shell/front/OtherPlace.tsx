import type { VNode } from 'preact';
import { Notice } from '../Notice.tsx';
import { t } from './door-words.ts';

interface OtherPlaceProps {
  readonly onKeep: () => void;
  readonly onTake: () => void;
}

/** For a seat link to a table where this browser holds another place. */
export function OtherPlace({ onKeep, onTake }: OtherPlaceProps): VNode {
  return (
    <Notice title={t('other-place')} text={t('other-place-why')}>
      <button type="button" class="button primary" onClick={onKeep}>
        {t('keep-place')}
      </button>
      <button type="button" class="button" onClick={onTake}>
        {t('switch-place')}
      </button>
    </Notice>
  );
}
