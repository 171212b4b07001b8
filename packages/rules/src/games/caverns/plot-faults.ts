import { distinct } from '../../index.ts';
import type { Adventure, Passage, Way } from './content-types.ts';
import { openWays, TRAVELLER_LOST } from './story.ts';

/** Where in the content, and what is wrong there. */
export type Fault = [(string | number)[], string];

/** Every set of flags is tried, so there can be only a few. */
const MOST_FLAGS = 8;

/** A passage, as the party may find it. */
interface Visit {
  readonly id: string;
  readonly flags: readonly string[];
  readonly from: Visit[];
}

function waysOf({ next, choices }: Passage): readonly Way[] {
  return choices ?? next ?? [];
}

function* faultsOfWording({ start, passages, traveller }: Adventure): Generator<Fault> {
  const flags = distinct(Object.values(passages).flatMap(({ sets }) => sets ?? []));
  if (flags.length > MOST_FLAGS)
    yield [['passages'], `expected at most ${MOST_FLAGS} flags, and found ${flags.length}`];
  if (traveller) flags.push(TRAVELLER_LOST);
  if (!(start in passages)) yield [['start'], `there is no passage "${start}"`];
  for (const [id, passage] of Object.entries(passages)) {
    const { next, choices, ending } = passage;
    if ([next, choices, ending].filter(Boolean).length > 1)
      yield [['passages', id], 'expected only one of next, choices and ending'];
    for (const [index, way] of waysOf(passage).entries()) {
      const place = ['passages', id, choices ? 'choices' : 'next', index];
      if (!(way.to in passages)) yield [[...place, 'to'], `there is no passage "${way.to}"`];
      for (const key of ['if', 'unless'] as const) {
        if (way[key] && !flags.includes(way[key])) yield [[...place, key], `no passage sets "${way[key]}"`];
      }
      const words = choices?.map(({ text }) => text.en) ?? [];
      if (words.indexOf(words[index] ?? '') < index && choices) yield [[...place, 'text'], 'two choices read the same'];
    }
  }
}

/** Walks every way that a party could take. The traveller may die in any passage. */
function walk({ start, passages, traveller }: Adventure): { visits: Visit[]; stuck: Set<string> } {
  const visits = new Map<string, Visit>();
  const stuck = new Set<string>();
  const reach = (id: string, before: readonly string[], from?: Visit): void => {
    const flags = distinct([...before, passages[id]?.sets ?? []].flat()).sort();
    const key = [id, ...flags].join(' ');
    const visit = visits.get(key) ?? { id, flags, from: [] };
    visits.set(key, visit);
    if (from) visit.from.push(from);
  };
  reach(start, []);
  for (const visit of visits.values()) {
    const passage = passages[visit.id];
    if (!passage || passage.ending) continue;
    if (traveller) reach(visit.id, [...visit.flags, TRAVELLER_LOST]);
    const ways = openWays(waysOf(passage), visit.flags).slice(0, passage.choices ? undefined : 1);
    if (ways.length === 0) stuck.add(visit.id);
    for (const { to } of ways) reach(to, visit.flags, visit);
  }
  return { visits: [...visits.values()], stuck };
}

/** Broken links, unreachable passages, dead ends, and circles with no way out. */
export function* faultsOfPlot(adventure: Adventure): Generator<Fault> {
  const { passages, start } = adventure;
  const wording = [...faultsOfWording(adventure)];
  yield* wording;
  if (!(start in passages) || wording.some(([path]) => path.length === 1)) return;

  const { visits, stuck } = walk(adventure);
  // A dead end or a broken link is reported once, and not again at each passage that leads to it.
  const settled = new Set(visits.filter(({ id }) => stuck.has(id) || !passages[id] || passages[id].ending));
  for (const visit of settled) for (const before of visit.from) settled.add(before);
  for (const [id, passage] of Object.entries(passages)) {
    const here = visits.filter((visit) => visit.id === id);
    const place = ['passages', id];
    if (here.length === 0) yield [place, `unreachable passage: no way leads to "${id}"`];
    else if (stuck.has(id)) {
      const why =
        waysOf(passage).length === 0 ? 'has no next, choices or ending' : 'can be reached with every way on closed';
      yield [place, `dead end: "${id}" ${why}`];
    } else if (here.some((visit) => !settled.has(visit)))
      yield [place, `dead end: no ending can be reached from "${id}"`];
  }
}
