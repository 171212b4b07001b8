import type { Claim, Seat } from '@foolsgold/rules';
import type { VNode } from 'preact';
import { type Entry, Glossary } from '../../games/tabletop/HelpParts.tsx';
import { MarkChoice } from '../../games/tabletop/MarkChoice.tsx';
import { nameOf, playerLines } from '../../games/tabletop/players.ts';
import { t as frameWords } from '../frame/words.ts';
import type { Controls, Scene } from '../game-page.ts';
import { Sheet } from '../Sheet.tsx';
import { type Piece, pieceName } from './labels.ts';
import { Art, stepLines } from './Pieces.tsx';
import type { SeatSpread } from './spread.ts';
import { t } from './words.ts';

interface SheetProps {
  readonly scene: Scene;
  readonly controls: Controls | null;
  /** All that the viewer can claim now. */
  readonly claims: readonly Claim[];
  readonly describeClaim: (claim: Claim, scene: Scene) => string;
  readonly onClose: () => void;
}

export function entryOf(piece: Piece): Entry {
  return { picture: <Art class="pl-entry" svg={piece.svg} />, name: pieceName(piece), text: piece.does ?? '' };
}

function ClaimButtons({ scene, controls, claims, describeClaim, onClose }: SheetProps): VNode {
  return (
    <div class="pl-claims" role="group" aria-label={t('claims')}>
      {claims.map((claim) => (
        <button
          key={JSON.stringify(claim)}
          type="button"
          class="button"
          onClick={() => {
            controls?.claim(claim);
            onClose();
          }}
        >
          {describeClaim(claim, scene)}
        </button>
      ))}
    </div>
  );
}

/** All that the viewer knows of a seat, what was said of it, and what they can say and note. */
export function SeatSheet(props: SheetProps & { readonly seat: Seat; readonly own: SeatSpread | undefined }): VNode {
  const { scene, controls, seat, own, describeClaim, onClose } = props;
  const player = scene.players[seat];
  const pieces = [own?.role, ...(own?.tokens ?? [])].flatMap((piece) => piece ?? []);
  const claims = props.claims.filter(({ about }) => about === seat);
  const lines = [
    ...(player ? playerLines(player) : []),
    ...stepLines(own?.steps ?? []),
    ...(own?.hand.length ? [t('holds', { cards: own.hand.map(pieceName).join(', ') })] : []),
    ...scene.claims
      .filter(({ about }) => about === seat)
      .map((claim) => frameWords('claimed', { name: nameOf(scene, claim.by), claim: describeClaim(claim, scene) })),
  ];
  return (
    <Sheet title={nameOf(scene, seat)} onClose={onClose}>
      <div class="stack">
        {pieces.length > 0 && <Glossary entries={pieces.map(entryOf)} />}
        <div>
          {lines.map((line, index) => (
            <p key={index}>{line}</p>
          ))}
        </div>
        {claims.length > 0 && <ClaimButtons {...props} claims={claims} />}
        <MarkChoice scene={scene} controls={controls} seat={seat} />
      </div>
    </Sheet>
  );
}

export function ClaimSheet(props: SheetProps): VNode {
  return (
    <Sheet title={t('claims')} onClose={props.onClose}>
      <ClaimButtons {...props} />
    </Sheet>
  );
}
