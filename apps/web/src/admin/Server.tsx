import type { Overview, ProcessHealth } from '@foolsgold/protocol/admin';
import type { VNode } from 'preact';
import { refreshClub } from '../shell/club/status.ts';
import { titleOf } from '../shell/listings.ts';
import { modWords } from '../shell/mods/catalogue.ts';
import { formatMoment } from '../shell/moment.ts';
import { askServer } from '../shell/player/ask.ts';
import { TaskButton } from '../shell/TaskButton.tsx';
import { act, acts } from './ask.ts';
import { Backup } from './Backup.tsx';
import { ActButton, Form, NumberField, TextField } from './Form.tsx';
import { Mark, Panel } from './Panel.tsx';
import { Seasons } from './Seasons.tsx';
import { t } from './words.ts';

function Announcing({ announcement }: Pick<Overview, 'announcement'>): VNode {
  const announce = (field: (name: string) => string): Promise<unknown> =>
    act({ type: 'announce', text: field('text'), minutes: Number(field('minutes')) });
  return (
    <Panel title={t('announce.title')} about={t('announce.about')}>
      {announcement && (
        <div class="admin-quote admin-line">
          <p>
            <bdi>{announcement.text}</bdi>{' '}
            <span class="hint">{t('until', { when: formatMoment(announcement.endsAt) })}</span>
          </p>
          <ActButton
            act={{ type: 'end-announcement' }}
            label={t('act.end-announcement')}
            look="button quiet admin-end"
          />
        </div>
      )}
      <Form action={t('act.announce')} onSubmit={announce}>
        <TextField name="text" label={t('announce.text')} maxLength={200} required />
        <NumberField name="minutes" label={t('announce.minutes')} defaultValue={15} max={43_200} />
      </Form>
    </Panel>
  );
}

function Deals({ dealsStopped, counts }: Overview): VNode {
  const type = dealsStopped ? 'allow-deals' : 'stop-deals';
  return (
    <Panel title={t('deals.title')} about={t('deals.about')}>
      <p class="admin-line">
        <Mark tone={dealsStopped ? 'bad' : 'good'}>{t(dealsStopped ? 'deals.stopped' : 'deals.allowed')}</Mark>
        {t('deals.playing', { count: counts.playing })}
      </p>
      <ActButton act={{ type }} label={t(`act.${type}`)} look={dealsStopped ? 'button primary' : 'button'} />
    </Panel>
  );
}

function Process({ health }: { readonly health: ProcessHealth | null }): VNode {
  if (!health) return <p class="admin-quote problem">{t('health.silent')}</p>;
  const { startedAt, megabytes, tables, sockets, faults } = health;
  const facts = [
    [t('health.since'), formatMoment(startedAt)],
    [t('health.memory'), t('health.megabytes', { count: megabytes })],
    [t('health.tables'), t('number', { count: tables })],
    [t('health.sockets'), t('number', { count: sockets })],
    [t('health.faults'), t('number', { count: faults })],
  ];
  return (
    <dl class="admin-quote admin-facts">
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt class="hint">{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Health({ health: { isReady, database, processes } }: Pick<Overview, 'health'>): VNode {
  return (
    <Panel title={t('health.title')}>
      <p class="admin-line">
        <Mark tone={isReady ? 'good' : 'bad'}>{t(isReady ? 'health.ready' : 'health.unready')}</Mark>
        {database === 'sqlite' ? 'SQLite' : 'PostgreSQL'} · {t('health.processes', { count: processes.length })}
      </p>
      {processes.map((health, index) => (
        <Process key={index} health={health} />
      ))}
    </Panel>
  );
}

function Mods({ mods, modProblems }: Overview): VNode | null {
  if (mods.length + modProblems.length === 0) return null;
  return (
    <Panel title={t('mods.title')}>
      {mods.map(({ id, title, game }) => (
        <p key={id}>
          <strong>{modWords(title)}</strong>{' '}
          <span class="hint">
            {id} · {titleOf(game)}
          </span>
        </p>
      ))}
      {modProblems.map((problem) => (
        <p key={problem} class="admin-quote">
          <Mark tone="bad">{t('mods.left-out')}</Mark> {problem}
        </p>
      ))}
    </Panel>
  );
}

async function stepDown(): Promise<void> {
  await askServer('DELETE', 'admin/sessions');
  acts.value += 1;
  await refreshClub();
}

/** What concerns the whole server. */
export function Server({ overview }: { readonly overview: Overview }): VNode {
  const isOperator = overview.you.role === 'operator';
  return (
    <div class="admin-panels">
      <div class="stack">
        <Announcing announcement={overview.announcement} />
        <Deals {...overview} />
        {isOperator && overview.season !== undefined && <Seasons running={overview.season} />}
      </div>
      <div class="stack">
        <Health health={overview.health} />
        {isOperator && <Backup last={overview.health.backedUpAt} />}
        <Mods {...overview} />
        {isOperator && (
          <Panel title={t('session.title')} about={t('session.about')}>
            <TaskButton class="button" task={stepDown}>
              {t('session.end')}
            </TaskButton>
          </Panel>
        )}
      </div>
    </div>
  );
}
