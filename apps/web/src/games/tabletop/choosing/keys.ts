/** The key of each command, in every game that has it. No game has two commands with one key. */
export const KEYS = {
  cancel: 'Escape',
  bluff: 'B',
  challenge: 'C',
  detonate: 'D',
  discard: 'D',
  end: 'E',
  escape: 'X',
  face: 'R',
  hold: 'W',
  pass: 'P',
  pin: 'N',
  plant: 'P',
  ready: 'R',
  scan: 'S',
  shed: 'S',
  shield: 'S',
  turn: 'R',
} as const;

export type Shortcut = keyof typeof KEYS;

export function keyOf(command: string): string | undefined {
  return Object.entries(KEYS).find(([name]) => name === command)?.[1];
}
