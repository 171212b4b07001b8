import type { MatchExport, TableInfo } from '@foolsgold/protocol';
import type { Seat } from '@foolsgold/rules';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { makeRoute } from '../address.ts';
import { Switch } from '../Choice.tsx';
import { Claims } from '../ending/Claims.tsx';
import { Curtain } from '../ending/Curtain.tsx';
import { Fairness, isFault } from '../ending/Fairness.tsx';
import { hasReview } from '../ending/record.ts';
import type { Verdict } from '../ending/verdict.ts';
import { t as endingWords } from '../ending/words.ts';
import { MuteButton, RulesButton } from '../frame/BarButtons.tsx';
import { BoardBox } from '../frame/BoardBox.tsx';
import { Frame } from '../frame/Frame.tsx';
import { roomy, sideways } from '../frame/layout.ts';
import { usePaced } from '../frame/pacing.ts';
import { ShareLink } from '../frame/ShareLink.tsx';
import type { GamePage } from '../game-page.ts';
import { Icon, IconButton } from '../Icon.tsx';
import { t as pageWords } from '../page-words.ts';
import { linkTo, route } from '../route.ts';
import { Sheet } from '../Sheet.tsx';
import { useTitle } from '../title.ts';
import { language } from '../words.ts';
import { ReviewBox } from './ReviewBox.tsx';
import type { Clip, Remote } from './review/remote.ts';
import { storyOf } from './story.ts';
import { Story } from './Story.tsx';
import { type Eyes, sceneAt, type Timeline } from './timeline.ts';
import { EyesChoice, Transport } from './Transport.tsx';
import { useReview } from './use-review.ts';
import { t } from './words.ts';
import './replay.css';

const BETWEEN_MOVES_MS = 450;

interface PlayerProps {
  readonly page: GamePage;
  readonly timeline: Timeline;
  readonly verdict: Verdict;
  readonly record: MatchExport;
  readonly step: number;
  /** The viewer's seat, if they played. */
  readonly own: Seat | undefined;
  /** The live table that this was opened from. */
  readonly table: TableInfo | undefined;
}

function Sharing({ verdict, table, step }: Pick<PlayerProps, 'verdict' | 'table' | 'step'>): VNode {
  const [fromHere, setFromHere] = useState(false);
  return (
    <div class="stack">
      <ShareLink link={linkTo({ at: 'replay', id: verdict.id, step: fromHere ? step : 0 }, table?.link)} />
      {step > 0 && <Switch label={t('from-here')} on={fromHere} onChange={setFromHere} />}
      <Fairness verdict={verdict} open />
    </div>
  );
}

function BackLink({ table }: Pick<PlayerProps, 'table'>): VNode {
  const label = table ? t('back-to-table') : pageWords('home');
  const href = makeRoute(table ? { at: 'table', code: table.code } : { at: 'front' });
  return (
    <a class="icon-button" href={href} aria-label={label} title={label}>
      <Icon name={table ? 'left' : 'home'} />
    </a>
  );
}

function isReviewAsked(): boolean {
  const where = route.peek();
  return where.at === 'table' && where.view === 'review';
}

