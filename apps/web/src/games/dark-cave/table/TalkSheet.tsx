import type { Seat } from '@foolsgold/rules';
import { darkCave } from '@foolsgold/rules/dark-cave';
import type { Cell } from '@foolsgold/rules/tunnels';
import type { VNode } from 'preact';
import type { Controls } from '../../../shell/game-page.ts';
import { Icon } from '../../../shell/Icon.tsx';
import { Picture } from '../../../stage/Picture.tsx';
import { cellPoint } from '../../tunnels/grid.ts';
import { TalkSheet as Sheet } from '../../tunnels/table/TalkSheet.tsx';
import { dwarfArt, goalBackArt } from '../art/index.ts';
import { dwarfPoint } from '../cave/places.ts';
import { explainCell, explainSeat } from '../words/explanations.ts';
import { t } from '../words/table-words.ts';
import type { BoardPartProps } from './context.ts';
import { kit } from './Figures.tsx';

interface TalkSheetProps extends BoardPartProps {
  readonly about: Seat | Cell;
  readonly controls: Controls | null;
  readonly onClose: () => void;
}

/** All about one seat or one goal, and what the viewer can say of it. */
export function TalkSheet({ context: { scene, shown, show }, about, controls, onClose }: TalkSheetProps): VNode {
  const isSeat = typeof about === 'number';
  const point = isSeat ? dwarfPoint(shown, about) : cellPoint(about);
  const find = (): void => {
    if (point) show.linger(point);
    onClose();
  };
  return (
    <Sheet
      {...{ kit, scene, controls, about, onClose }}
      claims={darkCave.claims(scene.shared)}
      explanation={isSeat ? explainSeat(scene, shown, about) : explainCell(scene, shown, about)}
      picture={
        isSeat ? (
          <Picture of={dwarfArt} args={[about, shown.dwarfs[about]?.clan ?? 'yellow']} />
        ) : (
          <Picture class="tn-face" of={goalBackArt} args={[]} />
        )
      }
      hand={isSeat ? scene.open?.hands[about] : undefined}
    >
      {point && (
        <button type="button" class="button quiet" onClick={find}>
          <Icon name="frame" />
          {t('seat.find')}
        </button>
      )}
    </Sheet>
  );
}
