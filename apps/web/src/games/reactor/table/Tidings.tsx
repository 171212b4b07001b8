import type { VNode } from 'preact';
import { toScreen } from '../../../stage/lens.ts';
import { Picture } from '../../../stage/Picture.tsx';
import { defenceDieArt, dieArt, type Sign } from '../art/index.ts';
import { pointOf } from '../hall/layout.ts';
import { describeEvent, rollOf } from '../words/story.ts';
import { t } from '../words/table-words.ts';
import type { BoardPartProps } from './context.ts';
import { SignIcon } from './Figures.tsx';
import './tidings.css';

const BANNER_SIGNS: Readonly<Record<string, Sign>> = {
  alarmed: 'alarm',
  detonated: 'detonate',
  scanned: 'scan',
  fleeing: 'escape',
  returned: 'armour',
};
/** Above this row of the world, a tray at the top would hide the fight. */
const UPPER_HALF = 420;

function Tray({ context: { show, shown } }: BoardPartProps): VNode | null {
  const [attack, defence] = [show.attack.value, show.defence.value];
  if (!attack && !defence) return null;
  const hex = shown.units[attack?.event.target ?? defence?.event.seat ?? 0]?.figure?.hex;
  return (
    <div class="rx-tray" data-low={(hex && pointOf(hex).y < UPPER_HALF) || undefined}>
      {attack && (
        <div key={attack.id} class="rx-roll" data-result={attack.event.result}>
          {attack.event.dice.map((face, index) => (
            <Picture key={index} of={dieArt} args={[face]} />
          ))}
          <p>
            <b>{t(`roll.${attack.event.result}`)}</b>
            {t('roll', rollOf(shown.content, attack.event))}
          </p>
        </div>
      )}
      {defence && (
        <div key={defence.id} class="rx-defence">
          {defence.event.absorbed > 0 && (
            <span>
              <SignIcon sign="armour" />−{defence.event.absorbed}
            </span>
          )}
          {defence.event.dice.map((cancels, index) => (
            <Picture key={index} of={defenceDieArt} args={[cancels]} />
          ))}
        </div>
      )}
    </div>
  );
}

function Toll({ context: { show, shown } }: BoardPartProps): VNode | null {
  const { event, id } = show.toll.value ?? {};
  const hex = event && shown.units[event.seat]?.figure?.hex;
  if (!hex) return null;
  const { x, y } = toScreen(show.stage.camera.lens.value, pointOf(hex));
  return (
    <b key={id} class="rx-toll" data-kind={event.type} style={{ left: `${x}px`, top: `${y}px` }}>
      {event.type === 'harmed' ? `−${event.damage}` : `+${event.cards}`}
    </b>
  );
}

/**
 * Dice, damage and alarms as they happen. They make way once there are hexes to pick from: the report keeps them, and
 * the shell's live region has said the same in words.
 */
export function Tidings({ context }: BoardPartProps): VNode | null {
  const banner = context.show.banner.value;
  if (context.pinning.isOn || context.picker.offer?.spots.length) return null;
  return (
    <div class="rx-tidings" aria-hidden="true">
      <Tray context={context} />
      <Toll context={context} />
      {banner && (
        <p key={banner.id} class="rx-banner" data-kind={banner.event.type}>
          <SignIcon sign={BANNER_SIGNS[banner.event.type] ?? 'caught'} />
          {describeEvent(banner.event, context.scene)}
        </p>
      )}
    </div>
  );
}
