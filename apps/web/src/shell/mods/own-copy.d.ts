// See plugins/own-copy.ts.
declare module '*?own-copy';
