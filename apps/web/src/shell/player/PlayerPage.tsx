import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { makeRoute } from '../address.ts';
import '../failure-words.ts';
import { Icon, IconButton } from '../Icon.tsx';
import { LanguageChoice } from '../LanguageChoice.tsx';
import { formatDay } from '../moment.ts';
import { NameForm } from '../NameForm.tsx';
import { Waiting } from '../Notice.tsx';
import { t as pageWords } from '../page-words.ts';
import { redirect, route } from '../route.ts';
import { Sheet } from '../Sheet.tsx';
import { useTitle } from '../title.ts';
import { Unfetched } from '../Unfetched.tsx';
import { type AccountProps, useAccount } from './account.ts';
import { askServer } from './ask.ts';
import { Avatar } from './Avatar.tsx';
import { Games } from './Games.tsx';
import { Settings } from './settings/Settings.tsx';
import { t } from './words.ts';
import './player.css';

interface PlayerPageProps {
  readonly view: 'settings' | undefined;
}

function Heading({ me, refresh }: AccountProps): VNode {
  const [renaming, setRenaming] = useState(false);
  async function rename(name: string): Promise<void> {
    await askServer('PATCH', 'me', { name });
    await refresh();
    setRenaming(false);
  }
  return (
    <div class="player-head">
      <Avatar id={me.id} />
      <div>
        <div class="row">
          <h1>
            <bdi>{me.name}</bdi>
          </h1>
          <IconButton icon="pencil" label={t('rename')} onClick={() => setRenaming(true)} />
        </div>
        <p class="hint">{t('since', { day: formatDay(me.createdAt) })}</p>
      </div>
      {renaming && (
        <Sheet title={t('rename')} onClose={() => setRenaming(false)}>
          <div class="stack">
            <p class="hint">{t('rename-why')}</p>
            <NameForm action={t('save')} initial={me.name} onName={rename} />
          </div>
        </Sheet>
      )}
    </div>
  );
}

function Tabs({ view }: PlayerPageProps): VNode {
  return (
    <nav class="player-tabs" aria-label={t('title')}>
      <a href={makeRoute({ at: 'me' })} aria-current={view ? undefined : 'page'}>
        <Icon name="trophy" />
        {t('games')}
      </a>
      <a href={makeRoute({ at: 'me', view: 'settings' })} aria-current={view ? 'page' : undefined}>
        <Icon name="key" />
        {t('settings')}
      </a>
    </nav>
  );
}

/** The player's own page: their games under one tab, and their devices, keys and data under the other. */
export function PlayerPage({ view }: PlayerPageProps): VNode {
  const { fetched, refresh } = useAccount();
  const me = fetched.state === 'done' ? fetched.value : undefined;
  useTitle(t('title'));
  useEffect(() => {
    if (me === null && route.peek().at === 'me') redirect({ at: 'sign-in' });
  }, [me]);

  if (fetched.state !== 'done') return <Unfetched fetched={fetched} />;
  if (!me) return <Waiting />;
  return (
    <div class="column-page player-page">
      <header>
        <div class="player-bar">
          <a class="button quiet" href={makeRoute({ at: 'front' })}>
            <Icon name="left" />
            {pageWords('home')}
          </a>
        </div>
        <Heading me={me} refresh={refresh} />
        <Tabs view={view} />
      </header>
      <main key={me.id}>{view ? <Settings me={me} refresh={refresh} /> : <Games me={me} />}</main>
      <footer>
        <LanguageChoice />
      </footer>
    </div>
  );
}
