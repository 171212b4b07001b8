import type { Plugin, Rolldown } from 'vite';
import { pathOf } from './page-source.ts';

type Graph = Rolldown.ChunkingContext;

const SOURCE = pathOf('src/').replaceAll('\\', '/');
const GAME_PAGE = /^games\/([\w-]+)\/(\w+-)?page\./;
const TUNNEL_GAMES = ['dark-cave', 'saboteur'];
/** The screens that show a board, and the parts that only they load. */
const WITH_BOARD = /^(shell\/(table|replay|tutorial|plain|mods)\/|games\/[\w-]+\/(?!glossary))/;

/** A package's index imports all of it, so the files of packages are told apart by their paths. */
const PACKAGE_CHUNKS: Readonly<Record<string, RegExp>> = {
  rules: /\/(node_modules\/(zod|@noble)\/[^?]+|rules\/src\/((match\/)?(?!index)[\w-]+|mod\/(fault|words))\.ts)$/,
  'tunnel-rules': /\/rules\/src\/tunnels\/(?!index)/,
  protocol: /\/protocol\/src\/(failure|wire|data|client\/(receipts|random))\.ts$/,
};

/** The lazy parts that load a file of the page's source, by their paths in it. */
function loadersOf(id: string, graph: Graph): string[] {
  const importers = new Set([id]);
  for (const file of importers) for (const next of graph.getModuleInfo(file)?.importers ?? []) importers.add(next);
  return [...importers]
    .filter((file) => graph.getModuleInfo(file)?.dynamicImporters.length)
    .map((file) => file.slice(SOURCE.length));
}

/** Goes by who loads a file. Its imports have at least the same loaders, so no chunks import each other in a circle. */
function chunkOf(id: string, graph: Graph): string | undefined {
  if (!id.startsWith(SOURCE)) return Object.entries(PACKAGE_CHUNKS).find(([, paths]) => paths.test(id))?.[0];
  const path = id.slice(SOURCE.length);
  const loaders = loadersOf(id, graph);
  if (loaders.length < 2 || loaders.includes(path)) return undefined;
  // What a screen without a board needs is kept apart, so that such a screen never loads PixiJS.
  const needsBoard = loaders.every((loader) => WITH_BOARD.test(loader));
  if (loaders.includes('shell/table/TableScreen.tsx')) return needsBoard ? 'frame' : 'shell';
  const games = [...new Set(loaders.flatMap((loader) => GAME_PAGE.exec(loader)?.[1] ?? []))];
  if (games.length < 2) return undefined;
  if (path.startsWith('art/dwarfs/')) return 'dwarfs';
  if (games.every((game) => TUNNEL_GAMES.includes(game))) return needsBoard ? 'tunnels' : 'tunnel-pieces';
  // A mod's table has no stage.
  return needsBoard && !loaders.includes('shell/plain/page.tsx') ? 'stage' : 'tabletop';
}

/**
 * Gathers what lazy parts share into a few chunks. By itself the bundler makes a chunk for each set of parts that share
 * something, which is some sixty for a table. They compress badly, and each takes a round trip on one of six connections.
 */
export function sharedChunks(): Plugin {
  const groups: Rolldown.CodeSplittingGroup[] = [
    { name: 'front', tags: ['$initial'] },
    { name: chunkOf, debugName: 'shared' },
  ];
  const codeSplitting = { groups, includeDependenciesRecursively: false };
  return {
    name: 'foolsgold:shared-chunks',
    config: () => ({ build: { rolldownOptions: { output: { codeSplitting } } } }),
  };
}
