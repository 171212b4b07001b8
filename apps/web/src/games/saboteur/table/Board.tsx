import type { Saboteur, Shared } from '@foolsgold/rules/saboteur';
import { type Cell, START } from '@foolsgold/rules/tunnels';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { BoardProps } from '../../../shell/game-page.ts';
import { language } from '../../../shell/words.ts';
import type { Explanation } from '../../../stage/explaining.ts';
import type { Point } from '../../../stage/geometry.ts';
import { Picture } from '../../../stage/Picture.tsx';
import { TipBubble } from '../../../stage/TipBubble.tsx';
import { Viewport } from '../../../stage/Viewport.tsx';
import { useInput } from '../../tabletop/choosing/use-input.ts';
import { cellAt, cellPoint } from '../../tunnels/grid.ts';
import type { Ghost } from '../../tunnels/show/cards.ts';
import { Pointed } from '../../tunnels/table/Pointed.tsx';
import { cellList, Surveyor } from '../../tunnels/table/Surveyor.tsx';
import { TalkSheet } from '../../tunnels/table/TalkSheet.tsx';
import { FOCUS, questionOf } from '../../tunnels/table/input.ts';
import { useShow } from '../../../stage/use-show.ts';
import { useTips } from '../../tunnels/table/use-tips.ts';
import { goalBackArt } from '../art/index.ts';
import { Show } from '../mine/show.ts';
import { wholeBox } from '../mine/survey.ts';
import type { Offer, Place } from '../play/offer.ts';
import { useMovePicker } from '../play/use-move-picker.ts';
import type { MineScene, Rules } from '../scene.ts';
import { explainCell, explainSeat } from '../words/explanations.ts';
import { t } from '../words/table-words.ts';
import type { BoardContext, BoardPartProps } from './context.ts';
import { Dock } from './Dock.tsx';
import { kit, Portrait } from './Figures.tsx';
import { Flight } from './Flight.tsx';
import { Interval } from './Interval.tsx';
import { Pins } from './Pins.tsx';
import { Seats } from './Seats.tsx';
import { Status } from './Status.tsx';
import { useSummary } from './use-summary.ts';
import { Whisper } from './Whisper.tsx';
import '../../tunnels/table/board.css';
import '../../tunnels/table/overlay.css';
import './board.css';

const KEYBOARD = { ...FOCUS, shortcuts: ['turn', 'discard', 'shed'] } as const;

/** While the end of a round is acted out, the viewer's hand and role are still that round's. */
function useSceneOfRound(scene: MineScene, { round }: Shared): MineScene {
  const held = useRef(scene);
  if (scene.shared.round === round || held.current.id !== scene.id) held.current = scene;
  const { own, open } = held.current;
  return useMemo(() => ({ ...scene, own, open }), [scene, own, open]);
}

function ghostsOf(offer: Offer | undefined): Ghost[] {
  return (offer?.lit ?? []).flatMap((lit) => {
    const aimed = lit === offer?.aimed;
    const move = aimed ? offer.move : lit.ways[0];
    return move?.type === 'lay' ? [{ cell: move.cell, shape: move.shape, aimed }] : [];
  });
}

/** Keeps the picture in step with the offer: the cards that could be laid, and the camera on what can be chosen. */
function useGuidance(show: Show, offer: Offer | undefined): void {
  useLayoutEffect(() => {
    show.preview(ghostsOf(offer));
    show.stage.camera.keepsStill = offer?.aimed !== undefined;
  }, [offer]);
  useLayoutEffect(
    () => show.offer(offer?.lit.flatMap(({ place }) => (typeof place === 'string' ? [cellPoint(place)] : [])) ?? []),
    [offer?.card],
  );
}

