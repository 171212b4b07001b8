import { at, type Seat } from '@foolsgold/rules';
import { isSaboteur, type Role, worksFor } from '@foolsgold/rules/dark-cave';
import type { VNode } from 'preact';
import { Icon } from '../../../shell/Icon.tsx';
import { Claims } from '../../tunnels/table/Claims.tsx';
import { SeatChip, SeatList } from '../../tunnels/table/Seats.tsx';
import { claimsAbout } from '../../tunnels/talk.ts';
import { keyOf } from '../play/plans.ts';
import { knownRole } from '../scene.ts';
import { explainSeat } from '../words/explanations.ts';
import { roleValues } from '../words/naming.ts';
import { t } from '../words/table-words.ts';
import type { BoardPartProps } from './context.ts';
import { CardFace, Emblem, kit, ModToken, Portrait, TokenIcon } from './Figures.tsx';
import './seats.css';

const TOOLS = ['boots', 'axe'] as const;

function RoleBadge({ role, peeked }: { readonly role: Role; readonly peeked: boolean }): VNode {
  return (
    <span class="tn-side" data-clan={worksFor(role)} data-peeked={peeked || undefined}>
      <Icon name={isSaboteur(role) ? 'mask' : 'shield'} />
      <span class="tn-roomy">{t('role.for', roleValues(role))}</span>
      <Emblem clan={worksFor(role)} />
    </span>
  );
}

function Chip({ context, seat }: BoardPartProps & { readonly seat: Seat }): VNode {
  const { scene, shown, picker } = context;
  const dwarf = at(shown.dwarfs, seat);
  const role = knownRole(scene, shown, seat);
  const place = { kind: 'seat', seat } as const;
  const lit = picker.offer?.lit.find(({ key }) => key === keyOf(place));
  const choosingSeat = picker.offer?.lit.some((other) => other.place.kind === 'seat');

  const tap = (): void => {
    if (lit) picker.act({ type: 'tap', key: lit.key });
    else if (!choosingSeat || !picker.tryPlaces([place])) context.talkAbout(seat);
  };

  return (
    <SeatChip
      scene={scene}
      seat={seat}
      clan={dwarf.clan}
      current={shown.ending === null && shown.turn.seat === seat}
      lit={lit?.key}
      aimed={picker.offer?.aimed === lit}
      explanation={explainSeat(scene, shown, seat)}
      face={
        <>
          <Portrait seat={seat} clan={dwarf.clan} />
          <Emblem clan={dwarf.clan} />
        </>
      }
      counts={
        <>
          <span>
            <TokenIcon name="gold" />
            <b key={dwarf.gold}>{dwarf.gold}</b>
          </span>
          <span>
            <TokenIcon name="card" />
            <b>{shown.handSizes[seat]}</b>
          </span>
        </>
      }
      badges={
        <>
          {dwarf.space === null && <TokenIcon name="exit" />}
          {dwarf.paralysed && <TokenIcon name="paralysed" />}
          {(dwarf.space === null ? [] : TOOLS).flatMap((tool) =>
            dwarf.tools.filter((held) => held === tool).map((_, index) => <TokenIcon key={tool + index} name={tool} />),
          )}
          {dwarf.space !== null && dwarf.tools.map((tool, index) => <ModToken key={index} card={tool} />)}
        </>
      }
      talk={
        <>
          {role && <RoleBadge role={role} peeked={dwarf.role === null} />}
          {dwarf.role === null && <Claims kit={kit} claims={claimsAbout(scene, seat)} />}
        </>
      }
      hand={scene.open?.hands[seat]?.map((card, index) => (
        <CardFace key={index} card={card} />
      ))}
      onTap={tap}
    />
  );
}

export function Seats({ context }: BoardPartProps): VNode {
  return (
    <SeatList
      current={context.shown.turn.seat}
      chips={context.shown.dwarfs.map((_, seat) => (
        <Chip key={seat} context={context} seat={seat} />
      ))}
    />
  );
}
