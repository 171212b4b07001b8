import type { Choices } from '@foolsgold/protocol';
import { LIMITS } from '@foolsgold/protocol/api';
import type { VNode } from 'preact';
import { Choice, Switch } from '../Choice.tsx';
import { VoiceChoice } from '../manners/Voice.tsx';
import { t as mannersWords } from '../manners/words.ts';
import { ModChoice } from '../mods/ModChoice.tsx';
import { isRatedInPlay, RatedChoice } from '../rated/AtTable.tsx';
import { HoursChoice } from '../slow/HoursChoice.tsx';
import { isHost, type SessionProps, tell } from '../table/session.ts';
import { ListSwitch } from './ListSwitch.tsx';
import { t } from './words.ts';

function describeClock(seconds: number | null): string {
  if (seconds === null) return t('clock-off');
  return seconds % 60 === 0 ? t('minutes', { count: seconds / 60 }) : t('seconds', { count: seconds });
}

/** What the host chooses, shown to all. The game's options can change only in the lobby. */
export function HouseRules({ session }: SessionProps): VNode {
  const { table, page } = session;
  const inLobby = table.phase === 'lobby';
  const content = table.content ?? page.rules.content.open?.(page.rules.content.standard);
  const chooser = <Key extends keyof Choices>(key: Key): ((value: Choices[Key]) => void) | null =>
    isHost(session) ? (value) => tell(session, { type: 'choose', choices: { [key]: value } }) : null;

  return (
    <div class="stack">
      {inLobby && <ModChoice session={session} />}
      <RatedChoice session={session} />
      <HoursChoice session={session} />
      {!table.turnHours && (
        <Choice<number | null>
          label={t('clock')}
          value={table.clock}
          options={[...(table.rated && table.clock ? [] : [null]), ...LIMITS.clocks].map((value) => ({
            value,
            label: describeClock(value),
          }))}
          onChange={isRatedInPlay(table) ? null : chooser('clock')}
        />
      )}
      <ListSwitch session={session} />
      <Switch label={t('lock')} hint={t('lock-why')} on={table.locked} onChange={chooser('locked')} />
      {(table.watchers.length > 0 || table.hearSpectators) && (
        <Switch
          label={mannersWords('hear')}
          hint={mannersWords('hear-why')}
          on={table.hearSpectators === true}
          onChange={chooser('hearSpectators')}
        />
      )}
      <VoiceChoice session={session} />
      {inLobby && (
        <page.Options
          options={page.rules.options.parse(table.options)}
          seats={table.seats.length}
          content={content}
          onChange={chooser('options')}
        />
      )}
    </div>
  );
}
