import type { Overview } from '@foolsgold/protocol/admin';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { makeRoute } from '../shell/address.ts';
import '../shell/failure-words.ts';
import { describeError, isFailure, isUnreachable } from '../shell/failure.ts';
import { Icon, type IconName } from '../shell/Icon.tsx';
import { LanguageChoice } from '../shell/LanguageChoice.tsx';
import { Notice, Unreachable, Waiting } from '../shell/Notice.tsx';
import { t as pageWords } from '../shell/page-words.ts';
import { askServer } from '../shell/player/ask.ts';
import { Problem } from '../shell/Problem.tsx';
import { useTitle } from '../shell/title.ts';
import { useAsked } from './ask.ts';
import { Invitations } from './Invitations.tsx';
import { Log } from './Log.tsx';
import { Matches } from './Matches.tsx';
import { Now } from './Now.tsx';
import { Mark } from './Panel.tsx';
import { Players } from './Players.tsx';
import { chosenPlayer, PlayerSheet } from './PlayerSheet.tsx';
import { Reports } from './Reports.tsx';
import { Server } from './Server.tsx';
import { Tables } from './Tables.tsx';
import { t } from './words.ts';
import './admin.css';

const REFRESH_MS = 10_000;

interface Tab {
  readonly view: 'now' | 'tables' | 'players' | 'reports' | 'matches' | 'invitations' | 'server' | 'log';
  readonly icon: IconName;
  readonly show: (overview: Overview) => VNode;
  readonly isWanted?: (overview: Overview) => boolean;
}

const NOW: Tab = { view: 'now', icon: 'eye', show: (overview) => <Now overview={overview} /> };
const TABS: readonly Tab[] = [
  NOW,
  { view: 'tables', icon: 'people', show: (overview) => <Tables overview={overview} /> },
  { view: 'players', icon: 'person', show: (overview) => <Players overview={overview} /> },
  {
    view: 'reports',
    icon: 'flag',
    show: ({ counts }) => <Reports count={counts.reports} />,
    isWanted: ({ hasReports }) => hasReports,
  },
  { view: 'matches', icon: 'trophy', show: () => <Matches /> },
  {
    view: 'invitations',
    icon: 'invite',
    show: (overview) => <Invitations overview={overview} />,
    isWanted: ({ membersOnly }) => membersOnly,
  },
  { view: 'server', icon: 'shield', show: (overview) => <Server overview={overview} /> },
  { view: 'log', icon: 'log', show: () => <Log /> },
];

function fetchOverview(): Promise<Overview> {
  return askServer('GET', `admin/overview?offset=${-new Date().getTimezoneOffset()}`);
}

function Refused({ error }: { readonly error: unknown }): VNode {
  if (isUnreachable(error)) return <Unreachable />;
  return <Notice title={t('title')} text={isFailure(error, 'staff-only') ? t('staff-only') : describeError(error)} />;
}

/** The page of the operator and the moderators. */
export function AdminPage({ view }: { readonly view: string | undefined }): VNode {
  const { value: overview, error } = useAsked('overview', fetchOverview, REFRESH_MS);
  const tabs = TABS.filter(({ isWanted }) => !overview || (isWanted?.(overview) ?? true));
  const tab = tabs.find((each) => each.view === view) ?? NOW;
  const chosen = chosenPlayer.value;
  useTitle(t(`tab.${tab.view}`), t('title'));
  useEffect(() => () => void (chosenPlayer.value = undefined), []);

  if (isFailure(error, 'staff-only') || (error && !overview)) return <Refused error={error} />;
  if (!overview) return <Waiting />;
  const { you, counts, health } = overview;
  const isUnwell = !health.isReady || health.processes.includes(null);
  const badges: Partial<Record<Tab['view'], string | false>> = {
    reports: counts.reports > 0 && t('number', { count: counts.reports }),
    server: isUnwell && '!',
  };
  return (
    <div class="column-page admin">
      <header>
        <div class="admin-head">
          <a class="icon-button" href={makeRoute({ at: 'front' })} aria-label={pageWords('home')}>
            <Icon name="left" />
          </a>
          <h1>{t('title')}</h1>
          <p class="admin-line admin-end">
            <bdi>{you.name}</bdi>
            <Mark tone="gold">{t(`role.${you.role}`)}</Mark>
          </p>
        </div>
        <nav class="admin-tabs" aria-label={t('title')}>
          {tabs.map((each) => (
            <a
              key={each.view}
              href={makeRoute({ at: 'admin', view: each === NOW ? undefined : each.view })}
              aria-current={each === tab ? 'page' : undefined}
            >
              <Icon name={each.icon} />
              {t(`tab.${each.view}`)}
              {badges[each.view] && <span class="admin-badge">{badges[each.view]}</span>}
            </a>
          ))}
        </nav>
      </header>
      <main key={tab.view} class="stack" tabIndex={-1}>
        <Problem text={error ? describeError(error) : ''} />
        {tab.show(overview)}
      </main>
      <footer>
        <LanguageChoice />
      </footer>
      {chosen && <PlayerSheet key={chosen.id} chosen={chosen} overview={overview} />}
    </div>
  );
}
