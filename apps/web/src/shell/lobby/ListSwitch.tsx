import type { VNode } from 'preact';
import { Switch } from '../Choice.tsx';
import { hasTableList } from '../site.ts';
import { isHost, type SessionProps, tell } from '../table/session.ts';
import { t } from './finding-words.ts';

/** Everyone sees whether the table is listed, since that makes its matches public. */
export function ListSwitch({ session }: SessionProps): VNode | null {
  const { listed = false, locked } = session.table;
  if (!listed && !hasTableList()) return null;
  return (
    <Switch
      label={t('list')}
      hint={t(listed && locked ? 'list-locked' : 'list-why')}
      on={listed}
      onChange={isHost(session) ? (on) => tell(session, { type: 'choose', choices: { listed: on } }) : null}
    />
  );
}
