import { setTabNote, tabNote } from './route.ts';

const RETRY_MS = 2000;

/** Missing under the development server, which has no builds. */
const ownBuild = document.querySelector<HTMLMetaElement>('meta[name=build]')?.content;

let errand: Promise<unknown> | undefined;

/** No missing code reloads the page until this is done, since its answer would be lost. */
export function reloadOnlyAfter(work: Promise<unknown>): void {
  errand = Promise.allSettled([errand, work]);
}

/** Reloads once for each reason, so that a stale cache or a broken build cannot cause a loop. */
function reloadOnce(reason: string): boolean {
  if (tabNote('reloadedFor') === reason) return false;
  setTabNote('reloadedFor', reason);
  location.reload();
  return true;
}

/** The address names the table and the browser keeps the ticket, so a reload leads back to the seat. */
export function reloadIfOutdated(serverBuild: string | undefined): void {
  if (ownBuild && serverBuild && serverBuild !== ownBuild) reloadOnce(serverBuild);
}

async function servedBuild(): Promise<string | undefined> {
  try {
    const response = await fetch('./build.txt', { cache: 'no-store' });
    // A proxy answers with 5xx for a server that is down.
    return response.status < 500 ? (await response.text()).trim() : undefined;
  } catch {
    return undefined;
  }
}

export async function reloadIfUpgraded(): Promise<void> {
  const build = await servedBuild();
  await errand;
  reloadIfOutdated(build);
}

/**
 * A lazy part failed to load, because an upgrade removed it or the network was down. Browsers remember a failed
 * import, so either way the cure is a reload once the server answers. Resolves only if that was tried in vain.
 */
export async function recoverFromMissingCode(onUnreachable?: () => void): Promise<void> {
  let build = await servedBuild();
  while (build === undefined) {
    onUnreachable?.();
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    build = await servedBuild();
  }
  await errand;
  if (reloadOnce(`missing code in ${build}`)) await new Promise(() => undefined);
}
