import type { LinkPreview } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { makeRoute, type Route, SECRET_LENGTH } from '../../address.ts';
import { isolate } from '../../bidi.ts';
import '../../failure-words.ts';
import { isFailure } from '../../failure.ts';
import { useFetched } from '../../fetched.ts';
import { Notice } from '../../Notice.tsx';
import { Problem } from '../../Problem.tsx';
import { redirect } from '../../route.ts';
import { useTitle } from '../../title.ts';
import { Unfetched } from '../../Unfetched.tsx';
import { askServer } from '../ask.ts';
import { Avatar } from '../Avatar.tsx';
import { player, refreshPlayer } from '../me.ts';
import { useAttempt } from '../use-attempt.ts';
import { OwnChoice } from './OwnChoice.tsx';
import { hasGames, type OwnFate, signIn } from './signing-in.ts';
import { t } from './words.ts';
import './sign-in.css';

interface LinkProps {
  readonly link: Extract<Route, { at: 'link' | 'recover' }>;
}

function YourPage(): VNode {
  return (
    <a class="button primary" href={makeRoute({ at: 'me' })}>
      {t('to-your-page')}
    </a>
  );
}

/** The server does not say which of wrong, used and expired a link is, so the page names each with its cure. */
function DeadLink({ link }: LinkProps): VNode {
  const causes =
    link.at === 'link' ? (['used', 'expired', 'wrong'] as const) : (['replaced', 'wrong', 'gone'] as const);
  const isCut = link.secret.length < SECRET_LENGTH;
  const me = player.value;
  return (
    <Notice title={t(isCut ? 'cut' : 'dead')} text={t(isCut ? 'cut-why' : 'dead-why')}>
      {!isCut && (
        <ul class="panel dead-link">
          {causes.map((cause) => (
            <li key={cause}>{t(`dead-${cause}`)}</li>
          ))}
        </ul>
      )}
      {me && <p class="hint">{t('signed-in-as', { name: isolate(me.name) })}</p>}
      {me && <YourPage />}
      <button type="button" class="button" onClick={() => redirect({ at: 'sign-in' })}>
        {t('other-ways')}
      </button>
    </Notice>
  );
}

interface OfferProps extends LinkProps {
  readonly preview: LinkPreview;
  /** The link, or this browser's player, is no longer as the preview says. */
  readonly onOutdated: () => void;
}

function Offer({ link: { secret }, preview, onOutdated }: OfferProps): VNode {
  const { running, problem, run } = useAttempt();
  const { kind, own } = preview;
  const name = isolate(preview.player.name);
  const picture = <Avatar id={preview.player.id} />;
  const accept = (fate?: OwnFate): void =>
    run(() =>
      signIn({ secret }, fate, kind === 'recovery' ? 'recovered' : 'welcome').catch((error: unknown) => {
        if (!isFailure(error, 'bad-link') && !isFailure(error, 'has-player')) throw error;
        onOutdated();
      }),
    );

  if (preview.isYou) {
    return (
      <Notice title={t('already', { name })} text={t(`already-${kind}`)} picture={picture}>
        <YourPage />
      </Notice>
    );
  }
  return (
    <Notice title={t('offer', { name })} text={t('offer-why')} picture={picture}>
      {hasGames(own) ? (
        <OwnChoice own={own} name={preview.player.name} running={running} onChoose={accept} />
      ) : (
        <button
          type="button"
          class="button primary"
          aria-disabled={running}
          onClick={() => accept(own ? 'leave' : undefined)}
        >
          {t('sign-in-as', { name })}
        </button>
      )}
      <Problem text={problem} />
    </Notice>
  );
}

/** A device link or a recovery link. Opening it only looks, so that a chat's preview cannot use it up. */
export function LinkSignIn({ link }: LinkProps): VNode {
  const [looks, setLooks] = useState(0);
  const fetched = useFetched(`${looks} ${link.secret}`, async () => {
    // First, so that old tickets are adopted, and count among what this browser has to lose.
    await refreshPlayer().catch((error: unknown) => {
      if (!isFailure(error, 'members-only')) throw error;
    });
    if (link.secret.length < SECRET_LENGTH) return undefined;
    return askServer<LinkPreview>('POST', 'links', { secret: link.secret }).catch((error: unknown) => {
      if (!isFailure(error, 'bad-link')) throw error;
    });
  });
  useTitle(t('title'));

  if (fetched.state !== 'done') return <Unfetched fetched={fetched} />;
  if (!fetched.value) return <DeadLink link={link} />;
  return <Offer link={link} preview={fetched.value} onOutdated={() => setLooks(looks + 1)} />;
}
