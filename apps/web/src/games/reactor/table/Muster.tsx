import { at } from '@foolsgold/rules';
import { FACTIONS, fullSp, SIDES, startingHp } from '@foolsgold/rules/reactor';
import type { VNode } from 'preact';
import { arrowAmong } from '../../../stage/focus.ts';
import { Picture } from '../../../stage/Picture.tsx';
import { casketArt, signArt } from '../art/index.ts';
import { FACTION_PAINTS, SIDE_PAINTS } from '../art/paints.ts';
import { isTaught } from '../play/selection.ts';
import { goalOf } from '../words/explanations.ts';
import { t as things } from '../words/thing-words.ts';
import type { BoardPartProps } from './context.ts';
import './muster.css';

/** The choice of a side, and then of a faction. */
export function Muster({ context: { shown, picker } }: BoardPartProps): VNode | null {
  const { offer, selection, situation } = picker;
  if (!situation || (offer?.step !== 'side' && offer?.step !== 'faction')) return null;
  const own = at(shown.units, situation.seat).side;
  const entries =
    offer.step === 'side'
      ? SIDES.map((side) => ({
          name: side,
          move: { type: 'side', side } as const,
          paint: SIDE_PAINTS[side],
          picture: <Picture of={signArt} args={[side]} />,
          figures: '',
          text: goalOf(shown, side),
        }))
      : FACTIONS.map((faction) => ({
          name: faction,
          move: { type: 'pick', faction } as const,
          paint: FACTION_PAINTS[faction],
          picture: <Picture of={casketArt} args={[faction]} />,
          figures: things('figures', {
            sp: fullSp(shown, own, faction),
            hp: startingHp(shown, own, faction),
          }),
          text: things(`${faction}.is`),
        }));
  return (
    <div
      class="rx-muster"
      data-step={offer.step}
      onKeyDown={(event) => arrowAmong(event, event.currentTarget.querySelectorAll('button'))}
    >
      {entries.map(({ name, move: { type: _, ...picked }, move, paint, picture, figures, text }) => {
        const isPicked = name === (selection.side ?? selection.faction);
        return (
          <button
            key={name}
            type="button"
            style={{ '--paint': paint }}
            data-option={name}
            aria-pressed={isPicked}
            disabled={!isTaught(situation, move)}
            onClick={() => picker.act(isPicked ? { type: 'confirm' } : { type: 'muster', picked })}
          >
            {picture}
            <strong>{things(name)}</strong>
            {figures && <b>{figures}</b>}
            <span>{text}</span>
          </button>
        );
      })}
    </div>
  );
}
