import type { VNode } from 'preact';
import { makeRoute } from '../address.ts';
import { t as failures } from '../failure-words.ts';
import { Frame } from '../frame/Frame.tsx';
import { roomy } from '../frame/layout.ts';
import { Icon } from '../Icon.tsx';
import { VoiceLink } from '../manners/Voice.tsx';
import { NotificationOffer } from '../notify/AtTable.tsx';
import { RatedStrip } from '../rated/AtTable.tsx';
import { useReadMark } from '../slow/returning.ts';
import { useKnock } from '../table/attention.ts';
import { ChatSection } from '../table/Chat.tsx';
import { Invite, Poster } from '../table/Invite.tsx';
import { Murmur } from '../table/Murmur.tsx';
import { isHost, type SessionProps } from '../table/session.ts';
import { OfflineNote } from '../table/Strips.tsx';
import { TableBar } from '../table/TableBar.tsx';
import { t as tableWords } from '../table/words.ts';
import { useTitle } from '../title.ts';
import { BotOffer } from './BotOffer.tsx';
import { GameChoice } from './GameChoice.tsx';
import { HouseRules } from './HouseRules.tsx';
import { NextDeal } from './NextDeal.tsx';
import { Seats } from './Seats.tsx';
import { t } from './words.ts';
import './lobby.css';

const MOST_IN_A_COLUMN = 8;

export function Lobby({ session }: SessionProps): VNode {
  const { table, page, place } = session;
  const title = tableWords('title', { code: table.code });
  useTitle(title);
  useKnock(table.seats.length);
  useReadMark(session);

  return (
    <Frame
      title={title}
      kind={place.screen ? 'big' : ''}
      bar={<TableBar session={session} />}
      above={
        <>
          {table.notice && <p class="strip">{failures(table.notice)}</p>}
          <RatedStrip table={table} />
          <NotificationOffer session={session} />
        </>
      }
      side={(!place.screen || session.chat.length > 0) && <ChatSection session={session} />}
    >
      <div class="scroller">
        <div class="scroller-body" tabIndex={place.screen ? 0 : undefined}>
          <div class={page.rules.players.max > MOST_IN_A_COLUMN ? 'lobby crowded' : 'lobby'}>
            <section class="panel lobby-invite" aria-label={tableWords('invite-title')}>
              {place.screen ? <Poster table={table} /> : <Invite table={table} />}
              <VoiceLink session={session} />
            </section>
            <section class="panel stack lobby-seats">
              <div class="lobby-head">
                <h2>{t('players')}</h2>
                <span class="hint" role="status">
                  {t('count', { count: table.seats.length, most: page.rules.players.max })}
                </span>
              </div>
              <Seats session={session} withFree={roomy.value} />
              {table.lastMatch !== undefined && !place.screen && (
                <a class="button quiet" href={makeRoute({ at: 'replay', id: table.lastMatch })} target="_blank">
                  <Icon name="undo" />
                  {t('last-match')}
                </a>
              )}
            </section>
            {!place.screen && <GameChoice session={session} />}
            {!place.screen && (
              <section class="panel stack lobby-rules">
                <div class="lobby-head">
                  <h2>{t('settings')}</h2>
                  {!isHost(session) && <span class="hint">{t('settings-host')}</span>}
                </div>
                <HouseRules session={session} />
              </section>
            )}
          </div>
        </div>
        <div class="scroller-actions">
          <BotOffer session={session} />
          <NextDeal session={session} action={t('start')} />
        </div>
      </div>
      <Murmur session={session} />
      <OfflineNote session={session} />
    </Frame>
  );
}
