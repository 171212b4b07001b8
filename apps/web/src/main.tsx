import './shell/tokens.css';
import './shell/base.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './shell/App.tsx';
import { startLanguage } from './shell/language.ts';
import { refreshMods } from './shell/mods/catalogue.ts';
import { reducedMotion } from './shell/preferences.ts';
import { followAddress } from './shell/route.ts';
import { reloadIfUpgraded } from './shell/upgrade.ts';

// Zod probes for `eval` as it loads, which the content security policy reports as an error. It reads this first.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

effect(() => {
  document.documentElement.dataset['motion'] = reducedMotion.value ? 'reduced' : 'full';
});
// Any lazy import may be the first to find that an upgrade has taken its file away, a game's own too.
addEventListener('vite:preloadError', () => void reloadIfUpgraded());
followAddress();
// Without the list, the page still has its own games.
refreshMods().catch(() => undefined);

void startLanguage().then(() => render(<App />, document.getElementById('page') ?? document.body));
