import { runInThisContext } from 'node:vm';
import { BOT_LIBRARY } from '@foolsgold/bots/host';
import { LIBRARY, type Library, link, type Script } from '@foolsgold/rules/mod-host';
import { withinTime } from './time-limit.ts';

/** A mod's files as the text of one function. */
export interface Bundle {
  readonly code: string;
  /** What it needs of the host. */
  readonly imports: readonly string[];
}

export const RULES_LIBRARY: Library = { ...LIBRARY, zod: () => import('zod') };

/** A module that loops for ever as it loads must not keep the server from starting. */
export const LOADING_MS = 5000;

/** The file name that a mod's code has in stack traces. */
export function scriptName(mod: string): string {
  return `foolsgold-mod:${mod}`;
}

/** The default export. Mod code is trusted: this is no sandbox. */
export function runBundle(mod: string, { code, imports }: Bundle, timeout: number = LOADING_MS): Promise<unknown> {
  const script = runInThisContext(code, { filename: scriptName(mod) }) as Script;
  const timed: Script = (...handed) => withinTime(timeout, () => script(...handed));
  return link(timed, imports, { ...BOT_LIBRARY, ...RULES_LIBRARY });
}
