import type { Adventure, Content, EncounterData } from './content-types.ts';
import { encounterNamed, eventNamed, type Parts } from './parts.ts';
import { type Fault, faultsOfPlot } from './plot-faults.ts';

/** Six full hands, and some to draw. */
const FEWEST_CARDS = 54;

function* under(place: Fault[0], faults: Iterable<Fault>): Generator<Fault> {
  for (const [path, message] of faults) yield [[...place, ...path], message];
}

function* faultsOfEncounters(
  parts: Parts,
  encounters: Readonly<Record<string, EncounterData>>,
  kinds: readonly string[],
): Generator<Fault> {
  for (const [id, { creatures, rule: named }] of Object.entries(encounters)) {
    const place = ['encounters', id];
    const rule = encounterNamed(parts, named ?? id);
    const isFight = (rule?.kind ?? 'fight') === 'fight';
    if (named !== undefined && !rule) yield [[...place, 'rule'], `there is no encounter with a rule called "${named}"`];
    else if (isFight && creatures.length === 0) yield [place, 'a fight needs a creature'];
    else if (!isFight && creatures.length > 0) yield [[...place, 'creatures'], `a ${rule?.kind} has no creatures`];
    for (const [index, kind] of creatures.entries()) {
      if (!kinds.includes(kind)) yield [[...place, 'creatures', index], `unknown creature "${kind}"`];
    }
    for (const kind of rule?.summons ?? [])
      if (!kinds.includes(kind)) yield [place, `its rule needs the creature "${kind}"`];
  }
}

function* faultsOfAdventure(parts: Parts, content: Content, adventure: Adventure): Generator<Fault> {
  const { creatures = {}, encounters = {}, passages, traveller } = adventure;
  for (const [kind, data] of Object.entries(creatures)) {
    const needed = kind in content.creatures ? [] : (['name', 'look', 'life', 'prestige', 'prey', 'damage'] as const);
    const missing = needed.filter((key) => data[key] === undefined);
    if (missing.length > 0)
      yield [['creatures', kind], `unknown creature "${kind}"; a new one needs ${missing.join(', ')}`];
    if (data.look && !(data.look in content.creatures))
      yield [['creatures', kind, 'look'], `unknown creature "${data.look}"`];
  }
  yield* faultsOfEncounters(parts, encounters, Object.keys({ ...content.creatures, ...creatures }));
  for (const [id, { name }] of Object.entries(encounters)) {
    if (!name && !(id in content.encounters)) yield [['encounters', id], 'a new encounter needs a name'];
  }
  for (const [id, { encounter, effects = [] }] of Object.entries(passages)) {
    if (encounter && !(encounter in encounters || encounter in content.encounters)) {
      yield [['passages', id, 'encounter'], `unknown creature or encounter "${encounter}"`];
    }
    const index = effects.findIndex(({ who }) => who === 'traveller');
    if (index >= 0 && !traveller) yield [['passages', id, 'effects', index, 'who'], 'this adventure has no traveller'];
  }
  yield* faultsOfPlot(adventure);
}

/** What is wrong between the pieces of a content, each of which is well formed. */
export function* faultsOfContent(parts: Parts, content: Content): Generator<Fault> {
  const { deck, creatures, encounters, events, relics, adventures } = content;
  const kindOf = (id: string): string => parts.get(id)?.kind ?? '';
  const count = (...kinds: string[]): number =>
    Object.entries(deck).reduce((sum, [card, copies]) => sum + (kinds.includes(kindOf(card)) ? copies : 0), 0);
  for (const card of Object.keys(deck)) {
    if (!['attack', 'action', 'item'].includes(kindOf(card))) yield [['deck', card], `there is no card "${card}"`];
  }
  if (count('attack', 'action') < FEWEST_CARDS || count('attack') === 0) {
    yield [['deck'], `expected at least ${FEWEST_CARDS} attacks and actions, attacks among them`];
  }
  yield* faultsOfEncounters(parts, encounters, Object.keys(creatures));
  if (!Object.values(encounters).some(({ creatures, final }) => creatures.length > 0 && !final)) {
    yield [['encounters'], 'expected a fight to begin with'];
  }
  for (const id of Object.keys(events)) {
    const rule = eventNamed(parts, id);
    if (!rule) yield [['events', id], `there is no event "${id}"`];
    for (const kind of rule?.summons ?? [])
      if (!(kind in creatures)) yield [['events', id], `it needs the creature "${kind}"`];
  }
  for (const [index, id] of relics.entries()) {
    if (kindOf(id) !== 'relic') yield [['relics', index], `there is no relic "${id}"`];
    else if (relics.indexOf(id) < index) yield [['relics', index], `there is only one "${id}"`];
  }
  for (const [id, adventure] of Object.entries(adventures)) {
    yield* under(['adventures', id], faultsOfAdventure(parts, content, adventure));
  }
  if (content.adventure) yield* under(['adventure'], faultsOfAdventure(parts, content, content.adventure));
}
