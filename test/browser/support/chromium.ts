import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, type BrowserContextOptions, chromium } from 'playwright-core';

/** The headless shell comes first: it is the same engine, and builds no window around each page. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];

/** Leads to loopback, but a browser treats it like a local network's address: as plain HTTP, not to be trusted. */
export const PLAIN_HOST = 'table.test';

const byTouch = { hasTouch: true, isMobile: true };

export const DEVICES = {
  phone: { viewport: { width: 360, height: 640 }, ...byTouch },
  sideways: { viewport: { width: 844, height: 390 }, ...byTouch },
  laptop: { viewport: { width: 1440, height: 900 } },
} satisfies Record<string, BrowserContextOptions>;

export type Device = keyof typeof DEVICES;

function findChromium(names: readonly string[]): string {
  const { CHROMIUM, PATH = '' } = process.env;
  if (CHROMIUM) {
    if (existsSync(CHROMIUM)) return CHROMIUM;
    throw new Error(`CHROMIUM is set to ${CHROMIUM}, where there is no file.`);
  }
  const found = names.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync);
  if (found) return found;
  throw new Error('The browser tests need Chromium. Put it on PATH, or set CHROMIUM to its full path.');
}

/**
 * Only a whole browser shows notifications. That also has a push service and other homes to call, so it is given no way
 * to look up a name.
 */
export function launchChromium(flags: readonly string[] = [], { isWhole = false } = {}): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(isWhole ? NAMES.slice(1) : NAMES),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1${isWhole ? ', MAP * ~NOTFOUND, EXCLUDE 127.0.0.1' : ''}`,
      ...(isWhole ? ['--no-proxy-server'] : []),
      ...flags,
    ],
  });
}
