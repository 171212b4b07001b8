import type { Creature } from '@foolsgold/rules/caverns';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { explained } from '../../../stage/explaining.ts';
import { heroColour } from '../art/index.ts';
import { shareOf } from '../hall/layout.ts';
import { barrierOf, figureOf, forecastOf, standing } from '../scene.ts';
import { explainCreature, preyName } from '../words/explanations.ts';
import { t } from '../words/table-words.ts';
import { aiming, type BoardPartProps } from './context.ts';
import { Change, Count, Spoken } from './Figures.tsx';
import { News } from './News.tsx';

/** A creature's life. The damage of each blow about to land is marked on it in the attacker's colour. */
function LifeBar({ context: { shown }, creature }: BoardPartProps & { readonly creature: Creature }): VNode {
  const { life, most } = creature;
  const { bites, left } = forecastOf(shown, creature);
  const width = (size: number): string => `${(100 * size) / Math.max(most, life)}%`;
  return (
    <span class="cv-life">
      <span class="cv-bar">
        <i style={{ width: width(left) }} />
        {bites.toReversed().map(({ id, seat, size }) => (
          <i key={id} style={{ width: width(size), '--hero': heroColour(figureOf(shown, seat)) }} data-bite />
        ))}
      </span>
      <b data-forecast={left < life || undefined}>
        <span>{life}</span>
        {left < life && <span>{left}</span>}
      </b>
    </span>
  );
}

function Foe({ context, creature }: BoardPartProps & { readonly creature: Creature }): VNode {
  const { scene, shown, picker, explain } = context;
  const explanation = explainCreature(scene, shown, creature);
  const barrier = barrierOf(shown, creature);
  const wall = forecastOf(shown, creature).barrier;
  const target = `creature ${creature.id}` as const;
  return (
    <button
      type="button"
      class="cv-foe"
      data-mood={creature.mood ?? undefined}
      {...explained(explanation)}
      {...aiming(picker, target)}
      onClick={({ currentTarget }) =>
        picker.aim(target) || explain(explanation, currentTarget.lastElementChild ?? currentTarget)
      }
    >
      <Spoken text={`${explanation.title}. ${explanation.lines[0]}`} />
      <Change value={creature.life} of="life" />
      <span class="cv-plate" aria-hidden="true">
        <LifeBar context={context} creature={creature} />
        <span class="cv-traits">
          <Count of="prestige">{creature.prestige}</Count>
          {barrier && (
            <Count of="barrier">
              {barrier.life}
              {wall < barrier.life && ` › ${wall}`}
            </Count>
          )}
          {creature.damage > 0 && creature.prey !== 'nobody' && (
            <Count of="attack">
              {creature.damage} <small>{preyName(creature.prey)}</small>
            </Count>
          )}
        </span>
      </span>
    </button>
  );
}

/** Lies over the creatures in the picture, and tells the show how much room they have. */
export function Foes({ context }: BoardPartProps): VNode {
  const { shown, show } = context;
  const arena = useRef<HTMLDivElement>(null);
  const row = standing(shown);

  useLayoutEffect(() => {
    const [free, whole] = [arena.current, arena.current?.closest('.viewport')];
    if (!free || !whole) return undefined;
    const measure = (): void => {
      const [{ x, y, width, height }, outer] = [free.getBoundingClientRect(), whole.getBoundingClientRect()];
      show.fit({ width: outer.width, height: outer.height, arena: { x: x - outer.x, y: y - outer.y, width, height } });
    };
    const observer = new ResizeObserver(measure);
    for (const element of [free, whole]) observer.observe(element);
    return () => observer.disconnect();
  }, [show]);

  return (
    <div
      class="cv-foes"
      style={{ '--share': `${shareOf(show.room.value, row.length)}px`, '--tall': `${show.room.value.arena.height}px` }}
    >
      <div class="cv-arena" ref={arena} />
      <div role="group" aria-label={t('creatures')}>
        {row.map((creature) => (
          <Foe key={`${context.scene.id} ${shown.number} ${creature.id}`} context={context} creature={creature} />
        ))}
      </div>
      <News context={context} />
    </div>
  );
}
