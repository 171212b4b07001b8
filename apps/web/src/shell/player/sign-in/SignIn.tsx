import type { OwnPlayer } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { findRoute, LONGEST_LINK, makeRoute } from '../../address.ts';
import { isolate } from '../../bidi.ts';
import { isFailure } from '../../failure.ts';
import { Icon } from '../../Icon.tsx';
import { Notice } from '../../Notice.tsx';
import { Problem } from '../../Problem.tsx';
import { go } from '../../route.ts';
import { Sheet } from '../../Sheet.tsx';
import { useTitle } from '../../title.ts';
import { player, refreshPlayer, signedOutOf } from '../me.ts';
import { describePasskeyError, pickPasskey, whyNoPasskeys } from '../passkeys.ts';
import { useAttempt } from '../use-attempt.ts';
import { useWhenSeen } from '../when-seen.ts';
import { OwnChoice } from './OwnChoice.tsx';
import { hasGames, ownPlayerIn, type Proof, signIn } from './signing-in.ts';
import { t } from './words.ts';
import './sign-in.css';

function LinkForm(): VNode {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState('');
  const problemId = useId();
  function open(event: Event): void {
    event.preventDefault();
    const linked = findRoute(text);
    if ('secret' in linked) go(linked);
    else setProblem(t('not-a-link'));
  }
  return (
    <form class="link-form" onSubmit={open}>
      <input
        class="field"
        value={text}
        placeholder={t('paste')}
        aria-label={t('paste')}
        aria-invalid={problem !== ''}
        aria-describedby={problemId}
        maxLength={LONGEST_LINK}
        inputMode="url"
        autocomplete="off"
        autocapitalize="off"
        enterkeyhint="go"
        spellcheck={false}
        onInput={(event) => {
          setText(event.currentTarget.value);
          setProblem('');
        }}
      />
      <button class="button">{t('open')}</button>
      <Problem id={problemId} text={problem} />
    </form>
  );
}

function describeSignInError(error: unknown): string {
  return isFailure(error, 'bad-passkey') ? t('passkey-unknown') : describePasskeyError(error);
}

function ByPasskey(): VNode {
  const [clash, setClash] = useState<{ proof: Proof; name: string; own: OwnPlayer }>();
  const { running, problem, run } = useAttempt(describeSignInError);
  async function start(): Promise<void> {
    const proof = { passkey: await pickPasskey() };
    await signIn(proof).catch(async (error: unknown) => {
      if (!isFailure(error, 'has-player')) throw error;
      const own = ownPlayerIn(error);
      if (hasGames(own)) setClash({ proof, own, name: String(error.facts['player']) });
      else await signIn(proof, 'leave');
    });
  }
  return (
    <>
      <button type="button" class="button primary" aria-disabled={running} onClick={() => run(start)}>
        {t('use-passkey')}
      </button>
      <Problem text={problem} />
      {clash && (
        <Sheet title={t('offer', { name: isolate(clash.name) })} onClose={() => setClash(undefined)}>
          <OwnChoice
            {...clash}
            running={running}
            onChoose={(fate) => run(() => signIn(clash.proof, fate).finally(() => setClash(undefined)))}
          />
        </Sheet>
      )}
    </>
  );
}

/** The ways back to a player, for a browser that is not theirs yet, or no longer. */
export function SignIn(): VNode {
  useTitle(t('title'));
  useWhenSeen(refreshPlayer);
  const [me, former, whyNot] = [player.value, signedOutOf.value, whyNoPasskeys()];
  const text = me
    ? t('signed-in-as', { name: isolate(me.name) })
    : former
      ? t('signed-out', { name: isolate(former.name) })
      : t('about');
  const yourPage = me && (
    <a class="button quiet" href={makeRoute({ at: 'me' })}>
      <Icon name="person" />
      {t('to-your-page')}
    </a>
  );
  return (
    <Notice title={t('welcome-back')} text={text} aside={yourPage}>
      <div class="panel sign-in-ways">
        <section>
          <h2 class="row">
            <Icon name="key" />
            {t('by-passkey')}
          </h2>
          {whyNot ? <p class="hint">{whyNot}</p> : <ByPasskey />}
        </section>
        <section>
          <h2 class="row">
            <Icon name="phone" />
            {t('by-device')}
          </h2>
          <p class="hint">{t('by-device-how')}</p>
        </section>
        <section>
          <h2 class="row">
            <Icon name="shield" />
            {t('by-link')}
          </h2>
          <LinkForm />
        </section>
      </div>
      <p class="hint">{t('none')}</p>
    </Notice>
  );
}
