// For the server and the command. It is left out of the package that bot authors get.
export { BOT_LIBRARY } from './library.ts';
export { botFrom } from './own-bot.ts';
export { rehearse } from './rehearsal.ts';
export { reporterFor } from './roster.ts';
export { SimulatedGame, Tally } from './simulation/simulate.ts';
export { type Company, type Floor, floorIn } from './talk/floor.ts';
export { remarkOf } from './talk/remark.ts';
export { isSameMatter, type Minutes, type Remark, type Talker } from './talk/talker.ts';
export { isTalkative, talkerFor } from './talk/talkers.ts';
