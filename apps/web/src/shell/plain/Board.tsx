import type { ModScript } from '@foolsgold/protocol';
import type { Game } from '@foolsgold/rules';
import type { GameMod } from '@foolsgold/rules/mod';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { roomy } from '../frame/layout.ts';
import type { BoardProps, GamePage } from '../game-page.ts';
import { reducedMotion } from '../preferences.ts';
import { language, listOf } from '../words.ts';
import { Canvas } from './Canvas.tsx';
import { Facts } from './Facts.tsx';
import { Moves } from './Moves.tsx';
import { Seats } from './Seats.tsx';
import { labelOf, saidOr, tellingOf } from './telling.ts';
import { t } from './words.ts';

export interface Plain extends Pick<GamePage, 'describeEvent' | 'describeClaim'> {
  readonly rules: Game;
  readonly mod: GameMod;
  readonly script: ModScript | undefined;
}

/** On a phone the log is a tap away, so its end is kept in sight. */
const LATEST = 2;

function Panel({ title, value }: { readonly title: string; readonly value: unknown }): VNode {
  return (
    <section class="panel pl-panel">
      <h2>{title}</h2>
      <Facts value={value} />
    </section>
  );
}

export function Board({ plain, scene, controls, big, lesson }: BoardProps & { readonly plain: Plain }): VNode {
  const { rules, mod, script } = plain;
  const { seat, shared, own, waiting, events, outcome, players } = scene;
  const [isSending, setSending] = useState(false);
  const [hasFailed, setFailed] = useState(false);
  const view = seat === null ? undefined : { seat, shared, own };
  const isLive = controls !== null;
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
      moves: view && isLive ? rules.moves(view) : [],
    }),
    [scene, isLive, language.value, reducedMotion.value],
  );

  function play(text: string): void {
    if (!controls || isSending) return;
    setSending(true);
    void controls.move([text]).finally(() => setSending(false));
  }
  const offers = frame.moves.map((move) => {
    const text = rules.makeMove(move);
    return { text, label: saidOr(() => mod.describeMove?.(move, frame), text) ?? labelOf(text) };
  });
  const asked =
    view && offers.length > 0 ? (saidOr(() => mod.prompt?.(view, frame), t('your-move')) ?? t('your-move')) : undefined;
  const awaited = t('waiting', { names: listOf(waiting.map((each) => players[each]?.name ?? '')) });
  const latest = events
    .slice(-10)
    .flatMap((event) => plain.describeEvent(event, scene) ?? [])
    .slice(-LATEST);
  const claims = controls ? rules.claims(shared) : [];

  const { perSeat = [] } = mod;
  const common = Object.entries(shared as object).filter(([key]) => !perSeat.includes(key));
  const drawn = hasFailed ? undefined : script;
  return (
    <div class="pl-board rock" data-big={big || undefined}>
      {drawn && (
        <Canvas
          script={drawn}
          frame={frame}
          onPlay={(move) => play(rules.makeMove(move))}
          onFail={(error) => {
            reportError(error);
            setFailed(true);
          }}
        />
      )}
      <div
        class={drawn ? 'visually-hidden' : 'pl-table stack'}
        tabIndex={drawn ? undefined : 0}
        role="group"
        aria-label={t('table')}
      >
        <div class="pl-panels">
          {view && <Panel title={t('own')} value={own} />}
          {common.length > 0 && <Panel title={t('table')} value={Object.fromEntries(common)} />}
        </div>
        <Seats
          scene={scene}
          perSeat={perSeat}
          lit={waiting}
          note={(each) => (waiting.includes(each) ? t('to-move') : '')}
        />
        {scene.open !== null && <Panel title={t('open')} value={scene.open} />}
      </div>
      <div class="pl-dock stack">
        <div class="pl-latest hint" aria-hidden="true" hidden={roomy.value && !big}>
          {latest.map((text, index) => (
            <p key={index}>{text}</p>
          ))}
        </div>
        <p class="pl-prompt" data-asked={asked && ''} role="status">
          {asked ?? (outcome ? t('over') : awaited)}
        </p>
        {offers.length > 0 && <Moves offers={offers} advised={lesson?.[0]} onPlay={isSending ? null : play} />}
        {claims.length > 0 && (
          <details>
            <summary>{t('claims')}</summary>
            <div class="pl-moves">
              {claims.map((claim) => (
                <button
                  key={JSON.stringify(claim)}
                  type="button"
                  class="button quiet"
                  onClick={() => controls?.claim(claim)}
                >
                  {plain.describeClaim(claim, scene)}
                </button>
              ))}
            </div>
          </details>
        )}
      </div>
    </div>
  );
}
