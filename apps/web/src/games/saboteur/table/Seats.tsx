import { at, type Seat } from '@foolsgold/rules';
import { canDig, goldIn, openGold } from '@foolsgold/rules/saboteur';
import type { VNode } from 'preact';
import { Icon } from '../../../shell/Icon.tsx';
import { Claims } from '../../tunnels/table/Claims.tsx';
import { SeatChip, SeatList } from '../../tunnels/table/Seats.tsx';
import { claimsAbout } from '../../tunnels/talk.ts';
import { awaitedSeat, type Knowledge, knownRole } from '../scene.ts';
import { explainSeat } from '../words/explanations.ts';
import { thingName } from '../words/naming.ts';
import type { BoardContext, BoardPartProps } from './context.ts';
import { CardFace, Emblem, kit, Portrait, Token } from './Figures.tsx';

function RoleBadge({ role, how }: Knowledge): VNode {
  return (
    <span class="tn-side" data-how={how} data-peeked={how !== 'shown' || undefined}>
      <Emblem role={role} />
      <span class="tn-roomy">{thingName(role)}</span>
      {how === 'outdated' && <Icon name="query" />}
    </span>
  );
}

/** A seat's gold, where the viewer may see it. A thief is shown the sum of the payouts that everyone saw. */
function goldOf({ scene, shown }: BoardContext, seat: Seat): number | undefined {
  const purse = (scene.open ?? shown).purses?.[seat];
  if (purse) return goldIn(purse);
  return shown.robbery ? openGold(shown, seat) : undefined;
}

function chipOf(context: BoardContext, seat: Seat): VNode {
  const { scene, shown, picker } = context;
  const known = knownRole(scene, shown, seat);
  const lit = picker.offer?.lit.find(({ place }) => place === seat);
  const gold = goldOf(context, seat);
  return (
    <SeatChip
      scene={scene}
      seat={seat}
      current={shown.ending === null && awaitedSeat(shown) === seat}
      lit={lit?.key}
      aimed={picker.offer?.aimed === lit}
      explanation={explainSeat(scene, shown, seat)}
      face={
        <>
          <Portrait seat={seat} />
          {at(shown.hats, seat) > 0 && <Token key={shown.hats[seat]} name="hats" />}
        </>
      }
      counts={
        <span>
          <Token name={gold === undefined ? 'card' : 'gold'} />
          <b>{gold ?? shown.handSizes[seat]}</b>
        </span>
      }
      badges={at(shown.tools, seat).map((card) => (
        <Token key={card} name={card} />
      ))}
      clan={canDig(shown, seat) ? 'free' : 'hindered'}
      talk={
        <>
          {known && <RoleBadge {...known} />}
          {known?.how !== 'shown' && <Claims kit={kit} claims={claimsAbout(scene, seat, shown.round)} />}
        </>
      }
      hand={scene.open?.hands[seat]?.map((card, index) => (
        <CardFace key={index} card={card} />
      ))}
      onTap={() => context.tap(seat)}
    />
  );
}

export function Seats({ context }: BoardPartProps): VNode {
  return (
    <SeatList
      current={awaitedSeat(context.shown)}
      chips={context.shown.tools.map((_, seat) => chipOf(context, seat))}
    />
  );
}
