import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Told } from '../frame/Told.tsx';
import type { Player } from '../game-page.ts';
import type { Chapter } from './story.ts';
import { t } from './words.ts';
import '../frame/feed.css';

interface StoryProps {
  readonly story: readonly Chapter[];
  readonly players: readonly Player[];
  readonly current: Chapter | undefined;
  readonly onSeek: (position: number) => void;
}

/** Each line leads to its moment. Only the current one is a tab stop, as the arrow keys reach the rest. */
export function Story({ story, players, current, onSeek }: StoryProps): VNode {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const line = list.current?.querySelector<HTMLElement>('[aria-current]');
    line?.scrollIntoView({ block: 'nearest' });
    if (list.current?.contains(document.activeElement)) line?.focus();
  }, [current]);

  function onKeyDown(event: KeyboardEvent): void {
    const offset = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const next = offset && current && story[story.indexOf(current) + offset];
    if (!next) return;
    event.preventDefault();
    onSeek(next.position);
  }

  return (
    <ol ref={list} class="feed story plain" aria-label={t('moves')} onKeyDown={onKeyDown}>
      {story.map((chapter, index) => (
        <li key={chapter.position}>
          {index > 0 && chapter.turn !== story[index - 1]?.turn && (
            <p class="story-turn">{t('turn', { turn: chapter.turn })}</p>
          )}
          <button
            type="button"
            aria-current={chapter === current ? 'step' : undefined}
            tabIndex={chapter === current ? 0 : -1}
            onClick={() => onSeek(chapter.position)}
          >
            <Told text={chapter.text} players={players} />
            {chapter.claims.map((claim, number) => (
              <span key={number} class="hearsay">
                {claim}
              </span>
            ))}
          </button>
        </li>
      ))}
    </ol>
  );
}
