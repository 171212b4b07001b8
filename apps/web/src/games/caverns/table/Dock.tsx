import type { Move } from '@foolsgold/rules/caverns';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Command, Commands, confirming } from '../../tabletop/choosing/Commands.tsx';
import type { Input } from '../play/choosing.ts';
import { type Offer, valueOf } from '../play/offer.ts';
import type { HallScene } from '../scene.ts';
import { optionName, thingName } from '../words/naming.ts';
import { promptLines } from '../words/prompt.ts';
import { t } from '../words/table-words.ts';
import { aiming, type BoardContext, type BoardPartProps } from './context.ts';
import { Emblem } from './Figures.tsx';
import { Belt, Hand, OpenHands } from './Hand.tsx';
import './dock.css';

function confirmLabel(move: Move): string {
  if (move.type === 'use') return t(move.aim.seat === undefined ? 'use' : 'give');
  return move.type === 'discard' ? '' : t(move.type);
}

function commandsOf({ scene, picker }: BoardContext, { move, moves, mayBluff }: Offer): Command<Input>[] {
  const { source, discards } = picker.selection;
  const has = (type: Move['type']): boolean => moves.some((each) => each.type === type);
  const command = (name: 'bluff' | 'challenge' | 'shield' | 'hold' | 'pass' | 'ready'): Command<Input> => ({
    name,
    label: t(name),
    input: { type: name },
  });
  const isSetting = scene.shared.prompt?.type === 'set' && source?.type !== 'item';
  if (source || isSetting || has('choose')) {
    const waiting = { ...confirming(t(isSetting ? 'set' : 'choose')), input: undefined };
    return [...(mayBluff ? [command('bluff')] : []), move ? confirming(confirmLabel(move)) : waiting];
  }
  if (discards.length > 0) return [confirming(t('trade', { count: discards.length }), 'ready')];
  return [
    ...(['hold', 'challenge', 'shield'] as const).filter(has).map(command),
    ...(['pass', 'ready'] as const)
      .filter(has)
      .map((name): Command<Input> => ({ ...command(name), sends: 'at-once', tone: 'primary' })),
  ];
}

/** A bar that shows the time left to answer. Everyone sees the same one, whatever cards they hold. */
function Fuse({ deadline: { at, ms } }: { readonly deadline: NonNullable<HallScene['deadline']> }): VNode {
  const left = useMemo(() => Math.min(ms, Math.max(0, at - Date.now())), [at, ms]);
  return <i key={at} class="cv-fuse" style={{ '--left': `${left}ms` }} />;
}

/** The answers to a question, or the items that a theft could take. */
function Answers({ context: { scene, shown, picker } }: BoardPartProps): VNode | null {
  const { offer, selection } = picker;
  const { prompt } = shown;
  if (offer?.need === 'item') {
    return (
      <div class="cv-answers">
        {offer.lit.map((target) => (
          <button
            key={target}
            type="button"
            class="button"
            {...aiming(picker, target)}
            onClick={() => picker.aim(target)}
          >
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
          onClick={() => picker.act({ type: 'pick', source: { type: 'option', id } })}
        >
          {optionName(scene, prompt.question, id)}
        </button>
      ))}
    </div>
  );
}

/** The prompt, with the cards, items and buttons that answer it. */
export function Dock({ context }: BoardPartProps): VNode {
  const { scene, shown, current, picker } = context;
  const { offer, selection } = picker;
  // While the last event is acted out, `shown` still has the prompt from before it.
  const [main, more] = current ? promptLines(scene, scene.shared, offer, selection) : [''];
  const commands = offer ? commandsOf(context, offer) : [];
  const answers = offer?.need === 'item' || (offer && shown.prompt?.type === 'choose');
  return (
    <div class="cv-dock" data-asked={offer ? '' : undefined} data-seated={scene.own ? '' : undefined}>
      {current && shown.prompt?.type === 'window' && scene.deadline && <Fuse deadline={scene.deadline} />}
      <p class="cv-prompt" aria-live={offer ? 'polite' : 'off'}>
        <b>{main}</b> <span>{more}</span>
      </p>
      {scene.open && !scene.own && <OpenHands context={context} />}
      {scene.own && (
        <>
          <Belt context={context} />
          <Commands
            class="cv-buttons"
            picker={picker}
            commands={commands}
            hasPicked={Boolean(offer && selection.source)}
          />
          {answers ? <Answers context={context} /> : <Hand context={context} />}
        </>
      )}
    </div>
  );
}
