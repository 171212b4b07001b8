import type { Claim, Seat } from '@foolsgold/rules';
import type { Cell } from '@foolsgold/rules/tunnels';
import type { ComponentChildren, VNode } from 'preact';
import type { Controls, Scene } from '../../../shell/game-page.ts';
import { Sheet } from '../../../shell/Sheet.tsx';
import type { Explanation } from '../../../stage/explaining.ts';
import { MarkChoice } from '../../tabletop/MarkChoice.tsx';
import { claimsAbout } from '../talk.ts';
import { t } from '../words/table-words.ts';
import type { Kit } from './kit.ts';
import './talk-sheet.css';

interface TalkProps {
  readonly kit: Kit;
  readonly scene: Pick<Scene, 'players' | 'seat' | 'claims'>;
  readonly controls: Controls | null;
  readonly about: Seat | Cell;
  /** All that can be claimed now, about anything. */
  readonly claims: readonly Claim[];
  readonly onClose: () => void;
}

/** One tap for each thing that the viewer can say of a seat or a goal. */
export function ClaimButtons({ kit, scene, controls, about, claims, onClose }: TalkProps): VNode | null {
  const fitting = claims.filter((claim) => claim.about === about);
  if (!controls || fitting.length === 0) return null;
  const mine = claimsAbout(scene, about, fitting[0]?.round).find(({ by }) => by === scene.seat);
  const say = (claim: Claim): void => {
    if (mine?.says !== claim.says) controls.claim(claim);
    onClose();
  };
  return (
    <fieldset class="tn-talk-claims" data-count={fitting.length}>
      <legend>{t('claim.title')}</legend>
      {fitting.map((claim) => (
        <button
          key={claim.says}
          type="button"
          class="button"
          data-says={claim.says}
          aria-pressed={mine?.says === claim.says}
          onClick={() => say(claim)}
        >
          {kit.claimSign(claim.says)}
          {kit.claimLabel(claim.says)}
        </button>
      ))}
    </fieldset>
  );
}

interface TalkSheetProps extends TalkProps {
  readonly explanation: Explanation;
  readonly picture: VNode;
  /** In a replay with everything open. */
  readonly hand: readonly string[] | undefined;
  readonly children?: ComponentChildren;
}

/** All about one seat or one goal, and what the viewer can say of it. */
export function TalkSheet({ explanation, picture, hand, children, ...talk }: TalkSheetProps): VNode {
  const { kit, scene, controls, about, onClose } = talk;
  return (
    <Sheet title={explanation.title} onClose={onClose}>
      <div class="stack tn-talk">
        <div class="tn-talk-facts">
          {picture}
          <ul class="plain">
            {explanation.lines.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </div>
        {hand && (
          <div class="tn-talk-hand">
            {hand.map((card, index) => (
              <span key={index} role="img" aria-label={kit.cardLabel(card)}>
                {kit.face(card)}
              </span>
            ))}
          </div>
        )}
        <ClaimButtons {...talk} />
        {typeof about === 'number' && <MarkChoice scene={scene} controls={controls} seat={about} />}
        {children}
      </div>
    </Sheet>
  );
}
