import type { ModListing } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Switch } from '../Choice.tsx';
import { isHost, type SessionProps, tell } from '../table/session.ts';
import { listOf } from '../words.ts';
import { modWords, refreshMods, serverMods } from './catalogue.ts';
import { t } from './words.ts';
import './mods.css';

/** A switch for each mod of the table's game. Everyone but the host is shown those that are on. */
export function ModChoice({ session }: SessionProps): VNode | null {
  const { table, online } = session;
  // A server that comes back may have other mods.
  useEffect(() => {
    if (online) refreshMods().catch(() => undefined);
  }, [online]);

  const chosen = table.mods ?? [];
  const offered = serverMods.value.filter(({ kind, game }) => kind !== 'game' && game === table.game);
  const on = offered.filter(({ id }) => chosen.includes(id));
  const gone = chosen.filter((name) => !on.some(({ id }) => id === name));
  const shown = isHost(session) ? offered : on;
  if (shown.length + gone.length === 0) return null;

  const choose = (mods: readonly ModListing[]): void =>
    tell(session, { type: 'choose', choices: { mods: mods.map(({ id }) => id) } });
  return (
    <div class="stack mod-choice" role="group" aria-label={t('mods')}>
      <h3>{t('mods')}</h3>
      {shown.map((mod) => {
        const rivals = on.filter(({ id }) => mod.clashes.includes(id));
        const others = on.filter((other) => other !== mod && !rivals.includes(other));
        const clash =
          rivals.length > 0 ? t('instead', { mods: listOf(rivals.map(({ title }) => modWords(title))) }) : '';
        return (
          <Switch
            key={mod.id}
            label={modWords(mod.title)}
            hint={`${modWords(mod.about)} ${clash}`.trim()}
            on={on.includes(mod)}
            onChange={isHost(session) ? (wanted) => choose(wanted ? [...others, mod] : others) : null}
          />
        );
      })}
      {gone.map((name) => (
        <Switch key={name} label={name} hint={t('gone')} on onChange={isHost(session) ? () => choose(on) : null} />
      ))}
    </div>
  );
}
