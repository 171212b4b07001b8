import './shell/tokens.css';
import './shell/base.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './shell/App.tsx';
import { followListedTables, listedTables } from './shell/front/listed-tables.ts';
import { loadLaterParts } from './shell/front/load.ts';
import { startLanguage } from './shell/language.ts';
import { preload } from './shell/Lazy.tsx';
import { refreshMods } from './shell/mods/catalogue.ts';
import { player, refreshPlayer } from './shell/player/me.ts';
import { reducedMotion } from './shell/preferences.ts';
import { followAddress, route } from './shell/route.ts';
import { refreshSite } from './shell/site.ts';
import { fullTitle } from './shell/title.ts';
import { watchForTranslator } from './shell/translator/watch.ts';
import { reloadIfUpgraded } from './shell/upgrade.ts';

const TABLES_PATIENCE_MS = 400;

// Zod probes for `eval` as it loads, which the content security policy reports as an error. It reads this first.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

effect(() => {
  document.documentElement.dataset['motion'] = reducedMotion.value ? 'reduced' : 'full';
});
effect(() => void (document.title = fullTitle()));
effect(() => {
  if (player.value) import('./shell/notify/background.ts').catch(() => undefined);
});
// Any lazy import may be the first to find that an upgrade has taken its file away, a game's own too.
addEventListener('vite:preloadError', () => void reloadIfUpgraded());

const root = document.getElementById('page') ?? document.body;

/** What a translator has touched is beyond Preact's reach, so the page is drawn afresh, in a form that bears it. */
async function drawForTranslator(): Promise<void> {
  const { wrapEveryText } = await import('./shell/translator/wrapping.ts');
  render(null, root);
  root.replaceChildren();
  wrapEveryText();
  render(<App />, root);
}

/** Tables take room on the front page, whose buttons should not move once they can be tapped. */
async function tablesIfPrompt(): Promise<void> {
  const asked = [
    refreshSite().catch(() => undefined),
    followListedTables().then(() => listedTables.peek()?.tables[0] && preload(loadLaterParts)),
  ];
  if (route.peek().at !== 'front') return;
  const own = player.peek() ? [refreshPlayer(), preload(loadLaterParts)] : [];
  const patience = new Promise((resolve) => setTimeout(resolve, TABLES_PATIENCE_MS));
  await Promise.race([Promise.allSettled([...asked, ...own]), patience]);
}

async function start(): Promise<void> {
  followAddress();
  // Without the list, the page still has its own games.
  refreshMods().catch(() => undefined);
  await Promise.all([startLanguage(), tablesIfPrompt()]);
  render(<App />, root);
  watchForTranslator(root, () => void drawForTranslator().catch(() => undefined));
}

// A browser that is too old has been told so, and the page stays hidden unless its owner wants to try anyway.
if (root.hidden) root.addEventListener('toggle', () => void start(), { once: true });
else void start();
