import type { Mark } from '@foolsgold/protocol';
import type { Seat } from '@foolsgold/rules';
import { darkCave } from '@foolsgold/rules/dark-cave';
import type { Cell } from '@foolsgold/rules/tunnels';
import type { VNode } from 'preact';
import { Choice } from '../../../shell/Choice.tsx';
import type { Controls } from '../../../shell/game-page.ts';
import { Icon } from '../../../shell/Icon.tsx';
import { Sheet } from '../../../shell/Sheet.tsx';
import { Picture } from '../../../stage/Picture.tsx';
import { cellPoint } from '../../tunnels/grid.ts';
import { dwarfArt, goalBackArt } from '../art/index.ts';
import { dwarfPoint } from '../cave/places.ts';
import { claimsAbout } from '../scene.ts';
import { explainCell, explainSeat } from '../words/explanations.ts';
import { cardLabel } from '../words/naming.ts';
import { t } from '../words/table-words.ts';
import { CLAIM_ICONS } from './Claims.tsx';
import { CardFace } from './Figures.tsx';
import type { TableProps } from './table.ts';
import './talk-sheet.css';

const MARKS: readonly (Mark | null)[] = [null, 'friend', 'unsure', 'foe'];

interface TalkSheetProps extends TableProps {
  readonly about: Seat | Cell;
  readonly controls: Controls | null;
  readonly onClose: () => void;
}

/** All about one seat or one goal, and what the viewer can say of it. */
export function TalkSheet({ table: { scene, shown, show }, about, controls, onClose }: TalkSheetProps): VNode {
  const isSeat = typeof about === 'number';
  const { title, lines } = isSeat ? explainSeat(scene, shown, about) : explainCell(scene, shown, about);
  const claims = darkCave.claims(scene.shared).filter((claim) => claim.about === about);
  const mine = claimsAbout(scene, about).find(({ by }) => by === scene.seat);
  const point = isSeat ? dwarfPoint(shown, about) : cellPoint(about);
  const hand = isSeat ? scene.open?.hands[about] : undefined;
  const andClose = (deed: () => void) => (): void => {
    deed();
    onClose();
  };

  return (
    <Sheet title={title} onClose={onClose}>
      <div class="stack dc-talk">
        <div class="dc-talk-facts">
          {isSeat ? (
            <Picture of={dwarfArt} args={[about, shown.dwarfs[about]?.clan ?? 'yellow']} />
          ) : (
            <Picture class="dc-face" of={goalBackArt} args={[]} />
          )}
          <ul class="plain">
            {lines.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </div>
        {hand && (
          <div class="dc-talk-hand">
            {hand.map((card, index) => (
              <span key={index} role="img" aria-label={cardLabel(card)}>
                <CardFace card={card} />
              </span>
            ))}
          </div>
        )}
        {controls && claims.length > 0 && (
          <fieldset class="dc-talk-claims">
            <legend>{t('claim.title')}</legend>
            {claims.map((claim) => {
              const key = `claim.${claim.says}`;
              return (
                <button
                  key={key}
                  type="button"
                  class="button"
                  data-says={claim.says}
                  aria-pressed={mine?.says === claim.says}
                  onClick={andClose(() => mine?.says !== claim.says && controls.claim(claim))}
                >
                  <Icon name={CLAIM_ICONS[claim.says] ?? 'claim'} />
                  {t.has(key) ? t(key) : claim.says}
                </button>
              );
            })}
          </fieldset>
        )}
        {controls && isSeat && about !== scene.seat && (
          <Choice
            label={t('mark.title')}
            value={scene.players[about]?.mark ?? null}
            options={MARKS.map((value) => ({ value, label: t(`mark.${value ?? 'none'}`) }))}
            onChange={(mark) => controls.mark(about, mark)}
          />
        )}
        {point && (
          <button type="button" class="button quiet" onClick={andClose(() => show.linger(point))}>
            <Icon name="frame" />
            {t('seat.find')}
          </button>
        )}
      </div>
    </Sheet>
  );
}
