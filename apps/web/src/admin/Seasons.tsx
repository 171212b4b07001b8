import type { Season } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { isolate } from '../shell/bidi.ts';
import { formatDay } from '../shell/moment.ts';
import { act } from './ask.ts';
import { ActButton, Form, TextField } from './Form.tsx';
import { Panel } from './Panel.tsx';
import { t } from './words.ts';

const LONGEST_NAME = 40;

/** One that is running has to be ended first, so that no slip of the finger resets the standings. */
export function Seasons({ running }: { readonly running: Season | null }): VNode {
  const type = running ? 'rename-season' : 'start-season';
  return (
    <Panel title={t('season.title')} about={t('season.about')}>
      {running && (
        <div class="admin-quote admin-line">
          <p>
            <bdi>{running.name}</bdi> <span class="hint">{t('season.since', { day: formatDay(running.beganAt) })}</span>
          </p>
          <ActButton
            act={{ type: 'end-season' }}
            label={t('act.end-season')}
            warning={t('season.ending', { name: isolate(running.name) })}
            look="button quiet admin-end"
          />
        </div>
      )}
      <Form action={t(`act.${type}`)} look="" onSubmit={(field) => act({ type, name: field('name') })}>
        <TextField name="name" label={t(running ? 'rename.name' : 'season.name')} maxLength={LONGEST_NAME} required />
      </Form>
    </Panel>
  );
}
