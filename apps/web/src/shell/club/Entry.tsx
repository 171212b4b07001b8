import type { Me, Player } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Route } from '../address.ts';
import { isolate } from '../bidi.ts';
import { isFailure } from '../failure.ts';
import { useFetched } from '../fetched.ts';
import { refreshMods } from '../mods/catalogue.ts';
import { NameForm } from '../NameForm.tsx';
import { Notice } from '../Notice.tsx';
import { askServer } from '../player/ask.ts';
import { becomePlayer, isNamed } from '../player/me.ts';
import { leaveSignIn } from '../player/sign-in/return.ts';
import { t as signInWords } from '../player/sign-in/words.ts';
import { useAttempt } from '../player/use-attempt.ts';
import { Problem } from '../Problem.tsx';
import { redirect } from '../route.ts';
import { useTitle } from '../title.ts';
import { showToast } from '../toasts.ts';
import { Unfetched } from '../Unfetched.tsx';
import { club, refreshClub } from './status.ts';
import { t } from './words.ts';

interface EntryProps {
  readonly link: Extract<Route, { at: 'join' | 'operator' }>;
}

async function isDead(secret: string): Promise<boolean> {
  return askServer('POST', 'invitations/check', { secret }).then(
    () => false,
    (error: unknown) => isFailure(error, 'bad-link') || Promise.reject(error),
  );
}

/** An invitation, or the operator's link. Opening either only looks, so that a chat's preview cannot use it up. */
export function Entry({ link }: EntryProps): VNode {
  const { at } = link;
  const secret = link.at === 'join' ? link.invitation : link.secret;
  const [isUsedUp, setUsedUp] = useState(false);
  const { running, problem, run } = useAttempt();
  const fetched = useFetched(secret, async () => {
    const [me] = await Promise.all([askServer<Me | null>('GET', 'me'), refreshClub()]);
    const { membersOnly, access } = club.peek();
    if (at === 'join' && membersOnly && access === 'open') return redirect({ at: 'front' });
    return { me, isDead: at === 'join' && (await isDead(secret)) };
  });
  useTitle(t(`${at}.title`));

  async function enter(name: string): Promise<void> {
    let player: Player;
    try {
      player = await askServer<Player>('POST', at === 'join' ? 'members' : 'admin/sessions', { secret, name });
    } catch (error) {
      if (isFailure(error, 'bad-link')) return setUsedUp(true);
      throw error;
    }
    if (name !== '' && !isNamed(player)) player = await askServer<Me>('PATCH', 'me', { name }).catch(() => player);
    await Promise.allSettled([refreshClub(), refreshMods()]);
    becomePlayer(player);
    showToast(t('welcome', { name: isolate(player.name) }), 'news');
    if (at === 'join') leaveSignIn();
    else redirect({ at: 'admin' });
  }

  if (fetched.state !== 'done' || !fetched.value) return <Unfetched fetched={fetched} />;
  if (isUsedUp || fetched.value.isDead) return <Notice title={t(`${at}.dead`)} text={t(`${at}.dead-why`)} />;
  if (!navigator.cookieEnabled) return <Notice title={t(`${at}.title`)} text={signInWords('cookies-off')} />;
  const { me } = fetched.value;
  return (
    <Notice title={t(`${at}.title`)} text={t(`${at}.text`)}>
      {me && isNamed(me) ? (
        <button type="button" class="button primary" aria-disabled={running} onClick={() => run(() => enter(''))}>
          {t('come-in-as', { name: isolate(me.name) })}
        </button>
      ) : (
        <NameForm action={t('come-in')} onName={enter} />
      )}
      <Problem text={problem} />
      {!me && <p class="hint">{t('link-first')}</p>}
    </Notice>
  );
}
