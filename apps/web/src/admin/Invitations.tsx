import type { ActResult, Invitation, Overview } from '@foolsgold/protocol/admin';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolate } from '../shell/bidi.ts';
import { QrCode, ShareLink } from '../shell/frame/ShareLink.tsx';
import { formatMoment } from '../shell/moment.ts';
import { linkTo } from '../shell/route.ts';
import { Sheet } from '../shell/Sheet.tsx';
import { act } from './ask.ts';
import { ActButton, Form, NumberField, TextField } from './Form.tsx';
import { List } from './List.tsx';
import { Mark, Panel } from './Panel.tsx';
import { t } from './words.ts';

function InvitationRow({ invitation }: { readonly invitation: Invitation }): VNode {
  const { id, label, used, uses, state, expiresAt } = invitation;
  return (
    <li>
      <div>
        <p class="admin-line">
          <strong>
            <bdi>{label || id}</bdi>
          </strong>
          <Mark tone={state === 'open' ? 'good' : undefined}>{t(`invitation.${state}`)}</Mark>
        </p>
        <p class="hint">
          {t('invitation.uses', { used, uses })}
          {state === 'open' && ` · ${t('until', { when: formatMoment(expiresAt) })}`}
        </p>
      </div>
      {state === 'open' && (
        <ActButton
          act={{ type: 'revoke', invitation: id }}
          label={t('act.revoke')}
          about={label || id}
          warning={t('invitation.revoking', { label: isolate(label || id) })}
          look="button quiet"
        />
      )}
    </li>
  );
}

export function Invitations({ overview: { you, counts } }: { readonly overview: Overview }): VNode {
  const [made, setMade] = useState<ActResult['link']>();
  async function invite(field: (name: string) => string): Promise<void> {
    const [uses, days] = [Number(field('uses')), Number(field('days'))];
    setMade((await act({ type: 'invite', label: field('label'), uses, days })).link);
  }
  const link = made && linkTo({ at: 'join', invitation: made.secret }, made.base);
  return (
    <div class="admin-panels">
      <div class="stack">
        <Panel title={t('invite.title')} about={t('invite.about')}>
          <Form action={t('act.invite')} onSubmit={invite}>
            <TextField name="label" label={t('invite.label')} maxLength={60} />
            <div class="pair">
              <NumberField name="uses" label={t('invite.uses')} defaultValue={1} max={1000} />
              <NumberField name="days" label={t('invite.days')} defaultValue={7} max={365} />
            </div>
          </Form>
        </Panel>
        {you.role === 'operator' && counts.outside > 0 && (
          <Panel title={t('outside.title')} about={t('outside.about', { count: counts.outside })}>
            <ActButton act={{ type: 'admit-all' }} label={t('act.admit-all')} warning={t('outside.warning')} />
          </Panel>
        )}
      </div>
      <List<Invitation> path="invitations" none={t('invitations.none')}>
        {(invitation) => <InvitationRow key={invitation.id} invitation={invitation} />}
      </List>
      {link && (
        <Sheet title={t('invite.made')} onClose={() => setMade(undefined)}>
          <div class="stack admin-link">
            <QrCode link={link} />
            <ShareLink link={link} />
            <p class="hint">{t('invite.once')}</p>
          </div>
        </Sheet>
      )}
    </div>
  );
}
