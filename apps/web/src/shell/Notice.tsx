import type { ComponentChildren, VNode } from 'preact';
import { logoArt } from '../art/brand.ts';
import { svgUrl } from '../art/svg.ts';
import { FirstIcon } from './FirstIcon.tsx';
import { t } from './page-words.ts';

const LOGO: string = svgUrl(logoArt());

interface NoticeProps {
  readonly title: string;
  readonly text?: string;
  /** In place of the site's emblem. */
  readonly picture?: VNode;
  readonly children?: ComponentChildren;
  /** Another way on, beside the way home. */
  readonly aside?: ComponentChildren;
}

/** A whole screen with one thing to say or to ask, and always a way home. */
export function Notice({ title, text, picture, children, aside }: NoticeProps): VNode {
  return (
    <main class="notice">
      {picture ?? <img src={LOGO} alt="" />}
      <div class="stack">
        <div class="stack" role="status">
          <h1>{title}</h1>
          {text && <p>{text}</p>}
        </div>
        {children}
        <div class="notice-ways">
          <a class="button quiet" href="#/">
            <FirstIcon name="home" />
            {t('home')}
          </a>
          {aside}
        </div>
      </div>
    </main>
  );
}

/** Fades in late, so that a short wait shows nothing. */
export function Waiting({ text = t('loading') }: { readonly text?: string }): VNode {
  return (
    <div class="waiting">
      <Notice title={text} />
    </div>
  );
}

export function Unreachable(): VNode {
  return <Notice title={t('unreachable')} text={t('keeps-trying')} />;
}

export function ReloadButton(): VNode {
  return (
    <button type="button" class="button primary" onClick={() => location.reload()}>
      {t('reload')}
    </button>
  );
}
