export const INK = '#1a1016';
/** Lantern light: every rim light and glow. */
export const LIGHT = '#ffe7a8';
export const FLAME = '#ffab3d';
export const GOLD = '#ffc531';
export const BRASS = '#c98f35';
export const WOOD = '#a8672f';
export const LEATHER = '#6b3d24';
export const ROPE = '#ecd39a';
export const STEEL = '#b9c3cf';
export const IRON = '#5a5866';
export const STONE = '#7d6c70';
export const BONE = '#f5ead0';
export const BLOOD = '#d8382e';
