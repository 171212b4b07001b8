import type { Seat } from '@foolsgold/rules';
import type { VNode } from 'preact';
import { labelOf, nameOf, playerLines } from '../../games/tabletop/players.ts';
import { explained, said } from '../../stage/explaining.ts';
import type { Player, Scene } from '../game-page.ts';
import { Icon, type IconName } from '../Icon.tsx';
import { Facts, factsAt } from './Facts.tsx';
import { pieceName } from './labels.ts';
import { type Picker, pickable, wants } from './picking.ts';
import { Art, Face, SmallTrack, stepLines, Token } from './Pieces.tsx';
import type { SeatSpread, Spread } from './spread.ts';
import { tellingOf } from './telling.ts';
import { t } from './words.ts';
import './seats.css';

interface SeatsProps {
  readonly scene: Scene;
  readonly spread: Spread | undefined;
  /** Without a spread: the keys of `shared` that hold one thing for each seat. */
  readonly perSeat: readonly string[];
  readonly picker: Picker;
  /** For a tap that is no part of a move. */
  readonly onOpen: (seat: Seat) => void;
}

const MOST_ABREAST = 5;
const MARKS = { friend: 'friend', unsure: 'query', foe: 'foe' } as const;

function iconOf({ mark, away, standIn }: Player): IconName | undefined {
  return standIn ? 'bot' : away ? 'leave' : mark ? MARKS[mark] : undefined;
}

function linesOf({ role, tokens, steps }: SeatSpread): string[] {
  return [role ?? null, ...tokens].flatMap((piece) => (piece ? [pieceName(piece)] : [])).concat(stepLines(steps));
}

function SeatButton({
  scene,
  spread,
  picker,
  onOpen,
  seat,
  player,
}: SeatsProps & { seat: Seat; player: Player }): VNode {
  const own = spread?.seats[seat];
  const [name, icon] = [nameOf(scene, seat), iconOf(player)];
  const isAwaited = scene.waiting.includes(seat);
  const lines = [...said([isAwaited && t('to-move')]), ...(own ? linesOf(own) : []), ...playerLines(player)];
  const use = wants(picker, 'seat')
    ? { ...pickable(picker, { id: `seat ${seat}`, key: `seat ${seat}`, name }), 'data-option': '' }
    : { 'aria-haspopup': 'dialog' as const, onClick: () => onOpen(seat) };
  return (
    <button
      type="button"
      class="pl-seat"
      data-seat={seat}
      data-awaited={isAwaited || undefined}
      {...explained({ title: name, lines })}
      {...use}
    >
      <span class="pl-figure">
        <Face seat={seat} />
        {own?.role && <Art class="pl-known" svg={own.role.svg} />}
        <span class="pl-tick">
          <Icon name="check" />
        </span>
      </span>
      <span class="pl-name">
        {icon && <Icon name={icon} />}
        {player.program && icon !== 'bot' && <Icon name="bot" />}
        {scene.claims.some(({ about }) => about === seat) && <Icon name="claim" />}
        <bdi>{labelOf(scene, seat)}</bdi>
        {!spread && <small>#{seat}</small>}
      </span>
      <span class="pl-tokens" aria-hidden="true">
        {own?.tokens.map((piece, index) => (
          <Token key={index} piece={piece} />
        ))}
      </span>
      {own && <SmallTrack steps={own.steps} />}
    </button>
  );
}

export function Seats(props: SeatsProps): VNode {
  const { scene, spread, perSeat } = props;
  const { names } = tellingOf(scene);
  const columns = Math.ceil(names.length / Math.ceil(names.length / MOST_ABREAST));
  const shape = { '--columns': columns, '--rows': Math.ceil(names.length / 2) };
  return (
    <ul class="plain pl-seats" aria-label={t('players')} style={shape}>
      {scene.players.map((player, seat) => {
        const facts = !spread && factsAt(scene.shared, perSeat, seat);
        return (
          <li key={seat}>
            <SeatButton {...props} seat={seat} player={player} />
            {facts && <Facts value={facts} names={names} />}
          </li>
        );
      })}
    </ul>
  );
}
