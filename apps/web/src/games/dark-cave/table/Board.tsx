import type { Seat } from '@foolsgold/rules';
import type { DarkCave } from '@foolsgold/rules/dark-cave';
import { type Cell, cellOf, START } from '@foolsgold/rules/tunnels';
import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { BoardProps } from '../../../shell/game-page.ts';
import { language } from '../../../shell/words.ts';
import type { Explanation } from '../../../stage/explaining.ts';
import type { Point } from '../../../stage/geometry.ts';
import { TipBubble } from '../../../stage/TipBubble.tsx';
import { Viewport } from '../../../stage/Viewport.tsx';
import { useInput } from '../../tabletop/choosing/use-input.ts';
import { cellAt } from '../../tunnels/grid.ts';
import { Pointed } from '../../tunnels/table/Pointed.tsx';
import { cellList, Surveyor } from '../../tunnels/table/Surveyor.tsx';
import { FOCUS, questionOf } from '../../tunnels/table/input.ts';
import { useShow } from '../../../stage/use-show.ts';
import { useTips } from '../../tunnels/table/use-tips.ts';
import { targetsAt, wholeBox } from '../cave/places.ts';
import { Show } from '../cave/show.ts';
import { useMovePicker } from '../play/use-move-picker.ts';
import { explainCell } from '../words/explanations.ts';
import { t } from '../words/table-words.ts';
import type { BoardContext } from './context.ts';
import { Hand } from './Hand.tsx';
import { Lookout } from './Lookout.tsx';
import { Pins } from './Pins.tsx';
import { PromptBar } from './PromptBar.tsx';
import { Seats } from './Seats.tsx';
import { TalkSheet } from './TalkSheet.tsx';
import { useGuidance } from './use-guidance.ts';
import { Whisper } from './Whisper.tsx';
import '../../tunnels/table/board.css';
import '../../tunnels/table/overlay.css';
import './board.css';

const KEYBOARD = { ...FOCUS, shortcuts: ['turn', 'discard'] } as const;

export function Board(props: BoardProps<DarkCave>): VNode {
  const { scene, controls, big, lesson } = props;
  const root = useRef<HTMLDivElement>(null);
  const { show, shown, caughtUp } = useShow(props, Show);
  const picker = useMovePicker(scene, controls, lesson, caughtUp);
  const [topic, setTopic] = useState<{ readonly match: string; readonly about: Seat | Cell }>();

  const cells = Object.keys({ ...shown.goals, ...shown.tiles });
  const explainAny = (cell: Cell): Explanation => explainCell(scene, shown, cell);
  const explainCard = (cell: Cell): Explanation | undefined => (cells.includes(cell) ? explainAny(cell) : undefined);
  const { tip, explain, explainAt } = useTips(root, show.stage, explainCard, picker.offer?.step);
  const context: BoardContext = {
    scene,
    shown,
    show,
    picker,
    explain,
    talkAbout: (about) => setTopic({ match: scene.id, about }),
  };
  useGuidance(context);
  useInput(root, KEYBOARD, { question: questionOf(picker.offer), act: picker.act });
  const { tiles, goals, dwarfs, creatures, webs, veins, peeks } = scene.shared;
  const list = useMemo(
    () => cellList(t('cave'), Object.keys({ ...goals, ...tiles }), (cell) => explainCell(scene, scene.shared, cell)),
    [tiles, goals, dwarfs, creatures, webs, veins, peeks, scene.claims, scene.own, language.value],
  );

  const tapCave = (point: Point): void => {
    const cell = cellAt(point);
    if (picker.tryPlaces(targetsAt(shown, point))) return;
    if (shown.goals[cell] === null) context.talkAbout(cell);
    else explainAt(point);
  };
  const dropAside = (pointer: Point, over: Element): void => {
    const seat = over.closest('[data-seat]')?.getAttribute('data-seat');
    if (seat) picker.tryPlaces([{ kind: 'seat', seat: Number(seat) }]);
    else if (over.closest('.viewport')) picker.tryPlaces(targetsAt(shown, show.stage.fromWindow(pointer)));
  };

  return (
    <div
      class="tn-board dc-board"
      ref={root}
      data-big={big || undefined}
      data-lesson={lesson ? '' : undefined}
      data-turn={shown.turn.number}
      data-busy={!caughtUp || picker.sending || undefined}
    >
      <Seats context={context} />
      <Viewport stage={show.stage} label={t('cave')} onTap={tapCave}>
        {list}
        <Surveyor
          camera={show.stage.camera}
          label={t('survey')}
          home={cellOf(shown.dwarfs[scene.seat ?? shown.turn.seat]?.space ?? START)}
          within={wholeBox(shown)}
          explain={explainAny}
          onTap={tapCave}
        />
        <Pins context={context} />
        {scene.pointedAt && <Pointed camera={show.stage.camera} cell={scene.pointedAt} />}
      </Viewport>
      <Whisper
        key={scene.id}
        context={context}
        briefs={controls !== null && lesson === null}
        inLesson={lesson !== null}
      />
      <div class="tn-dock">
        <PromptBar context={context} inLesson={lesson !== null} />
        <Hand context={context} onMiss={dropAside} />
        <Lookout context={context} />
      </div>
      <TipBubble tip={tip} />
      {topic?.match === scene.id && (
        <TalkSheet context={context} about={topic.about} controls={controls} onClose={() => setTopic(undefined)} />
      )}
    </div>
  );
}
