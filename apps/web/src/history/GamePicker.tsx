import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { Icon } from '../shell/Icon.tsx';
import { titleOf } from '../shell/listings.ts';
import { coverOf } from './naming.ts';
import './game-picker.css';

interface GamePickerProps {
  readonly class: string;
  readonly label: string;
  readonly games: readonly { readonly game: string; readonly note: VNode | string }[];
  readonly chosen: string | undefined;
  readonly onChoose: (game: string) => void;
}

/** Shows nothing where there is one game. */
export function GamePicker({ class: look, label, games, chosen, onChoose }: GamePickerProps): VNode | null {
  const name = useId();
  if (games.length < 2) return null;
  return (
    <div class={`game-picker ${look}`} role="radiogroup" aria-label={label}>
      {games.map(({ game, note }) => (
        <label key={game}>
          <input type="radio" name={name} checked={game === chosen} onChange={() => onChoose(game)} />
          {coverOf(game) ? <img src={coverOf(game)} alt="" /> : <Icon name="mask" />}
          <b>{titleOf(game)}</b> <span class="hint">{note}</span>
        </label>
      ))}
    </div>
  );
}
