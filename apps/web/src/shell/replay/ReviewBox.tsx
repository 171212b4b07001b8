import type { VNode } from 'preact';
import type { Fetched } from '../fetched.ts';
import { ReloadButton } from '../Notice.tsx';
import { t as pageWords } from '../page-words.ts';
import type { OpenReview, Remote } from './review/remote.ts';
import { t } from './words.ts';

interface ReviewBoxProps {
  readonly fetched: Fetched<OpenReview>;
  readonly remote: Remote;
  readonly isShown: boolean;
}

/** The review's place, beside the board or over it, with what stands there until its code has come. */
export function ReviewBox({ fetched, remote, isShown }: ReviewBoxProps): VNode | null {
  if (fetched.state !== 'done' && !isShown) return null;
  return (
    <div class="review-box" inert={!isShown}>
      {fetched.state === 'done' ? (
        <fetched.value.Panel remote={remote} isShown={isShown} />
      ) : fetched.state === 'failed' ? (
        <div class="stack">
          <p role="alert">{pageWords('load-failed')}</p>
          <ReloadButton />
        </div>
      ) : (
        <div class="stack">
          <p role="status">{t('review-loading')}</p>
        </div>
      )}
    </div>
  );
}
