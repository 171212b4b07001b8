import type { VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import type { Route } from './address.ts';
import { t as failures } from './failure-words.ts';
import { Entrance, SeatLink } from './front/Entrance.tsx';
import { FrontPage } from './front/FrontPage.tsx';
import { passwordWanted } from './front/opening.ts';
import { PasswordSheet } from './front/PasswordSheet.tsx';
import { Lazy } from './Lazy.tsx';
import { Notice, ReloadButton } from './Notice.tsx';
import { t } from './page-words.ts';
import { route } from './route.ts';
import { loadReplay } from './replay/load.ts';
import { loadTutorial } from './tutorial/load.ts';
import { Toaster } from './Toaster.tsx';
import './page.css';

function screenAt(where: Route): VNode {
  switch (where.at) {
    case 'front':
      return <FrontPage />;
    case 'table':
      return <Entrance key={`${where.code} ${where.view === 'screen'}`} code={where.code} view={where.view} />;
    case 'seat':
      return <SeatLink key={where.token} ticket={where} />;
    case 'learn':
      return (
        <Lazy key={where.game} load={loadTutorial}>
          {({ TutorialScreen }) => <TutorialScreen game={where.game} />}
        </Lazy>
      );
    case 'replay':
      return (
        <Lazy key={`${where.id} ${where.step}`} load={loadReplay}>
          {({ ReplayScreen }) => <ReplayScreen id={where.id} step={where.step} />}
        </Lazy>
      );
    case 'nowhere':
      return <Notice title={t('dead-end')} text={failures('not-found')} />;
  }
}

function Screen({ where }: { readonly where: Route }): VNode {
  const [error] = useErrorBoundary((thrown) => console.error(thrown)) as [unknown, unknown];
  if (!error) return screenAt(where);
  return (
    <Notice title={t('crashed')} text={t('crashed-why')}>
      <ReloadButton />
    </Notice>
  );
}

export function App(): VNode {
  return (
    <>
      <Screen key={route.value.at} where={route.value} />
      {passwordWanted.value && <PasswordSheet open={passwordWanted.value} />}
      <Toaster />
    </>
  );
}
