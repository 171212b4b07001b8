import { bonusFor, bonusFrom, cardOf, type Content, type Event } from '@foolsgold/rules/reactor';

export type Attacked = Extract<Event, { readonly type: 'attacked' }>;

/** One part of the sum that an attack's damage is. */
export interface Term {
  readonly cause: 'card' | 'flank' | 'rear' | 'roll' | 'reaction' | 'armour' | 'dice' | 'excess';
  readonly amount: number;
  /** The reaction's card. */
  readonly card?: string;
}

/** What came of an attack. */
export interface Blow {
  readonly attack: Attacked;
  /** None for a miss. They add up to `lost`, once that is known. */
  readonly terms: readonly Term[];
  /** The hit points that it took. Missing while the target may still react. */
  readonly lost: number | undefined;
}

export function totalOf(terms: readonly Term[]): number {
  return terms.reduce((total, { amount }) => total + amount, 0);
}

/** Works an attack out from the events that follow it. */
export function blowOf(content: Content, attack: Attacked, later: readonly Event[]): Blow {
  if (attack.result === 'miss') return { attack, terms: [], lost: 0 };
  const terms: Term[] = [{ cause: 'card', amount: cardOf(content, attack.card).damage }];
  const add = (term: Term): void => {
    if (term.amount !== 0) terms.push(term);
  };
  if (attack.arc !== 'front') add({ cause: attack.arc, amount: bonusFrom(attack.arc) });
  add({ cause: 'roll', amount: bonusFor(attack.sum) });
  let lost: number | undefined;
  for (const event of later) {
    if (event.type === 'attacked' || event.type === 'turn-began') break;
    if (!('seat' in event) || event.seat !== attack.target) continue;
    if (event.type === 'reacted') {
      const blocked = Math.min(totalOf(terms), cardOf(content, event.card).block);
      add({ cause: 'reaction', amount: -blocked, card: event.card });
    } else if (event.type === 'defended') {
      add({ cause: 'armour', amount: -event.absorbed });
      add({ cause: 'dice', amount: -event.dice.filter(Boolean).length });
      lost = totalOf(terms);
    } else if (event.type === 'harmed' && event.by === 'attack') {
      add({ cause: 'excess', amount: event.damage - totalOf(terms) });
      return { attack, terms, lost: event.damage };
    }
  }
  return { attack, terms, lost };
}

/** The latest attack among these events. */
export function latestBlow(content: Content, events: readonly Event[]): Blow | undefined {
  const attack = events.findLast((event) => event.type === 'attacked');
  return attack && blowOf(content, attack, events.slice(events.lastIndexOf(attack) + 1));
}
