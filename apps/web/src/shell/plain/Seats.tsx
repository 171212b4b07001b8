import type { Seat } from '@foolsgold/rules';
import type { VNode } from 'preact';
import { portrait } from '../../art/dwarfs/body.ts';
import { blaster } from '../../art/dwarfs/blaster.ts';
import { digger } from '../../art/dwarfs/digger.ts';
import { elder } from '../../art/dwarfs/elder.ts';
import { miner } from '../../art/dwarfs/miner.ts';
import { prospector } from '../../art/dwarfs/prospector.ts';
import { scout } from '../../art/dwarfs/scout.ts';
import { smith } from '../../art/dwarfs/smith.ts';
import { surveyor } from '../../art/dwarfs/surveyor.ts';
import { Picture } from '../../stage/Picture.tsx';
import type { Scene } from '../game-page.ts';
import { Facts } from './Facts.tsx';
import { t } from './words.ts';

const PEOPLE = [miner, scout, elder, smith, blaster, surveyor, digger, prospector];
const faceArt = (seat: Seat): string => portrait(PEOPLE[seat % PEOPLE.length] ?? miner, '');

export function Face({ seat }: { readonly seat: Seat }): VNode {
  return <Picture class="pl-face" of={faceArt} args={[seat]} />;
}

interface SeatsProps {
  readonly scene: Scene;
  /** The keys of `shared` that hold one thing for each seat. */
  readonly perSeat: readonly string[];
  readonly lit: readonly Seat[];
  readonly note: (seat: Seat) => string;
}

/** Each with its number, since that is how moves and plain facts name it. */
export function Seats({ scene, perSeat, lit, note }: SeatsProps): VNode {
  const lists = Object.entries(scene.shared as object).filter(
    (entry): entry is [string, unknown[]] => perSeat.includes(entry[0]) && Array.isArray(entry[1]),
  );
  return (
    <ul class="plain pl-seats" aria-label={t('players')}>
      {scene.players.map(({ name }, seat) => (
        <li key={seat} class="panel" data-lit={lit.includes(seat) || undefined}>
          <div class="row">
            <Face seat={seat} />
            <p>
              <bdi>{name}</bdi>{' '}
              <span class="hint">{[`#${seat}`, seat === scene.seat && t('you')].filter(Boolean).join(' ')}</span>
              <span class="hint pl-note">{note(seat)}</span>
            </p>
          </div>
          {lists.length > 0 && <Facts value={Object.fromEntries(lists.map(([key, list]) => [key, list[seat]]))} />}
        </li>
      ))}
    </ul>
  );
}
