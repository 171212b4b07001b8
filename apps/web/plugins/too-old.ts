import { createHash } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { type Plugin, runnerImport } from 'vite';

/** The oldest browsers that have all that the page uses. docs/players/playing.md names them, and `CHECK` tells them apart. */
export const OLDEST_BROWSERS = ['safari16.4', 'ios16.4', 'chrome111', 'edge111', 'firefox126'];
const NAMED = 'iOS / Safari 16.4, Chrome / Edge 111, Firefox 126';

/**
 * In the JavaScript of 2009, as it has to run where the page's own cannot even be read. Each test is for the last
 * feature of ours to reach one browser: lookbehind in Safari, `color-mix` in Chrome and `zoom` in Firefox.
 */
const CHECK = `function (words) {
  try {
    RegExp('(?<=a)');
    if (CSS.supports('(color:color-mix(in srgb,red,red)) and (zoom:1)') && [].toSorted && AbortSignal.timeout) return;
  } catch (lacking) {}
  var tag = navigator.language.split('-')[0];
  var page = document.getElementById('page');
  var notice = document.body.insertBefore(document.createElement('main'), page);
  notice.lang = words[tag] ? tag : 'en';
  notice.style.cssText = 'max-width:24em;margin:auto;padding:20vh 1em;text-align:center';
  ['h1', 'p', 'button'].forEach(function (name, index) {
    var part = notice.appendChild(document.createElement(name));
    part.textContent = words[notice.lang][index];
    part.style.marginBottom = '1em';
  });
  notice.lastChild.className = 'button';
  notice.lastChild.onclick = function () {
    document.body.removeChild(notice);
    page.hidden = false;
    page.dispatchEvent(new Event('toggle'));
  };
  page.hidden = true;
}`;

const source = (path: string): string => fileURLToPath(new URL(`../src/${path}`, import.meta.url));
const KEYS = ['title', 'text', 'anyway'];

async function wordsByLanguage(): Promise<Record<string, string[]>> {
  const { module: english } = await runnerImport<{ ENGLISH: Record<string, string> }>(source('shell/too-old-words.ts'));
  const all = new Map([['en', english.ENGLISH]]);
  for (const file of await readdir(source('languages'))) {
    const { module } = await runnerImport<{ default: Record<string, Record<string, string>> }>(
      source(`languages/${file}`),
    );
    all.set(file.replace(/[-.].*/, ''), module.default['too-old'] ?? english.ENGLISH);
  }
  return Object.fromEntries(
    [...all].map(([tag, words]) => [tag, KEYS.map((key) => words[key]?.replace('{browsers}', NAMED) ?? '')]),
  );
}

/** Adds a script that runs before the page's own, and tells a browser that is too old so, in its language. */
export function tooOld(): Plugin {
  let fileName = '';
  return {
    name: 'foolsgold:too-old',
    apply: 'build',
    async buildStart() {
      const script = `(${CHECK})(${JSON.stringify(await wordsByLanguage())});`.replace(/\n\s*/g, '');
      fileName = `assets/too-old-${createHash('sha256').update(script).digest('hex').slice(0, 8)}.js`;
      this.emitFile({ type: 'asset', fileName, source: script });
    },
    transformIndexHtml: {
      order: 'post',
      handler: (html) => html.replace('<script', `<script defer src="./${fileName}"></script>\n    <script`),
    },
  };
}
