import type { ModScript } from '@foolsgold/protocol';
import type { GameTypes } from '@foolsgold/rules';
import type { Frame, Scene } from '@foolsgold/rules/mod';
import type { Application } from 'pixi.js';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { loadPixi, runScript } from '../mods/script.ts';

interface CanvasProps {
  readonly script: ModScript;
  readonly frame: Omit<Frame, 'width' | 'height'>;
  readonly onPlay: (move: unknown) => void;
  /** The scene threw, or cannot be drawn on this device. */
  readonly onFail: (error: unknown) => void;
}

const MOST_RESOLUTION = 3;

async function newApplication(): Promise<Application> {
  const [pixi] = await Promise.all([loadPixi(), document.fonts.ready]);
  pixi.Assets.setPreferences({ preferWorkers: false });
  const app = new pixi.Application();
  const resolution = Math.min(MOST_RESOLUTION, devicePixelRatio);
  // Nothing is drawn at rest, and the buttons below serve keys and screen readers.
  await app.init({
    autoStart: false,
    autoDensity: true,
    antialias: true,
    backgroundAlpha: 0,
    resolution,
    skipExtensionImports: true,
  });
  return app;
}

/** A mod's own PixiJS scene. */
export function Canvas(props: CanvasProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  const redraw = useRef<() => void>(undefined);
  latest.current = props;

  useEffect(() => {
    const closed = new AbortController();
    async function open(host: HTMLElement): Promise<void> {
      const scene = (await runScript(props.script)) as Scene<GameTypes, Application>;
      const app = await newApplication();
      const watcher = new ResizeObserver(() => redraw.current?.());
      const close = (): void => {
        watcher.disconnect();
        redraw.current = undefined;
        app.destroy({ removeView: true }, { children: true });
      };
      if (closed.signal.aborted) return close();
      closed.signal.addEventListener('abort', close);

      const show = scene(app, (move) => latest.current.onPlay(move));
      redraw.current = () => {
        const { clientWidth: width, clientHeight: height } = host;
        if (width < 1 || height < 1) return;
        try {
          app.renderer.resize(width, height);
          show({ ...latest.current.frame, width, height });
          app.render();
        } catch (error) {
          latest.current.onFail(error);
        }
      };
      app.canvas.addEventListener('webglcontextrestored', () => redraw.current?.());
      host.append(app.canvas);
      watcher.observe(host);
    }
    if (box.current) open(box.current).catch((error: unknown) => latest.current.onFail(error));
    return () => closed.abort();
  }, [props.script]);
  useEffect(() => redraw.current?.(), [props.frame]);

  return <div ref={box} class="pl-canvas" aria-hidden="true" />;
}
