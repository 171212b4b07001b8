/** Modules by the name under which a mod imports them. */
export type Library = Readonly<Record<string, () => Promise<object>>>;

/** A mod's files as one function, which is handed its imports: the same in the server, a bot's thread and the page. */
export type Script = (
  require: (name: string) => object | undefined,
  module: { exports: { default?: unknown } },
) => void;

/** What a mod may import of this package. It gets the host's own copy, and so needs none installed beside it. */
export const LIBRARY: Library = {
  '@foolsgold/rules': () => import('../index.ts'),
  '@foolsgold/rules/mod': () => import('./index.ts'),
  '@foolsgold/rules/tunnels': () => import('../tunnels/index.ts'),
  '@foolsgold/rules/dark-cave': () => import('../games/dark-cave/index.ts'),
  '@foolsgold/rules/caverns': () => import('../games/caverns/index.ts'),
  '@foolsgold/rules/saboteur': () => import('../games/saboteur-2/family.ts'),
};

/** Runs a script, and gives its default export. */
export async function link(script: Script, imports: readonly string[], library: Library): Promise<unknown> {
  const modules = new Map(await Promise.all(imports.map(async (name) => [name, await library[name]?.()] as const)));
  const module: Parameters<Script>[1] = { exports: {} };
  script((name) => modules.get(name), module);
  return module.exports.default;
}
