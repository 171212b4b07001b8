import type { ModScript } from '@foolsgold/protocol';
import type { Seat } from '@foolsgold/rules';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useChoosing } from '../../games/tabletop/choosing/use-choosing.ts';
import { type Keyboard, useInput } from '../../games/tabletop/choosing/use-input.ts';
import { sounds } from '../../games/tabletop/sounds.ts';
import { explainWithin, type Tip } from '../../stage/explaining.ts';
import { arrowAmong } from '../../stage/focus.ts';
import { TipBubble } from '../../stage/TipBubble.tsx';
import type { BoardProps, GamePage, Scene } from '../game-page.ts';
import { reducedMotion, roleHidden } from '../preferences.ts';
import { playSound } from '../sound.ts';
import { language } from '../words.ts';
import { Canvas } from './Canvas.tsx';
import { chooser, type Offered } from './chooser.ts';
import { Dock } from './Dock.tsx';
import { Panels, Rows, Tracks } from './Middle.tsx';
import { describedOffers, plainOffers } from './offers.ts';
import { Art } from './Pieces.tsx';
import { Seats } from './Seats.tsx';
import { ClaimSheet, SeatSheet } from './Sheets.tsx';
import { guardedSpread, type Modded, type Spread, spreadOf } from './spread.ts';
import { orPlain, saidOr, tellingOf } from './telling.ts';
import { t } from './words.ts';

export interface Plain extends Modded, Pick<GamePage, 'describeEvent' | 'describeClaim'> {
  readonly script: ModScript | undefined;
}

const KEYBOARD: Keyboard<never> = {
  shortcuts: [],
  stops: ['[data-confirms]', '[data-lit]', '.pl-menu select', '.pl-moves button:enabled:not([data-command=cancel])'],
};
/** How far back the last event that is worth a sentence is looked for. */
const RECENT_EVENTS = 10;
/** For the cards of a row to turn over, and be read. */
const TURNING_MS = 1600;

/** Sounds what is new, and holds the ending and the replay back while cards turn over. */
function useNews({ id, events }: Scene, spread: Spread | undefined, onBusy: BoardProps['onBusy']): void {
  const middle = JSON.stringify(
    [...(spread?.rows ?? []).map(({ cards }) => cards), ...(spread?.tracks ?? []).map(({ steps }) => steps)].map(
      (places) => places.map((piece) => piece?.key),
    ),
  );
  const before = useRef({ id, told: events.length, middle });
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => {
    const last = before.current;
    before.current = { id, told: events.length, middle };
    if (last.id !== id || events.length <= last.told) return;
    playSound(last.middle === middle ? sounds.card : sounds.reveal);
    if (last.middle === middle || reducedMotion.peek()) return;
    onBusy(true);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => onBusy(false), TURNING_MS);
  }, [id, events.length, middle]);
  useEffect(
    () => () => {
      clearTimeout(timer.current);
      onBusy(false);
    },
    [],
  );
}

/** The table and the moves. If the description of either has a mistake, both are the plain ones. */
function tableOf(plain: Plain, scene: Scene, mayMove: boolean, hasScene: boolean): [Spread | undefined, Offered[]] {
  const { seat, shared, own } = scene;
  const { table } = plain.mod;
  const spread = spreadOf(plain, scene);
  if (seat === null || !mayMove) return [spread, []];
  const view = { seat, shared, own };
  const offers = table && spread && orPlain(() => describedOffers(plain, table, scene, view), undefined);
  return offers ? [spread, offers] : [undefined, plainOffers(plain, scene, view, !hasScene)];
}

