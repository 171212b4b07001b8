import type { VNode } from 'preact';
import type { Scene } from '../game-page.ts';
import { roleHidden } from '../preferences.ts';
import { Facts } from './Facts.tsx';
import { type Piece, pieceName } from './labels.ts';
import { type Picker, pickable, wants } from './picking.ts';
import { CardBack, CardFace, explainedPiece, Token } from './Pieces.tsx';
import { IconButton } from '../Icon.tsx';
import type { Spread } from './spread.ts';
import { tellingOf } from './telling.ts';
import { t } from './words.ts';

export function Tracks({ tracks }: Pick<Spread, 'tracks'>): VNode {
  return (
    <div class="pl-tracks">
      {tracks.map(({ title, steps, at }, index) => (
        <div key={index} class="pl-track">
          <h2>{title}</h2>
          <ol class="plain" aria-label={title}>
            {steps.map((piece, step) => (
              <li key={step} aria-current={step === at ? 'step' : undefined} {...(piece && explainedPiece(piece))}>
                <Token piece={piece} />
                <span class={piece ? 'visually-hidden' : 'pl-number'}>{piece ? pieceName(piece) : step + 1}</span>
              </li>
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}

function RowCard({ piece, id, picker }: { piece: Piece | null; id: string; picker: Picker }): VNode {
  if (!piece) {
    return (
      <span class="pl-card" role="img" aria-label={t('face-down')}>
        <CardBack />
      </span>
    );
  }
  const { spot, does } = piece;
  return spot !== undefined && wants(picker, 'spot') ? (
    <button
      type="button"
      class="pl-card"
      data-option={spot}
      {...explainedPiece(piece)}
      {...pickable(picker, { id, key: `spot ${spot}`, name: pieceName(piece), does })}
    >
      <CardFace piece={piece} />
    </button>
  ) : (
    <span class="pl-card" {...explainedPiece(piece)}>
      <CardFace piece={piece} />
    </span>
  );
}

export function Rows({ rows, picker }: Pick<Spread, 'rows'> & { readonly picker: Picker }): VNode {
  return (
    <div class="pl-rows">
      {rows.map(({ title, cards }, row) => (
        <div key={`${row} ${title}`} class="pl-row">
          <h2>{title}</h2>
          <ul class="plain" aria-label={title}>
            {cards.map((piece, index) => (
              <li key={`${index} ${piece?.key}`} style={{ '--beat': index }}>
                <RowCard piece={piece} id={`row ${row} ${index}`} picker={picker} />
              </li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}

/** The views of a game that describes no table, as labelled facts. */
export function Panels({ scene, perSeat }: { readonly scene: Scene; readonly perSeat: readonly string[] }): VNode {
  const { names } = tellingOf(scene);
  const common = Object.entries(scene.shared as object).filter(([key]) => !perSeat.includes(key));
  const isHidden = roleHidden.value;
  const panel = (title: string, value: unknown): VNode => (
    <section class="panel pl-panel">
      <h2>{title}</h2>
      <Facts value={value} names={names} />
    </section>
  );
  return (
    <div class="pl-panels">
      {scene.own !== null && (
        <section class="panel pl-panel">
          <h2>{t('own')}</h2>
          <IconButton
            icon={isHidden ? 'eye-off' : 'eye'}
            label={t('hide')}
            pressed={isHidden}
            onClick={() => (roleHidden.value = !isHidden)}
          />
          {isHidden ? <p class="hint">{t('hidden')}</p> : <Facts value={scene.own} names={names} />}
        </section>
      )}
      {common.length > 0 && panel(t('table'), Object.fromEntries(common))}
      {scene.open !== null && panel(t('open'), scene.open)}
    </div>
  );
}
