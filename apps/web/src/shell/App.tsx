import type { VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { loadStandings } from '../standings/load.ts';
import type { Route } from './address.ts';
import { loadAdmin, loadClub } from './club/load.ts';
import { club, refreshClub } from './club/status.ts';
import { describeOwnFailure } from './failure.ts';
import { Entrance, SeatLink } from './front/Entrance.tsx';
import { FrontPage } from './front/FrontPage.tsx';
import { loadLaterParts } from './front/load.ts';
import { passwordWanted } from './front/opening.ts';
import { Lazy } from './Lazy.tsx';
import { Notice, ReloadButton } from './Notice.tsx';
import { t } from './page-words.ts';
import { loadPlayerPage, loadSignIn } from './player/load.ts';
import { useWhenSeen } from './player/when-seen.ts';
import { route } from './route.ts';
import { loadReplay } from './replay/load.ts';
import { loadTutorial } from './tutorial/load.ts';
import { Toaster } from './Toaster.tsx';
import './page.css';

const CLUB_REFRESH_MS = 15_000;
/** The screens by which a stranger comes in. */
const WAYS_IN = /^(join|operator|sign-in|link|recover)$/;

function screenAt(where: Route): VNode {
  const { access } = club.value;
  if (access === 'banned' || (access === 'stranger' && !WAYS_IN.test(where.at)))
    return <Lazy load={loadClub}>{({ Door }) => <Door />}</Lazy>;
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
    case 'me':
      return <Lazy load={loadPlayerPage}>{({ PlayerPage }) => <PlayerPage view={where.view} />}</Lazy>;
    case 'standings':
      return <Lazy load={loadStandings}>{({ StandingsPage }) => <StandingsPage game={where.game} />}</Lazy>;
    case 'sign-in':
      return <Lazy load={loadSignIn}>{({ SignIn }) => <SignIn />}</Lazy>;
    case 'link':
    case 'recover':
      return <Lazy load={loadSignIn}>{({ LinkSignIn }) => <LinkSignIn key={where.secret} link={where} />}</Lazy>;
    case 'join':
    case 'operator':
      return <Lazy load={loadClub}>{({ Entry }) => <Entry link={where} />}</Lazy>;
    case 'admin':
      return <Lazy load={loadAdmin}>{({ AdminPage }) => <AdminPage view={where.view} />}</Lazy>;
    case 'nowhere':
      return (
        <Notice title={t('dead-end')} text={describeOwnFailure('not-found', 'There is nothing at this address.')} />
      );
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
  const open = passwordWanted.value;
  const { announcement, dealsStopped } = club.value;
  useWhenSeen(refreshClub, CLUB_REFRESH_MS);
  return (
    <>
      {(announcement || dealsStopped) && (
        <Lazy quiet load={loadClub}>
          {({ Banner }) => <Banner />}
        </Lazy>
      )}
      <Screen key={route.value.at} where={route.value} />
      {open && (
        <Lazy quiet load={loadLaterParts}>
          {({ PasswordSheet }) => <PasswordSheet open={open} />}
        </Lazy>
      )}
      <Toaster />
    </>
  );
}