export function Player({ page, timeline, verdict, record, step, table, own }: PlayerProps): VNode {
  const last = timeline.steps.length;
  const within = (position: number): number => Math.max(0, Math.min(last, position));
  const [position, setPosition] = useState(within(step));
  const [eyes, setEyes] = useState<Eyes>('open');
  const [running, setRunning] = useState(false);
  const [busy, setBusy] = useState(false);
  const [opened, setOpened] = useState<'story' | 'share' | 'result'>();
  const close = (): void => setOpened(undefined);
  const [reviewing, setReviewing] = useState(() => hasReview(page) && isReviewAsked());
  const [clip, setClip] = useState<Clip>();
  const fetched = useReview({ page, timeline, record, own }, reviewing);
  const review = fetched.state === 'done' ? fetched.value : undefined;
  const isCovered = opened === 'result' || (reviewing && !roomy.value);

  const [shown, at] = clip ? [clip.timeline, clip.at] : [timeline, position];
  const scene = useMemo(
    () => ({ ...sceneAt(shown, at, eyes), pointedAt: clip?.place }),
    [shown, at, eyes, clip?.place],
  );
  const final = useMemo(() => sceneAt(timeline, last, 'spectator'), [timeline]);
  const story = useMemo(() => storyOf(page, timeline, eyes), [timeline, eyes, language.value]);
  const current = story.findLast((chapter) => chapter.position <= position);
  const playing = running && position < last;
  usePaced(BETWEEN_MOVES_MS, playing && !busy && opened === undefined, position, () => setPosition(position + 1));
  usePaced(BETWEEN_MOVES_MS, clip !== undefined && clip.at < clip.to && !busy && !isCovered, clip, () =>
    setClip(clip && { ...clip, at: clip.at + 1 }),
  );
  useTitle(t('title'));

  function seek(target: number): void {
    setRunning(false);
    setClip(undefined);
    setPosition(within(target));
    if (opened === 'result') close();
  }
  function play(on: boolean): void {
    seek(position === last ? 0 : position);
    setRunning(on);
  }
  function showReview(on: boolean): void {
    setReviewing(on);
    close();
  }

  const caption = [current?.text, ...(current?.claims ?? [])].join(' ');
  const remote: Remote = {
    position,
    eyes,
    caption,
    clip,
    seek,
    look: setEyes,
    showPanel: showReview,
    play(next, from) {
      seek(from);
      setClip(next);
      if (!roomy.value) setReviewing(false);
    },
  };

  const eyesChoice = <EyesChoice timeline={timeline} eyes={eyes} onChange={setEyes} />;
  const storyList = <Story story={story} players={timeline.players} current={current} onSeek={seek} />;
  const bar = (
    <>
      <BackLink table={table} />
      <div class="bar-middle">{!sideways.value && eyesChoice}</div>
      {hasReview(page) && (
        <button
          type="button"
          class="icon-button review-button"
          title={t('review')}
          aria-pressed={reviewing}
          onClick={() => showReview(!reviewing)}
        >
          <Icon name="chart" />
          <span class={roomy.value ? undefined : 'visually-hidden'}>{t('review')}</span>
        </button>
      )}
      <IconButton
        icon="trophy"
        label={t('show-result')}
        pressed={opened === 'result'}
        onClick={() => setOpened(opened === 'result' ? undefined : 'result')}
      />
      {roomy.value && <MuteButton />}
      {(roomy.value || sideways.value) && <RulesButton page={page} />}
      {!roomy.value && <IconButton icon="log" label={t('moves')} onClick={() => setOpened('story')} />}
      <IconButton icon="share" label={t('share')} onClick={() => setOpened('share')} />
    </>
  );
  const backToReplay = (
    <button type="button" class="button primary" onClick={close}>
      {t('back-to-replay')}
    </button>
  );

  return (
    <Frame
      title={t('title')}
      kind={reviewing ? 'replay reviewing' : 'replay'}
      bar={bar}
      above={
        <>
          {isFault(verdict.finding) && (
            <p class="strip problem" role="alert">{`${endingWords('failed')}. ${endingWords(verdict.finding)}`}</p>
          )}
          {review && clip && !isCovered && <review.Strip remote={remote} clip={clip} />}
        </>
      }
      below={
        opened !== 'result' && (
          <>
            <Transport
              {...{ timeline, position, playing }}
              caption={clip && clip.timeline !== timeline ? '' : caption}
              onSeek={seek}
              onPlay={play}
            />
            {sideways.value && eyesChoice}
          </>
        )
      }
      side={
        reviewing ? (
          <ReviewBox fetched={fetched} remote={remote} isShown />
        ) : (
          <section class="side-section">
            <h2>{t('moves')}</h2>
            {storyList}
            <Fairness verdict={verdict} />
          </section>
        )
      }
    >
      <BoardBox page={page} scene={scene} controls={null} covered={isCovered} onBusy={setBusy} />
      {!roomy.value && <ReviewBox fetched={fetched} remote={remote} isShown={reviewing && opened !== 'result'} />}
      {opened === 'result' && (
        <Curtain page={page} scene={final} actions={backToReplay}>
          <Claims page={page} scene={final} />
          <Fairness verdict={verdict} />
        </Curtain>
      )}
      {opened === 'story' && (
        <Sheet title={t('moves')} onClose={close}>
          <div class="feed-sheet" onClick={close}>
            {storyList}
          </div>
        </Sheet>
      )}
      {opened === 'share' && (
        <Sheet title={t('share')} onClose={close}>
          <Sharing verdict={verdict} table={table} step={position} />
        </Sheet>
      )}
    </Frame>
  );
}
