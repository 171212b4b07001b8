import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { coverOf } from '../history/naming.ts';
import { titleOf } from '../shell/listings.ts';
import { t } from './words.ts';

interface GamePickerProps {
  readonly games: readonly { readonly game: string; readonly note: VNode | string }[];
  readonly chosen: string;
  readonly onChoose: (game: string) => void;
}

/** Shows nothing where there is one game. */
export function GamePicker({ games, chosen, onChoose }: GamePickerProps): VNode | null {
  const name = useId();
  if (games.length < 2) return null;
  return (
    <div class="standings-games" role="radiogroup" aria-label={t('game')}>
      {games.map(({ game, note }) => (
        <label key={game}>
          <input type="radio" name={name} checked={game === chosen} onChange={() => onChoose(game)} />
          <img src={coverOf(game)} alt="" />
          <b>{titleOf(game)}</b> <span class="hint">{note}</span>
        </label>
      ))}
    </div>
  );
}
