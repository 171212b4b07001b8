import { without } from '@foolsgold/rules';
import type { Choice, Chooser, CommonInput } from '../../games/tabletop/choosing/choice.ts';

/** What a move may want tapped. Equal cards of a hand have one key. */
export type TapKey = `${'seat' | 'card' | 'spot'} ${string}`;

/** A legal move, and how it is made. */
export interface Offered {
  /** In the notation. */
  readonly text: string;
  readonly taps: readonly TapKey[];
  readonly button: string;
  readonly preview?: string | undefined;
}

/** One thing on the table. */
export interface Target {
  readonly id: string;
  readonly key: TapKey;
  readonly name: string;
  readonly does?: string | undefined;
}

export interface Selection {
  readonly picked: readonly Target[];
  /** The first words of the move, where the taps leave too many to show. */
  readonly start: readonly string[];
  /** The text of the move whose button was pressed. */
  readonly move?: string;
}

export type Input =
  | CommonInput
  | { readonly type: 'tap'; readonly target: Target }
  | { readonly type: 'narrow'; readonly start: readonly string[] }
  | { readonly type: 'preview' | 'send'; readonly text: string };

/** A button: one move, or all that begin alike. */
interface Branch {
  /** The move in the notation, or the words that its moves begin with. */
  readonly text: string;
  readonly label: string;
  readonly input: Input;
}

export interface Offer {
  /** What any move wants tapped. */
  readonly tappable: ReadonlySet<TapKey>;
  /** What can be added to the selection. */
  readonly lit: ReadonlySet<TapKey>;
  /** The moves that the selection can still become. */
  readonly open: readonly Offered[];
  readonly branches: readonly Branch[];
  /** The move that a confirmation makes. */
  readonly previewed: Offered | undefined;
}

/** More moves than this are narrowed down word by word. */
const MOST_BUTTONS = 8;

const nothing: Selection = { picked: [], start: [] };
const keysOf = (picked: readonly Target[]): TapKey[] => picked.map(({ key }) => key);
const wordsOf = ({ text }: Offered): string[] => text.split(' ');

function movesWith(moves: readonly Offered[], picked: readonly Target[]): Offered[] {
  const keys = keysOf(picked);
  return moves.filter(({ taps }) => without(keys, taps).length === 0);
}

/** Sorts moves by the first word in which they differ. */
function byNextWord(moves: readonly Offered[], alone: (move: Offered) => Branch): Branch[] {
  const [first = [], ...others] = moves.map(wordsOf);
  const differs = first.findIndex((word, at) => others.some((words) => words[at] !== word));
  const length = (differs < 0 ? first.length : differs) + 1;
  const groups = new Map<string, Offered[]>();
  for (const move of moves) {
    const start = wordsOf(move).slice(0, length).join(' ');
    groups.set(start, [...(groups.get(start) ?? []), move]);
  }
  return [...groups].map(([start, group]) =>
    group.length === 1 && group[0]
      ? alone(group[0])
      : { text: start, label: `${start} …`, input: { type: 'narrow', start: start.split(' ') } },
  );
}

function offerOf(moves: readonly Offered[], { picked, start, move }: Selection): Offer | undefined {
  if (moves.length === 0) return undefined;
  const open = movesWith(moves, picked);
  const ready = open.filter(
    (each) => each.taps.length === picked.length && start.every((word, at) => wordsOf(each)[at] === word),
  );
  // What was tapped is a preview already, unless each of several moves has more to say.
  const isShown = picked.length > 0 && (ready.length === 1 || (ready.length <= 2 && ready.every((m) => !m.preview)));
  const alone = (each: Offered): Branch => ({
    text: each.text,
    label: each.button,
    input: { type: isShown ? 'send' : 'preview', text: each.text },
  });
  const pressed = ready.find(({ text }) => text === move);
  return {
    tappable: new Set(moves.flatMap(({ taps }) => taps)),
    lit: new Set(open.flatMap(({ taps }) => without(taps, keysOf(picked)))),
    open,
    branches: pressed ? [] : ready.length > MOST_BUTTONS ? byNextWord(ready, alone) : ready.map(alone),
    previewed: pressed ?? (isShown && ready.length === 1 ? ready[0] : undefined),
  };
}

/** Picks a thing or puts it back. One too many takes the place of the oldest that is in its way. */
function tapped(moves: readonly Offered[], selection: Selection, target: Target): Choice<Selection> {
  const others = selection.picked.filter(({ id }) => id !== target.id);
  if (others.length < selection.picked.length) return { selection: { ...nothing, picked: others } };
  const picked = [others, ...others.map((_, at) => others.toSpliced(at, 1)), []]
    .map((kept) => [...kept, target])
    .find((tried) => movesWith(moves, tried).length > 0);
  return picked
    ? { selection: { ...nothing, picked } }
    : { selection, objection: { refusal: { refused: 'not-offered', facts: { name: target.name } } } };
}

/** Builds any game's move from taps in any order, and then a button. */
export const chooser: Chooser<readonly Offered[], Selection, Offer, Input> = {
  nothing,
  offerOf,
  choose({ previewed }, input, moves, selection) {
    if (input.type === 'tap') return tapped(moves, selection, input.target);
    if (input.type === 'narrow') return { selection: { ...selection, start: input.start } };
    if ('text' in input)
      return input.type === 'send'
        ? { selection, send: [input.text] }
        : { selection: { ...selection, move: input.text } };
    if (input.type === 'cancel') return { selection: nothing };
    return previewed ? { selection, send: [previewed.text] } : { selection };
  },
};
