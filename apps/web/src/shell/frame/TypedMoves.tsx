import { LIMITS } from '@foolsgold/protocol/api';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Controls } from '../game-page.ts';
import { IconButton } from '../Icon.tsx';
import { t as pageWords } from '../page-words.ts';
import { showToast } from '../toasts.ts';
import type { Showing } from './sentences.ts';
import { t } from './words.ts';

const MOST_SUGGESTED = 30;

function legalMoves({ page: { rules }, scene: { seat, shared, own, waiting } }: Showing): string[] {
  if (seat === null || !waiting.includes(seat)) return [];
  return rules.moves({ seat, shared, own }).map((move) => rules.makeMove(move));
}

interface TypedMovesProps extends Showing {
  readonly controls: Controls | null;
  readonly onClose: () => void;
}

/** A line for moves in the notation. It is no dialog, so the board and the live region go on beside it. */
export function TypedMoves({ controls, onClose, ...showing }: TypedMovesProps): VNode {
  const [text, setText] = useState('');
  const field = useRef<HTMLInputElement>(null);
  const legal = useMemo(() => legalMoves(showing), [showing.scene]);
  const begun = text.trim().toLowerCase();
  const suggested = legal.filter((move) => move.toLowerCase().startsWith(begun)).slice(0, MOST_SUGGESTED);
  // After the menu that opened this has handed the focus back to its button.
  useLayoutEffect(() => queueMicrotask(() => field.current?.focus()), []);

  async function play(): Promise<void> {
    const moves = text.split(';').flatMap((move) => move.trim() || []);
    if (moves.length > LIMITS.moves) return showToast(t('typed-too-many', { limit: LIMITS.moves }));
    if (moves.length === 0 || !controls) return;
    setText('');
    const answer = await controls.move(moves);
    if (!answer.ok) setText((since) => since || text);
  }

  return (
    <form
      class="typed row"
      onSubmit={(event) => {
        event.preventDefault();
        void play();
      }}
      onKeyDown={(event) => event.key === 'Escape' && onClose()}
    >
      <input
        ref={field}
        class="field"
        list="legal-moves"
        value={text}
        aria-label={t('typed-move')}
        placeholder={legal[0] === undefined ? t('typed-wait') : t('typed-example', { move: legal[0] })}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => setText(event.currentTarget.value)}
        onKeyDown={(event) => {
          // While it shows suggestions, WebKit keeps Enter for itself, even if the whole of a move has been typed.
          if (event.key !== 'Enter' || !legal.some((move) => move.toLowerCase() === begun)) return;
          event.preventDefault();
          void play();
        }}
      />
      <datalist id="legal-moves">
        {suggested.map((move) => (
          <option key={move} value={move} />
        ))}
      </datalist>
      <button class="button" disabled={!controls}>
        {t('typed-play')}
      </button>
      <IconButton icon="close" label={pageWords('close')} onClick={onClose} />
    </form>
  );
}
