import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GamePage } from '../game-page.ts';
import { IconButton } from '../Icon.tsx';
import { muted } from '../preferences.ts';
import { Sheet } from '../Sheet.tsx';
import { type LogProps, LogSheet } from './Log.tsx';
import { t } from './words.ts';

export function RulesButton({ page }: { readonly page: GamePage }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="help" label={t('rules')} onClick={() => setOpen(true)} />
      {open && (
        <Sheet title={t('rules')} wide onClose={() => setOpen(false)}>
          <page.Help />
        </Sheet>
      )}
    </>
  );
}

interface LogButtonProps extends LogProps {
  readonly onRead?: () => void;
}

export function LogButton({ onRead, ...log }: LogButtonProps): VNode {
  const [open, setOpen] = useState(false);
  const missed = log.missedFrom !== undefined;
  function close(): void {
    setOpen(false);
    onRead?.();
  }
  return (
    <>
      <IconButton
        icon="log"
        label={missed ? t('log-unread') : t('log')}
        badge={missed ? '' : undefined}
        onClick={() => setOpen(true)}
      />
      {open && <LogSheet {...log} onClose={close} />}
    </>
  );
}

export function MuteButton(): VNode {
  return (
    <IconButton
      icon={muted.value ? 'muted' : 'sound'}
      label={t('mute')}
      pressed={muted.value}
      onClick={() => (muted.value = !muted.value)}
    />
  );
}
