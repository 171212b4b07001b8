import { expect, test } from '@jest/globals';
import type { CDPSession } from 'playwright-core';
import { atBoard, atEnding, button, endMatch, press, useSite } from '../support/index.ts';
import { soloHands, rigged } from '../tunnels/rigged-site.ts';

// The page keeps each drawing of the deck once it has shown it. With the same deal every time, none is new.
const site = useSite(
  rigged({
    roles: ['yellow', 'blue', 'yellow', 'blue-saboteur', 'blue'],
    hands: soloHands(['NESW', 'NE-SW', 'NEW+hole', 'goblin', 'peek']),
  }),
  { webGl: true },
);
const KB = 1000;

/** The bytes in objects, arrays and closures. Compiled code comes and goes. */
async function objectBytes(devtools: CDPSession): Promise<number> {
  let json = '';
  const append = ({ chunk }: { chunk: string }): void => void (json += chunk);
  devtools.on('HeapProfiler.addHeapSnapshotChunk', append);
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  devtools.off('HeapProfiler.addHeapSnapshotChunk', append);
  const { snapshot, nodes } = JSON.parse(json);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const size = fields.indexOf('self_size');
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    if (['object', 'array', 'closure'].includes(types[0][nodes[node]])) bytes += nodes[node + size];
  }
  return bytes;
}

test('ten rematches leave no more in memory than there was before them', async () => {
  const page = await site.open('phone');
  const devtools = await page.context().newCDPSession(page);
  await press(button(page, 'Play against bots'));
  await atBoard(page);
  await endMatch(page);
  await devtools.send('DOM.enable');

  // Taps from inside the page, so that the test's own tools add nothing to the heap that is measured.
  const tap = (name: string): Promise<unknown> =>
    page.waitForFunction((wanted) => {
      const buttons = [...document.querySelectorAll('button')];
      const found = buttons.find((button) => (button.ariaLabel ?? button.textContent) === wanted);
      found?.click();
      return found !== undefined;
    }, name);

  async function rematches(count: number): Promise<Record<'heap' | 'objects' | 'nodes' | 'listeners', number>> {
    for (let played = 0; played < count; played++) {
      for (const name of ['Rematch', 'Menu', 'End the match', 'End the match']) await tap(name);
      // The check replays the match, and rightly finds that this deal was rigged.
      await page.waitForFunction(() => document.querySelector('.fairness.failed') !== null);
    }
    await devtools.send('HeapProfiler.collectGarbage');
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    const objects = await objectBytes(devtools);
    // Not the browser's count of all nodes, which takes in the insides of whichever drawings are on show.
    const { detachedNodes } = await devtools.send('DOM.getDetachedDomNodes');
    const detached = detachedNodes.flatMap(({ retainedNodeIds }) => retainedNodeIds).length;
    const attached = await page.evaluate(() => document.querySelectorAll('*').length);
    const { jsEventListeners } = await devtools.send('Memory.getDOMCounters');
    return { heap: usedSize, objects, nodes: attached + detached, listeners: jsEventListeners };
  }

  // The first few fill the caches of art and compiled code.
  const before = await rematches(4);
  const after = await rematches(10);
  process.stdout.write(`Before ten rematches ${JSON.stringify(before)}, after ${JSON.stringify(after)}\n`);
  await atEnding(page);
  // The heap's margin is for the code that the engine goes on compiling.
  expect(after.heap - before.heap).toBeLessThan(1000 * KB);
  expect(after.objects - before.objects).toBeLessThan(100 * KB);
  expect(after.nodes - before.nodes).toBeLessThan(150);
  expect(after.listeners - before.listeners).toBeLessThan(50);
}, 300_000);