function Talk({
  context,
  about,
  onClose,
}: BoardPartProps & { readonly about: Place; readonly onClose: () => void }): VNode {
  const { rules, scene, shown, controls } = context;
  const isSeat = typeof about === 'number';
  return (
    <TalkSheet
      {...{ kit, scene, controls, about, onClose }}
      claims={rules.claims(shown)}
      explanation={isSeat ? explainSeat(scene, shown, about) : explainCell(scene, shown, about)}
      picture={isSeat ? <Portrait seat={about} /> : <Picture class="tn-face" of={goalBackArt} args={[]} />}
      hand={isSeat ? scene.open?.hands[about] : undefined}
    />
  );
}

export function Board(props: BoardProps<Saboteur> & { readonly rules: Rules }): VNode {
  const { rules, controls, big, lesson } = props;
  const root = useRef<HTMLDivElement>(null);
  const { show, shown, caughtUp } = useShow(props, Show);
  const scene = useSceneOfRound(props.scene, shown);
  const picker = useMovePicker(rules, props.scene, caughtUp ? controls : null, lesson);
  const { offer } = picker;
  const summary = useSummary(scene.id, shown, big ? 'tv' : controls ? 'player' : 'onlooker');
  const covered = summary.round !== undefined;
  const [topic, setTopic] = useState<{ readonly deal: string; readonly about: Place }>();
  const deal = `${scene.id} ${shown.round}`;

  const cells = Object.keys({ ...shown.tiles, ...shown.goals });
  const explainAny = (cell: Cell): Explanation => explainCell(scene, shown, cell);
  const { tip, explain, explainAt } = useTips(
    root,
    show.stage,
    (cell) => (cells.includes(cell) ? explainAny(cell) : undefined),
    offer?.step,
  );
  const list = useMemo(
    () => cellList(t('mine'), cells, explainAny),
    [shown.tiles, shown.goals, shown.peeks, scene.claims, scene.own?.goals, language.value],
  );
  useInput(root, KEYBOARD, { question: covered ? undefined : questionOf(offer), act: picker.act });
  useGuidance(show, offer);

  const tap = (place: Place): void => {
    const isTopic = typeof place === 'number' || shown.goals[place] === null;
    // With a card picked, a tap on a seat or goal still opens its sheet, unless the card is aimed at such things.
    const isAiming = offer?.lit.some(
      (lit) => typeof lit.place === typeof place && (typeof lit.place === 'number' || shown.goals[lit.place] === null),
    );
    if ((isAiming || !isTopic) && picker.tryPlace(place)) return;
    if (isTopic) setTopic({ deal, about: place });
    else explainAt(cellPoint(place));
  };
  const tapMine = (point: Point): void => tap(cellAt(point));
  const context: BoardContext = {
    rules,
    scene,
    shown,
    controls,
    inLesson: lesson !== null,
    show,
    picker,
    tap,
    explain,
  };

  return (
    <div
      class="tn-board sb-board"
      ref={root}
      data-big={big || undefined}
      data-lesson={lesson ? '' : undefined}
      data-round={shown.round}
      data-turn={shown.turn.number}
      data-busy={!caughtUp || picker.sending || undefined}
    >
      <div class="sb-parts" inert={covered}>
        <Seats context={context} />
        <Viewport stage={show.stage} label={t('mine')} onTap={tapMine}>
          {list}
          <Surveyor
            camera={show.stage.camera}
            label={t('survey')}
            home={START}
            within={wholeBox(shown)}
            explain={explainAny}
            onTap={tapMine}
          />
          <Pins context={context} />
          {scene.pointedAt && <Pointed camera={show.stage.camera} cell={scene.pointedAt} />}
        </Viewport>
        <Whisper key={scene.id} context={context} muffled={covered} />
        <Status context={context} onLookBack={() => summary.open(shown.results.length)} />
        <Dock context={context} />
        <Flight context={context} />
      </div>
      {summary.round !== undefined && <Interval context={context} round={summary.round} summary={summary} />}
      <TipBubble tip={tip} />
      {topic?.deal === deal && <Talk context={context} about={topic.about} onClose={() => setTopic(undefined)} />}
    </div>
  );
}
