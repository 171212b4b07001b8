import { signal, type Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { svgUrl } from '../art/svg.ts';
import { hasChores, inTurn } from '../shell/chores.ts';
import { drawingKey } from './drawing-key.ts';
import { orderPainting } from './painter/orders.ts';
import './picture.css';

const BLANK = { src: svgUrl('<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>') };

/** What an `<img>` shows: the SVG itself, or a painting of it that is laid out at the SVG's size. */
type Source = { readonly src: string } | { readonly srcset: string; readonly sizes: string };

/** The drawings that are with the painter, and for each that has come back, what shows it. */
let outstanding = 0;
const arrived: (() => void)[] = [];

/** Shows paintings only once the last has come. One by one, each would cost the board a layout and a frame. */
async function showTogether(painted: Promise<() => void>): Promise<void> {
  outstanding += 1;
  await painted.then((show) => arrived.push(show), reportError);
  outstanding -= 1;
  if (outstanding === 0) await inTurn(() => arrived.splice(0).forEach((show) => show()));
}

/** A drawing, and the elements that show it. */
class Drawing {
  readonly source: Signal<Source> = signal(BLANK);
  readonly #images = new Set<HTMLImageElement>();
  /** Set while a painting is shown. */
  #replaceIfCoarse: (() => void) | undefined;

  /** At once, so that nothing flickers, unless there is a queue, as when a board opens. */
  constructor(draw: () => string) {
    if (hasChores() || outstanding > 0) void showTogether(inTurn(() => this.#paint(draw())));
    else this.source.value = { src: svgUrl(draw()) };
  }

  showIn(image: HTMLImageElement): () => void {
    this.#images.add(image);
    return () => void this.#images.delete(image);
  }

  /** Not a ResizeObserver: a picture may appear while the stage's own is being told, which browsers report as a loop. */
  readonly review = (): void => {
    if (this.#replaceIfCoarse) requestAnimationFrame(() => this.#replaceIfCoarse?.());
  };

  /** A painting is made for the room that the drawing has now. The SVG takes over if it is ever shown larger. */
  async #paint(markup: string): Promise<() => void> {
    const [, width = 0, height = 0] = /^<svg[^>]* viewBox="0 0 (\S+) (\S+)"/.exec(markup)?.map(Number) ?? [];
    const scale = (): number =>
      Math.max(...[...this.#images].flatMap((image) => [image.offsetWidth / width, image.offsetHeight / height]));
    // Finer than the screen, because a picture that falls between its pixels is blurred, and a card grows when picked.
    const density = scale() * (devicePixelRatio + 1);
    const size = { width: Math.ceil(width * density), height: Math.ceil(height * density) };
    const url = size.width > 0 && (await orderPainting('url', markup, size));
    const showSvg = (): void => {
      removeEventListener('resize', this.review);
      this.#replaceIfCoarse = undefined;
      this.source.value = { src: svgUrl(markup) };
    };
    if (!url) return showSvg;
    return () => {
      this.source.value = { srcset: `${url} ${size.width}w`, sizes: `${width}px` };
      this.#replaceIfCoarse = () => scale() * devicePixelRatio > density && showSvg();
      addEventListener('resize', this.review);
    };
  }
}

/** A deck has only so many drawings, so this stays small. */
const drawings = new Map<string, Drawing>();

interface PictureProps<Args extends unknown[]> {
  /** The drawing's function, which is called once for the same arguments. */
  readonly of: (...args: Args) => string;
  readonly args: Args;
  readonly class?: string | undefined;
}

/** A drawing as decoration: what is around it carries the name. */
export function Picture<Args extends unknown[]>({ of, args, class: name }: PictureProps<Args>): VNode {
  const key = drawingKey(of, args);
  const drawing = drawings.get(key) ?? new Drawing(() => of(...args));
  drawings.set(key, drawing);
  const image = useRef<HTMLImageElement>(null);
  useLayoutEffect(() => (image.current ? drawing.showIn(image.current) : undefined), [drawing]);
  return <img ref={image} class={name} {...drawing.source.value} alt="" draggable={false} onLoad={drawing.review} />;
}
