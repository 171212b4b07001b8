import { type Hex, POST, type Reactor, REACTORS } from '@foolsgold/rules/reactor';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { BoardProps } from '../../../shell/game-page.ts';
import { IconButton } from '../../../shell/Icon.tsx';
import { explainWithin, type Tip } from '../../../stage/explaining.ts';
import type { Point } from '../../../stage/geometry.ts';
import { TipBubble } from '../../../stage/TipBubble.tsx';
import { useShow } from '../../../stage/use-show.ts';
import { Viewport } from '../../../stage/Viewport.tsx';
import { useInput } from '../../tabletop/choosing/use-input.ts';
import { boxOf, hexAtPoint } from '../hall/layout.ts';
import { Show } from '../hall/show.ts';
import { type Play, usePlay } from '../play/use-play.ts';
import { echoOf } from '../scene.ts';
import { aloud, explainHex, explainReactor, explainUnit } from '../words/explanations.ts';
import { t } from '../words/table-words.ts';
import { Dock } from './Dock.tsx';
import { Muster } from './Muster.tsx';
import { Spots } from './Spots.tsx';
import { Status } from './Status.tsx';
import type { Table } from './table.ts';
import { Tidings } from './Tidings.tsx';
import './board.css';

const ZOOM_STEP = 1.4;

const KEYBOARD = {
  shortcuts: ['face', 'scan', 'plant', 'detonate', 'escape', 'end'],
  stops: [
    '.rx-muster button:enabled',
    '.rx-spots [tabindex="0"]',
    '[data-confirms]',
    '.rx-hand [data-usable="true"]',
    '[data-command="decline"]',
    '.rx-tools [aria-disabled="false"]:last-child',
    '.rx-tools [aria-disabled="false"]',
  ],
} as const;

/** The hexes of a choice that is made among neighbours, where a finger could easily miss. */
function closeUpOf({ offer }: Play): Hex[] {
  const hexes = offer && ['start', 'face', 'blink'].includes(offer.step) ? offer.spots.map(({ hex }) => hex) : [];
  // A start is chosen with an eye on the seeker.
  return offer?.step === 'start' ? [...hexes, POST] : hexes;
}

export function Board(props: BoardProps<Reactor>): VNode {
  const { scene, controls, big, lesson } = props;
  const root = useRef<HTMLDivElement>(null);
  const { show, shown, caughtUp } = useShow(props, Show);
  const play = usePlay(scene, caughtUp ? controls : null, lesson);
  const table: Table = { scene, shown, show, play };
  const { stage } = show;
  const { offer } = play;
  const picked = offer?.step === 'end' ? '' : play.selection.cards?.[0];
  const moment = shown.stage === 'play' && scene.events.length;
  useInput(root, KEYBOARD, { question: offer && `${offer.step} ${picked} ${moment}`, act: play.act });
  useLayoutEffect(() => show.preview({ ...offer?.sketch, echo: echoOf(scene) }), [offer, scene.events, caughtUp]);
  const closeUp = closeUpOf(play);
  useLayoutEffect(() => show.closeIn(closeUp), [closeUp.join()]);

  const tip = useSignal<Tip | undefined>(undefined);
  const tipAt = (point: Point): Tip | undefined => {
    const hex = hexAtPoint(point);
    return hex === undefined ? undefined : { ...explainHex(scene, shown, hex), anchor: stage.toWindow(boxOf(hex)) };
  };
  const latestTipAt = useRef(tipAt);
  latestTipAt.current = tipAt;
  useEffect(() => {
    const listening = new AbortController();
    const explain = (target: Element, pointer: Point): Tip | undefined =>
      target.matches('.viewport-paper, canvas') ? latestTipAt.current(stage.fromWindow(pointer)) : undefined;
    if (root.current) explainWithin(root.current, explain, (next) => (tip.value = next), listening.signal);
    return () => listening.abort();
  }, []);
  useEffect(() => void (tip.value = undefined), [offer?.step, scene.events.length]);

  const tapHall = (point: Point): void => {
    const hex = hexAtPoint(point);
    const isOccupied = shown.units.some(({ figure }) => figure?.hex === hex);
    if (hex && offer && (!isOccupied || offer.spots.some((spot) => spot.hex === hex))) play.act({ type: 'hex', hex });
    else tip.value = tipAt(point);
  };
  const me = scene.seat === null ? undefined : shown.units[scene.seat]?.figure;
  const zoomIn = (): void => {
    stage.camera.zoom(ZOOM_STEP);
    if (me) stage.camera.reveal(boxOf(me.hex, 5));
  };

  return (
    <div
      class="rx-board"
      ref={root}
      data-big={big || undefined}
      data-lesson={lesson ? '' : undefined}
      data-busy={!caughtUp || play.sending || undefined}
    >
      <Status table={table} />
      <Viewport stage={stage} label={t('hall')} onTap={tapHall}>
        <ul class="visually-hidden">
          {[
            ...(shown.stage === 'sides' ? [] : shown.units.map((_, seat) => explainUnit(scene, shown, seat))),
            ...REACTORS.map((reactor) => explainReactor(shown, reactor)),
          ].map((explanation, index) => (
            <li key={index}>{aloud(explanation)}</li>
          ))}
        </ul>
        <Spots table={table} />
        <Tidings table={table} />
        {!big && closeUp.length === 0 && offer?.step !== 'side' && offer?.step !== 'faction' && (
          <div class="rx-zoom">
            <IconButton icon="frame" label={t('zoom.all')} onClick={() => show.look(true)} />
            <IconButton icon="plus" label={t('zoom.in')} onClick={zoomIn} />
          </div>
        )}
      </Viewport>
      <Muster table={table} />
      <Dock table={table} />
      <TipBubble tip={tip} />
    </div>
  );
}
