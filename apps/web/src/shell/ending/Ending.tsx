import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { makeRoute } from '../address.ts';
import { Portrait } from '../frame/Portrait.tsx';
import { t as frameWords } from '../frame/words.ts';
import type { Scene } from '../game-page.ts';
import { Icon } from '../Icon.tsx';
import { NextDeal } from '../lobby/NextDeal.tsx';
import { RatingChanges, useRatingChanges } from '../rated/Changes.tsx';
import { NextTable } from '../slow/NextTable.tsx';
import { isHost, type SessionProps, takenSeats, tell } from '../table/session.ts';
import { Claims } from './Claims.tsx';
import { Fairness, isFault } from './Fairness.tsx';
import { Curtain } from './Curtain.tsx';
import { hasReview } from './record.ts';
import type { Verdict } from './verdict.ts';
import { t } from './words.ts';

function Tally({ session: { table, page, you } }: SessionProps): VNode | null {
  const ranked = takenSeats(table).sort((a, b) => b.wins - a.wins);
  const most = ranked[0]?.wins ?? 0;
  if (most === 0) return null;
  return (
    <section class="panel stack">
      <h2>{t('tally')}</h2>
      <ol class="plain win-tally">
        {ranked.map(({ id, name, wins, seat }) => (
          <li key={id} style={{ '--share': wins / most }}>
            <Portrait page={page} seat={seat} />
            <bdi>{id === you.id ? frameWords('you') : name}</bdi>
            <span aria-hidden="true">{wins}</span>
            <span class="visually-hidden">{t('wins', { count: wins })}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

interface EndingProps extends SessionProps {
  readonly scene: Scene;
  readonly verdict: Verdict;
  readonly seen: boolean;
  readonly onLookBack: () => void;
}

export function Ending({ session, scene, verdict, seen, onLookBack }: EndingProps): VNode {
  const { page, table, place } = session;
  // Asked for here, so that a big screen's ending is fitted again when they come.
  const ratings = useRatingChanges(session);
  const failed = isFault(verdict.finding);
  const actions = (
    <>
      {!place.screen && (
        <div class="ending-asides">
          <button type="button" class="button quiet" onClick={onLookBack}>
            <Icon name="eye" />
            {t('look-back')}
          </button>
          <a class="button quiet" href={makeRoute({ at: 'table', code: table.code, view: 'replay' })}>
            <Icon name="undo" />
            {t('replay')}
          </a>
          {hasReview(page) && (
            <a class="button quiet" href={makeRoute({ at: 'table', code: table.code, view: 'review' })}>
              <Icon name="chart" />
              {t('review')}
            </a>
          )}
          {isHost(session) && (
            <button type="button" class="button quiet" onClick={() => tell(session, { type: 'lobby' })}>
              <Icon name="people" />
              {t('lobby')}
            </button>
          )}
        </div>
      )}
      {table.turnHours && !place.screen && <NextTable code={table.code} />}
      <NextDeal session={session} action={t('rematch')} />
    </>
  );
  return (
    <Curtain
      page={page}
      scene={scene}
      warning={failed && <Fairness verdict={verdict} />}
      seen={seen}
      big={place.screen}
      actions={actions}
    >
      <Claims page={page} scene={scene} big={place.screen} />
      <div class="stack">
        {ratings && <RatingChanges session={session} ratings={ratings} />}
        <Tally session={session} />
        {!failed && <Fairness verdict={verdict} />}
      </div>
    </Curtain>
  );
}

export function ResultStrip({ onBack }: { readonly onBack: () => void }): VNode {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);
  return (
    <div class="strip">
      <p>{t('over')}</p>
      <button ref={button} type="button" class="button" onClick={onBack}>
        {t('back-to-result')}
      </button>
    </div>
  );
}
