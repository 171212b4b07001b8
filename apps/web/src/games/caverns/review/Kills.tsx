import type { Kill } from '@foolsgold/bots/review';
import type { Caverns } from '@foolsgold/rules/caverns';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ExhibitProps } from '../../../shell/game-page.ts';
import { Icon } from '../../../shell/Icon.tsx';
import { nameOf } from '../../tabletop/players.ts';
import { Count, Emblem, Portrait } from '../table/Figures.tsx';
import { creatureName } from '../words/naming.ts';
import { t } from './words.ts';
import './kills.css';

/** A match has about twenty kills, which would bury the turning points. */
const AT_FIRST = 5;

function worthOf({ creature, how }: Kill): number {
  return how === 'earned' ? creature.prestige / 3 : creature.prestige;
}

type KillsProps = ExhibitProps<Caverns, readonly Kill[]>;

function Row({ kill, scene, position, onShow }: Omit<KillsProps, 'exhibit'> & { readonly kill: Kill }): VNode {
  const { creature, killer, loser = killer, dealt, how } = kill;
  const values = {
    name: nameOf(scene, killer),
    other: nameOf(scene, loser),
    creature: creatureName(scene, creature),
    prestige: creature.prestige,
    own: dealt[killer] ?? 0,
    theirs: dealt[loser] ?? 0,
  };
  const sentence = t(how, values);
  // The killer comes last, as its blow did.
  const shares = [...dealt.entries()]
    .filter(([, damage]) => damage > 0)
    .sort(([a, more], [b, less]) => Number(a === killer) - Number(b === killer) || less - more);
  return (
    <li>
      <button
        type="button"
        class="review-entry cv-kill"
        aria-current={position === kill.position}
        onClick={() => onShow(kill.position, sentence)}
      >
        <span class="visually-hidden">{sentence}</span>
        <span class="cv-kill-head" aria-hidden="true">
          <b>{values.creature}</b>
          <Count of="prestige">{creature.prestige}</Count>
          <span data-how={how}>{t(`short.${how}`, values)}</span>
        </span>
        <span class="cv-kill-bar" aria-hidden="true">
          {shares.map(([seat, damage]) => (
            <span
              key={seat}
              style={{ flexGrow: damage }}
              data-part={seat === killer ? 'killer' : seat === loser ? 'loser' : undefined}
            >
              <Portrait figure={seat} />
              {damage}
              {seat === killer && <Emblem id="kill" />}
            </span>
          ))}
        </span>
      </button>
    </li>
  );
}

export function Kills({ exhibit: kills, ...props }: KillsProps): VNode | null {
  const [isWhole, setIsWhole] = useState(false);
  if (kills.length === 0) return null;
  const richest = kills.toSorted((a, b) => worthOf(b) - worthOf(a)).slice(0, AT_FIRST);
  const stolen = kills.filter(({ loser }) => loser !== undefined);
  return (
    <div class="review-part">
      <h2>{t('title')}</h2>
      <ul class="cv-kill-tallies plain" aria-label={t('tallies')}>
        {props.scene.players.map(({ name }, seat) => {
          const taken = stolen.filter(({ killer }) => killer === seat).length;
          const lost = stolen.filter(({ loser }) => loser === seat).length;
          return (
            <li key={seat}>
              <Portrait figure={seat} />
              <span>
                <bdi>{name}</bdi> <span class="hint">{t('tally', { taken, lost })}</span>
              </span>
            </li>
          );
        })}
      </ul>
      <ol class="plain" aria-label={t('title')}>
        {kills.map((kill, index) => (isWhole || richest.includes(kill)) && <Row key={index} kill={kill} {...props} />)}
      </ol>
      {kills.length > AT_FIRST && (
        <button type="button" class="button quiet" aria-expanded={isWhole} onClick={() => setIsWhole(!isWhole)}>
          <Icon name={isWhole ? 'up' : 'down'} />
          {t('all', { count: kills.length })}
        </button>
      )}
      <p class="hint">{t('about')}</p>
    </div>
  );
}
