// No page imports this: the schemas are for programs that play.
import { findGame } from '../games/index.ts';
import caverns from './caverns.json' with { type: 'json' };
import darkCave from './dark-cave.json' with { type: 'json' };
import reactor from './reactor.json' with { type: 'json' };
import saboteur from './saboteur.json' with { type: 'json' };

/** A JSON Schema of draft 7. */
export type ViewSchema = Readonly<Record<string, unknown>>;

type Generated = Readonly<Record<'shared' | 'own' | 'event' | 'definitions', object>>;

/** The versions of a game share its types, and so do both Saboteurs. */
const GENERATED = new Map<string, Generated>([
  ['dark-cave', darkCave],
  ['saboteur', saboteur],
  ['saboteur-2', saboteur],
  ['caverns', caverns],
  ['reactor', reactor],
]);

/**
 * Describes `{ game, version, shared, own, events }` for a version of a built-in game, or else for its newest. Other keys
 * may stand beside those five, but nothing within them is left undescribed.
 */
export function viewSchemaOf(id: string, version?: number): ViewSchema | undefined {
  const [game, generated] = [findGame(id, version), GENERATED.get(id)];
  if (!game || !generated) return undefined;
  const { shared, own, event, definitions } = generated;
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    $id: `urn:foolsgold:${game.id}:${game.version}`,
    title: `What a seat is told in ${game.id}, version ${game.version}`,
    type: 'object',
    required: ['game', 'version', 'shared', 'own', 'events'],
    properties: {
      game: { type: 'string', const: game.id },
      version: { type: 'integer', const: game.version },
      shared: { description: 'What everyone knows.', allOf: [shared] },
      own: { description: 'What this seat knows besides; null for a spectator.', anyOf: [own, { type: 'null' }] },
      events: { description: 'What this seat was told, oldest first.', type: 'array', items: event },
    },
    definitions,
  };
}
