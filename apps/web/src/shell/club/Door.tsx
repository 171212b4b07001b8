import type { VNode } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { logoArt } from '../../art/brand.ts';
import { svgUrl } from '../../art/svg.ts';
import { findRoute, LONGEST_LINK, makeRoute } from '../address.ts';
import { LanguageChoice } from '../LanguageChoice.tsx';
import { refreshMods } from '../mods/catalogue.ts';
import { useAccount } from '../player/account.ts';
import { Data } from '../player/settings/Data.tsx';
import { returnHereAfterSignIn } from '../player/sign-in/return.ts';
import { Problem } from '../Problem.tsx';
import { go } from '../route.ts';
import { useTitle } from '../title.ts';
import { club } from './status.ts';
import { t } from './words.ts';
import '../player/player.css';

const LOGO = svgUrl(logoArt());

function InvitationForm(): VNode {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState('');
  const problemId = useId();
  function submit(event: Event): void {
    event.preventDefault();
    const found = findRoute(text);
    if (found.at !== 'join') return setProblem(t('not-an-invitation'));
    returnHereAfterSignIn();
    go(found);
  }
  return (
    <form class="stack" onSubmit={submit}>
      <label class="labelled">
        {t('paste')}
        <input
          class="field"
          value={text}
          maxLength={LONGEST_LINK}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          aria-invalid={problem !== ''}
          aria-describedby={problemId}
          onInput={(event) => {
            setText(event.currentTarget.value);
            setProblem('');
          }}
        />
      </label>
      <Problem id={problemId} text={problem} />
      <button class="button primary">{t('come-in')}</button>
      <a class="button quiet" href={makeRoute({ at: 'sign-in' })} onClick={returnHereAfterSignIn}>
        {t('already-member')}
      </a>
    </form>
  );
}

/** In place of every screen, for someone who may not come in. Their own data is still theirs to take or delete. */
export function Door(): VNode {
  const { access, reason } = club.value;
  const { fetched, refresh } = useAccount();
  const me = fetched.state === 'done' ? fetched.value : null;
  const kind = access === 'banned' ? 'banned' : 'stranger';
  useTitle(t(`${kind}.title`));
  // The list of mods was refused while the door was shut.
  useEffect(() => () => void (club.peek().access === 'open' && refreshMods().catch(() => undefined)), []);
  return (
    <main class="notice club-door">
      <img src={LOGO} alt="" />
      <div class="stack">
        <h1>{t(`${kind}.title`)}</h1>
        <p>{t(`${kind}.text`)}</p>
        {reason && (
          <blockquote>
            <bdi>{reason}</bdi>
          </blockquote>
        )}
        {kind === 'stranger' && me && <p class="hint">{t('from-before')}</p>}
        {kind === 'stranger' && <InvitationForm />}
        {me && <Data me={me} refresh={refresh} />}
        <LanguageChoice />
      </div>
    </main>
  );
}
