import type { Mark } from '@foolsgold/protocol';
import type { Seat } from '@foolsgold/rules';
import type { VNode } from 'preact';
import { Choice } from '../../shell/Choice.tsx';
import type { Controls, Scene } from '../../shell/game-page.ts';
import { t } from './words.ts';

const MARKS: readonly (Mark | null)[] = [null, 'friend', 'unsure', 'foe'];

interface Props {
  readonly scene: Pick<Scene, 'players' | 'seat'>;
  readonly controls: Controls | null;
  readonly seat: Seat;
}

/** The viewer's private note on another seat. */
export function MarkChoice({ scene, controls, seat }: Props): VNode | null {
  if (!controls || seat === scene.seat) return null;
  return (
    <Choice
      label={t('mark.title')}
      value={scene.players[seat]?.mark ?? null}
      options={MARKS.map((value) => ({ value, label: t(`mark.${value ?? 'none'}`) }))}
      onChange={(mark) => controls.mark(seat, mark)}
    />
  );
}
