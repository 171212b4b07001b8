import { at, type Seat } from '@foolsgold/rules';
import type { VNode } from 'preact';
import { said } from '../../../stage/explaining.ts';
import { type HallScene, liveryOf, nameOf, titleOf } from '../scene.ts';
import { Bust } from '../table/Figures.tsx';
import { reasonOf, verdictOf } from '../words/story.ts';
import { t as table } from '../words/table-words.ts';
import { t as things } from '../words/thing-words.ts';
import { t } from './page-words.ts';
import { Plan } from './Plan.tsx';
import '../../tabletop/suspense.css';
import './reveal.css';

function Debriefing({ scene, seat }: { readonly scene: HallScene; readonly seat: Seat }): VNode {
  const { events, shared } = scene;
  const unit = at(shared.units, seat);
  const attacks = events.flatMap((event) => (event.type === 'attacked' && event.seat === seat ? [event.result] : []));
  const found = events.findIndex((event) => event.type === 'revealed' && event.seat === seat);
  const round = events.slice(0, found).findLast((event) => event.type === 'turn-began')?.round ?? shared.round;
  const lines = said([
    found >= 0 ? t('found', { round }) : unit.hidden && unit.placed && t('never-found'),
    attacks.length > 0 &&
      t('dealt', { count: attacks.filter((result) => result !== 'miss').length, attacks: attacks.length }),
  ]);
  return (
    <li data-livery={liveryOf(shared, seat)} data-won={unit.side === shared.ending?.winner || undefined}>
      <Bust unit={unit} livery={liveryOf(shared, seat)} />
      <p>
        <bdi>{titleOf(scene, seat)}</bdi>
        <small>{[things(unit.side), ...lines].join(' · ')}</small>
      </p>
      {unit.figure && <b>{table('hp', { hp: unit.figure.hp })}</b>}
    </li>
  );
}

/** The hidden route is retraced on a plan of the hall, and then the winner is named. */
export function Reveal({ scene }: { readonly scene: HallScene }): VNode | null {
  const { shared, seat } = scene;
  const { ending, units, mission, stage } = shared;
  if (!ending) return null;
  const routes = units.flatMap(({ trail }, hider) => {
    const hexes = trail.flatMap(({ hex, hidden }) => (hidden ? [hex] : []));
    return hexes.length > 0 ? [t('route.of', { name: nameOf(scene, hider), hexes: hexes.join(' → ') })] : [];
  });
  const [verdict, reason] = [verdictOf(ending, mission), reasonOf(scene, ending)];
  const hasWon = seat !== null && at(units, seat).side === ending.winner;
  return (
    <div class="tt-reveal rx-reveal" style={{ '--beat': 4 }} data-livery={ending.winner ?? undefined}>
      <p class="tt-suspense" aria-hidden="true">
        {t('suspense')}
      </p>
      <div class="tt-verdict tt-later">
        <h2>{hasWon ? t('you-win') : verdict}</h2>
        <p>{reason}</p>
      </div>
      {routes.length > 0 && (
        <figure>
          <Plan label={routes.join(' ')} field={shared} />
          <figcaption>{t('route')}</figcaption>
        </figure>
      )}
      {stage !== 'sides' && (
        <ul class="rx-debriefing tt-later plain" aria-label={table('caskets')}>
          {units.map((_, each) => (
            <Debriefing key={each} scene={scene} seat={each} />
          ))}
        </ul>
      )}
    </div>
  );
}
