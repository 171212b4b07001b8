export interface Span {
  readonly startTime: number;
  readonly duration: number;
}

export interface Recording {
  /** Resolves once the first frame that holds the whole board has been drawn. */
  readonly board: Promise<number>;
  readonly tasks: Span[];
  /** The calls in which the page waited for WebGL. */
  readonly webGlCalls: Span[];
  /** Each event of a tap, from the finger to the next frame. Those under 16 ms are not reported. */
  readonly taps: Span[];
  clickedAt: number;
  /** When the page was handed the server's first answer on the socket since the last click. */
  answeredAt: number;
}

declare global {
  var recording: Recording;
}

/** How long something took, less the time for which it waited for WebGL. */
export function lessWebGl({ startTime, duration }: Span, calls: readonly Span[]): number {
  const overlap = (call: Span): number =>
    Math.min(startTime + duration, call.startTime + call.duration) - Math.max(startTime, call.startTime);
  return calls.reduce((left, call) => left - Math.max(0, overlap(call)), duration);
}

/** Runs in the page before its own scripts, so it is all one function. */
export function record(): void {
  const board = new Promise<number>((resolve) => {
    // A picture that waits its turn shows an SVG with no content.
    const lacksArt = (): boolean =>
      [...document.images].some(({ src, complete }) => !complete || src.endsWith(encodeURIComponent('/>')));
    // A frame is finished when the next begins.
    const look = (): number => requestAnimationFrame(lacksArt() ? look : () => resolve(performance.now()));
    // The stage gives its canvas a size in the frame in which it first draws, with all of its art.
    new MutationObserver(look).observe(document, { subtree: true, attributeFilter: ['data-size'] });
  });
  globalThis.recording = { board, tasks: [], webGlCalls: [], taps: [], clickedAt: 0, answeredAt: 0 };
  addEventListener('click', ({ timeStamp }) => (recording.clickedAt = timeStamp), true);
  globalThis.WebSocket = class extends WebSocket {
    constructor(...args: ConstructorParameters<typeof WebSocket>) {
      super(...args);
      this.addEventListener('message', ({ data }: MessageEvent<ArrayBuffer>) => {
        const isFirst = recording.answeredAt < recording.clickedAt;
        if (isFirst && new TextDecoder().decode(data).includes('"ok":')) recording.answeredAt = performance.now();
      });
    }
  };

  for (const [type, spans] of [
    ['longtask', recording.tasks],
    ['event', recording.taps],
  ] as const) {
    new PerformanceObserver((list) => {
      for (const { startTime, duration } of list.getEntries()) spans.push({ startTime, duration });
    }).observe({ type, durationThreshold: 16 } as PerformanceObserverInit);
  }

  function time(owner: object, name: string): void {
    const call: unknown = Object.getOwnPropertyDescriptor(owner, name)?.value;
    if (typeof call !== 'function') return;
    Reflect.set(owner, name, function (this: unknown, ...args: unknown[]): unknown {
      const startTime = performance.now();
      const result: unknown = Reflect.apply(call, this, args);
      const duration = performance.now() - startTime;
      if (duration > 1 && args[0] !== '2d') recording.webGlCalls.push({ startTime, duration });
      return result;
    });
  }
  time(HTMLCanvasElement.prototype, 'getContext');
  // Only these wait for an answer or copy pixels. Timing the others would slow every frame.
  const { prototype } = WebGL2RenderingContext;
  for (const name of Object.getOwnPropertyNames(prototype))
    if (/^(get|is|check|read|tex\w*Image)/.test(name)) time(prototype, name);

  // Without a graphics card the browser waits for each frame's pixels, out of the page's sight. Asking for one of them as
  // soon as the frame is ordered moves that wait into a call that is timed.
  const draw = Reflect.get(prototype, 'drawElements');
  let isOrdered = false;
  prototype.drawElements = function (this: WebGL2RenderingContext, ...args) {
    draw.apply(this, args);
    if (isOrdered) return;
    isOrdered = true;
    queueMicrotask(() => {
      isOrdered = false;
      this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
    });
  };
}

/** The page fetches the chosen game once it is idle. A cold tap comes before that. */
export function neverIdle(): void {
  window.requestIdleCallback = () => 0;
}
