import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon, IconButton } from '../Icon.tsx';
import { formatMoment } from '../moment.ts';
import { preference } from '../preferences.ts';
import { club } from './status.ts';
import { t } from './words.ts';

/** Names what was on the banner when it was last put away. It comes back when that changes. */
const dismissed = preference('banner', '');

function Strip({ onClose }: { readonly onClose: () => void }): VNode {
  const { announcement, dealsStopped } = club.value;
  const strip = useRef<HTMLElement>(null);
  // A table fills the window, and has to be told how much of it is left.
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    const measure = (): void => style.setProperty('--banner', `${strip.current?.offsetHeight}px`);
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    measure();
    if (strip.current) observer.observe(strip.current);
    return () => observer.disconnect();
  }, []);
  return (
    <aside ref={strip} class="club-banner" aria-label={t('banner')}>
      <Icon name="bell" />
      <div role="alert">
        {announcement && (
          <p>
            <bdi>{announcement.text}</bdi>{' '}
            <time dateTime={announcement.madeAt}>{t('made-at', { when: formatMoment(announcement.madeAt) })}</time>
          </p>
        )}
        {dealsStopped && <p>{t('deals-stopped')}</p>}
      </div>
      <IconButton icon="close" label={t('dismiss')} onClick={onClose} />
    </aside>
  );
}

/** What the staff have to say, above every screen. */
export function Banner(): VNode | null {
  const { announcement, dealsStopped } = club.value;
  // That deals are stopped has no date of its own, and is said again on another day.
  const news = `${announcement?.madeAt} ${dealsStopped && new Date().toDateString()}`;
  return dismissed.value === news ? null : <Strip key={news} onClose={() => (dismissed.value = news)} />;
}
