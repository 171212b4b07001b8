import { ApiError } from '@foolsgold/protocol/api';
import type { VNode } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { Switch } from '../Choice.tsx';
import { describeError } from '../failure.ts';
import '../failure-words.ts';
import { Icon } from '../Icon.tsx';
import { useWhenSeen } from '../player/when-seen.ts';
import { findObstacle, isPermitted, type Obstacle } from './obstacle.ts';
import { KINDS, notifications, readNotifications, switchOff, switchOn, wantKind } from './subscription.ts';
import { t } from './words.ts';
import './notify.css';

/** Anything but the server's refusal comes from the browser's own push service. */
export function describePushError(error: unknown): string {
  return error instanceof ApiError ? describeError(error) : t('failed');
}

export function WhyNot({ reason }: { readonly reason: Obstacle | 'off' | 'no-player' }): VNode {
  return (
    <div class="notify-why-not" role="status">
      <Icon name="info" />
      <div class="stack">
        <p>
          <strong>{t(reason)}</strong> {t(`${reason}-cure`)}
        </p>
        {reason !== 'no-player' && <p class="hint">{t('meanwhile')}</p>}
      </div>
    </div>
  );
}

/** This device's switches, or why it has none. For a browser that has a player. */
export function Notifications(): VNode {
  const [obstacle, setObstacle] = useState(findObstacle);
  const [problem, setProblem] = useState('');
  const [underWay, setUnderWay] = useState(0);
  // The player may come back from the browser's settings.
  useWhenSeen(
    useCallback(() => {
      setObstacle(findObstacle());
      return readNotifications();
    }, []),
  );

  function attempt(work: Promise<boolean | void>): void {
    setProblem('');
    setUnderWay((count) => count + 1);
    work
      .then(
        (isAllowed) => setProblem(isAllowed === false ? t('unanswered') : ''),
        (error: unknown) => setProblem(describePushError(error)),
      )
      .finally(() => {
        setUnderWay((count) => count - 1);
        setObstacle(findObstacle());
      });
  }

  const reason = notifications.value?.key === null ? 'off' : obstacle;
  if (reason) return <WhyNot reason={reason} />;
  const kinds = isPermitted() ? notifications.value?.subscription?.kinds : undefined;
  return (
    <div class="notify" aria-busy={underWay > 0}>
      <Switch
        label={t('switch')}
        hint={t('switch-why')}
        on={kinds !== undefined}
        onChange={(on) => attempt(on ? switchOn() : switchOff())}
      />
      {kinds && (
        <fieldset>
          <legend>{t('kinds')}</legend>
          {KINDS.map((kind) => (
            <Switch
              key={kind}
              label={t(kind)}
              on={kinds.includes(kind)}
              onChange={(on) => attempt(wantKind(kind, on))}
            />
          ))}
        </fieldset>
      )}
      <p class="problem" role="alert">
        {problem}
      </p>
    </div>
  );
}
