import { at, type Seat } from '@foolsgold/rules';
import { isWrecked, REACTORS, startingHp, ZERO_HOUR } from '@foolsgold/rules/reactor';
import type { VNode } from 'preact';
import { explained } from '../../../stage/explaining.ts';
import { Picture } from '../../../stage/Picture.tsx';
import { reactorArt } from '../art/index.ts';
import { liveryOf, lookOf, titleOf } from '../scene.ts';
import { explainUnit, goalOf, statesOf } from '../words/explanations.ts';
import { t } from '../words/table-words.ts';
import { t as things } from '../words/thing-words.ts';
import type { BoardPartProps } from './context.ts';
import { Bust, Portrait, SignIcon } from './Figures.tsx';
import { Report } from './Report.tsx';
import './status.css';

interface PlateProps extends BoardPartProps {
  readonly seat: Seat;
}

function Gauges({ context: { shown, suspects }, seat }: PlateProps): VNode {
  const { figure, faction, placed, side } = at(shown.units, seat);
  const full = faction ? startingHp(shown, side, faction) : 1;
  const hasTurn = shown.stage === 'play' && shown.turn === seat && !shown.ending;
  const count = suspects[seat]?.size ?? 0;
  return (
    <span class="rx-gauges">
      <span
        class="rx-hp"
        style={{ '--share': figure ? Math.min(1, figure.hp / full) : 0 }}
        data-unknown={!figure || undefined}
      >
        {figure ? t('hp', { hp: figure.hp }) : placed ? t('unknown', { count }) : ''}
      </span>
      {figure && hasTurn && (
        <span class="rx-chip" role="img" aria-label={t('sp', { sp: figure.sp })}>
          <SignIcon sign="sp" />
          {figure.sp}
        </span>
      )}
      {statesOf(shown, seat).map(({ sign, count: value, text }) => (
        <span key={sign} class="rx-chip" role="img" aria-label={text} data-sign={sign}>
          <SignIcon sign={sign} />
          {value}
        </span>
      ))}
    </span>
  );
}

function Plate({ context, seat }: PlateProps): VNode {
  const { scene, shown, suspects } = context;
  const unit = at(shown.units, seat);
  const livery = shown.stage === 'sides' ? undefined : liveryOf(shown, seat);
  const isDue = !shown.ending && (shown.stage === 'play' ? shown.turn === seat : scene.waiting.includes(seat));
  const { program, standIn } = scene.players[seat] ?? {};
  const notes = [livery && things(unit.side), program && t('program'), standIn && t('stand-in')];
  return (
    <li
      class="rx-unit"
      data-seat={seat}
      data-livery={livery}
      data-turn={isDue || undefined}
      data-out={unit.fallen || scene.players[seat]?.away || undefined}
      {...(livery && explained(explainUnit(scene, shown, seat, suspects[seat])))}
    >
      {livery ? <Bust unit={unit} livery={livery} /> : <Portrait seat={seat} />}
      <span class="rx-who">
        <bdi>{titleOf(scene, seat)}</bdi>
        <small>{notes.filter(Boolean).join(' · ')}</small>
      </span>
      <Gauges context={context} seat={seat} />
    </li>
  );
}

/** Time bomb's two dates, for both sides, until the blast. */
function Fuse({ context: { shown } }: BoardPartProps): VNode | null {
  const { mission, round, ending } = shown;
  if (mission !== 'time-bomb' || isWrecked(shown) || ending) return null;
  const lastPlant = ZERO_HOUR - 1;
  const isOver = round > ZERO_HOUR || shown.destroyed.length > 0;
  const phase = isOver ? 'over' : round === ZERO_HOUR ? 'blast' : round === lastPlant ? 'plant' : 'early';
  return (
    <p class="rx-fuse" data-phase={phase}>
      <SignIcon sign="plant" />
      {t(`fuse.${phase}`, { plant: lastPlant, blast: ZERO_HOUR })}
    </p>
  );
}

/** The Caskets, the clock, the reactors and the latest news. */
export function Status({ context }: BoardPartProps): VNode {
  const { scene, shown } = context;
  const goal = goalOf(shown, scene.seat === null ? undefined : shown.units[scene.seat]?.side);
  return (
    <div class="rx-status">
      <ul class="rx-units plain" aria-label={t('caskets')}>
        {shown.units.map((_, seat) => (
          <Plate key={seat} context={context} seat={seat} />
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
      </div>
      {shown.stage !== 'sides' && <Report context={context} />}
      <Fuse context={context} />
    </div>
  );
}
