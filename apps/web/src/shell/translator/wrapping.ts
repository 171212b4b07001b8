import { type ComponentChild, type ComponentChildren, Fragment, h, options, type VNode } from 'preact';
import { isolatedNames } from '../bidi.ts';

/** These can hold no element, so their text is set whole. */
const TEXT_ONLY = new Set(['option', 'textarea', 'title', 'text', 'tspan']);
const WORDS = /\p{L}/u;

const isText = (child: unknown): child is string | number => typeof child === 'string' || typeof child === 'number';

/** The text in pieces, of which every second is one of these names, standing as a word of its own. */
function splitAtNames(text: string, names: Iterable<string>): string[] {
  const found = [...names].filter((name) => name !== '' && text.includes(name)).sort((a, b) => b.length - a.length);
  if (found.length === 0) return [text];
  const anyName = found.map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')).join('|');
  return text.split(new RegExp(`(?<![\\p{L}\\p{N}])(${anyName})(?![\\p{L}\\p{N}])`, 'u'));
}

/** No style sheet of ours names `font`, and translators take it as part of the sentence around it. */
function wrap(text: string, place: number): ComponentChild {
  const pieces = splitAtNames(text, isolatedNames).map((piece, index) =>
    index % 2 === 1 ? h('font', { translate: false }, piece) : piece,
  );
  return h('font', { key: `${place} ${text}`, translate: WORDS.test(text) ? undefined : false }, pieces);
}

function wrapAll(child: ComponentChildren, place = 0): ComponentChildren {
  if (Array.isArray(child)) return child.map(wrapAll);
  return isText(child) && child !== '' ? wrap(String(child), place) : child;
}

function rewrite({ type, props }: VNode<{ translate?: boolean; textContent?: string }>): void {
  if (type === 'font' || (typeof type !== 'string' && type !== Fragment)) return;
  // A `bdi` holds a name, unless it says otherwise.
  if (type === 'bdi') props.translate ??= false;
  const children: unknown[] = [props.children].flat();
  if (typeof type === 'string' && TEXT_ONLY.has(type)) {
    if (children.every(isText)) Object.assign(props, { textContent: children.join(''), children: undefined });
  } else if (props.children !== undefined) props.children = wrapAll(props.children);
}

/**
 * From now on each text is drawn in an element of its own, which is replaced whenever the text changes. A translator
 * may do as it likes inside it, and sees each new text as new. Names and bare numbers are marked as not for it.
 */
export function wrapEveryText(): void {
  const next = options.vnode?.bind(options);
  options.vnode = (vnode) => {
    rewrite(vnode);
    next?.(vnode);
  };
}
