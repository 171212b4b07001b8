import type { Move } from '@foolsgold/rules/caverns';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Offer, valueOf } from '../play/offer.ts';
import type { HallScene } from '../scene.ts';
import { optionName, thingName } from '../words/naming.ts';
import { promptLines } from '../words/prompt.ts';
import { t } from '../words/table-words.ts';
import { Emblem } from './Figures.tsx';
import { Belt, Hand, OpenHands } from './Hand.tsx';
import { aiming, type Table, type TableProps } from './table.ts';
import './dock.css';

interface Command {
  readonly name: string;
  readonly label: string;
  /** Missing while something has yet to be chosen. */
  readonly run: (() => void) | undefined;
}

function confirmLabel(move: Move): string {
  if (move.type === 'use') return t(move.aim.seat === undefined ? 'use' : 'give');
  return move.type === 'discard' ? '' : t(move.type);
}

/** The buttons, the main one last. */
function commandsOf({ scene, shown, play }: Table, offer: Offer): Command[] {
  const { source, discards } = play.selection;
  const { move, moves } = offer;
  const has = (type: Move['type']): boolean => moves.some((each) => each.type === type);
  const command = (name: 'back' | 'bluff' | 'challenge' | 'shield' | 'hold' | 'pass', run: () => void): Command => ({
    name,
    label: t(name),
    run,
  });
  const isSetting = shown.prompt?.type === 'set' && source?.type !== 'item';
  const confirm = {
    name: 'confirm',
    label: move ? confirmLabel(move) : t(isSetting ? 'set' : 'choose'),
    run: move && (() => play.send(move)),
  };
  if (has('choose') || (isSetting && !source)) return [confirm];
  if (source) return [command('back', play.cancel), ...(offer.mayBluff ? [command('bluff', play.bluff)] : []), confirm];
  const thrown = discards.map((index): Move => ({ type: 'discard', card: scene.own?.hand[index] ?? '' }));
  const label = thrown.length > 0 ? t('trade', { count: thrown.length }) : t('ready');
  return [
    has('ready') && { name: 'ready', label, run: () => play.send(...thrown, { type: 'ready' }) },
    has('hold') && command('hold', play.hold),
    has('challenge') && command('challenge', () => play.pick({ type: 'challenge' })),
    has('shield') && command('shield', () => play.send({ type: 'shield' })),
    has('pass') && command('pass', () => play.send({ type: 'pass' })),
  ].filter((each) => each !== false);
}

/** Burns down as a window closes. It is the same for everyone, whatever they hold. */
function Fuse({ deadline: { at, ms } }: { readonly deadline: NonNullable<HallScene['deadline']> }): VNode {
  const left = useMemo(() => Math.min(ms, Math.max(0, at - Date.now())), [at, ms]);
  return <i key={at} class="cv-fuse" style={{ '--left': `${left}ms` }} />;
}

/** The answers to a question, or the items that a theft could take. */
function Answers({ table: { scene, shown, play } }: TableProps): VNode | null {
  const { offer, selection } = play;
  const { prompt } = shown;
  if (offer?.need === 'item') {
    return (
      <div class="cv-answers">
        {offer.lit.map((target) => (
          <button key={target} type="button" class="button" {...aiming(play, target)} onClick={() => play.aim(target)}>
            <Emblem id={valueOf(target)} /> {thingName(valueOf(target))}
          </button>
        ))}
      </div>
    );
  }
  if (!offer || prompt?.type !== 'choose') return null;
  const options = offer.moves.flatMap((move) => (move.type === 'choose' ? [move.option] : []));
  return (
    <div class="cv-answers">
      {options.map((id) => (
        <button
          key={id}
          type="button"
          class="button"
          data-option={id}
          aria-pressed={selection.source?.type === 'option' && selection.source.id === id}
          onClick={() => play.pick({ type: 'option', id })}
        >
          {optionName(scene, prompt.question, id)}
        </button>
      ))}
    </div>
  );
}

/** What to do now, and all that it is done with. */
export function Dock({ table }: TableProps): VNode {
  const { scene, shown, current, play } = table;
  const { offer, selection, sending } = play;
  const [main, more] = current ? promptLines(scene, shown, offer, selection) : [''];
  const commands = offer ? commandsOf(table, offer) : [];
  const answers = offer?.need === 'item' || (offer && shown.prompt?.type === 'choose');
  return (
    <div class="cv-dock" data-asked={offer ? '' : undefined} data-seated={scene.own ? '' : undefined}>
      {current && shown.prompt?.type === 'window' && scene.deadline && <Fuse deadline={scene.deadline} />}
      <p class="cv-prompt" aria-live={offer ? 'polite' : 'off'}>
        <b>{main}</b> <span>{more}</span>
      </p>
      {scene.open && !scene.own && <OpenHands table={table} />}
      {scene.own && (
        <>
          <Belt table={table} />
          <div class="cv-buttons">
            {commands.map(({ name, label, run }, index) => (
              <button
                key={name}
                type="button"
                class={index === commands.length - 1 ? 'button primary' : 'button'}
                data-command={name}
                disabled={!run || sending}
                onClick={run}
              >
                {label}
              </button>
            ))}
          </div>
          {answers ? <Answers table={table} /> : <Hand table={table} />}
        </>
      )}
    </div>
  );
}
