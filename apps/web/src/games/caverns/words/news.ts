import type { Seat } from '@foolsgold/rules';
import type { Event } from '@foolsgold/rules/caverns';
import { listOf } from '../../../shell/words.ts';
import type { HallScene } from '../scene.ts';
import { actionText, causeName, whoIs } from './naming.ts';
import { describeEvent } from './story.ts';
import { t } from './story-words.ts';

export interface Headline {
  /** The place of its first event. */
  readonly at: number;
  readonly text: string;
  /** What the deed paid its doer. */
  readonly prestige: number;
}

type Change = Extract<Event, { type: 'life' | 'prestige' }>;

/** One event, or changes of one kind that befell several. */
interface Item {
  readonly at: number;
  readonly event: Event;
  readonly seats: readonly (Seat | 'traveller')[];
  readonly prestige: number;
}

/** What the picture alone would not make plain. */
const NOTABLE: ReadonlySet<Event['type']> = new Set([
  'slain',
  'cancelled',
  'used',
  'shielded',
  'challenged',
  'died',
  'revived',
  'exchanged',
  'stirred',
  'chose',
  'voted',
  'treasure',
  'tied',
]);
const PAYING: Readonly<Record<string, Event['type']>> = { kill: 'slain', bonus: 'slain', gift: 'used' };
const LOOK_BACK = 60;

const isChange = (event: Event): event is Change => event.type === 'life' || event.type === 'prestige';

/** A creature's blow and a drink are seen to happen, and a bid has been told. */
function goesWithoutSaying(event: Change, before: Event | undefined): boolean {
  const isDrink = before?.type === 'used' && event.change > 0;
  return event.type === 'life' && (before?.type === 'struck' || isDrink || event.cause === 'blood-altar');
}

/** Adds a change to the deed that it pays for, or else to the same change for others. */
function folded(items: readonly Item[], change: Change, at: number): Item[] {
  const { type, seat, cause } = change;
  const deed = items.findLast(({ event }) => event.type === PAYING[cause] && 'seat' in event && event.seat === seat);
  if (deed) return items.with(items.indexOf(deed), { ...deed, prestige: deed.prestige + change.change });
  const same = items.findLast(
    ({ event, seats }) =>
      isChange(event) &&
      event.type === type &&
      event.cause === cause &&
      event.change === change.change &&
      !seats.includes(seat),
  );
  if (same) return items.with(items.indexOf(same), { ...same, seats: [...same.seats, seat] });
  return [...items, { at, event: change, seats: [seat], prestige: 0 }];
}

function lineOf(scene: HallScene, { event, seats }: Item): string | undefined {
  if (isChange(event)) {
    const names = listOf(seats.map((seat) => whoIs(scene, seat)));
    const values = { names, count: seats.length, amount: Math.abs(event.change), cause: causeName(scene, event.cause) };
    return t(event.change < 0 ? 'many.lost' : 'many.gained', { ...values, of: event.type });
  }
  if (event.type === 'resolved') return actionText(scene, event.action);
  const isTheft = event.type === 'item' && event.from !== null;
  return NOTABLE.has(event.type) || isTheft ? describeEvent(event, scene) : undefined;
}

/** What has happened since a card last turned or the party voted, among the first `told` events, in as few lines as will do. */
export function newsOf(scene: HallScene, told: number): Headline[] {
  const from = Math.max(0, told - LOOK_BACK);
  const recent = scene.events.slice(from, told);
  const stale = Math.max(
    recent.findLastIndex(({ type }) => type === 'revealed' || type === 'encountered'),
    recent.findLastIndex((event) => event.type === 'chose' && event.question === 'vote') - 1,
  );
  let items: Item[] = [];
  for (const [index, event] of recent.entries()) {
    if (index <= stale) continue;
    if (!isChange(event)) items.push({ at: from + index, event, seats: [], prestige: 0 });
    else if (!goesWithoutSaying(event, recent[index - 1])) items = folded(items, event, from + index);
  }
  return items.flatMap((item) => {
    const text = lineOf(scene, item);
    return text ? [{ at: item.at, text, prestige: item.prestige }] : [];
  });
}
