import type { MadeClaim, Mark } from '@foolsgold/protocol';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { isolate } from '../bidi.ts';
import { Curtain } from '../ending/Curtain.tsx';
import { Announcer } from '../frame/Announcer.tsx';
import { MuteButton, RulesButton } from '../frame/BarButtons.tsx';
import { BoardBox } from '../frame/BoardBox.tsx';
import { Frame } from '../frame/Frame.tsx';
import { LogSection } from '../frame/Log.tsx';
import { usePaced } from '../frame/pacing.ts';
import { refusalSentence } from '../frame/sentences.ts';
import { playBots } from '../front/opening.ts';
import { t as frontWords } from '../front/words.ts';
import type { Controls, GamePage, Scene } from '../game-page.ts';
import { Icon } from '../Icon.tsx';
import { listingOf } from '../listings.ts';
import { Notice } from '../Notice.tsx';
import { t as pageWords } from '../page-words.ts';
import { playerName } from '../preferences.ts';
import { setTabNote, tabNote } from '../route.ts';
import { TaskButton } from '../TaskButton.tsx';
import { useTitle } from '../title.ts';
import { showToast } from '../toasts.ts';
import { WithGame } from '../WithGame.tsx';
import { advance, attempt, beginCourse, type Course, LEARNER } from './course.ts';
import { t } from './words.ts';
import './tutorial.css';

const BETWEEN_MOVES_MS = 450;

interface Talk {
  readonly claims: readonly MadeClaim[];
  readonly marks: Readonly<Record<number, Mark | null>>;
}

function sceneOf({ rules, tutorial }: GamePage, { match: { state }, events }: Course, { claims, marks }: Talk): Scene {
  const names = [isolate(playerName.peek() || frontWords('guest')), ...tutorial.rivals];
  return {
    id: 'tutorial',
    players: names.map((name, seat) => ({
      name,
      bot: seat !== LEARNER,
      away: false,
      standIn: false,
      mark: marks[seat] ?? null,
    })),
    seat: LEARNER,
    shared: rules.shared(state),
    own: rules.own(state, LEARNER),
    open: null,
    waiting: rules.waiting(state),
    events,
    claims,
    outcome: rules.outcome(state) ?? null,
  };
}

function Coach({ course, onNext }: { readonly course: Course; readonly onNext: (() => void) | undefined }): VNode {
  const { index, lessons } = course;
  const next = useRef<HTMLButtonElement>(null);
  useEffect(() => next.current?.focus(), [index]);
  return (
    <div class="coach">
      <div aria-live="polite">
        <p key={index}>{lessons[index]?.text()}</p>
      </div>
      {onNext && (
        <button ref={next} type="button" class="button primary" onClick={onNext}>
          {t('next')}
        </button>
      )}
    </div>
  );
}

function Graduation({ page, scene }: { readonly page: GamePage; readonly scene: Scene }): VNode {
  const listing = listingOf(page.rules.id);
  const actions = (
    <>
      <p class="graduation">{t('done')}</p>
      {listing && (
        <TaskButton class="button primary" task={() => playBots(listing)}>
          {frontWords('play')}
        </TaskButton>
      )}
      <a class="button quiet" href="#/">
        {pageWords('home')}
      </a>
    </>
  );
  return <Curtain page={page} scene={scene} actions={actions} />;
}

/** Noted in the tab's history, so that a reload keeps the place and a new visit starts afresh. */
const PLACE_NOTE = 'tutorial-steps/1';

function Classroom({ page }: { readonly page: GamePage }): VNode {
  // A signal, so that moves sent in one breath each see the one before.
  const progress = useSignal(
    useMemo(() => beginCourse(page.rules, page.tutorial, Number(tabNote(PLACE_NOTE) ?? 0)), [page]),
  );
  const [talk, setTalk] = useState<Talk>({ claims: [], marks: {} });
  const [read, setRead] = useState(-1);
  const [busy, setBusy] = useState(false);
  const course = progress.value;
  const { index, lessons, moves, replies } = course;
  const scene = useMemo(() => sceneOf(page, course, talk), [course.match, talk]);
  useTitle(t('title'));
  useLayoutEffect(() => setTabNote(PLACE_NOTE, course.steps), [course.steps]);

  const controls = useMemo<Controls>(
    () => ({
      async move(texts) {
        for (const text of texts) {
          const result = attempt(progress.value, text);
          if ('code' in result) {
            const showing = { page, scene: sceneOf(page, progress.value, talk) };
            showToast(result.code === 'off-script' ? t('off-script') : refusalSentence(showing, result));
            return { ok: false, ...result };
          }
          progress.value = result;
        }
        return { ok: true };
      },
      claim: (claim) => setTalk((old) => ({ ...old, claims: [...old.claims, { ...claim, by: LEARNER, truth: null }] })),
      mark: (seat, mark) => setTalk((old) => ({ ...old, marks: { ...old.marks, [seat]: mark } })),
    }),
    [page],
  );

  const done = index >= lessons.length;
  const reading = lessons[index]?.moves.length === 0 && read < index;
  const step = (): void => void (progress.value = advance(progress.value));
  usePaced(BETWEEN_MOVES_MS, !done && !reading && moves.length === 0 && !busy, course, step);
  const onNext = (): void => (replies.length > 0 ? setRead(index) : step());

  return (
    <Frame
      title={t('title')}
      kind="tutorial"
      bar={
        <>
          <a class="icon-button" href="#/" aria-label={t('leave')} title={t('leave')}>
            <Icon name="close" />
          </a>
          <div class="bar-middle">
            <progress
              max={lessons.length}
              value={index}
              aria-label={t('progress', { step: Math.min(index + 1, lessons.length), steps: lessons.length })}
            />
          </div>
          <MuteButton />
          <RulesButton page={page} />
        </>
      }
      above={!done && <Coach course={course} onNext={reading ? onNext : undefined} />}
      side={<LogSection page={page} scene={scene} />}
    >
      <BoardBox page={page} scene={scene} controls={controls} lesson={moves} covered={done} onBusy={setBusy} />
      {done && <Graduation page={page} scene={scene} />}
      <Announcer page={page} scene={scene} />
    </Frame>
  );
}

/** A mod's game has no lessons, only rules to read. */
function Reading({ page }: { readonly page: GamePage }): VNode {
  const listing = listingOf(page.rules.id);
  return (
    <Notice title={listing?.title() ?? page.rules.id}>
      <page.Help />
      {listing && (
        <TaskButton class="button primary" task={() => playBots(listing)}>
          {frontWords('play')}
        </TaskButton>
      )}
    </Notice>
  );
}

export function TutorialScreen({ game }: { readonly game: string }): VNode {
  return (
    <WithGame id={game}>
      {(page) => (page.tutorial.lessons.length > 0 ? <Classroom page={page} /> : <Reading page={page} />)}
    </WithGame>
  );
}
