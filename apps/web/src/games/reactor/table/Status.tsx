import type { Seat } from '@foolsgold/rules';
import { deckOf, type Field, REACTORS, type Unit } from '@foolsgold/rules/reactor';
import type { VNode } from 'preact';
import { times } from '../../../art/scatter.ts';
import { explained } from '../../../stage/explaining.ts';
import { clamp } from '../../../stage/geometry.ts';
import { Picture } from '../../../stage/Picture.tsx';
import { labelOf } from '../../tabletop/players.ts';
import { reactorArt } from '../art/index.ts';
import { lookOf } from '../scene.ts';
import { explainUnit, goalOf, statesOf } from '../words/explanations.ts';
import { t } from '../words/table-words.ts';
import { t as things } from '../words/thing-words.ts';
import { Bust, Portrait, SignIcon } from './Figures.tsx';
import type { TableProps } from './table.ts';
import './status.css';

function Gauges({ field, unit, seat }: { readonly field: Field; readonly unit: Unit; readonly seat: Seat }): VNode {
  const { figure, faction } = unit;
  const full = faction ? deckOf(field.content, faction).length : 1;
  const hasTurn = field.stage === 'play' && field.turn === seat && !field.ending;
  return (
    <>
      <span
        class="rx-hp"
        style={{ '--share': figure ? Math.min(1, figure.hp / full) : 0 }}
        data-unknown={!figure || undefined}
      >
        {figure ? t('hp', { hp: figure.hp }) : unit.placed ? t('unknown') : ''}
      </span>
      <span class="rx-chips">
        {figure && hasTurn && (
          <span class="rx-sp" role="img" aria-label={t('sp', { sp: figure.sp })}>
            {times(clamp(figure.sp, 1, 6), (index) => (
              <SignIcon key={index} sign="sp" />
            ))}
            {figure.sp}
          </span>
        )}
        {statesOf(field, seat).map(({ sign, count, text }) => (
          <span key={sign} role="img" aria-label={text}>
            <SignIcon sign={sign} />
            {count}
          </span>
        ))}
      </span>
    </>
  );
}

/** The Caskets, the clock and the reactors. */
export function Status({ table: { scene, shown } }: TableProps): VNode {
  const goal = goalOf(shown, scene.seat === null ? undefined : shown.units[scene.seat]?.side);
  return (
    <div class="rx-status">
      <ul class="rx-units plain" aria-label={t('caskets')}>
        {shown.units.map((unit, seat) => (
          <li
            key={seat}
            class="rx-unit"
            data-seat={seat}
            data-side={shown.stage === 'sides' ? undefined : unit.side}
            data-turn={
              (!shown.ending && (shown.stage === 'play' ? shown.turn === seat : scene.waiting.includes(seat))) ||
              undefined
            }
            data-out={unit.fallen || scene.players[seat]?.away || undefined}
            {...(shown.stage !== 'sides' && explained(explainUnit(scene, shown, seat)))}
          >
            {shown.stage === 'sides' ? <Portrait seat={seat} /> : <Bust unit={unit} />}
            <span class="rx-who">
              <bdi>{labelOf(scene, seat)}</bdi>
              <small>
                {shown.stage !== 'sides' && things(unit.side)}
                {scene.players[seat]?.standIn && ` · ${t('stand-in')}`}
              </small>
            </span>
            <Gauges field={shown} unit={unit} seat={seat} />
          </li>
        ))}
      </ul>
      <div class="rx-mission" {...explained({ title: things(shown.mission), lines: [goal] })}>
        <b>{t('round', { round: shown.round, last: shown.lastRound })}</b>
        {shown.mission !== 'reversed' && (
          <span
            class="rx-reactors"
            role="img"
            aria-label={t('tally', {
              destroyed: shown.destroyed.length,
              charged: shown.charges.length,
              needed: shown.options.reactors,
            })}
          >
            {REACTORS.map((reactor) => (
              <Picture key={reactor} of={reactorArt} args={[reactor, lookOf(shown, reactor)]} />
            ))}
            <span>{`${shown.destroyed.length}/${shown.options.reactors}`}</span>
          </span>
        )}
        {shown.stage !== 'sides' && <p class="rx-goal">{goal}</p>}
      </div>
    </div>
  );
}
