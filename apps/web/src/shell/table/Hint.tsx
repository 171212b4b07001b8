import type { Bot } from '@foolsgold/bots';
import type { TableInfo } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Showing } from '../frame/sentences.ts';
import { IconButton } from '../Icon.tsx';
import { showToast } from '../toasts.ts';
import { adviceOn } from './advice.ts';
import { t } from './words.ts';

/** Among people, a bot's advice would be an unfair help. So it would in a rated match that the others have left. */
export function isSolo({ seats, ratedMatch }: TableInfo): boolean {
  return !ratedMatch && seats.filter(({ bot }) => bot === null).length === 1;
}

export interface Hint {
  /** What the board is to point at, while a hint is shown. */
  readonly moves: readonly string[] | null;
  /** Missing while there is nothing to advise on. */
  readonly toggle: (() => void) | undefined;
}

/** A hint lasts until it is put away or the turn is over. */
export function useHint({ page, scene }: Showing, mayAsk: boolean): Hint {
  const [advisor, setAdvisor] = useState<Bot>();
  useEffect(() => setAdvisor(undefined), [mayAsk]);
  const moves = useMemo(
    () => (advisor && mayAsk ? adviceOn(page.rules, advisor, scene) : null),
    [advisor, mayAsk, scene.shared, scene.own],
  );
  function toggle(): void {
    if (advisor) setAdvisor(undefined);
    else page.advisor().then(setAdvisor, () => showToast(t('hint-failed')));
  }
  return { moves, toggle: mayAsk ? toggle : undefined };
}

export function HintButton({ moves, toggle }: Hint): VNode {
  return (
    <IconButton icon="bulb" label={t('hint')} pressed={moves !== null} disabled={!toggle} onClick={() => toggle?.()} />
  );
}

export function HintStrip({ moves, toggle }: Hint): VNode {
  return (
    <div aria-live="polite">
      {moves && (
        <div class="strip">
          <p>{t('hint-shown')}</p>
          <button type="button" class="button" onClick={toggle}>
            {t('hint-off')}
          </button>
        </div>
      )}
    </div>
  );
}
