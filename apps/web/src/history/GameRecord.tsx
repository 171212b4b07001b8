import type { ClaimCounts, GameStatistics, Wins } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Icon } from '../shell/Icon.tsx';
import { titleOf } from '../shell/listings.ts';
import { Bar, Legend } from './Bar.tsx';
import { describeVariant, numberText, roleOf } from './naming.ts';
import { t } from './words.ts';

/** In place of a number of seats. */
const ANY_SIZE = 0;

interface SizeProps {
  readonly record: GameStatistics;
  readonly size: number;
}

function Column({ seats, played, won }: Wins & { readonly seats: number }): VNode {
  return (
    <>
      <span class="history-figure">{`${won}/${played}`}</span>
      <span class="history-column">
        <span data-tone="gold" style={{ height: `${(100 * won) / played}%` }} />
      </span>
      <b>
        {seats !== ANY_SIZE && <Icon name="people" />}
        {seats === ANY_SIZE ? t('size.any') : seats}
      </b>
    </>
  );
}

/** A column for each size of table. Choosing one narrows the roles to it. */
function Sizes({ record, size, onChoose }: SizeProps & { readonly onChoose: (size: number) => void }): VNode {
  const name = useId();
  const { played, won, bySeats, byRole } = record;
  const [only] = bySeats;
  if (only && bySeats.length === 1) return <p>{t('size.label', { ...only })}</p>;
  const columns = [{ seats: ANY_SIZE, played, won }, ...bySeats];
  const canChoose = byRole.length > 0;
  return (
    <fieldset class="history-sizes">
      <legend>{t('by-size')}</legend>
      <div>
        {columns.map((column) => {
          const label = t('size.label', { ...column });
          return canChoose ? (
            <label key={column.seats}>
              <input
                type="radio"
                name={name}
                aria-label={label}
                checked={column.seats === size}
                onChange={() => onChoose(column.seats)}
              />
              <Column {...column} />
            </label>
          ) : (
            <div key={column.seats} role="img" aria-label={label}>
              <Column {...column} />
            </div>
          );
        })}
      </div>
    </fieldset>
  );
}

function RoleRow({ game, role, wins }: { readonly game: string; readonly role: string; readonly wins: Wins }): VNode {
  const { name, picture } = roleOf(game, role);
  const { played, won } = wins;
  return (
    <li>
      {picture ? <img src={picture} alt="" /> : <Icon name="mask" />}
      <b>{name}</b> <span class="history-figure">{t('of', { won, played })}</span>
      <Bar
        shares={[
          { tone: 'gold', count: won },
          { tone: 'none', count: played - won },
        ]}
      />{' '}
      <b class="history-rate">{numberText(won / played, 'percent')}</b>
    </li>
  );
}

function Roles({ record: { game, byRole, rolesLast }, size }: SizeProps): VNode | null {
  if (byRole.length === 0) return null;
  return (
    <div class="history-part">
      <h4 aria-live="polite">{t('by-role', { last: rolesLast, seats: size })}</h4>
      <ul class="plain history-roles">
        {byRole.map(({ role, bySeats, ...all }) => {
          const wins = size === ANY_SIZE ? all : bySeats.find(({ seats }) => seats === size);
          return wins && <RoleRow key={role} game={game} role={role} wins={wins} />;
        })}
      </ul>
    </div>
  );
}

function Lies({ made, lies, believed, doubted }: ClaimCounts): VNode | null {
  if (made === 0) return null;
  const shares = [
    { tone: 'good', count: believed, word: 'lies.believed' },
    { tone: 'none', count: lies - believed - doubted, word: 'lies.open' },
    { tone: 'bad', count: doubted, word: 'lies.doubted' },
  ] as const;
  return (
    <div class="history-part">
      <h4>{t('lies')}</h4>
      <p>{lies === 0 ? t('lies.none', { made }) : t('lies.some', { lies, made })}</p>
      {lies > 0 && (
        <>
          <Bar shares={shares} />
          <Legend items={shares.map(({ tone, count, word }) => [tone, t(word, { count })])} />
          <p class="hint">{t('lies.how')}</p>
        </>
      )}
    </div>
  );
}

function VariantRecord({ record }: { readonly record: GameStatistics }): VNode {
  const [size, setSize] = useState(ANY_SIZE);
  return (
    <>
      <Sizes record={record} size={size} onChoose={setSize} />
      <Roles record={record} size={size} />
      <Lies {...record.claims} />
    </>
  );
}

/** One game, under each set of rules that the player has played it by. */
export function GameRecord({
  game,
  records,
}: {
  readonly game: string;
  readonly records: readonly GameStatistics[];
}): VNode {
  const [chosen, setChosen] = useState(0);
  const record = records[chosen];
  const rulesOf = (each: GameStatistics): string => describeVariant(each) || t('rules.standard');
  return (
    <div class="panel history-game">
      <div class="history-part">
        <h3>{titleOf(game)}</h3>
        {records.length > 1 ? (
          <select
            class="field"
            aria-label={t('rules')}
            value={chosen}
            onChange={(event) => setChosen(Number(event.currentTarget.value))}
          >
            {records.map((each, index) => (
              <option key={index} value={index}>
                {t('rules.choice', { rules: rulesOf(each), count: each.played })}
              </option>
            ))}
          </select>
        ) : (
          record && <p class="hint">{rulesOf(record)}</p>
        )}
      </div>
      {record && <VariantRecord key={chosen} record={record} />}
    </div>
  );
}
