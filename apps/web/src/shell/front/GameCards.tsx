import type { VNode } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { svgUrl } from '../../art/svg.ts';
import { FirstIcon } from '../FirstIcon.tsx';
import { allGames, type Offered } from '../listings.ts';
import { t } from './words.ts';
import './game-cards.css';

interface GameCardsProps {
  readonly chosen: Offered;
  readonly onChoose: (id: string) => void;
}

function GameCard({ game, chosen, onChoose }: GameCardsProps & { readonly game: Offered }): VNode {
  const picture = useMemo(() => svgUrl(game.picture()), [game.id]);
  const about = useId();
  const { min, max } = game.players;
  const range = min === max ? String(min) : `${min}–${max}`;
  return (
    <label class="game-card">
      <input
        type="radio"
        name="game"
        checked={game.id === chosen.id}
        aria-label={game.title()}
        aria-describedby={about}
        onChange={() => onChoose(game.id)}
      />
      <img src={picture} alt="" />
      <span class="game-title">{game.title()}</span>
      <span id={about} class="game-about">
        <span class="game-facts">
          <span role="img" aria-label={t('players', { range })}>
            <FirstIcon name="people" />
            {range}
          </span>{' '}
          {game.minutes && (
            <span>
              <FirstIcon name="clock" />
              {t('minutes', { minutes: game.minutes })}
            </span>
          )}
        </span>{' '}
        <span class="game-tagline">{game.tagline()}</span>
      </span>
    </label>
  );
}

/** Every game, with its picture, its players and its length. Where the cards are small, one tagline stands below. */
export function GameCards(props: GameCardsProps): VNode {
  return (
    <div class="front-games">
      <div role="radiogroup" aria-label={t('game')}>
        {allGames().map((game) => (
          <GameCard key={game.id} game={game} {...props} />
        ))}
      </div>
      <p class="hint">{props.chosen.tagline()}</p>
    </div>
  );
}
