import type { VNode } from 'preact';
import { Choice } from '../Choice.tsx';
import { allGames, listingOf } from '../listings.ts';
import { isHost, type SessionProps, tell } from '../table/session.ts';
import { t } from './words.ts';

/** Which game the table plays. */
export function GameChoice({ session }: SessionProps): VNode {
  const { game } = session.table;
  const choose = (id: string): void =>
    tell(session, { type: 'choose', choices: { game: id, options: listingOf(id)?.options } });
  return (
    <div class="panel lobby-game">
      <Choice
        label={t('game')}
        value={game}
        options={allGames().map((listing) => ({ value: listing.id, label: listing.title() }))}
        onChange={isHost(session) ? choose : null}
      />
      <p class="hint">{listingOf(game)?.tagline()}</p>
    </div>
  );
}
