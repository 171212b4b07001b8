import type { Pace, TableInfo } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { Choice } from '../Choice.tsx';
import { IconButton } from '../Icon.tsx';
import { showToast } from '../toasts.ts';
import { ask, type SessionProps, tell } from './session.ts';
import { t } from './words.ts';

const PACES: readonly Pace[] = ['relaxed', 'brisk', 'instant'];
const NEXT = { relaxed: 'brisk', brisk: 'instant', instant: 'relaxed' } as const;
const ICON = { relaxed: 'pace-1', brisk: 'pace-2', instant: 'pace-3' } as const;

export function hasBots({ seats }: TableInfo): boolean {
  return seats.some(({ bot, standIn }) => bot !== null || standIn);
}

const describe = (pace: Pace): string => t('pace-now', { pace: t(`pace-${pace}`) });

export function PaceChoice({ session }: SessionProps): VNode {
  return (
    <Choice
      label={t('pace')}
      value={session.table.pace}
      options={PACES.map((value) => ({ value, label: t(`pace-${value}`) }))}
      onChange={(pace) => tell(session, { type: 'pace', pace })}
    />
  );
}

export function PaceButton({ session }: SessionProps): VNode {
  const { pace } = session.table;
  async function quicken(): Promise<void> {
    const answer = await ask(session, { type: 'pace', pace: NEXT[pace] });
    if (answer.ok) showToast(describe(NEXT[pace]), 'news');
  }
  return <IconButton icon={ICON[pace]} label={describe(pace)} onClick={() => void quicken()} />;
}
