import { launch } from 'puppeteer-core';
import { findProgram } from './programs.ts';
import type { Tab } from './tab.ts';

/** Firefox, in the smallest window that has a laptop's layout: without a graphics card, each pixel costs time. */
export async function openFirefox(env: NodeJS.ProcessEnv): Promise<Tab> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: findProgram('firefox-esr', 'firefox-esr', 'firefox'),
    headless: false,
    env,
    timeout: 120_000,
    defaultViewport: { width: 1100, height: 620 },
    extraPrefsFirefox: { 'intl.accept_languages': 'en', 'webgl.force-enabled': true, 'gfx.webrender.software': true },
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  return {
    goto: (url) => page.goto(url),
    evaluate: (run, given) => page.evaluate(run as never, given) as never,
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    close: () => browser.close(),
  };
}
