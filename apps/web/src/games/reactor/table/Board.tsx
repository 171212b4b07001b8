import { type Reactor, REACTORS } from '@foolsgold/rules/reactor';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { BoardProps } from '../../../shell/game-page.ts';
import { explainWithin, type Tip } from '../../../stage/explaining.ts';
import type { Point } from '../../../stage/geometry.ts';
import { TipBubble } from '../../../stage/TipBubble.tsx';
import { useShow } from '../../../stage/use-show.ts';
import { Viewport } from '../../../stage/Viewport.tsx';
import { useInput } from '../../tabletop/choosing/use-input.ts';
import { suspectHexes } from '../detective/suspects.ts';
import { usePins } from '../detective/use-pins.ts';
import { boxOf, hexAtPoint } from '../hall/layout.ts';
import { Show } from '../hall/show.ts';
import { useMovePicker } from '../play/use-move-picker.ts';
import { echoOf } from '../scene.ts';
import { aloud, explainHex, explainReactor, explainUnit } from '../words/explanations.ts';
import { t } from '../words/table-words.ts';
import type { BoardContext } from './context.ts';
import { Dock } from './Dock.tsx';
import { Muster } from './Muster.tsx';
import { Spots } from './Spots.tsx';
import { Status } from './Status.tsx';
import { Tags } from './Tags.tsx';
import { Tidings } from './Tidings.tsx';
import { useFraming } from './use-framing.ts';
import { Zoom } from './Zoom.tsx';
import './board.css';

const KEYBOARD = {
  shortcuts: ['face', 'scan', 'plant', 'detonate', 'escape', 'end', 'pin'],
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

export function Board(props: BoardProps<Reactor>): VNode {
  const { scene, controls, big, lesson } = props;
  const root = useRef<HTMLDivElement>(null);
  const { show, shown, caughtUp } = useShow(props, Show);
  const pinning = usePins(scene, controls !== null);
  const picker = useMovePicker(scene, caughtUp && !pinning.isOn ? controls : null, lesson);
  // For one render after a jump, the show still holds another match.
  const [told, suspects] = shown === show.shown.value ? [show.told.value, show.suspects.value] : [[], []];
  const context: BoardContext = { scene, shown, told, suspects, show, picker, pinning };
  const { stage } = show;
  const { offer } = picker;
  const picked = offer?.step === 'end' ? '' : picker.selection.cards?.[0];
  const moment = shown.stage === 'play' && scene.events.length;
  useInput(root, KEYBOARD, {
    question: pinning.isOn ? 'pin' : offer ? `${offer.step} ${picked} ${moment}` : undefined,
    act({ type }) {
      if (type === 'pin') pinning.setOn(!pinning.isOn);
      else if (pinning.isOn && type === 'cancel') pinning.setOn(false);
      else picker.act({ type });
    },
  });
  useLayoutEffect(() => show.preview({ ...offer?.sketch, echo: echoOf(scene) }), [offer, scene.events, caughtUp]);
  const isCloseUp = useFraming(root, context);

  const tip = useSignal<Tip | undefined>(undefined);
  const tipAt = (point: Point): Tip | undefined => {
    const hex = hexAtPoint(point);
    if (hex === undefined) return undefined;
    return { ...explainHex(scene, shown, hex, suspectHexes(suspects)), anchor: stage.toWindow(boxOf(hex)) };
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
    if (hex && offer && (!isOccupied || offer.spots.some((spot) => spot.hex === hex))) picker.act({ type: 'hex', hex });
    else tip.value = tipAt(point);
  };

  return (
    <div
      class="rx-board"
      ref={root}
      data-big={big || undefined}
      data-lesson={lesson ? '' : undefined}
      data-busy={!caughtUp || picker.sending || undefined}
    >
      <Status context={context} />
      <Viewport stage={stage} label={t('hall')} onTap={tapHall}>
        <ul class="visually-hidden">
          {[
            ...(shown.stage === 'sides'
              ? []
              : shown.units.map((_, seat) => explainUnit(scene, shown, seat, suspects[seat]))),
            ...REACTORS.map((reactor) => explainReactor(shown, reactor)),
          ].map((explanation, index) => (
            <li key={index}>{aloud(explanation)}</li>
          ))}
        </ul>
        <Tags context={context} />
        <Spots context={context} />
        <Tidings context={context} />
        {!big && !isCloseUp && offer?.step !== 'side' && offer?.step !== 'faction' && <Zoom context={context} />}
      </Viewport>
      <Muster context={context} />
      <Dock context={context} />
      <TipBubble tip={tip} />
    </div>
  );
}
