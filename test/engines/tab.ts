/** Generous, because no test measures time: this only ends a wait that hangs. */
export const PATIENCE_MS = 120_000;
const POLL_MS = 40;

/** The little that the tests need of a browser which Playwright cannot drive. Input is real, and not scripted events. */
export interface Tab {
  goto(url: string): Promise<unknown>;
  evaluate<Result, Given = undefined>(run: (given: Given) => Result, given?: Given): Promise<Awaited<Result>>;
  click(x: number, y: number): Promise<void>;
  /** `\n` is the Enter key. */
  type(text: string): Promise<void>;
  close(): Promise<void>;
}

/** Asks until the answer is truthy. */
export async function until<Found>(what: string, ask: () => Promise<Found>): Promise<NonNullable<Found>> {
  for (const end = performance.now() + PATIENCE_MS; performance.now() < end;) {
    const found = await ask();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  throw new Error(`Waited in vain for ${what}.`);
}

export interface Wanted {
  /** The first selector that finds anything wins. */
  readonly selectors: readonly string[];
  /** Its label or its whole text. */
  readonly name?: string;
}

/** Runs in the page: the middle of a wanted control that is at rest, and that a click there would reach. */
export async function findControl({ selectors, name }: Wanted): Promise<{ x: number; y: number } | null> {
  const nameOf = (element: Element) =>
    element.getAttribute('aria-label') ?? (element.closest('label') ?? element).textContent.trim();
  const scope = document.querySelector('dialog:modal') ?? document;
  const candidates = selectors
    .map((selector) =>
      [...scope.querySelectorAll(selector)].filter((each) => name === undefined || nameOf(each) === name),
    )
    .find((found) => found.length > 0);
  for (const control of candidates ?? []) {
    if (name !== undefined) control.scrollIntoView({ block: 'nearest' });
    const before = control.getBoundingClientRect();
    await new Promise((resolve) => setTimeout(resolve, 50));
    const { x, y, width, height } = control.getBoundingClientRect();
    if (x !== before.x || y !== before.y) return null;
    const middle = { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    if (control.contains(document.elementFromPoint(middle.x, middle.y))) return middle;
  }
  return null;
}

/**
 * Clicks the buttons, links or radio buttons of these names, each leading to the next, until something shows.
 * A click that is lost, as to a list of suggestions that closes, is made again.
 */
export async function pressUntil(tab: Tab, names: readonly string[], selector: string): Promise<void> {
  await until(`${selector}, by way of ${names.join(', ')}`, async () => {
    if (await has(tab, selector)) return true;
    for (const name of names.toReversed()) {
      const point = await tab.evaluate(findControl, { selectors: ['button:enabled, a, input:enabled'], name });
      if (point) return tab.click(point.x, point.y).then(() => false);
    }
    return false;
  });
}

export function has(tab: Tab, selector: string): Promise<boolean> {
  return tab.evaluate((wanted) => document.querySelector(wanted) !== null, selector);
}

export async function expectText(tab: Tab, text: string): Promise<void> {
  await until(`the text "${text}"`, () => tab.evaluate((wanted) => document.body.innerText.includes(wanted), text));
}
