import type { HistoryPage, PlayedMatch, SeatResult } from '@foolsgold/protocol';
import type { Ref, VNode } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { makeRoute } from '../shell/address.ts';
import { isolate } from '../shell/bidi.ts';
import { Icon } from '../shell/Icon.tsx';
import { titleOf } from '../shell/listings.ts';
import { formatDay, formatMoment } from '../shell/moment.ts';
import { setTabNote, tabNote } from '../shell/route.ts';
import { TaskButton } from '../shell/TaskButton.tsx';
import { listOf } from '../shell/words.ts';
import { coverOf, describeVariant, roleOf } from './naming.ts';
import { t } from './words.ts';

const OPENED = 'opened-match';
const MINUTE = 60_000;
const RECENT_MS = 5 * 24 * 60 * MINUTE;
/** A longer match was played over days, or was left lying. */
const LONGEST_TIMED_MINUTES = 240;

function dateText(time: string): string {
  return Date.now() - Date.parse(time) < RECENT_MS ? formatMoment(time) : formatDay(time);
}

function companyOf({ seats, seat }: PlayedMatch): string {
  const others = seats.filter((_, index) => index !== seat);
  const people = others
    .filter(({ takenBy }) => takenBy !== 'bot' && takenBy !== 'program')
    .map(({ name }) => isolate(name));
  const bots = others.length - people.length;
  const names = bots > 0 ? [...people, t('match.bots', { count: bots })] : people;
  return names.length > 0 ? t('match.with', { names: listOf(names) }) : t('match.alone');
}

function standingOf({ game }: PlayedMatch, { role, rounds, score }: SeatResult): string {
  const roles = new Set(rounds?.map((round) => round.role) ?? (role === null ? [] : [role]));
  const names = [...roles].map((each) => roleOf(game, each).name).join(', ');
  return [names, score !== null && t('match.score', { score })].filter(Boolean).join(' · ');
}

function lengthOf({ startedAt, endedAt }: PlayedMatch): string {
  const count = startedAt === null ? 0 : Math.ceil((Date.parse(endedAt) - Date.parse(startedAt)) / MINUTE);
  return count > 0 && count <= LONGEST_TIMED_MINUTES ? ` · ${t('match.minutes', { count })}` : '';
}

function absenceOf({ left, handedOver, standInMoves, moves }: SeatResult): string | undefined {
  if (handedOver) return t('match.handed-over');
  if (left) return t('match.left');
  return standInMoves ? t('match.stand-in', { count: standInMoves, moves }) : undefined;
}

/** The index of the match whose replay was opened from here, for when the player comes back. */
export function lastOpened(): number | undefined {
  const noted = tabNote(OPENED);
  return typeof noted === 'number' ? noted : undefined;
}

interface RowProps {
  readonly match: PlayedMatch;
  readonly index: number;
  readonly link: Ref<HTMLAnchorElement>;
}

function Row({ match, index, link }: RowProps): VNode {
  const { id, game, ended, endedAt, won, seats, seat } = match;
  const own = seats[seat];
  const verdict = ended === 'stopped' ? ended : won ? 'won' : 'lost';
  const cover = coverOf(game);
  const lines = [own && standingOf(match, own), companyOf(match), describeVariant(match), own && absenceOf(own)];
  return (
    <li>
      <a
        ref={link}
        href={makeRoute({ at: 'replay', id })}
        data-verdict={verdict}
        onClick={() => setTabNote(OPENED, index)}
      >
        <span class="history-cover">
          {cover && <img src={cover} alt="" />}
          <Icon name="play" />
        </span>
        <b class="history-title">{titleOf(game)}</b>{' '}
        <b class="history-verdict">
          {verdict === 'won' && <Icon name="trophy" />}
          {t(`match.${verdict}`)}
        </b>{' '}
        <span class="history-about">
          {lines.map((line) => line && <span key={line}>{line} </span>)}
          <span>
            <time dateTime={endedAt}>{dateText(endedAt)}</time>
            {lengthOf(match)}
          </span>
        </span>
      </a>
    </li>
  );
}

interface MatchesProps {
  readonly first: HistoryPage;
  readonly fetchPage: (after: string) => Promise<HistoryPage>;
}

/** Every match, a page at a time. The focus goes on to the first of each new page. */
export function Matches({ first, fetchPage }: MatchesProps): VNode {
  const heading = useId();
  const [{ matches, next, focused }, setShown] = useState({ ...first, focused: lastOpened() });
  const focusedLink = useRef<HTMLAnchorElement>(null);
  useEffect(() => focusedLink.current?.focus(), [focused]);
  async function showMore(after: string): Promise<void> {
    const page = await fetchPage(after);
    setShown({ matches: [...matches, ...page.matches], next: page.next, focused: matches.length });
  }
  return (
    <section class="stack" aria-labelledby={heading}>
      <h2 id={heading}>{t('matches')}</h2>
      <p class="hint">{t('matches.hint')}</p>
      <ol class="plain history-matches">
        {matches.map((match, index) => (
          <Row key={match.id} match={match} index={index} link={index === focused ? focusedLink : null} />
        ))}
      </ol>
      {next !== null && (
        <TaskButton class="button" task={() => showMore(next)}>
          {t('matches.more')}
        </TaskButton>
      )}
    </section>
  );
}
