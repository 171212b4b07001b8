import type { Mark } from '@foolsgold/protocol';
import { at, type Seat } from '@foolsgold/rules';
import { isSaboteur, type Role, worksFor } from '@foolsgold/rules/dark-cave';
import type { VNode } from 'preact';
import { Icon, type IconName } from '../../../shell/Icon.tsx';
import { explained } from '../../../stage/explaining.ts';
import { keyOf } from '../play/plans.ts';
import { claimsAbout, knownRole } from '../scene.ts';
import { explainSeat } from '../words/explanations.ts';
import { roleValues } from '../words/naming.ts';
import { t } from '../words/table-words.ts';
import { Claims } from './Claims.tsx';
import { CardFace, Emblem, Portrait, TokenIcon } from './Figures.tsx';
import type { TableProps } from './table.ts';
import './seats.css';

const MARK_ICONS: Readonly<Record<Mark, IconName>> = { friend: 'friend', unsure: 'query', foe: 'foe' };
const TOOLS = ['boots', 'axe'] as const;
const MOST_IN_ONE_ROW = 4;

function RoleBadge({ role, peeked }: { readonly role: Role; readonly peeked: boolean }): VNode {
  return (
    <span class="dc-side" data-clan={worksFor(role)} data-peeked={peeked || undefined}>
      <Icon name={isSaboteur(role) ? 'mask' : 'shield'} />
      <span class="dc-roomy">{t('role.for', roleValues(role))}</span>
      <Emblem clan={worksFor(role)} />
    </span>
  );
}

function SeatChip({ table, seat }: TableProps & { readonly seat: Seat }): VNode {
  const { scene, shown, play } = table;
  const dwarf = at(shown.dwarfs, seat);
  const player = at(scene.players, seat);
  const role = knownRole(scene, shown, seat);
  const place = { kind: 'seat', seat } as const;
  const lit = play.offer?.lit.find(({ key }) => key === keyOf(place));
  const choosingSeat = play.offer?.lit.some((other) => other.place.kind === 'seat');
  const explanation = explainSeat(scene, shown, seat);

  const tap = (): void => {
    if (lit) play.act({ type: 'tap', key: lit.key });
    else if (!choosingSeat || !play.tryPlaces([place])) table.talkAbout(seat);
  };

  return (
    <button
      type="button"
      class="dc-seat"
      data-seat={seat}
      data-clan={dwarf.clan}
      data-mine={seat === scene.seat || undefined}
      data-away={player.away || undefined}
      data-lit={lit?.key}
      aria-current={shown.ending === null && shown.turn.seat === seat}
      aria-pressed={lit && play.offer?.aimed === lit}

      {...explained(explanation)}
      onClick={tap}
    >
      <span class="dc-seat-face">
        <Portrait seat={seat} clan={dwarf.clan} />
        <Emblem clan={dwarf.clan} />
        {player.mark && (
          <span class="dc-mark" data-mark={player.mark}>
            <Icon name={MARK_ICONS[player.mark]} />
          </span>
        )}
      </span>
      <bdi class="dc-seat-name">{seat === scene.seat && !scene.open ? t('seat.you') : player.name}</bdi>
      <span class="dc-seat-counts" aria-hidden="true">
        <TokenIcon name="gold" />
        <b key={`gold ${dwarf.gold}`}>{dwarf.gold}</b>
        <TokenIcon name="card" />
        <b>{shown.handSizes[seat]}</b>
        <span class="dc-seat-badges">
          {(player.standIn || player.away) && <Icon name={player.standIn ? 'bot' : 'clock'} />}
          {dwarf.space === null && <TokenIcon name="exit" />}
          {dwarf.paralysed && <TokenIcon name="paralysed" />}

          {TOOLS.flatMap((tool) =>
            dwarf.tools.filter((held) => held === tool).map((_, index) => <TokenIcon key={tool + index} name={tool} />),
          )}
        </span>
      </span>
      <span class="dc-seat-talk" aria-hidden="true">
        {role && <RoleBadge role={role} peeked={dwarf.role === null} />}
        {dwarf.role === null && <Claims claims={claimsAbout(scene, seat)} />}
      </span>
      {scene.open && (
        <span class="dc-seat-hand">
          {scene.open.hands[seat]?.map((card, index) => (
            <CardFace key={index} card={card} />
          ))}
        </span>
      )}
    </button>
  );
}

export function Seats({ table }: TableProps): VNode {
  const count = table.shown.dwarfs.length;
  const across = count > MOST_IN_ONE_ROW ? Math.ceil(count / 2) : count;
  return (
    <ol class="dc-seats plain" aria-label={t('seats')} style={{ '--across': across }} data-count={count}>
      {table.shown.dwarfs.map((_, seat) => (
        <li key={seat}>
          <SeatChip table={table} seat={seat} />
        </li>
      ))}
    </ol>
  );
}
