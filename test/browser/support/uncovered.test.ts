import { afterAll, beforeAll, expect, test } from '@jest/globals';
import type { Browser, Page } from 'playwright-core';
import { launchChromium } from './chromium.ts';
import { coveredOrCut, expectUncovered } from './uncovered.ts';

let browser: Browser;
let page: Page;

beforeAll(async () => {
  browser = await launchChromium();
  page = await browser.newPage({ viewport: { width: 300, height: 300 } });
});
afterAll(() => browser.close());

const STYLE = `<style>
  body { position: fixed; inset: 0; margin: 0; font: 20px sans-serif }
  p { margin: 0 }
  button { display: block; width: 100px; height: 50px }
  .lid { position: absolute; top: 0; left: 0; width: 100px; height: 50px }
  .note { background: black; pointer-events: none }
</style>`;

async function faultsOf(html: string, scope = {}): Promise<string> {
  await page.setContent(STYLE + html);
  return (await coveredOrCut(page, scope)).join('\n');
}

test.each([
  ['a button under a lid that cannot be seen', '<button>Go</button><p class="lid"></p>', /Go is covered by <p.lid>/],
  ['a button under a note that lets taps through', '<button>Go</button><p class="lid note"></p>', /Go is covered/],
  ['a corner of a button', '<button>Go</button><p class="lid note" style="left: 70px; top: 30px"></p>', /covered/],
  ['a number under a note', '<p>12 gold</p><p class="lid note"></p>', /^12 in .* is covered by <p.lid.note>/],
  ['a number under other text', '<p>12</p><p class="lid">MM</p>', /^12 in .* is covered/],
  ['a button beyond the screen', '<button style="margin-left: 250px">Go</button>', /Go is cut by the screen/],
  ['a button beyond its box', '<p style="height: 30px; overflow: hidden"><button>Go</button></p>', /Go is cut by <p>/],
  ['a number that is clipped', '<p style="width: 25px; overflow: hidden">100</p>', /^100 in .* is cut by <p>/],
  [
    'a number behind an ellipsis',
    '<p style="width: 60px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis">Encounter 10</p>',
    /^10 in .* is cut/,
  ],
  ['a number beyond its button', '<button><b style="margin-left: 95px">77</b></button>', /^77 in .* is cut/],
])('it finds %s', async (_, html, fault) => {
  expect(await faultsOf(html)).toMatch(fault);
});

test.each([
  ['a button with a number', '<button><b>3</b> gold</button>'],
  ['a badge that overhangs', '<button><b style="margin-left: 95px; background: gold">77</b></button>'],
  ['a number on a backdrop', '<p class="lid note"></p><p style="position: relative">12</p>'],
  ['a clear layer that lets taps through', '<button>1</button><p class="lid" style="pointer-events: none"></p>'],
  ['a list that scrolls', `<div style="height: 80px; overflow: auto">${'<button>1</button>'.repeat(9)}</div>`],
  ['what is not shown', '<button hidden style="display: none">1</button><p class="lid note"></p>'],
])('it passes %s', async (_, html) => {
  expect(await faultsOf(html)).toBe('');
});

test('it judges only what it is asked to, and refuses to judge nothing', async () => {
  const html = '<main><button>Go</button></main><nav>1</nav><p class="lid note"></p>';

  expect(await faultsOf(html, { within: 'nav' })).toBe('');
  expect(await faultsOf(html, { except: 'main' })).toBe('');
  expect(await faultsOf(html, { within: 'aside' })).toBe('nothing matches aside');
  await expect(expectUncovered(page, { within: 'main' })).rejects.toThrow('300×300: <button> Go is covered');
});
