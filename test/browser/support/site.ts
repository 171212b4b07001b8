import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { type Device, DEVICES, launchChromium, PLAIN_HOST } from './chromium.ts';
import { TestServer } from './server.ts';

/** Generous, because no test measures time: this only ends a wait that hangs. */
const PATIENCE_MS = 60_000;

/** With no memory for tiles, Chromium lays a page out and takes taps as ever, but fills in no pixel. That saves a fifth of its work. */
const NO_PIXELS = ['--force-gpu-mem-available-mb=0'];

export interface Graphics {
  readonly pixelRatio?: number;
  readonly webGl?: boolean;
  /** False leaves the plain canvas and every screenshot blank, and the page silent. */
  readonly paints?: boolean;
  /** Takes the whole of Chromium, since its headless shell refuses them. */
  readonly notifications?: boolean;
}

export interface Visit extends BrowserContextOptions {
  /** Where to go, after the front page's address, as in `#/t/CODE`. With `null` the page stays blank. */
  readonly at?: string | null;
  /** Reaches the server as a phone on a local network does, without the APIs that need HTTPS. */
  readonly plainHttp?: boolean;
  /** The front page, where the server is reached by another name or through a proxy. */
  readonly via?: string;
  /** Runs in each page before the page's own scripts. */
  readonly before?: () => void;
}

/** In place of a visitor's number, for the clients that run in the test's own process. */
const FRIENDS = 255;

/** Runs in each page, and here. A player's random input for a deal is the only draw of 32 bytes. */
function withFixedEntropy(visitor: number): void {
  const draw = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (bytes) =>
    bytes instanceof Uint8Array && bytes.length === 32 ? bytes.fill(visitor) : draw(bytes);
}

/** A route's handler that is still at work would throw when its page closes, and fail the whole file. */
async function closeContext(context: BrowserContext): Promise<void> {
  await Promise.all([context, ...context.pages()].map((routed) => routed.unrouteAll({ behavior: 'ignoreErrors' })));
  await context.close();
}

/** Runs in each page. Painting without a graphics card would take most of a test's time, and no control is in the picture. */
function paintNothing(): void {
  CanvasRenderingContext2D.prototype.drawImage = () => {};
  const post = Reflect.get(Worker.prototype, 'postMessage');
  Worker.prototype.postMessage = function (this: Worker, order: { form?: string; markup: string }) {
    const isTexture = order.form === 'pixels' && !order.markup.includes('<image');
    const blank = isTexture && { markup: order.markup.replace(/<defs>.*/, '<defs></defs></svg>'), width: 1, height: 1 };
    post.call(this, { ...order, ...blank });
  };
}

/** Runs in each page. Sounds are made but never mixed, which would take a twentieth of a test's time. */
function mixNothing(): void {
  AudioContext.prototype.resume = function (this: AudioContext) {
    return this.suspend();
  };
}

/** A server and a browser, and everything that went wrong in its pages. */
export class Site {
  readonly server: TestServer;
  readonly #pixelRatio: number;
  readonly #webGl: boolean;
  readonly #paints: boolean;
  readonly #isWhole: boolean;
  #browser: Browser | undefined;
  #visitors = 0;
  #faults: string[] = [];
  #tolerated: RegExp[] = [];
  #undo: (() => void)[] = [];

  constructor(
    settings: Record<string, string> = {},
    { pixelRatio = 1, webGl = true, paints = true, notifications = false }: Graphics = {},
  ) {
    this.server = new TestServer(settings);
    this.#pixelRatio = pixelRatio;
    this.#webGl = webGl;
    this.#paints = paints;
    this.#isWhole = notifications;
  }

  async start(): Promise<void> {
    await this.server.start();
    await this.startBrowser();
  }

  /** Enough for a test that starts its own servers, and opens each page `via` one of them. */
  async startBrowser(): Promise<void> {
    const flags = [...(this.#webGl ? [] : ['--disable-3d-apis']), ...(this.#paints ? [] : NO_PIXELS)];
    if (this.#browser) return;
    withFixedEntropy(FRIENDS);
    this.#browser = await launchChromium(flags, { isWhole: this.#isWhole });
  }

  /**
   * Another person: a browser with storage of its own. For a second tab, use `page.context().newPage()`.
   * It asks for less motion, unless a test says otherwise.
   */
  async open(device: Device, { at = '', plainHttp = false, via, before, ...options }: Visit = {}): Promise<Page> {
    const front = new URL(via ?? this.server.url);
    if (plainHttp) front.hostname = PLAIN_HOST;
    const context = await this.#browser!.newContext({
      locale: 'en-GB',
      deviceScaleFactor: this.#pixelRatio,
      reducedMotion: 'reduce',
      ...DEVICES[device],
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    this.#watch(context, front.host);
    await context.addInitScript(withFixedEntropy, this.#visitors++);
    if (!this.#paints) for (const script of [paintNothing, mixNothing]) await context.addInitScript(script);
    if (before) await context.addInitScript(before);
    const page = await context.newPage();
    if (at !== null) await page.goto(front.href + at);
    return page;
  }

  /** Allows, for this test, console errors that it causes on purpose. */
  tolerate(...patterns: RegExp[]): void {
    this.#tolerated.push(...patterns);
  }

  onClear(undo: () => void): void {
    this.#undo.push(undo);
  }

  /** Closes every page, and says what went wrong in them. */
  async clear(): Promise<string[]> {
    const faults = this.#faults.filter((fault) => !this.#tolerated.some((pattern) => pattern.test(fault)));
    await Promise.all(this.#browser?.contexts().map(closeContext) ?? []);
    for (const undo of this.#undo.splice(0)) undo();
    this.#faults = [];
    this.#tolerated = [];
    return faults;
  }

  async stop(): Promise<void> {
    Reflect.deleteProperty(crypto, 'getRandomValues');
    await this.#browser?.close();
    await this.server.dispose();
  }

  #watch(context: BrowserContext, ownHost: string): void {
    const check = (url: string): void => {
      const { protocol, host } = new URL(url);
      if (/^(http|ws)/.test(protocol) && host !== ownHost) this.#faults.push(`request to another host: ${url}`);
    };
    context.on('request', (request) => check(request.url()));
    context.on('page', (page) => page.on('websocket', (socket) => check(socket.url())));
    context.on('weberror', (thrown) =>
      this.#faults.push(`uncaught: ${thrown.error().stack ?? thrown.error().message}`),
    );
    context.on('console', (message) => {
      if (message.type() === 'error') this.#faults.push(`console: ${message.text()} (${message.location().url})`);
    });
  }
}
