import type { Seat } from '@foolsgold/rules';
import type { DarkCave } from '@foolsgold/rules/dark-cave';
import type { Cell } from '@foolsgold/rules/tunnels';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { BoardProps } from '../../../shell/game-page.ts';
import { explainWithin, type Tip } from '../../../stage/explaining.ts';
import type { Point } from '../../../stage/geometry.ts';
import { TipBubble } from '../../../stage/TipBubble.tsx';
import { Viewport } from '../../../stage/Viewport.tsx';
import { cardsAround, cellAt, cellPoint } from '../../tunnels/grid.ts';
import { targetsAt } from '../cave/places.ts';
import { momentOf, Show } from '../cave/show.ts';
import { usePlay } from '../play/use-play.ts';
import { explainCell } from '../words/explanations.ts';
import { t } from '../words/table-words.ts';
import { Hand } from './Hand.tsx';
import { Lookout } from './Lookout.tsx';
import { Pins } from './Pins.tsx';
import { PromptBar } from './PromptBar.tsx';
import { Seats } from './Seats.tsx';
import { CaveList, Surveyor } from './Surveyor.tsx';
import type { Table } from './table.ts';
import { TalkSheet } from './TalkSheet.tsx';
import { useGuidance } from './use-guidance.ts';
import { useKeys } from './use-keys.ts';
import { Whisper } from './Whisper.tsx';
import './board.css';
import './cave-overlay.css';

function useShow({ scene, onBusy }: BoardProps<DarkCave>): Show {
  const report = useRef(onBusy);
  report.current = onBusy;
  const [show] = useState(() => new Show(scene, (busy) => report.current(busy)));
  useLayoutEffect(() => show.tell(scene), [scene]);
  useLayoutEffect(() => () => show.stop(), []);
  return show;
}

function tipAt({ scene, shown, show }: Table, point: Point): Tip | undefined {
  const cell = cellAt(point);
  if (!(cell in shown.tiles || cell in shown.goals)) return undefined;
  return { ...explainCell(scene, shown, cell), anchor: show.stage.toWindow(cardsAround(cellPoint(cell))) };
}

export function Board(props: BoardProps<DarkCave>): VNode {
  const { scene, controls, big, lesson } = props;
  const root = useRef<HTMLDivElement>(null);
  const show = useShow(props);
  const caughtUp = show.settled.value === momentOf(scene);
  const play = usePlay(scene, controls, lesson, caughtUp);
  const tip = useSignal<Tip | undefined>(undefined);
  const [topic, setTopic] = useState<{ readonly match: string; readonly about: Seat | Cell }>();

  const table: Table = {
    scene,
    // For one render after a jump, the show still holds another match, perhaps with other seats.
    shown: show.isShowing(scene) ? show.shown.value : scene.shared,
    show,
    play,
    talkAbout: (about) => setTopic({ match: scene.id, about }),
    explain: (explanation, element) => (tip.value = { ...explanation, anchor: element.getBoundingClientRect() }),
  };
  const latest = useRef(table);
  latest.current = table;
  useGuidance(table);
  const onKeyDown = useKeys(root, play);

  useEffect(() => {
    const listening = new AbortController();
    const explain = (target: Element, pointer: Point): Tip | undefined =>
      target.matches('.viewport-paper, canvas') ? tipAt(latest.current, show.stage.fromWindow(pointer)) : undefined;
    if (root.current) explainWithin(root.current, explain, (next) => (tip.value = next), listening.signal);
    return () => listening.abort();
  }, []);
  // A tip must not hide what the player is now asked to do.
  useEffect(() => void (tip.value = undefined), [play.offer?.step]);

  const tapCave = (point: Point): void => {
    const cell = cellAt(point);
    if (play.tryPlaces(targetsAt(table.shown, point))) return;
    if (table.shown.goals[cell] === null) table.talkAbout(cell);
    else tip.value = tipAt(table, point);
  };
  const dropAside = (pointer: Point, over: Element): void => {
    const seat = over.closest('[data-seat]')?.getAttribute('data-seat');
    if (seat) play.tryPlaces([{ kind: 'seat', seat: Number(seat) }]);
    else if (over.closest('.viewport')) play.tryPlaces(targetsAt(table.shown, show.stage.fromWindow(pointer)));
  };

  return (
    <div
      class="dc-board"
      ref={root}
      data-big={big || undefined}
      data-lesson={lesson ? '' : undefined}
      data-turn={table.shown.turn.number}
      data-busy={!caughtUp || play.sending || undefined}
      onKeyDown={onKeyDown}
    >
      <Seats table={table} />
      <Viewport stage={show.stage} label={t('cave')} onTap={tapCave}>
        <CaveList table={table} />
        <Lookout table={table} />
        <Surveyor table={table} onTap={tapCave} />
        <Pins table={table} />
        <Whisper key={scene.id} table={table} briefs={controls !== null && lesson === null} />
      </Viewport>
      <div class="dc-dock">
        <PromptBar table={table} inLesson={lesson !== null} />
        <Hand table={table} onMiss={dropAside} />
      </div>
      <TipBubble tip={tip} />
      {topic?.match === scene.id && (
        <TalkSheet table={table} about={topic.about} controls={controls} onClose={() => setTopic(undefined)} />
      )}
    </div>
  );
}
