import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { encode } from 'uqr';
import { Icon } from '../Icon.tsx';
import { showToast } from '../toasts.ts';
import { t } from './words.ts';
import './share.css';

export function QrCode({ link }: { readonly link: string }): VNode {
  const { size, squares } = useMemo(() => {
    const { size, data } = encode(link, { border: 3, ecc: 'M' });
    return {
      size,
      squares: data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
    };
  }, [link]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t('qr')}>
      <path d={squares} />
    </svg>
  );
}

async function copy(field: HTMLInputElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // Plain HTTP has no clipboard API, and the old command copies only a selection.
    field.select();
    if (!document.execCommand('copy')) return showToast(t('copy-by-hand'));
  }
  showToast(t('copied'), 'news');
}

/** A link to read, copy or hand to another app. */
export function ShareLink({ link }: { readonly link: string }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const onlyHere = /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(link).hostname);
  return (
    <div class="share">
      <input
        ref={field}
        class="field"
        readOnly
        value={link}
        aria-label={t('link')}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button type="button" class="button" onClick={() => field.current && void copy(field.current)}>
        <Icon name="copy" />
        {t('copy')}
      </button>
      {'share' in navigator && (
        // Closing the device's dialog rejects, and is no failure.
        <button type="button" class="button" onClick={() => void navigator.share({ url: link }).catch(() => undefined)}>
          <Icon name="share" />
          {t('share')}
        </button>
      )}
      {onlyHere && <p class="hint">{t('only-here')}</p>}
    </div>
  );
}
