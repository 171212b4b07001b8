import { FIRST_ICONS, RING } from './first-icons.ts';

const SPEAKER = 'M4 9.5v5h3.5L12 19V5L7.5 9.5z';
const EYE = 'M2 12q4-7 10-7t10 7q-4 7-10 7T2 12zM12 9a3 3 0 1 0 .01 0z';
const DIAL = 'M4 19.5a9.5 9.5 0 1 1 16 0zM12 14a1 1 0 1 0 .01 0z';
const SHIELD = 'M12 3l8 3v6q0 6-8 9-8-3-8-9V6z';

/** Strokes on a grid of 24 by 24. */
export const ICONS = {
  ...FIRST_ICONS,
  menu: 'M4 6h16M4 12h16M4 18h16',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  up: 'M5 15l7-7 7 7',
  down: 'M5 9l7 7 7-7',
  first: 'M18 5l-7 7 7 7M6 5v14',
  last: 'M6 5l7 7-7 7M18 5v14',
  pause: 'M8 5v14M16 5v14',
  fast: 'M3 6l8 6-8 6zM13 6l8 6-8 6z',
  'pace-1': `${DIAL}M12 15l-5-3`,
  'pace-2': `${DIAL}M12 15V9`,
  'pace-3': `${DIAL}M12 15l5-3`,
  undo: 'M8 4L3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4',
  rotate: 'M20 4v5h-5M20 9a8.5 8.5 0 1 0 .5 4',
  frame: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M12 10.5a1.5 1.5 0 1 0 .01 0z',
  discard: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  help: `${RING}M9.3 9.5a2.7 2.7 0 1 1 4 2.4Q12 12.6 12 14M12 17v.1`,
  info: `${RING}M12 11v6M12 7.5v.1`,
  sound: `${SPEAKER}M15.5 9q2 3 0 6M18.5 6q4.5 6 0 12`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  eye: EYE,
  'eye-off': `${EYE}M4 21L20 3`,
  chat: 'M4 4h16v12h-9l-5 4v-4H4z',
  claim: 'M3 10v4h4l10 5V5L7 10zM7 14l1 6h3M20.5 10v4',
  log: 'M6 3h13v18H6zM4 7h4M4 12h4M4 17h4M11 8h5M11 12h5',
  send: 'M3 11l18-8-7 18-3-8zM11 13l10-10',
  invite: 'M9 4a4 4 0 1 0 .01 0zM2 21q0-6 7-6t7 6M19 8v6M16 11h6',
  key: 'M7.5 12a4.5 4.5 0 1 0 .01 0zM11 13l9-9M17 7l3 3M14 10l2 2',
  bot: 'M5 8h14v11H5zM12 8V4h2M9 12v1.5M15 12v1.5M2 12v3M22 12v3',
  crown: 'M4 19L3 7l5 4 4-7 4 7 5-4-1 12z',
  trophy: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 15v5M8 20h8',
  lock: 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4M12 15v2',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  copy: 'M9 9h11v12H9zM5 15H4V3h11v2',
  share: 'M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2',
  download: 'M12 3v12M7 10l5 5 5-5M4 20h16',
  screen: 'M3 4h18v12H3zM8 20h8M12 16v4',
  phone: 'M7 2h10v20H7zM11 18h2',
  keyboard: 'M2 6h20v12H2zM6 10h.1M10 10h.1M14 10h.1M18 10h.1M7 14h10',
  flag: 'M5 21V4h14l-3 4.5 3 4.5H5',
  leave: 'M10 4H4v16h6M9 12h12M17 8l4 4-4 4',
  shield: SHIELD,
  verified: `${SHIELD}M8.5 12l2.5 2.5 4.5-5`,
  friend: 'M12 20Q3 14 3 9a4.5 4.5 0 0 1 9-1 4.5 4.5 0 0 1 9 1q0 5-9 11z',
  foe: 'M20 4v4L10 18l-4-4L16 4zM4 12l8 8M7 17l-4 4',
  mask: 'M2 8q5-2 10 0 5-2 10 0 0 9-5 9-3 0-5-3-2 3-5 3-5 0-5-9zM6 11l3 1M18 11l-3 1',
  bell: 'M4 17q2-2 2-7a6 6 0 0 1 12 0q0 5 2 7zM10 20.5q2 1 4 0',
  bulb: 'M9 17q0-2-1.5-3.5a6 6 0 1 1 9 0Q15 15 15 17zM10 21h4',
  query: 'M8 8a4 4 0 1 1 6 3.5Q12 12.6 12 15M12 20v.1',
} as const;

export type IconName = keyof typeof ICONS;
