import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const FENCED = /^```(\w*)\n(.*?)^```/gms;

export interface Snippet {
  readonly language: string;
  readonly code: string;
  /** The name that the page says to save it under. */
  readonly file: string | undefined;
}

export function snippetsIn(page: string): Snippet[] {
  const text = readFileSync(page, 'utf8');
  return Array.from(text.matchAll(FENCED), ({ 1: language, 2: code, index }) => {
    return { language, code, file: /Save this as `([^`]+)`:\s*$/.exec(text.slice(0, index))?.[1] };
  });
}

const proseOf = (page: string): string => readFileSync(page, 'utf8').replace(FENCED, '');

/** As GitHub and most editors make them of headings. */
function anchorsOf(page: string): string[] {
  return Array.from(proseOf(page).matchAll(/^#+ (.+)$/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

/** Every relative link and picture in the Markdown under a folder, and whether its file and its heading are there. */
export function linksUnder(root: string): { link: string; isAlive: boolean }[] {
  const pages = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter(
    (path) => path.endsWith('.md') && !/^(node_modules|dist)\b/.test(path),
  );
  return pages.flatMap((page) =>
    Array.from(proseOf(join(root, page)).matchAll(/(?:\]\(|(?:src|href)=")(?![a-z]+:)([^)"\s]+)/g), ([, link]) => {
      const [path, anchor] = link.split('#');
      const target = path === '' ? join(root, page) : join(root, dirname(page), decodeURI(path));
      const isThere = target.startsWith(root) && existsSync(target);
      const hasAnchor = (): boolean => !anchor || !target.endsWith('.md') || anchorsOf(target).includes(anchor);
      return { link: `${page}: ${link}`, isAlive: isThere && hasAnchor() };
    }),
  );
}
