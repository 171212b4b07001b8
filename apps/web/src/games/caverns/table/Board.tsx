import type { Seat } from '@foolsgold/rules';
import type { Caverns } from '@foolsgold/rules/caverns';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { BoardProps } from '../../../shell/game-page.ts';
import { explainWithin, type Tip } from '../../../stage/explaining.ts';
import { arrowAmong, isSpokenFor } from '../../../stage/focus.ts';
import { TipBubble } from '../../../stage/TipBubble.tsx';
import { useShow } from '../../../stage/use-show.ts';
import { Viewport } from '../../../stage/Viewport.tsx';
import { useInput } from '../../tabletop/choosing/use-input.ts';
import { Show } from '../hall/show.ts';
import { useMovePicker } from '../play/use-move-picker.ts';
import { isReading } from '../scene.ts';
import { t } from '../words/table-words.ts';
import { Banner } from './Banner.tsx';
import type { BoardContext } from './context.ts';
import { Dock } from './Dock.tsx';
import { Foes } from './Foes.tsx';
import { Party } from './Party.tsx';
import { BluffSheet, SeatSheet } from './Sheets.tsx';
import { Story } from './Story.tsx';
import './board.css';
import './hall.css';

const KEYBOARD = {
  shortcuts: ['pass', 'hold', 'challenge', 'bluff', 'shield', 'ready'],
  stops: [
    '[data-lit]',
    '[data-confirms]',
    '[data-command="pass"]',
    '[data-command="ready"]',
    '[data-option]:enabled',
    '[data-usable="true"]:not([data-idle])',
    '[data-usable="true"]',
  ],
} as const;

export function Board(props: BoardProps<Caverns>): VNode {
  const { scene, controls, big, lesson } = props;
  const root = useRef<HTMLDivElement>(null);
  const { show, shown, caughtUp } = useShow(props, Show);
  const current =
    !scene.early &&
    (shown.step === scene.shared.step || scene.events.slice(show.told.value).every(({ type }) => type === 'held'));
  const picker = useMovePicker(scene, current ? controls : null, lesson);
  const [opened, openSeat] = useState<Seat>();
  const tip = useSignal<Tip | undefined>(undefined);
  const { offer, selection, act } = picker;
  const question = offer && JSON.stringify([offer.need, offer.move !== undefined, selection.source, picker.sending]);
  useInput(root, KEYBOARD, { question, act });
  useEffect(() => {
    const listening = new AbortController();
    if (root.current)
      explainWithin(
        root.current,
        () => undefined,
        (next) => (tip.value = next),
        listening.signal,
      );
    return () => listening.abort();
  }, []);
  useEffect(() => void (tip.value = undefined), [current]);

  const explain: BoardContext['explain'] = (explanation, element) =>
    (tip.value = { ...explanation, anchor: element.getBoundingClientRect() });
  const context: BoardContext = { scene, shown, current, controls, show, picker, explain, openSeat };
  const page = current && isReading(shown) ? shown.story?.page : undefined;
  const { prompt } = shown;

  return (
    <div
      class="cv-board"
      ref={root}
      data-big={big || undefined}
      data-lesson={lesson ? '' : undefined}
      data-step={shown.step}
      data-prompt={prompt?.type === 'window' ? prompt.moment : prompt?.type}
      data-busy={!caughtUp || picker.sending || undefined}
      onKeyDown={(event) =>
        !isSpokenFor(event.target) &&
        arrowAmong(event, event.currentTarget.querySelectorAll('button:enabled:not([inert] *)'))
      }
    >
      <div class="cv-hall" inert={Boolean(page)}>
        <Viewport stage={show.stage} label={t('hall')} onTap={() => undefined}>
          <Banner context={context} />
          <Foes context={context} />
        </Viewport>
      </div>
      <Party context={context} />
      {page ? <Story context={context} page={page} /> : <Dock context={context} />}
      <TipBubble tip={tip} />
      {opened !== undefined && <SeatSheet context={context} seat={opened} onClose={() => openSeat(undefined)} />}
      {offer?.need === 'as' && <BluffSheet context={context} />}
    </div>
  );
}