export function Board({ plain, scene, controls, big, lesson, onBusy }: BoardProps & { readonly plain: Plain }): VNode {
  const { rules, mod, script } = plain;
  const { seat, shared, own, waiting, events, outcome } = scene;
  const root = useRef<HTMLDivElement>(null);
  const tip = useSignal<Tip | undefined>(undefined);
  const [opened, setOpened] = useState<Seat | 'claims'>();
  const [hasFailed, setFailed] = useState(false);
  const drawn = hasFailed ? undefined : script;
  const view = seat === null ? undefined : { seat, shared, own };
  const isLive = controls !== null;

  const [spread, legal] = useMemo(
    () => tableOf(plain, scene, isLive, drawn !== undefined),
    [scene, isLive, drawn, language.value],
  );
  const advised = lesson?.[0];
  const offers = useMemo(() => {
    const hinted = legal.filter(({ text }) => text === advised);
    return hinted.length > 0 ? hinted : legal;
  }, [legal, advised]);
  // Others may move at the same time, which must not undo a selection.
  const position = useMemo(
    () => JSON.stringify([scene.id, offers.map(({ text }) => text), spread?.hand.map(({ key }) => key)]),
    [offers],
  );
  const picker = useChoosing(chooser, { position, situation: offers, controls });
  const { offer, selection } = picker;
  const stage = [offer?.branches.length, offer?.lit.size === 0, selection.start, selection.move].join();
  useInput(root, KEYBOARD, { question: offer && `${position} ${stage}`, act: picker.act });
  useNews(scene, spread, onBusy);
  useEffect(() => {
    const listening = new AbortController();
    const show = (next: Tip | undefined): void => void (tip.value = next);
    if (root.current) explainWithin(root.current, () => undefined, show, listening.signal);
    return () => listening.abort();
  }, []);

  const frame = useMemo(
    () => ({
      ...tellingOf(scene),
      seat,
      shared,
      own,
      waiting,
      events,
      outcome,
      isStill: reducedMotion.value,
      moves: view && isLive && drawn ? rules.moves(view) : [],
    }),
    [scene, isLive, drawn, language.value, reducedMotion.value],
  );
  const shown = useMemo(
    () => (spread && view && roleHidden.value ? guardedSpread(plain, scene, spread, offers.length > 0) : spread),
    [spread, roleHidden.value],
  );
  const prompt = spread?.prompt ?? (view && offer && saidOr(() => mod.prompt?.(view, frame), t('your-move')));
  const latest = events
    .slice(-RECENT_EVENTS)
    .flatMap((event) => plain.describeEvent(event, scene) ?? [])
    .at(-1);
  const claims = controls ? rules.claims(shared) : [];
  const sheet = { scene, controls, claims, describeClaim: plain.describeClaim, onClose: () => setOpened(undefined) };
  const { perSeat = [] } = mod;
  const isCovered = drawn && !shown;

  return (
    <div
      ref={root}
      class="pl-board rock"
      data-big={big || undefined}
      data-described={shown && ''}
      onKeyDown={(event) => {
        if (opened === undefined)
          arrowAmong(event, event.currentTarget.querySelectorAll('button:enabled:not(.visually-hidden *)'));
      }}
    >
      <div class="pl-table">
        {shown?.backdrop && <Art key={shown.backdrop} class="pl-backdrop" svg={shown.backdrop} />}
        <div class={isCovered ? 'visually-hidden' : 'pl-company'}>
          <Seats scene={scene} spread={shown} perSeat={perSeat} picker={picker} onOpen={setOpened} />
          {isCovered && <Panels scene={scene} perSeat={perSeat} />}
        </div>
        <div
          class="pl-middle"
          data-drawn={drawn && ''}
          tabIndex={drawn ? undefined : 0}
          role="group"
          aria-label={t('table')}
        >
          {shown && <Tracks tracks={shown.tracks} />}
          {drawn && (
            <Canvas
              script={drawn}
              frame={frame}
              onPlay={(move) => picker.send([rules.makeMove(move)])}
              onFail={(error) => {
                reportError(error);
                setFailed(true);
              }}
            />
          )}
          {shown ? <Rows rows={shown.rows} picker={picker} /> : !drawn && <Panels scene={scene} perSeat={perSeat} />}
          <p class="pl-latest" aria-hidden="true">
            <span>{latest}</span>
          </p>
        </div>
      </div>
      <Dock
        scene={scene}
        role={spread?.seats[seat ?? -1]?.role}
        hand={spread?.hand ?? []}
        prompt={prompt ?? t('your-move')}
        picker={picker}
        onClaim={claims.length > 0 ? () => setOpened('claims') : undefined}
      />
      {opened === 'claims' && <ClaimSheet {...sheet} />}
      {typeof opened === 'number' && <SeatSheet {...sheet} seat={opened} own={shown?.seats[opened]} />}
      <TipBubble tip={tip} />
    </div>
  );
}
