export * from './elixir.ts';
export * from './fire-flask.ts';
export * from './haste.ts';
export * from './iron-skin.ts';
export * from './might.ts';
export * from './potion.ts';
export * from './satchel.ts';
