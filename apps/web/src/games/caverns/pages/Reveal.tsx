import { at, type Seat } from '@foolsgold/rules';
import { type Ending, favouriteOf } from '@foolsgold/rules/caverns';
import type { VNode } from 'preact';
import { listOf } from '../../../shell/words.ts';
import { Picture } from '../../../stage/Picture.tsx';
import { labelOf, nameOf } from '../../tabletop/players.ts';
import { modPart } from '../../tabletop/added.ts';
import { figureArt, graveArt, heroArt, heroColour } from '../art/index.ts';
import { type HallScene, standing } from '../scene.ts';
import { Count, Emblem } from '../table/Figures.tsx';
import { creatureName, languageOf, textOf } from '../words/naming.ts';
import { t } from './page-words.ts';
import '../../tabletop/suspense.css';
import './reveal.css';

function verdictOf(scene: HallScene, { winners, why }: Ending): string {
  const count = winners.length;
  if (count === 0) return t(why === 'stopped' ? 'wins.level' : 'wins.nobody');
  if (scene.seat !== null && winners.includes(scene.seat)) return t('wins.you', { count });
  return t('wins', { count, names: listOf(winners.map((seat) => nameOf(scene, seat))) });
}

function reasonOf({ shared }: HallScene, { why, by }: Ending): string {
  if (why !== 'finished') return t(`why.${why}`, { number: shared.number });
  return t(by === 'prestige' && favouriteOf(shared) !== undefined ? 'by.favourite' : `by.${by}`);
}

function Standing({
  scene,
  seat,
  beat,
}: {
  readonly scene: HallScene;
  readonly seat: Seat;
  readonly beat: number;
}): VNode {
  const { heroes, ending, traveller, number } = scene.shared;
  const { figure, life, prestige, favour, fell } = at(heroes, seat);
  const slain = scene.events.flatMap((event) =>
    event.type === 'slain' && event.seat === seat && event.creature.guards === null ? [event.creature] : [],
  );
  const names = listOf(slain.map((creature) => creatureName(scene, creature)));
  const won = ending?.winners.includes(seat);
  const count = (of: 'life' | 'favour' | 'prestige', value: number): VNode => (
    <Count of={of}>
      {value} <span class="visually-hidden">{t(of)}</span>
    </Count>
  );
  return (
    <li class="tt-later" style={{ '--beat': beat, '--hero': heroColour(figure) }} data-won={won || undefined}>
      {life > 0 ? <Picture of={heroArt} args={[figure]} /> : <Picture of={graveArt} args={[]} />}
      <p>
        <bdi>{labelOf(scene, seat)}</bdi>
        {won && <Emblem id="leader" />}
        {life > 0 ? count('life', life) : <small>{t('fell', { number: fell ?? number })}</small>}
        {traveller && count('favour', favour)}
      </p>
      {slain.length === 0 ? (
        <small>{t('slew.none')}</small>
      ) : (
        <span class="cv-trophies" role="img" aria-label={t('slew', { names })} title={names}>
          {slain.map(({ look }, index) => (
            <Picture key={index} of={figureArt} args={[look, null, modPart(look)?.svg]} />
          ))}
        </span>
      )}
      {count('prestige', prestige)}
    </li>
  );
}

/** The party is counted from the last to the first, each with the heads that it took, and then the winner is named. */
export function Reveal({ scene }: { readonly scene: HallScene }): VNode | null {
  const { heroes, ending, story } = scene.shared;
  if (!ending) return null;
  const rank = (seat: Seat): number[] => [
    Number(ending.winners.includes(seat)),
    Math.sign(at(heroes, seat).life),
    at(heroes, seat).prestige,
  ];
  const ranking = [...heroes.keys()].sort(
    (a, b) =>
      rank(b)
        .map((value, index) => value - at(rank(a), index))
        .find(Boolean) ?? 0,
  );
  const victor = standing(scene.shared).find(({ seat }) => seat === null);
  const page = ending.why === 'finished' ? story?.page : undefined;
  return (
    <div class="tt-reveal cv-reveal" style={{ '--beat': ranking.length + 1 }}>
      <p class="tt-suspense" aria-hidden="true">
        {t('suspense')}
      </p>
      <div class="tt-verdict tt-later">
        <div class="cv-victors">
          {ending.winners.map((seat) => (
            <Picture key={seat} of={heroArt} args={[at(heroes, seat).figure]} />
          ))}
          {ending.winners.length === 0 && victor && (
            <Picture of={figureArt} args={[victor.look, null, modPart(victor.look)?.svg]} />
          )}
        </div>
        <h2>{verdictOf(scene, ending)}</h2>
        <p>{reasonOf(scene, ending)}</p>
      </div>
      {page && (
        <div class="cv-epilogue" lang={languageOf(page.text)}>
          <h3>{textOf(page.title)}</h3>
          <p>{textOf(page.text)}</p>
        </div>
      )}
      <ol class="cv-standings plain" aria-label={t('standings')}>
        {ranking.map((seat, place) => (
          <Standing key={seat} scene={scene} seat={seat} beat={ranking.length - place - 1} />
        ))}
      </ol>
    </div>
  );
}
