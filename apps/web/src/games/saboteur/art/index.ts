export { actionArt } from './actions/action.ts';
export { cardBackArt, goalBackArt, roleBackArt } from './backs.ts';
export { DWARF_COLOURS, dwarfPortrait } from '../../../art/dwarfs/crew.ts';
export { nuggetArt, nuggetBackArt } from './nuggets.ts';
export { roleEmblem } from './roles/emblems.ts';
export { roleArt } from './roles/role.ts';
export { backdropArt, rockArt } from './strata.ts';
export { goalArt, tileArt } from './tiles/tile.ts';
export { tokenArt } from './tokens.ts';
