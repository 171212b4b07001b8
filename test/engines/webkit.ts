import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { findProgram, stop } from './programs.ts';
import { PATIENCE_MS, type Tab, until } from './tab.ts';

const ENTER = '\uE007';
async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** One command of the W3C's WebDriver. */
async function command(method: string, url: string, body?: object): Promise<never> {
  const response = await fetch(url, {
    method,
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const { value } = (await response.json()) as { value: never };
  if (!response.ok) throw new Error(`WebKit refused ${new URL(url).pathname}: ${JSON.stringify(value)}`);
  return value;
}

/** WebKitGTK, which has Safari's engine, in a window as narrow as it can make one: a large phone's. */
export async function openWebKit(env: NodeJS.ProcessEnv, webGl: boolean): Promise<Tab> {
  const port = await freePort();
  const flags = ['--host=127.0.0.1', `--port=${port}`];
  const driver = spawn(findProgram('webkit2gtk-driver', 'WebKitWebDriver'), flags, {
    // Without a graphics card, its compositor is slow, but WebGL shows only through it.
    env: webGl ? env : { ...env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
    stdio: 'ignore',
  });
  const root = `http://127.0.0.1:${port}`;
  let session = '';
  const post = (path: string, body: object): Promise<never> => command('POST', `${session}/${path}`, body);
  const act = (type: string, actions: object[]) => post('actions', { actions: [{ type, id: type, actions }] });
  try {
    await until("WebKit's driver", () => command('GET', `${root}/status`).catch(() => undefined));
    const { sessionId } = await command('POST', `${root}/session`, {
      capabilities: { alwaysMatch: { timeouts: { script: PATIENCE_MS } } },
    });
    session = `${root}/session/${sessionId as string}`;
    // The driver waits for ever for a window that is resized before it is on the screen.
    await post('execute/sync', { script: 'return new Promise(requestAnimationFrame)', args: [] });
    await post('window/rect', { width: 447, height: 760 });
  } catch (error) {
    await stop(driver);
    throw error;
  }
  return {
    goto: (url) => post('url', { url }),
    evaluate: (run, given) => post('execute/sync', { script: `return (${String(run)})(...arguments)`, args: [given] }),
    click: (x, y) =>
      act('pointer', [
        { type: 'pointerMove', x, y, duration: 0 },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    type: (text) =>
      act(
        'key',
        Array.from(text.replaceAll('\n', ENTER)).flatMap((value) => [
          { type: 'keyDown', value },
          { type: 'keyUp', value },
        ]),
      ),
    close: () => command('DELETE', session).finally(() => stop(driver)),
  };
}
