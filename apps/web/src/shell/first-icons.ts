export const RING = 'M12 3a9 9 0 1 0 .01 0z';

/** The icons of the page's first script, which has no room for the others in icons.ts. */
export const FIRST_ICONS = {
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M4 13l5 5L20 6',
  play: 'M7 4l13 8-13 8z',
  book: 'M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14',
  clock: `${RING}M12 7v5l3 2`,
  globe: `${RING}M3 12h18M12 3q-7 9 0 18 7-9 0-18`,
  warning: 'M12 3l10 17H2zM12 10v4M12 17v.1',
  person: 'M12 4a4 4 0 1 0 .01 0zM5 21q0-6 7-6t7 6',
  people: 'M9 4a4 4 0 1 0 .01 0zM2 21q0-6 7-6t7 6M16 4.5a4 4 0 0 1 0 7M19 15.5q3 1.5 3 5.5',
  home: 'M3 12l9-9 9 9M6 10v10h12V10',
} as const;
